package lcg

// Questions under assumptions.

import (
	"cmp"
	"context"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/limit"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// An Assumption keeps a variable within Min..Max or, if Negated, outside.
type Assumption struct {
	Var, Min, Max int
	Negated       bool
}

// A Solver answers many questions about one problem, and keeps what it learns. It uses one thread.
type Solver struct {
	search   *search
	settings Settings
	hint     []network.Assignment
	inside   map[Assumption]integer.Lit // for those that are negated
	owners   []int                      // by assumed fact: its Assumption
	core     []int
	pace     pace
	turn     turn
}

// NewSolver prepares to solve p.
func NewSolver(ctx context.Context, p *Problem, settings Settings) (*Solver, error) {
	s, err := newSearch(ctx, newStructure(p, nil), settings.Seed, false)
	if err != nil {
		return nil, err
	}
	return &Solver{search: s, settings: settings, hint: p.Guidance.Hint, inside: map[Assumption]integer.Lit{}}, nil
}

// Solve returns a solution in which the assumptions hold, or nil if there is
// none. After a stop or the end of its budget, a further call goes on with the search.
func (q *Solver) Solve(ctx context.Context, assumptions []Assumption) ([]int, error) {
	s := q.search
	if q.core = nil; s.Refuted() {
		return nil, nil
	}
	s.assume(q.facts(assumptions))
	if s.conflictLimit = never; q.settings.Budget > 0 {
		s.conflictLimit = s.Conflicts + q.settings.Budget
	}
	result := s.followHint(ctx, q.hint)
	q.hint = nil
	for result == unfinished {
		if err := s.interruption(ctx); err != nil {
			return nil, err
		}
		q.turn.take(s, q.settings.Guided)
		result = s.run(ctx, s.Work()+slice)
		q.pace.report(q.settings.Progress, s.stats())
	}
	if result == solved {
		return s.solution(make([]int, 0, len(s.Domains))), nil
	}
	for _, k := range s.core() {
		q.core = append(q.core, q.owners[k])
	}
	q.core = slices.Compact(q.core)
	return nil, nil
}

// interruption returns why the search may not go on, if so.
func (s *search) interruption(ctx context.Context) error {
	if s.Conflicts >= s.conflictLimit {
		return cmp.Or(ctx.Err(), limit.ErrBudget)
	}
	return stop.Poll(ctx)
}

func (q *Solver) facts(assumptions []Assumption) []integer.Fact {
	s := q.search
	facts := make([]integer.Fact, 0, len(assumptions))
	q.owners = q.owners[:0]
	add := func(owner int, f integer.Fact) {
		if !s.Given(f) {
			facts, q.owners = append(facts, f), append(q.owners, owner)
		}
	}
	for i, a := range assumptions {
		d := s.Domains[a.Var]
		switch a.Min, a.Max = max(a.Min, d.Min), min(a.Max, d.Max); {
		case a.Min > a.Max && a.Negated:
		case a.Min > a.Max:
			add(i, integer.Is(integer.False))
		case !a.Negated:
			add(i, s.AtLeast(a.Var, a.Min))
			add(i, s.AtMost(a.Var, a.Max))
		default:
			if _, known := q.inside[a]; !known {
				s.Backtrack(0)
				q.inside[a] = s.Member(s.Int(a.Var), []network.Interval{{Min: a.Min, Max: a.Max}})
			}
			add(i, integer.Is(q.inside[a].Not()))
		}
	}
	return facts
}

// Core returns, after Solve has found no solution, the ascending indices of assumptions that cannot all hold.
func (q *Solver) Core() []int { return q.core }

// Hint makes the next search try these values first.
func (q *Solver) Hint(hint []network.Assignment) { q.hint = hint }

// Stats counts the work of all calls so far.
func (q *Solver) Stats() Stats { return q.search.stats() }
