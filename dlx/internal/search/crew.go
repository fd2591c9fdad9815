package search

// The walkers of a job take tasks from one queue. When it runs dry, a busy
// walker gives away the untried moves nearest its root.
//
// At every moment each solution is in exactly one place: the finished tally,
// a task in the queue, or the path of one walker. A survey copies the first two
// under the lock. Each busy walker then adds its path when it next takes the
// lock, before it gives anything away, so the sum is exact and nobody waits.

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/xsolve/xsolve/dlx/internal/setup"
	"github.com/xsolve/xsolve/internal/base/cube"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// pollWork is how much a walker does between looks at the crew.
const pollWork = 1 << 16

// errSatisfied stops a job that has no need of the remaining solutions.
var errSatisfied = errors.New("satisfied")

// A tally is solutions found and tasks left.
type tally struct {
	solutions  number
	left       float64 // the share of the tasks
	cubes      []cube.Cube
	wantsCubes bool
}

func (t *tally) add(tasks ...task) {
	for _, task := range tasks {
		t.left += task.share
		if t.wantsCubes {
			t.cubes = append(t.cubes, task.Cube)
		}
	}
}

type crew struct {
	ctx     context.Context
	job     *Job
	stopped atomic.Bool
	listed  atomic.Int64 // the total SizeShown
	shown   chan []int32 // carries solutions to the supervisor, if there is one

	sync.Mutex
	changed  sync.Cond
	queue    []task
	busy     []*walker
	idle     int
	finished tally // of the tasks ended, and of those interrupted by a stop
	effort   Effort
	found    uint64 // clipped; kept only if the job says what is enough
	err      error  // why the job has stopped

	survey   *tally      // the one in progress
	owing    int         // walkers that have yet to add to it
	surveyed chan *tally // receives it once it is complete
}

func newCrew(ctx context.Context, job *Job) *crew {
	c := &crew{ctx: ctx, job: job, queue: make([]task, len(job.Cubes))}
	c.changed.L = c
	c.finished.wantsCubes = job.Resumable
	for i, cube := range job.Cubes {
		c.queue[i] = task{cube, 1 / float64(len(job.Cubes))}
	}
	return c
}

// work is the life of one thread. It makes no walker until it has a task.
func (c *crew) work() {
	var w *walker
	c.Lock()
	defer c.Unlock()
	for c.awaitTask() {
		if w == nil {
			c.unlocked(func() { w, _ = c.recruit() }) // If it fails, awaitTask will see why.
			continue
		}
		w.task, c.queue = c.queue[0], c.queue[1:]
		c.busy = append(c.busy, w)
		c.hear(w)
		var solutions number
		var done bool
		c.unlocked(func() { solutions, done = w.solve() })
		c.retire(w, solutions, done)
	}
}

// recruit returns a new walker, unless the context ends first.
func (c *crew) recruit() (*walker, error) {
	return setup.Do(c.ctx, len(c.job.Matrix.Entries), func() *walker { return newWalker(c) })
}

func (c *crew) unlocked(f func()) {
	c.Unlock()
	defer c.Lock()
	f()
}

// awaitTask waits until there is a task to take, and reports whether there is.
func (c *crew) awaitTask() bool {
	for len(c.queue) == 0 && len(c.busy) > 0 && c.err == nil {
		c.idle++
		c.changed.Wait()
		c.idle--
	}
	if len(c.queue) > 0 {
		c.checkLimits()
	}
	return len(c.queue) > 0 && c.err == nil
}

// retire accounts for a walker's task, which has ended or been interrupted.
func (c *crew) retire(w *walker, solutions number, done bool) {
	account := func(t *tally) {
		if done {
			t.solutions = t.solutions.plus(solutions)
		} else {
			w.describe(t)
		}
	}
	c.hear(w)
	c.answerSurvey(w, account)
	account(&c.finished)
	c.busy = slices.DeleteFunc(c.busy, func(other *walker) bool { return other == w })
	if len(c.busy) == 0 {
		c.changed.Broadcast()
	}
}

