package propagate

// The search. It branches two ways, on x = v and then x ≠ v, so the stack holds
// just the first branches on the current path: each is a decision whose second
// branch is still to come.

import (
	"math/rand/v2"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/search"
)

// A worker is the state of one goroutine's search. Workers are pooled.
type worker struct {
	*Program
	filter.Store
	brancher
	job   *search.Job
	pool  *pool // nil when alone
	meter search.Meter
	rng   *rand.Rand // nil unless the order of values is random

	// Propagation.
	head      int              // the first change on the trail that is yet to be passed on
	dirty     []uint64         // a bit for each propagator that has to run
	turn      int              // the propagator that ran last
	memory    []uint64         // the slots of the houses, and the edges that diagrams have dropped
	edges     [][]diagram.Edge // by layer, of all diagrams
	triggered []int32          // slots that may allow a deduction
	emptied   int32            // the variable that failed, or -1
	active    []propagator     // those that have found something on this branch, in order
	scratch   scratch

	// Search.
	path      []step
	stack     []decision
	snapshots []snapshot
	nogoods   []nogood
	failures  int // since the last restart
	patience  int // the failures that bring on a restart
}

// A step is a branch taken: x has the value of bit or, if refuted, has not.
type step struct {
	x, bit  int32
	refuted bool
}

type decision struct {
	step int // its place in the path
	mark int // the trail's length before it
	open int // the number of open variables before it
}

func (p *Program) acquire(job *search.Job, s Settings) *worker {
	w, ok := p.workers.Get().(*worker)
	if !ok {
		w = &worker{
			Program: p, Store: *filter.NewStore(p.net), snapshots: make([]snapshot, mostSnapshots),
			dirty: make([]uint64, (len(p.propagators)+63)/64), memory: make([]uint64, p.memoryWords()),
			edges: make([][]diagram.Edge, p.layers), triggered: make([]int32, 0, p.mostTriggers()),
		}
	}
	w.job, w.meter, w.rng, w.turn = job, search.Meter{Job: job}, nil, 0
	if s.Seed != 0 {
		w.rng = rand.New(rand.NewPCG(s.Seed, 0))
	}
	w.snapshots = w.snapshots[:p.snapshotsWithin(s)]
	w.failures, w.patience = 0, firstRestart
	w.forget()
	return w
}

func (w *worker) release() {
	w.meter.Flush()
	w.job, w.pool, w.meter, w.nogoods = nil, nil, search.Meter{}, nil
	w.workers.Put(w)
}

// load makes a task the root of the search, and reports whether it may hold a
// solution.
func (w *worker) load(t task) bool {
	w.stack, w.path, w.nogoods, w.open = w.stack[:0], w.path[:0], t.nogoods, len(w.order)
	if t.weights != nil {
		w.adopt(t.weights)
	}
	return !w.impossible && w.Reset(t.domains) && w.start()
}

// search reports every solution below the root, unless the job is stopped.
func (w *worker) search() {
	for consistent := true; !w.job.Stopped() && (consistent || len(w.stack) > 0); {
		switch {
		case !consistent:
			consistent = w.refute()
		case w.failures >= w.patience && len(w.stack) > 0:
			consistent = w.restart()
		default:
			consistent = w.advance()
		}
	}
}

// advance takes the first branch of a new decision, or reports a solution.
func (w *worker) advance() bool {
	x, bit, found := w.choose()
	if !found {
		w.solved()
		return false
	}
	if w.pool != nil {
		w.share()
	}
	if !w.meter.Visit() {
		return false
	}
	mark := len(w.Trail)
	w.save(len(w.path))
	w.stack = append(w.stack, decision{step: len(w.path), mark: mark, open: w.open})
	w.path = append(w.path, step{x: int32(x), bit: int32(bit)})
	w.Assign(x, bit)
	return w.settle(mark)
}

// refute takes the second branch of the latest decision.
func (w *worker) refute() bool {
	s, mark := w.retreat(len(w.stack) - 1)
	s.refuted = true
	w.path = append(w.path, s)
	w.Remove(int(s.x), int(s.bit))
	return w.settle(mark)
}

// retreat returns to the moment before a decision on the stack. It returns the
// decision's step and the length of the trail.
func (w *worker) retreat(depth int) (step, int) {
	d := w.stack[depth]
	s := w.path[d.step]
	w.stack, w.path, w.open = w.stack[:depth], w.path[:d.step], d.open
	w.Undo(d.mark)
	w.restore(d.step)
	return s, d.mark
}

// settle propagates the latest step, and learns from it if it fails.
func (w *worker) settle(mark int) bool {
	if w.fixpoint(mark) {
		return true
	}
	w.failures++
	w.blame(w.path[len(w.path)-1], mark)
	return false
}

func (w *worker) solved() {
	if w.pool != nil && w.job.Found != nil {
		w.pool.solutions <- w.Values()
	} else {
		w.job.Solved(&w.Store)
	}
}
