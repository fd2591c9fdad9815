package csp

import (
	"context"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/lcg"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Candidates returns, for each variable, the ascending values that it has in
// some solution, or ErrNoSolution. It answers for the variables given to Project,
// by default for all but the helpers, and leaves the other lists nil. None of them
// may have more than MaxDomain values. It uses the engine "lcg", on one thread.
func Candidates(ctx context.Context, m *Model, with ...Setting) ([][]int, error) {
	q, err := inquire(ctx, m, with)
	if err != nil {
		return nil, err
	}
	defer q.finish()
	s := survey{found: make([][]int, m.NumVariables())}
	for _, x := range q.asked() {
		if m.net.Variables[x].Vast() {
			return nil, fmt.Errorf("csp: variable %q has more than %d values (MaxDomain): %w", m.Name(x), MaxDomain, ErrTooLarge)
		}
		low, high := m.Bounds(x)
		s.doubts = append(s.doubts, doubt{int(x), expr.Set{{Min: low, Max: high}}})
	}
	values, err := q.solve(ctx, nil)
	if values == nil && err == nil {
		err = ErrNoSolution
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
