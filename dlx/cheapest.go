package dlx

import (
	"context"

	"github.com/xsolve/xsolve/dlx/internal/ledger"
	"github.com/xsolve/xsolve/dlx/internal/links"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/exactcover"
)

// Cheapest returns a solution of least cost, or [exactcover.ErrNoSolution].
// If ctx ends first, it returns the context's error with the best solution so
// far, if any, and a bound that no solution is below.
func Cheapest(ctx context.Context, p *exactcover.Problem, with ...Setting) (exactcover.Optimum, error) {
	found, bound, err := minimize(ctx, p, 1, newSettings(with))
	switch {
	case len(found) > 0 && err == nil:
		return exactcover.Optimum{Solution: found[0].Solution, Cost: found[0].Cost, Bound: found[0].Cost}, nil
	case len(found) > 0:
		return exactcover.Optimum{Solution: found[0].Solution, Cost: found[0].Cost, Bound: min(bound, found[0].Cost)}, err
	case err == nil:
		return exactcover.Optimum{}, exactcover.ErrNoSolution
	}
	return exactcover.Optimum{Bound: bound}, err
}

// ByCost returns the k cheapest solutions in order of rising cost, or all
// solutions if there are fewer. If ctx ends first, it returns the context's
// error with the best so far, which may not be the cheapest.
func ByCost(ctx context.Context, p *exactcover.Problem, k int, with ...Setting) ([]exactcover.Solution, error) {
	if k <= 0 {
		return nil, nil
	}
	found, _, err := minimize(ctx, p, k, newSettings(with))
	var solutions []exactcover.Solution
	for _, entry := range found {
		solutions = append(solutions, entry.Solution)
	}
	return solutions, err
}

// minimize returns the k cheapest solutions. If it is stopped, none that it has
// missed costs less than bound.
func minimize(ctx context.Context, p *exactcover.Problem, k int, s *settings) (found []ledger.Entry, bound int64, err error) {
	if err := s.checkEngine("auto", "dlx"); err != nil {
		return nil, 0, err
	}
	m, best := matrix.New(p), ledger.New(k)
	search := links.NewPriced(m)
	for more := true; more; {
		if more, err = search.Next(ctx); more {
			best.Offer(m, search.Chosen())
			search.SetCeiling(best.Ceiling())
		}
	}
	s.report(Stats{Engine: "dlx", Nodes: search.Nodes()})
	return best.Entries(), search.Floor(), err
}
