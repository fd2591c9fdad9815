package solve

// Branch and bound proves the least cost of an exact cover, but on a roster it may
// go on for hours without one solution. So under "auto" the engine "lcg" takes turns
// with it: first to find any solution, and then to improve on the best. Its turns
// double in length. While they help it gets half of the work, and while they do not, ever less.

import (
	"context"
	"errors"
	"math"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/exactcover"
)

// Amounts of work, in the unit of dlx.Budget.
const (
	firstTurnWork = 1 << 26 // also what branch and bound does before it
	// A conflict takes about conflictWork, and conflictEntryWork for each entry of the problem.
	conflictWork, conflictEntryWork = 20_000, 4
)

type heuristic struct {
	settings
	ctx   context.Context
	cover coverKind
	form  modelForm // made for the first turn

	due, length, patience int64 // the next turn's start and length; the ratio of the gap after it to that
	best                  Optimum
	own                   int64 // the cost of the last solution that a turn found
	ended                 bool  // whether the least cost is known, or a turn has failed
	err                   error // of that turn
}

func newHeuristic(ctx context.Context, k coverKind, s settings) *heuristic {
	return &heuristic{settings: s, ctx: ctx, cover: k, due: firstTurnWork, length: firstTurnWork, patience: 1, best: unbounded}
}

// consult is what branch and bound calls; see dlx.Heuristic.
func (h *heuristic) consult(best Optimum, work int64) exactcover.Solution {
	if h.note(best); work >= h.due && !h.ended {
		h.takeTurn(work)
	}
	return h.best.Solution
}

// cheapestWithHeuristic is the engine "auto" on an exact cover with costs. Either search may end it.
func cheapestWithHeuristic(ctx context.Context, k coverKind, s settings) (Optimum, error) {
	searching, finish := context.WithCancel(ctx)
	defer finish()
	h := newHeuristic(ctx, k, s)
	s.heuristic = func(best Optimum, work int64) exactcover.Solution {
		found := h.consult(best, work)
		if h.ended {
			finish()
		}
		return found
	}
	best, err := coverEngine("auto").cheapest(searching, &Problem{k}, s)
	if !Stopped(err) {
		return best, err
	}
	if h.note(best); h.ended {
		s.stats.Engine = "lcg"
		return h.best, h.err
	}
	return h.best, err
}

// note takes in what either search knows, and reports a better solution.
func (h *heuristic) note(o Optimum) {
	if h.best.Bound = max(h.best.Bound, o.Bound); o.Solution != nil && (h.best.Solution == nil || o.Cost < h.best.Cost) {
		h.best.Solution, h.best.Cost = o.Solution, o.Cost
		h.improved(h.best)
	}
	h.ended = h.ended || h.best.Solution != nil && h.best.Cost <= h.best.Bound
}

func (h *heuristic) takeTurn(work int64) {
	before := h.best
	err := h.search()
	switch {
	case errors.Is(err, errors.ErrUnsupported) || errors.Is(err, csp.ErrTooLarge):
		h.due = math.MaxInt64
		return
	case !Stopped(err):
		h.ended, h.err = true, err
	case h.best.Solution == nil || before.Solution == nil || h.best.Cost < before.Cost:
		h.patience, h.own = 1, h.best.Cost
	case h.best.Cost == h.own:
		h.patience *= 2
	default: // Branch and bound has overtaken it.
		h.patience *= 4
	}
	h.due, h.length = work+h.patience*h.length, 2*h.length
}

// search runs "lcg" for one turn, from the best solution.
func (h *heuristic) search() (err error) {
	if h.form.Problem == nil {
		if h.form, err = h.cover.asClauses(); err != nil {
			return errors.Join(errors.ErrUnsupported, err)
		}
	}
	// The turn also ends when it meets the bound of the other search.
	ctx, finish := context.WithCancel(h.ctx)
	defer finish()
	s := h.settings
	s.progress, s.seed = nil, s.seed+uint64(h.due-firstTurnWork)
	s.budget = 1 + h.length/(conflictWork+conflictEntryWork*int64(h.cover.p.NumEntries()))
	s.improved = func(o Optimum) {
		if h.note(o); h.ended {
			finish()
		}
	}
	var start []int
	if h.best.Solution != nil {
		start = make([]int, h.cover.p.NumOptions())
		for _, k := range h.best.Solution {
			start[k] = 1
		}
	}
	best, err := modelEngine("lcg").cheapestOf(ctx, h.form, s, csp.StartFrom(start))
	if !errors.Is(err, ErrNoSolution) {
		h.note(best)
	}
	return err
}
