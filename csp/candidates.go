package csp

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/lcg"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Candidates returns, for each variable, the ascending values that it has in
// some solution, or ErrNoSolution. It answers for the variables given to Project,
// by default for all but the helpers, and leaves the other lists nil. It refuses a
// range of more than MaxDomain values unless the constraints confine it to a
// stretch of that many. It uses the engine "lcg", on one thread.
func Candidates(ctx context.Context, m *Model, with ...Setting) ([][]int, error) {
	q, err := inquire(ctx, m, with)
	if err != nil {
		return nil, err
	}
	defer q.finish()
	values, err := q.solve(ctx, nil)
	if values == nil {
		return nil, cmp.Or(err, ErrNoSolution)
	}
	s := survey{found: make([][]int, m.NumVariables())}
	for _, x := range q.asked() {
		stretch, err := q.stretch(ctx, x, values[x])
		if err != nil {
			return nil, err
		}
		s.doubts = append(s.doubts, doubt{int(x), stretch})
	}
	for err == nil && s.note(values) {
		// One question either finds a value in an interval, or settles all of it.
		first := &s.doubts[0]
		q.solver.Hint(s.hint())
		values, err = q.solve(ctx, []lcg.Assumption{{Var: first.x, Min: first.values[0].Min, Max: first.values[0].Max}})
		if values == nil {
			first.values = first.values[1:]
		}
	}
	if err != nil {
		return nil, err
	}
	for _, list := range s.found {
		slices.Sort(list)
	}
	return s.found, nil
}

// stretch returns an interval that is short enough to list, and holds all the
// values that x has in solutions, given one of those.
func (q *inquiry) stretch(ctx context.Context, x Var, known int) (expr.Set, error) {
	low, high := q.Bounds(x)
	near := expr.Set{{Min: low, Max: high}}
	if !q.net.Variables[x].Vast() {
		return near, nil
	}
	near = near.Within(known-MaxDomain+1, known+MaxDomain-1)
	for _, far := range near.Complement(low, high) {
		if values, err := q.solve(ctx, []lcg.Assumption{{Var: int(x), Min: far.Min, Max: far.Max}}); err != nil {
			return nil, err
		} else if values != nil {
			return nil, fmt.Errorf("csp: variable %q can be both %d and %d, a stretch of more than %d values (MaxDomain): %w",
				q.Name(x), known, values[x], MaxDomain, ErrTooLarge)
		}
	}
	return near, nil
}

// asked returns the variables that Candidates answers for, each once.
func (r *run) asked() []Var {
	if r.shown != nil {
		return slices.Compact(slices.Sorted(slices.Values(r.shown)))
	}
	var vars []Var
	for x := range Var(r.NumVariables()) {
		if !r.IsHelper(x) {
			vars = append(vars, x)
		}
	}
	return vars
}

// A survey is what is known about candidates.
type survey struct {
	found  [][]int
	doubts []doubt
}

// A doubt holds the values of a variable that are neither found nor ruled out.
type doubt struct {
	x      int
	values expr.Set
}

// note takes in a solution, unless it is nil, and reports whether doubts remain.
func (s *survey) note(solution []int) bool {
	for i := range s.doubts {
		if d := &s.doubts[i]; solution != nil && d.values.Remove(solution[d.x]) {
			s.found[d.x] = append(s.found[d.x], solution[d.x])
		}
	}
	s.doubts = slices.DeleteFunc(s.doubts, func(d doubt) bool { return len(d.values) == 0 })
	return len(s.doubts) > 0
}

// hint steers the next solution towards many values in doubt at once.
func (s *survey) hint() []network.Assignment {
	hint := make([]network.Assignment, len(s.doubts))
	for i, d := range s.doubts {
		hint[i] = network.Assignment{Var: d.x, Value: d.values[i%len(d.values)].Min}
	}
	return hint
}
