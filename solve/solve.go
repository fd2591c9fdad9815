package solve

import (
	"cmp"
	"context"
	"iter"
	"math/big"
	"slices"
)

// Solutions yields each solution of p once, verified and safe to keep. Leaving
// the loop stops the search. If it cannot finish, the last pair holds the error.
func Solutions(ctx context.Context, p *Problem, with ...Setting) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		s := newSettings(with)
		e, err := p.engine(s.engine)
		if err == nil {
			err = e.each(ctx, p, s, func(solution []int) bool { return yield(solution, nil) })
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// First returns a solution of p, or [ErrNoSolution].
func First(ctx context.Context, p *Problem, with ...Setting) ([]int, error) {
	for solution, err := range Solutions(ctx, p, append(slices.Clip(with), Limit(1))...) {
		return solution, err
	}
	return nil, ErrNoSolution
}

// Count returns the number of solutions of p. If it cannot finish, it returns
// the number found so far with the error.
func Count(ctx context.Context, p *Problem, with ...Setting) (*big.Int, error) {
	s := newSettings(with)
	e, err := p.engine(s.engine)
	if err != nil {
		return new(big.Int), err
	}
	return count(ctx, e, p, s)
}

func count(ctx context.Context, e engine, p *Problem, s settings) (*big.Int, error) {
	if c, ok := e.(counter); ok {
		n, err := c.count(ctx, p, s)
		return cmp.Or(n, new(big.Int)), err
	}
	var n int64
	err := e.each(ctx, p, s, func([]int) bool { n++; return true })
	return big.NewInt(n), err
}

// An Optimum is the outcome of a search for the cheapest solution. After a
// whole search Bound equals Cost. After a stopped one, Solution is the best
// found, or nil if none was.
type Optimum struct {
	Solution []int
	Cost     int64 // of Solution
	Bound    int64 // no solution costs less; math.MinInt64 if none is known
}

// Cheapest returns a solution of least cost, or [ErrNoSolution]. If it cannot
// finish, it returns the best solution so far and a bound with the error.
func Cheapest(ctx context.Context, p *Problem, with ...Setting) (Optimum, error) {
	if !p.HasCosts() {
		solution, err := First(ctx, p, with...)
		return Optimum{Solution: solution}, err
	}
	s := newSettings(with)
	s.limit = 0
	e, err := p.engine(s.engine)
	if err != nil {
		return unbounded, err
	}
	s.improved = strictlyImproving(s.improved)
	best, err := cheapest(ctx, e, p, s)
	s.improved(best)
	return best, err
}

// strictlyImproving returns what passes on to report, which may be nil, only
// the solutions that are cheaper than all before them.
func strictlyImproving(report func(Optimum)) func(Optimum) {
	var last *int64
	return func(o Optimum) {
		if report != nil && o.Solution != nil && (last == nil || o.Cost < *last) {
			last = &o.Cost
			report(Optimum{slices.Clone(o.Solution), o.Cost, o.Bound})
		}
	}
}

func cheapest(ctx context.Context, e engine, p *Problem, s settings) (Optimum, error) {
	o, ok := e.(optimizer)
	if !ok {
		return cheapestOfAll(ctx, e, p, s)
	}
	best, err := o.cheapest(ctx, p, s)
	if best.Solution != nil && p.Cost(best.Solution) != best.Cost {
		return unbounded, wrongCost(best.Cost, p.Cost(best.Solution))
	}
	return best, err
}

// ByCost returns the k cheapest solutions in order of rising cost, or all if
// there are fewer: with no solution, an empty list and no error. If it cannot
// finish, it returns the best so far, which may not be the cheapest, with the error.
func ByCost(ctx context.Context, p *Problem, k int, with ...Setting) ([][]int, error) {
	s := newSettings(with)
	e, err := p.engine(s.engine)
	if err != nil || k <= 0 {
		return nil, err
	}
	if s.limit = 0; !p.HasCosts() {
		s.limit = int64(k)
		return rankAll(ctx, e, p, k, s)
	}
	if weighted, ok := p.kind.(weightedKind); ok {
		return weighted.byCost(ctx, e, k, s)
	}
	return byCost(ctx, e, p, k, s)
}

func byCost(ctx context.Context, e engine, p *Problem, k int, s settings) ([][]int, error) {
	if r, ok := e.(ranker); ok {
		return r.byCost(ctx, p, k, s)
	}
	return rankAll(ctx, e, p, k, s)
}
