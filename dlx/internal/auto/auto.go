// Package auto decides how to search a matrix, and sees the search through.
//
// Every technique costs something to set up, so they come in stages, and a
// problem goes on to the next only if it has outlasted a budget:
//
//  1. A glance: a plain search, for little more than the work of reading it.
//  2. A try: bit sets and the memo, for a millisecond or two.
//  3. Unsupported options are removed, and the rest falls into parts.
//  4. Each part is split by its symmetries, and probes pick a rule for it.
//
// Budgets are in work, never in time, so that a run on one thread repeats.
// Cubes and solutions pass in and out by the option numbers of the input.
package auto

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/xsolve/xsolve/dlx/internal/bits"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/memo"
	"github.com/xsolve/xsolve/dlx/internal/reduce"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/dlx/internal/sparse"
	"github.com/xsolve/xsolve/internal/cube"
)

// The budgets of the stages.
const (
	glanceWork   = 30_000  // beyond what an easy problem takes
	smallWork    = 500_000 // at least, for a glance on bit sets
	tryWork      = 1_500_000
	keptTryWork  = 20_000_000 // for a try on cubes, whose work is never thrown away
	reduceWork   = 400_000_000
	symmetryWork = 40_000_000
)

// Between these products of options and items, bit sets are as quick to set up
// as sparse sets, and faster from then on.
const (
	tinySize  = 1 << 10
	smallSize = 1 << 18
)

// A Config says how a Session may search. Its fields are as in search.Job.
type Config struct {
	Engine             string // one of Engines
	NoMemo, NoSymmetry bool
	Kernel             bits.Kernel
	Threads            int
	Memory             int64
	Seed               uint64

	Enough    uint64
	Budget    int64
	Resumable bool
	Progress  func(search.Result)
	Save      func(search.Result) error
	SaveEvery time.Duration
}

// A Session is one call's search.
type Session struct {
	Config
	search.Effort // of all its searches and probes

	ctx    context.Context
	engine engine
	table  *memo.Table
	labels int      // given out to matrices that use the table
	picked []string // techniques that shaped the problem
	last   plan     // of the latest search
	used   search.Used
	chosen candidate // the leader of the latest contest
}

// New returns a session.
func New(ctx context.Context, config Config) *Session {
	s := &Session{Config: config, ctx: ctx, engine: engineNamed(config.Engine)}
	s.engine.memo = s.engine.memo && !config.NoMemo && config.Memory > 0
	s.engine.symmetry = s.engine.symmetry && !config.NoSymmetry
	return s
}

func (s *Session) automatic() bool { return s.engine.name == Auto }

// Spent returns the effort of all the searches and probes so far.
func (s *Session) Spent() search.Effort { return s.Effort }

// Techniques returns the names of the engines whose techniques have given the
// answer, beginning with the one that held the problem.
func (s *Session) Techniques() []string {
	names := []string{bitSets}
	if s.used&search.UsedBits == 0 {
		names[0] = sparseSets
	}
	for name, used := range map[string]bool{
		handover:    s.used&search.UsedBits != 0 && s.used&search.UsedSparse != 0,
		sweeping:    s.used&search.UsedSweeps != 0,
		merging:     s.used&search.UsedTwins != 0,
		memoizing:   s.used&search.UsedMemo != 0,
		symmetric:   s.last.symmetric != nil,
		s.last.rule: s.last.rule != "" && s.last.rule != mrv,
	} {
		if used {
			names = append(names, name)
		}
	}
	names = append(names, s.picked...)
	slices.Sort(names[1:])
	return names
}

// A plan is one way to search a subject.
type plan struct {
	root      search.Root
	rule      string
	symmetric []cube.Cube // if not nil, they stand in for the whole matrix
	forgetful bool        // whether to do without the memo
	lean      bool        // whether to do without threads and callbacks
}

// unlimited is the trial of a search that is to be seen through.
const unlimited = 0

// allow returns as much of a budget as the session has left, and at least 1.
func (s *Session) allow(work int64) int64 {
	if s.Budget > 0 {
		return max(min(work, s.Budget-s.Work), 1)
	}
	return work
}

func (s *Session) spent() bool { return s.Budget > 0 && s.Work >= s.Budget }

