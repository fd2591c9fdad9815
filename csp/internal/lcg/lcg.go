// Package lcg solves constraint networks by lazy clause generation.
//
// Package integer has the variables and the learning, and package constraint
// puts a network into them. This package searches. Several strategies, each with
// a store of its own, share the best solution and the best bound. They take
// turns by counted work, so a run on one thread repeats exactly.
package lcg

import (
	"context"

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

func (s Stats) plus(t Stats) Stats {
	return Stats{s.Decisions + t.Decisions, s.Conflicts + t.Conflicts, s.Restarts + t.Restarts, s.Propagations + t.Propagations}
}

// An Outcome is what Minimize knows.
type Outcome struct {
	Best  []int // nil if no solution has been found
	Cost  int   // of Best
	Bound int   // no solution costs less; it equals Cost once Best is proved optimal
	Stats
}

// Minimize calls improved, if not nil, on the caller's goroutine, with solutions that are each cheaper than
// all before. The error is nil if Best is optimal, if there is no solution, or if improved returned false.
func Minimize(ctx context.Context, p *Problem, settings Settings, improved func(Outcome) bool) (Outcome, error) {
	return newPortfolio(p, p.Objective, settings).run(ctx, improved)
}
