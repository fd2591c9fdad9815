// Package brute solves small exact-cover problems by trying subsets of the
// options. Tests hold the engines to it.
package brute

import (
	"slices"

	"github.com/xsolve/xsolve/exactcover"
)

// Solutions returns every solution of p, in the order of [Sort]. The only
// subsets it skips are those that cover a primary item too often; the
// problem's verifier judges the rest.
func Solutions(p *exactcover.Problem) []exactcover.Solution {
	var found []exactcover.Solution
	room := make([]int, p.NumItems())
	for i := range room {
		if room[i] = p.NumOptions(); p.Item(i).Primary {
			room[i] = p.Item(i).Max
		}
	}
	adjust := func(k, by int) (fits bool) {
		fits = true
		for e := range p.Entries(k) {
			room[e.Item] += by
			fits = fits && room[e.Item] >= 0
		}
		return fits
	}
	var extend func(chosen exactcover.Solution, next int)
	extend = func(chosen exactcover.Solution, next int) {
		if p.Verify(chosen) == nil {
			found = append(found, slices.Clone(chosen))
		}
		for k := next; k < p.NumOptions(); k++ {
			if adjust(k, -1) && p.Usable(k) {
				extend(append(chosen, k), k+1)
			}
			adjust(k, +1)
		}
	}
	extend(exactcover.Solution{}, 0)
	return found
}

// Costs returns the cost of every solution of p, ascending.
func Costs(p *exactcover.Problem) []int64 {
	var costs []int64
	for _, s := range Solutions(p) {
		costs = append(costs, p.TotalCost(s))
	}
	slices.Sort(costs)
	return costs
}

// Sort puts solutions in lexicographic order.
func Sort(solutions []exactcover.Solution) {
	slices.SortFunc(solutions, slices.Compare)
}

// Same reports whether two lists hold the same solutions. It sorts both.
func Same(a, b []exactcover.Solution) bool {
	Sort(a)
	Sort(b)
	return slices.EqualFunc(a, b, slices.Equal)
}
