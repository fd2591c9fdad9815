// Package solve answers any kind of problem that xsolve knows, by the best
// engine or by a named one, and verifies every solution before handing it over.
//
// Wrap a problem with [Cover], [Tiling], [Sudoku], [Model] or [Formula].
// Whatever the engine, a solution is in the problem's own terms:
//
//	Cover, Tiling  the chosen options, ascending, from 0
//	Sudoku         the cells' digits in reading order
//	Model          the value of each variable
//	Formula        a literal for each variable
package solve

import (
	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/tiling"
)

// A Problem is a problem of any kind. It is immutable and safe to share
// between goroutines.
type Problem struct {
	// Exactly one of these is set.
	cover   *exactcover.Problem
	puzzle  *sudoku.Puzzle
	model   *csp.Model
	formula *sat.Formula

	verify func([]int) error
	shown  []sat.Lit // of a projected formula
}

// Cover wraps an exact-cover problem.
func Cover(p *exactcover.Problem) *Problem {
	return &Problem{cover: p, verify: func(s []int) error { return p.Verify(s) }}
}

// Tiling wraps a tiling puzzle, which is searched in its exact-cover form.
func Tiling(p *tiling.Puzzle) *Problem {
	return &Problem{cover: p.Cover(), verify: func(s []int) error { return p.Verify(s) }}
}

// Sudoku wraps a Sudoku of any variant.
func Sudoku(p *sudoku.Puzzle) *Problem { return &Problem{puzzle: p, verify: p.Verify} }

// Model wraps a constraint model.
func Model(m *csp.Model) *Problem { return &Problem{model: m, verify: m.Verify} }

// Formula wraps a formula. If it is projected, models that agree on the shown
// variables are one solution.
func Formula(f *sat.Formula) *Problem {
	return &Problem{formula: f, shown: f.Shown(), verify: func(s []int) error { return f.Verify(convert[sat.Lit](s)) }}
}

// Verify returns nil if s solves the problem, and otherwise its first fault.
// It checks the problem as it was given, not any lowering of it.
func (p *Problem) Verify(s []int) error { return p.verify(s) }

// HasCosts reports whether solutions may differ in cost.
func (p *Problem) HasCosts() bool {
	return p.cover != nil && p.cover.HasCosts() || p.model != nil
}

// Cost returns the cost of a solution.
func (p *Problem) Cost(s []int) int64 {
	switch {
	case p.cover != nil:
		return p.cover.TotalCost(s)
	case p.model != nil:
		return p.model.Cost(s)
	}
	return 0
}

func convert[To, From ~int | ~int32](from []From) []To {
	to := make([]To, len(from))
	for i, x := range from {
		to[i] = To(x)
	}
	return to
}

// Project returns the part of a solution that tells it from the others: all of
// it, but for a projected formula the literals of the shown variables.
func (p *Problem) Project(s []int) []int {
	if p.shown == nil {
		return s
	}
	projected := make([]int, len(p.shown))
	for i, variable := range p.shown {
		projected[i] = s[variable-1]
	}
	return projected
}
