package csp

// The default engine. Where "propagate" and "lcg" both take a model, they take
// turns at it by counted work; package portfolio has the rules.

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/portfolio"
)

func (r *run) automatic() bool { return r.engine == "" || r.engine == "auto" }

// doAuto names the engine, and runs it unless the turns have given the whole answer.
func (r *run) doAuto(ctx context.Context) error {
	switch {
	case r.observe != nil:
		r.engine = engineTextbook
	case r.shown != nil || r.guided || r.unlistable() != nil:
		r.engine = engineLCG
	case (len(r.notes.Guidance.Hint)+len(r.start) > 0 || slowToCompile(r.net)) && outsized(r.net) == nil: // Only lcg heeds hints.
		r.engine = engineLCG
	case r.budget > 0: // It is in one engine's unit.
		r.engine = enginePropagate
	case r.job.Objective != nil:
		return r.optimizeInTurns(ctx)
	default:
		if answered, err := r.findInTurns(ctx); answered {
			return err
		}
	}
	return r.do(ctx)
}

// slowToCompile reports whether "propagate" would spend more than a moment, before
// its first node, on tabulating constraints that "lcg" takes as they are.
func slowToCompile(net *network.Network) bool {
	total := 0
	for _, c := range net.Constraints {
		if sum, ok := c.(*network.Linear); ok && len(sum.Vars) == 2 || !hasFilter(c) {
			if total += tuples(net, c); total > filter.DiagramSteps {
				return true
			}
		}
	}
	return false
}

// nodeWork guesses the work of "propagate" at a node. It handles a small domain
// as one word, and any other value by value.
func nodeWork(net *network.Network) (work int64) {
	for _, c := range net.Constraints {
		for _, x := range c.Scope() {
			if v := &net.Variables[x]; v.Small {
				work++
			} else {
				work += int64(v.Size())
			}
		}
	}
	return work
}

// turn returns a run of its own for one engine's turn.
func (r *run) turn(e portfolio.Entry, limit int64, threads int) *run {
	t := &run{Model: r.Model, settings: r.settings}
	t.engine, t.budget, t.limit, t.threads, t.record = e.Engine, e.Budget, limit, threads, nil
	t.earlier = r.earlier
	t.begin()
	return t
}

// findInTurns looks for a few solutions. If more are wanted, and there are more,
// it leaves them to the engine that found those.
func (r *run) findInTurns(ctx context.Context) (answered bool, err error) {
	limit := r.limit
	if limit <= 0 || limit > portfolio.Few {
		if limit = portfolio.Few; r.job.Found != nil {
			limit = 1 // The caller may want no second one.
		}
	}
	var nodes, conflicts, restarts atomic.Int64
	a := portfolio.ForModel(nodeWork(r.net)).Find(ctx, portfolio.Search{Limit: limit, Threads: r.threads,
		List: func(ctx context.Context, turn portfolio.Turn) (found [][]int, err error) {
			t := r.turn(turn.Entry, turn.Limit, turn.Threads)
			if turn.Aside {
				t.progress, t.job.Progress = nil, nil
			}
			t.job.Found = func(values []int) bool {
				found = append(found, values)
				return true
			}
			err = t.do(ctx)
			stats := t.stats()
			nodes.Add(stats.Nodes)
			conflicts.Add(stats.Conflicts)
			restarts.Add(stats.Restarts)
			return found, err
		}})
	r.engine, r.earlier = a.Engine, Stats{Nodes: nodes.Load(), Conflicts: conflicts.Load(), Restarts: restarts.Load()}
	if a.Err == nil && int64(len(a.Solutions)) == limit && limit != r.limit {
		r.start = a.Solutions[0]
		return false, nil
	}
	for _, values := range a.Solutions {
		if r.job.Solutions.Add(1); r.job.Found != nil && !r.job.Found(values) {
			break
		}
	}
	return true, a.Err
}

// optimizeInTurns starts each engine from the best solution so far.
func (r *run) optimizeInTurns(ctx context.Context) (err error) {
	r.engine, err = portfolio.Rounds(ctx, portfolio.ForModel(nodeWork(r.net)).Optimizers, func(e portfolio.Entry) error {
		t := r.turn(e, 0, r.threads)
		t.job.Objective, t.job.Floor = r.job.Objective, r.job.Floor
		t.job.Found = func(values []int) bool {
			r.job.Floor = max(r.job.Floor, t.job.Floor)
			if r.job.Solutions.Load() > 0 && r.Cost(values) >= r.Cost(r.start) {
				return true
			}
			r.start = slices.Clone(values)
			r.job.Solutions.Add(1)
			return r.job.Found(values)
		}
		err := t.do(ctx)
		r.job.Floor = max(r.job.Floor, t.job.Floor)
		r.earlier = t.stats()
		return err
	})
	return err
}
