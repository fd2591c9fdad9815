package solve

// Least cost for the engines that can only list.

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
)

// unbounded is the Optimum of a search that knows nothing.
var unbounded = Optimum{Bound: math.MinInt64}

func wrongCost(claimed, actual int64) error {
	return wrongAnswer(fmt.Errorf("the solution costs %d, not %d", actual, claimed))
}

// rankAll lists every solution and keeps the k cheapest.
func rankAll(ctx context.Context, e engine, p *Problem, k int, s settings) ([][]int, error) {
	var best [][]int
	trim := func() {
		slices.SortStableFunc(best, func(a, b []int) int { return cmp.Compare(p.Cost(a), p.Cost(b)) })
		best = best[:min(k, len(best))]
	}
	err := e.each(ctx, p, s, func(solution []int) bool {
		if best = append(best, solution); len(best)/2 > k {
			trim()
		}
		return true
	})
	trim()
	return best, err
}

func cheapestOfAll(ctx context.Context, e engine, p *Problem, s settings) (Optimum, error) {
	found, err := rankAll(ctx, e, p, 1, s)
	if len(found) == 0 {
		return unbounded, cmp.Or(err, ErrNoSolution)
	}
	best := Optimum{Solution: found[0], Cost: p.Cost(found[0]), Bound: unbounded.Bound}
	if err == nil {
		best.Bound = best.Cost
	}
	return best, err
}
