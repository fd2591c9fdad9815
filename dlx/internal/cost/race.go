package cost

// This file takes the two searches in turns. Each has a frontier of its own that
// covers every solution still wanted, so the higher of their bounds holds, and an
// empty frontier proves the ledger complete.

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/xsolve/xsolve/dlx/internal/budget"
	"github.com/xsolve/xsolve/dlx/internal/ledger"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/internal/base/stop"
)

const (
	turnWork  = 1 << 18
	headStart = 4 * turnWork  // of the plain search, which settles small problems
	soloWork  = 16 * turnWork // before more threads are started
	idleTime  = 200 * time.Microsecond

	nodeBytes = 512 // in the frontier, with its moves and its ancestors
)

// A race is the two searches of one matrix.
type race struct {
	Options
	ctx   context.Context
	m     *matrix.Matrix
	best  *ledger.Ledger
	hasty bool // whether to stop as soon as the ledger is full

	plain   *plainTree
	relaxed *relaxedTree // nil until the head start is over
	nodes   atomic.Int64
}

// run searches for the solutions that belong in the ledger.
//
// One thread works alone until the root's program is solved. Its reduced costs
// are far better penalties than taxes, so the plain search then starts afresh.
func (r *race) run() Result {
	r.startPlain(taxTariff(r.m))
	first := &runner{race: r, reports: r.Progress != nil}
	for !r.over() && r.Method&Relaxed != 0 && (r.relaxed == nil || r.relaxed.root.Load() == nil) {
		if r.relaxed == nil && (first.plainWork >= headStart || r.Method == Relaxed) {
			r.relaxed = &relaxedTree{m: r.m, best: r.best, relaxation: relax(r.m)}
			r.relaxed.frontier = newFrontier(r.plain.floor, int(r.Memory/2/nodeBytes))
		}
		first.takeTurn()
	}
	if !r.over() && r.relaxed != nil {
		first.plainWorker = nil
		r.startPlain(dualTariff(r.relaxed, r.relaxed.root.Load()))
	}
	for !r.over() && first.plainWork+first.relaxedWork < soloWork {
		first.takeTurn()
	}
	var others sync.WaitGroup
	for k := 1; k < r.Threads && !r.over(); k++ {
		others.Go((&runner{race: r}).finish)
	}
	first.finish()
	others.Wait()

	result := Result{Entries: r.best.Entries(), Bound: r.plain.bound(), Nodes: r.nodes.Load(), Finisher: r.finisher()}
	if r.relaxed != nil {
		result.Bound = max(result.Bound, r.relaxed.bound())
	}
	return result
}

func (r *race) startPlain(t tariff) {
	r.plain = &plainTree{frontier: newFrontier(t.floor, math.MaxInt), tariff: t, m: r.m, best: r.best, threads: r.Threads}
}

func (r *race) finisher() Method {
	switch {
	case r.relaxed != nil && r.relaxed.exhausted():
		return Relaxed
	case r.plain.exhausted():
		return Plain
	}
	return 0
}

func (r *race) over() bool {
	return stop.Poll(r.ctx) != nil || r.Budget.usedUp() || r.finisher() != 0 || r.hasty && r.best.Ceiling() < math.MaxInt64
}

// A runner is one thread's part in a race.
type runner struct {
	*race
	plainWorker            *plainWorker
	relaxedWorker          *relaxedWorker
	plainWork, relaxedWork int64
	reports                bool // whether it is the one to report progress
	idleTurns              int
}

// takeTurn gives a turn to the search that has done less work. A turn that finds
// nothing to do counts as spent, so that the other search gets the next.
func (r *runner) takeTurn() {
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
	if r.reports {
		r.Progress(r.best.Len(), r.nodes.Load())
	}
	if r.idleTurns++; work.Left() < turnWork {
		r.idleTurns = 0
	}
}

// finish takes turns until the race is over.
func (r *runner) finish() {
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
