package lcg

// What the strategies share: the best solution and the best bound.

import (
	"context"
	"sync"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// An incumbent is the best that is known. Without an objective, every solution costs 0.
type incumbent struct {
	closed func() // called once the bound meets the cost

	mu   sync.Mutex
	best Outcome // its Cost is Unbounded while there is no solution
}

func newIncumbent(st *structure) *incumbent {
	least := 0
	if st.objective != nil {
		for i, x := range st.objective.Vars {
			least += min(st.objective.Coeffs[i]*st.Domains[x].Min, st.objective.Coeffs[i]*st.Domains[x].Max)
		}
	}
	return &incumbent{best: Outcome{Cost: network.Unbounded, Bound: least}}
}

func (in *incumbent) outcome() Outcome {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.best
}

func (in *incumbent) settled() bool {
	now := in.outcome()
	return now.Bound == now.Cost
}

// offer notes a solution, if not nil, and a bound on those that are cheaper than the best.
// It returns the fraction of the gap that this closes.
func (in *incumbent) offer(solution []int, cost, bound int) float64 {
	in.mu.Lock()
	defer in.mu.Unlock()
	before := in.best
	if solution != nil && cost < in.best.Cost {
		in.best.Best, in.best.Cost = solution, cost
	}
	if in.best.Bound = min(max(in.best.Bound, bound), in.best.Cost); in.best.Bound == in.best.Cost {
		in.closed()
	}
	return 1 - float64(in.best.Cost-in.best.Bound)/float64(max(before.Cost-before.Bound, 1))
}

// A worker is a search for a solution that is cheaper than the incumbent.
type worker struct {
	*search
	best   *incumbent
	cost   integer.Int
	known  Outcome // what the store has been told
	found  func()  // if set, it is called after each solution
	gained float64 // the fractions of the gap that it has closed in this turn
}

func newWorker(s *search, best *incumbent) *worker {
	w := &worker{search: s, best: best, known: Outcome{Cost: network.Unbounded, Bound: -network.Unbounded}}
	if s.objective == nil || s.Refuted() {
		return w
	}
	w.cost = s.Total(s.objective.Coeffs, s.Ints(s.objective.Vars))
	s.raised = map[integer.Var]bool{}
	for _, t := range w.terms() {
		s.raised[t.x.Var&^1] = t.x.Var&1 != 0
		for _, threshold := range s.Thresholds(t.x.Var) {
			s.Prefer(threshold.Lit.Not())
		}
	}
	return w
}

// A term is a positive weight times an integer.
type term struct {
	x      integer.Int
	weight int
}

// terms returns the parts of the cost, but for its constant.
func (w *worker) terms() []term {
	terms := make([]term, len(w.parts.Vars))
	for i, x := range w.parts.Vars {
		if terms[i] = (term{w.Int(x), w.parts.Coeffs[i]}); terms[i].weight < 0 {
			terms[i] = term{terms[i].x.Neg(), -terms[i].weight}
		}
	}
	return terms
}

// keep offers the solution in the store, and makes it the guide.
func (w *worker) keep() {
	solution, cost := w.solution(make([]int, 0, len(w.Domains))), w.Min(w.cost)
	w.gained += w.best.offer(solution, cost, w.RootMin(w.cost))
	if w.found != nil {
		w.found()
	}
	if w.objective != nil {
		w.guide.copyFrom(w.Store, w.cost)
		w.known.Best, w.known.Cost = solution, cost
		w.assume(nil)
		w.Require(w.cost.AtMost(cost - 1))
	}
}

// publish offers the bound that the store has proved.
func (w *worker) publish() {
	bound := network.Unbounded
	if !w.Refuted() {
		bound = w.RootMin(w.cost)
	}
	w.gained += w.best.offer(nil, 0, bound)
}

// synchronize tells the store what the others have found. If there is any news, it drops the assumptions and reports true.
func (w *worker) synchronize(ctx context.Context) bool {
	now := w.best.outcome()
	if w.objective == nil || now.Cost == w.known.Cost && now.Bound <= w.RootMin(w.cost) {
		return false
	}
	if w.assume(nil); now.Cost < w.known.Cost && w.relaxation == nil {
		w.replay(ctx, now.Best)
	}
	w.known = now
	w.Require(w.cost.AtMost(now.Cost - 1))
	w.Require(w.cost.AtLeast(now.Bound))
	return true
}

// replay makes another worker's solution the guide, with values for the store's own helpers.
func (w *worker) replay(ctx context.Context, solution []int) {
	hint := make([]network.Assignment, len(solution))
	for x, value := range solution {
		hint[x] = network.Assignment{Var: x, Value: value}
	}
	if w.followHint(ctx, hint) == solved {
		w.guide.copyFrom(w.Store, w.cost)
	}
	w.assume(nil)
}

// busy reports whether a turn that ends at the given work may go on.
func (w *worker) busy(ctx context.Context, until int64) bool {
	return w.Work() < until && w.Conflicts < w.conflictLimit && !w.Refuted() && ctx.Err() == nil
}
