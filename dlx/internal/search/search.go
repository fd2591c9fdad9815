// Package search counts or lists the solutions of cubes, on any number of
// threads. It is the one backtracking search behind the fast engines: packages
// sparse and bits hold its subproblems, and package memo remembers them.
package search

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/xsolve/xsolve/dlx/internal/bits"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/memo"
	"github.com/xsolve/xsolve/dlx/internal/space"
	"github.com/xsolve/xsolve/internal/base/cube"
	"github.com/xsolve/xsolve/internal/base/limit"
)

// ErrBudget ends a search that has done all the work that it was allowed.
var ErrBudget = limit.ErrBudget

// ErrTrial ends a search that has outlasted its trial.
var ErrTrial = errors.New("the search has outlasted its trial")

// WorkToShow is the work of passing on one option of a solution.
const WorkToShow = 20

// MaxTrialShown bounds what a caller must remember of a trial's solutions.
const MaxTrialShown = 1 << 20

// SizeShown returns what a solution counts towards MaxTrialShown.
func SizeShown(options []int32) int { return len(options) + 8 }

// A Root says what holds the problem at the top of the tree.
type Root int

const (
	// Sparse starts on sparse sets, and hands subproblems to bits where it pays.
	Sparse Root = iota

	// SparseOnly never hands over.
	SparseOnly

	// Bits starts on bit sets, unless the problem is too large for them.
	Bits

	// Faster starts on whichever of the two takes less work for a node.
	Faster
)

// Eager names a shortcut to take even where it does not pay. That lets small
// problems put it to the test.
type Eager int

// The shortcuts that a search can be eager for.
const (
	EagerSweeps Eager = iota + 1
	EagerTiers
)

// A Plan is a way to search. No answer depends on it.
type Plan struct {
	Root   Root
	Kernel bits.Kernel
	Rule   space.Rule
	Eager  Eager

	// Memo, if not nil, may be shared by any jobs. Those on different matrices
	// must have different labels.
	Memo      *memo.Table
	MemoLabel int

	// Twins, if not nil, gives identical options the same number, so that a
	// count searches under only one of them. A listing must leave it nil.
	Twins []int32
}

// A Job is a search to be run.
type Job struct {
	Matrix *matrix.Matrix
	Cubes  []cube.Cube // none may name an option twice
	Plan
	Threads int

	// Show, if not nil, is shown each solution until it returns false. The
	// options are in no order, and are good only during the call.
	Show func(options []int32) bool

	Enough    uint64 // if positive, a count may end once it has so many
	Budget    int64  // if positive, the work allowed
	Resumable bool   // whether a count stopped by an error other than ErrTrial returns the cubes left

	// Trial, if positive, is a second budget, which ends in ErrTrial. It lapses
	// once the solutions shown have a total SizeShown of MaxTrialShown.
	Trial int64

	// Progress, if not nil, is told how things stand several times a second.
	Progress func(Result)

	// Save, if not nil, is given a resumable Result at each SaveEvery. An error
	// stops the search.
	Save      func(Result) error
	SaveEvery time.Duration
}

// A Result says how far a job has come. If it is resumable, the job's total is
// Count plus the weighted solutions of Cubes.
type Result struct {
	Count     *big.Int
	Cubes     []cube.Cube
	Done      float64       // a rough fraction of the search
	Remaining time.Duration // for others to fill in; 0 if unknown
	Effort                  // of all its runs
}

// Effort is what a search has cost.
type Effort struct {
	Nodes, Work, MemoHits int64
	Used                  Used
}

// Charge adds another search's effort.
func (e *Effort) Charge(other Effort) {
	e.Nodes += other.Nodes
	e.Work += other.Work
	e.MemoHits += other.MemoHits
	e.Used |= other.Used
}

// Since returns the effort made after an earlier reading.
func (e Effort) Since(earlier Effort) Effort {
	return Effort{e.Nodes - earlier.Nodes, e.Work - earlier.Work, e.MemoHits - earlier.MemoHits, e.Used}
}

// Used is a set of techniques.
type Used uint8

// The techniques that a Plan allows but that may never come into play.
const (
	UsedSparse Used = 1 << iota
	UsedBits
	UsedSweeps
	UsedTwins
	UsedMemo
)

// effort is a worker's running totals.
type effort struct {
	nodes, work, hits int64
	visits            int64 // nodes that were not swept
	used              Used
}

func (e effort) since(earlier effort) Effort {
	return Effort{e.nodes - earlier.nodes, e.work - earlier.work, e.hits - earlier.hits, e.used}
}

// A Search is a job in progress.
type Search struct{ pool *pool }

// Start returns the search of a job, which has yet to run. Between runs, the
// caller may change the job's budgets and callbacks, and raise its threads.
func Start(ctx context.Context, job *Job) Search { return Search{newPool(ctx, job)} }

// Run makes all the job's callbacks on the calling goroutine. The error is the
// context's, ErrBudget, ErrTrial or one from Save; it is nil if the job is complete,
// has counted enough, or was ended by Show. After ErrTrial, another Run goes on
// from the same node, with all that the search has learned.
func (s Search) Run() (Result, error) {
	p, job := s.pool, s.pool.job
	for {
		if errors.Is(p.err, ErrTrial) {
			p.err = nil
		}
		for len(p.workers) < min(max(job.Threads, 1), maxThreads) {
			p.workers = append(p.workers, nil)
		}
		if p.shown = nil; len(p.workers) == 1 && job.Progress == nil && job.Save == nil {
			p.work(0)
		} else {
			p.supervise()
		}
		if !errors.Is(p.err, ErrTrial) || !p.trialLapsed() {
			return p.result()
		}
	}
}

// Run runs a job once.
func Run(ctx context.Context, job *Job) (Result, error) { return Start(ctx, job).Run() }