func (s *Session) job(sub *subject, p plan) search.Job {
	job := search.Job{Matrix: sub.m, Cubes: sub.cubes, Budget: s.allow(math.MaxInt64), Enough: s.Enough}
	job.Plan = search.Plan{Root: p.root, Kernel: s.Kernel, Rule: ruleNamed(p.rule, sub.m), Eager: s.engine.eager, Twins: sub.twins}
	if p.symmetric != nil {
		job.Cubes = p.symmetric
	}
	if s.Enough > 0 && sub.factor.BitLen() > 1 {
		job.Enough = new(big.Int).Div(new(big.Int).SetUint64(s.Enough-1), sub.factor).Uint64() + 1
	}
	if s.engine.memo && !p.forgetful {
		if s.table == nil {
			s.table = memo.New(s.Memory)
		}
		if sub.label == 0 {
			s.labels++
			sub.label = s.labels
		}
		job.Memo, job.MemoLabel = s.table, sub.label
	}
	return job
}

// run searches a subject, and returns search.ErrTrial if it outlasts the trial.
// What a count has done by then is kept, unless it is cheap to start afresh.
func (s *Session) run(sub *subject, p plan, trial int64) error {
	job := s.job(sub, p)
	keep := sub.list == nil && (!sub.whole() || trial > maxDiscarded)
	job.Trial, job.Resumable = trial, keep || s.Resumable
	if sub.list != nil {
		sub.list.prepare(&job)
	}
	if !p.lean {
		job.Threads = s.Threads
		s.watch(sub, &job)
	}
	result, err := search.Run(s.ctx, &job)
	s.Charge(result.Effort)
	s.last, s.used = p, result.Used
	sub.record(result, keep || !errors.Is(err, search.ErrTrial))
	return err
}

// watch connects a job to the session's callbacks.
func (s *Session) watch(sub *subject, job *search.Job) {
	if s.Progress != nil {
		g := gauge{Session: s, job: *job, began: time.Now()}
		job.Progress = func(r search.Result) {
			if r = sub.tally(g.read(r)); sub.minor {
				r.Count, r.Done, r.Remaining = new(big.Int), 0, 0
			}
			r.Charge(s.Effort)
			s.Progress(r)
		}
	}
	if s.Save != nil && !sub.minor {
		job.SaveEvery = s.SaveEvery
		job.Save = func(r search.Result) error { return s.Save(sub.tally(r)) }
	}
}

// attempt is the first two stages, which only Auto has.
func (s *Session) attempt(sub *subject) error {
	if !s.automatic() {
		return search.ErrTrial
	}
	try := plan{root: s.engine.root, rule: s.engine.rule, lean: true}
	if !sub.whole() {
		return s.run(sub, try, keptTryWork)
	}
	glance, work := plan{root: search.SparseOnly, lean: true, forgetful: true}, sparse.EasyWork(sub.m)
	if size := int64(sub.m.NumOptions()) * int64(sub.m.NumItems()); tinySize < size && size <= smallSize {
		glance.root, work = search.Bits, max(work, smallWork)
	}
	if err := s.run(sub, glance, glanceWork+work); !errors.Is(err, search.ErrTrial) {
		return err
	}
	return s.run(sub, try, tryWork)
}

// reduced returns the heir of a subject that is without its unsupported options.
func (s *Session) reduced(sub *subject) *subject {
	if !s.engine.reduce {
		return sub
	}
	unsupported, _ := reduce.Unsupported(s.ctx, sub.m, s.allow(reduceWork))
	if len(unsupported) == 0 || s.ctx.Err() != nil {
		return sub
	}
	s.picked = append(s.picked, reducing)
	heir := sub.heir(sub.m.Restrict(nil, unsupported))
	heir.pruned = 5*len(unsupported) > sub.m.NumOptions()
	return heir
}

// partsOf returns the options of m's parts, the largest last, or nil if m is
// all of a piece.
func (s *Session) partsOf(m *matrix.Matrix) [][]int32 {
	if !s.engine.parts || s.ctx.Err() != nil {
		return nil
	}
	parts := reduce.Parts(m)
	if len(parts) < 2 {
		return nil
	}
	slices.SortStableFunc(parts, func(a, b []int32) int { return len(a) - len(b) })
	return parts
}
