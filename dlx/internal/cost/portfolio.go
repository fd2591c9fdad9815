package cost

// This file takes the two searches in turns. Each has a frontier of its own that
// covers every solution still wanted, so the higher of their bounds holds, and an
// empty frontier proves the pool complete.

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/xsolve/xsolve/dlx/internal/incumbent"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/internal/base/budget"
	"github.com/xsolve/xsolve/internal/base/stop"
)

const (
	turnWork      = 1 << 18
	plainOnlyWork = 4 * turnWork  // before linear programs join in, which settles small problems
	soloWork      = 16 * turnWork // before more threads are started
	idleTime      = 200 * time.Microsecond

	nodeBytes = 512 // in the frontier, with its moves and its ancestors
)

// A portfolio is the two searches of one matrix.
type portfolio struct {
	Options
	ctx         context.Context
	m           *matrix.Matrix
	best        *incumbent.Pool
	anySolution bool   // whether to stop as soon as the pool is full
	between     func() // is called after each turn of the first thread

	plain   *plainTree
	relaxed *relaxedTree // nil until the plain search has had plainOnlyWork
	nodes   atomic.Int64
}

// run searches for the solutions that belong in the pool.
//
// One thread works alone until the root's program is solved. Its reduced costs
// are far better penalties than those of dual ascent, so the plain search then starts afresh.
func (r *portfolio) run() Result {
	r.startPlain(ascentBound(r.m))
	first := &thread{portfolio: r, first: true}
	for !r.over() && r.Method&Relaxed != 0 && (r.relaxed == nil || r.relaxed.root.Load() == nil) {
		if r.relaxed == nil && (first.plainWork >= plainOnlyWork || r.Method == Relaxed) {
			r.relaxed = &relaxedTree{m: r.m, best: r.best, relaxation: relax(r.m)}
			r.relaxed.frontier = newFrontier(r.plain.floor, int(r.Memory/2/nodeBytes))
		}
		first.takeTurn()
	}
	if !r.over() && r.relaxed != nil {
		first.plainWorker = nil
		r.startPlain(linearBound(r.relaxed, r.relaxed.root.Load()))
	}
	for !r.over() && first.plainWork+first.relaxedWork < soloWork {
		first.takeTurn()
	}
	var others sync.WaitGroup
	for k := 1; k < r.Threads && !r.over(); k++ {
		others.Go((&thread{portfolio: r}).finish)
	}
	first.finish()
	others.Wait()

	result := Result{Entries: r.best.Entries(), Bound: r.plain.bound(), Nodes: r.nodes.Load(), Finisher: r.finisher()}
	if r.relaxed != nil {
		result.Bound = max(result.Bound, r.relaxed.bound())
	}
	return result
}

func (r *portfolio) startPlain(t dualBound) {
	r.plain = &plainTree{frontier: newFrontier(t.floor, math.MaxInt), dualBound: t, m: r.m, best: r.best, threads: r.Threads}
}

func (r *portfolio) finisher() Method {
	switch {
	case r.relaxed != nil && r.relaxed.exhausted():
		return Relaxed
	case r.plain.exhausted():
		return Plain
	}
	return 0
}

func (r *portfolio) over() bool {
	return stop.Poll(r.ctx) != nil || r.Budget.usedUp() || r.finisher() != 0 || r.anySolution && r.best.Ceiling() < math.MaxInt64
}

// A thread is one thread's part in a portfolio.
type thread struct {
	*portfolio
	plainWorker            *plainWorker
	relaxedWorker          *relaxedWorker
	plainWork, relaxedWork int64
	first                  bool // whether it runs on the caller's goroutine
	idleTurns              int
}

// takeTurn gives a turn to the search that has done less work. A turn that finds
// nothing to do counts as spent, so that the other search gets the next.
func (r *thread) takeTurn() {
	work := budget.New(r.ctx, turnWork)
	if r.relaxed != nil && (r.Method == Relaxed || r.relaxedWork < r.plainWork) {
		if r.relaxedWorker == nil {
			r.relaxedWorker = newRelaxedWorker(r.relaxed)
		}
		r.nodes.Add(r.relaxedWorker.run(work))
		r.relaxedWork += turnWork - min(work.Left(), 0)
	} else {
		if r.plainWorker == nil {
			r.plainWorker = newPlainWorker(r.plain)
		}
		r.nodes.Add(r.plainWorker.run(work))
		r.plainWork += turnWork - min(work.Left(), 0)
	}
	r.Budget.spent.Add(turnWork - work.Left())
	if r.first {
		if r.between(); r.Progress != nil {
			r.Progress(r.best.Len(), r.nodes.Load())
		}
	}
	if r.idleTurns++; work.Left() < turnWork {
		r.idleTurns = 0
	}
}

// finish takes turns until the search is over.
func (r *thread) finish() {
	for !r.over() {
		if r.takeTurn(); r.idleTurns > 1 {
			time.Sleep(idleTime)
		}
	}
	if r.plainWorker != nil {
		r.plainWorker.quit()
	}
	if r.relaxedWorker != nil {
		r.relaxedWorker.quit()
	}
}