// hear takes in what a walker has done since it was last heard.
func (c *crew) hear(w *walker) {
	c.effort.Charge(w.since(w.reported))
	c.found = clippedSum(c.found, w.found)
	w.reported, w.found, w.wanted = w.effort, 0, c.job.Enough-min(c.found, c.job.Enough)
	w.nextPoll = w.work + pollWork
	for _, budget := range []int64{c.job.Budget, c.job.Trial} {
		if budget > c.effort.Work {
			w.nextPoll = min(w.nextPoll, w.work+min(budget-c.effort.Work, pollWork))
		}
	}
}

func (c *crew) checkLimits() {
	switch {
	case c.job.Enough > 0 && c.found >= c.job.Enough:
		if c.err == nil {
			c.finished.wantsCubes = false // Cubes may leave out solutions that were found.
		}
		c.stop(errSatisfied)
	case stop.Poll(c.ctx) != nil:
		c.stop(c.ctx.Err())
	case c.job.Budget > 0 && c.effort.Work >= c.job.Budget:
		c.stop(ErrBudget)
	case c.job.Trial > 0 && c.effort.Work >= c.job.Trial && c.listed.Load() < MaxTrialShown:
		c.stop(ErrTrial)
	}
}

func (c *crew) stop(why error) {
	if c.err == nil {
		c.err = why
		c.stopped.Store(true)
		c.changed.Broadcast()
	}
}

// poll is a busy walker's look at the crew. It reports whether to go on.
func (w *walker) poll() bool {
	c := w.crew
	c.Lock()
	defer c.Unlock()
	c.hear(w)
	if c.checkLimits(); c.err != nil {
		return false
	}
	c.answerSurvey(w, w.describe)

	// A gift takes time to make and to open, in proportion to the path.
	const workPerMove = 1000
	depth := len(w.task.Chosen) + len(w.frames)
	if c.idle > 0 && len(c.queue) == 0 && w.work-w.lastGift > workPerMove*int64(depth) {
		w.lastGift, c.queue = w.work, w.giveAway()
		c.changed.Broadcast()
	}
	return true
}

// startSurvey has a tally sent to c.surveyed, once every busy walker has polled.
func (c *crew) startSurvey(wantsCubes bool) {
	c.Lock()
	defer c.Unlock()
	if c.err != nil {
		return
	}
	c.survey = &tally{solutions: c.finished.solutions, wantsCubes: wantsCubes}
	c.survey.add(c.queue...)
	c.owing = len(c.busy)
	for _, w := range c.busy {
		w.owes = true
	}
	if c.owing == 0 {
		c.surveyed <- c.survey
	}
}

func (c *crew) answerSurvey(w *walker, answer func(*tally)) {
	if w.owes {
		w.owes = false
		answer(c.survey)
		if c.owing--; c.owing == 0 {
			c.surveyed <- c.survey
		}
	}
}

// show passes on a solution, and reports whether the search should go on.
func (c *crew) show(options []int32) bool {
	c.listed.Add(int64(SizeShown(options)))
	switch {
	case c.stopped.Load():
	case c.shown != nil:
		c.shown <- slices.Clone(options)
	default:
		c.deliver(options)
	}
	return !c.stopped.Load()
}

// deliver calls the job's Show, which must not be called again if it says so.
func (c *crew) deliver(options []int32) {
	if c.stopped.Load() {
		return
	}
	why := stop.Poll(c.ctx)
	if why == nil && !c.job.Show(options) {
		why = errSatisfied
	}
	if why != nil {
		c.abort(why)
	}
}

// abort stops the job on a callback's say. That overrides the end of a trial,
// after which the caller would search again.
func (c *crew) abort(why error) {
	c.Lock()
	defer c.Unlock()
	if errors.Is(c.err, ErrTrial) {
		c.err = why
	}
	c.stop(why)
}

func (c *crew) resultOf(t *tally) Result {
	c.Lock()
	defer c.Unlock()
	return Result{Count: new(big.Int).Set(t.solutions.big()), Cubes: t.cubes, Done: max(1-t.left, 0), Effort: c.effort}
}

// result returns the outcome of a job whose threads have all ended.
func (c *crew) result() (Result, error) {
	c.finished.add(c.queue...)
	if errors.Is(c.err, errSatisfied) {
		return c.resultOf(&c.finished), nil
	}
	return c.resultOf(&c.finished), c.err
}
