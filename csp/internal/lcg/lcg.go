// Package lcg solves constraint networks by lazy clause generation.
package lcg

import (
	"context"
	"errors"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Problem keeps the invariants that package network states. No search changes it.
type Problem struct {
	Domains     []network.Domain // within MaxSum in magnitude
	Constraints []network.Constraint
	Objective   *network.Linear // its bounds mean nothing
	Guidance    network.Guidance
	// Shown, if not nil, lists the variables that tell solutions apart.
	Shown []int
}

// Settings change how a search goes, but not its answer.
type Settings struct {
	Threads int
	Seed    uint64
	// Budget, if positive, is the most conflicts for one call. Past it, the call returns limit.ErrBudget.
	Budget int64
	// Guided makes the search follow the problem's branchings, which are otherwise only advice.
	Guided bool
	// Progress, if set, is called now and then, on the caller's goroutine.
	Progress func(Stats)
}

// Stats count the work of a search.
type Stats struct {
	Decisions, Conflicts, Restarts, Propagations int64
}

// Enumerate calls found, on the caller's goroutine, with one solution for each
// assignment of the shown variables that has any. The slice is valid until found
// returns. The error is nil if the list is complete or found returned false.
func Enumerate(_ context.Context, _ *Problem, _ Settings, _ func(values []int) bool) (Stats, error) {
	return Stats{}, errors.ErrUnsupported
}

// An Outcome is what Minimize knows.
type Outcome struct {
	Best  []int // nil if no solution has been found
	Cost  int   // of Best
	Bound int   // no solution costs less; it equals Cost once Best is proved optimal
	Stats
}

// Minimize calls improved, if not nil, on the caller's goroutine, with each solution that is cheaper than
// all before. The error is nil if Best is optimal, if there is no solution, or if improved returned false.
func Minimize(_ context.Context, _ *Problem, _ Settings, _ func(Outcome) bool) (Outcome, error) {
	return Outcome{}, errors.ErrUnsupported
}

// An Assumption keeps a variable within Min..Max or, if Negated, outside.
type Assumption struct {
	Var, Min, Max int
	Negated       bool
}

// A Solver answers many questions about one problem, and keeps what it learns. It uses one thread.
type Solver struct{}

// NewSolver prepares to solve p.
func NewSolver(_ context.Context, _ *Problem, _ Settings) (*Solver, error) {
	return nil, errors.ErrUnsupported
}

// Solve returns a solution in which the assumptions hold, or nil if there is
// none. After a stop or the end of its budget, a further call goes on with the search.
func (*Solver) Solve(_ context.Context, _ []Assumption) ([]int, error) {
	return nil, errors.ErrUnsupported
}

// Core returns, after Solve has found no solution, the ascending indices of assumptions that cannot all hold.
func (*Solver) Core() []int { return nil }

// Hint makes the next search try these values first.
func (*Solver) Hint([]network.Assignment) {}

// Stats counts the work of all calls so far.
func (*Solver) Stats() Stats { return Stats{} }
