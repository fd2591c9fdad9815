package links

// This file lets a search pass over solutions that cost too much.
//
// It uses Knuth's taxes. If every option of an item costs at least t, then t
// is due for each time that the item must be covered, whichever options do it.
// So t is collected in advance, and those options become cheaper by t. What is
// left of an option's cost after all taxes is its excess. No solution costs
// less than the taxes plus the excess of its options, which prunes far earlier
// than the cost of a partial solution would.
//
// An option of negative cost is counted in advance as if it were chosen.
// All sums thus lie between the sum of the negative costs and that of the
// positive ones, and cannot overflow.

import (
	"cmp"
	"math"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
)

// prices is the account of a search for cheap solutions. On a nil account
// everything is free.
type prices struct {
	excess  []int64 // for each option; never negative
	floor   int64   // no solution costs less
	bound   int64   // no solution on the current path costs less
	ceiling int64   // dearer solutions are of no interest
}

// NewPriced returns a search that tries cheap options first, and can be given
// a ceiling on the cost.
func NewPriced(m *matrix.Matrix) *Search {
	p := levyTaxes(m)
	order := inputOrder(m)
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(p.excess[a], p.excess[b]) })
	s := newSearch(m, order)
	s.prices = p
	return s
}

// SetCeiling lets a search made by NewPriced skip solutions that cost more
// than the given amount. It may still find some.
func (s *Search) SetCeiling(cost int64) { s.prices.ceiling = cost }

// Floor returns, for a search made by NewPriced, a cost that no solution is
// below.
func (s *Search) Floor() int64 { return s.prices.floor }

func levyTaxes(m *matrix.Matrix) *prices {
	p := &prices{excess: make([]int64, m.NumOptions()), floor: m.FixedCost, ceiling: math.MaxInt64}
	for o, cost := range m.Cost {
		p.excess[o] = max(cost, 0)
		p.floor += min(cost, 0)
	}
	for i, lower := range m.Lower {
		column := m.Column(int32(i))
		if lower == 0 || len(column) == 0 {
			continue
		}
		tax := int64(math.MaxInt64)
		for _, o := range column {
			tax = min(tax, p.excess[o])
		}
		for _, o := range column {
			p.excess[o] -= tax
		}
		p.floor += tax * int64(lower)
	}
	p.bound = p.floor
	return p
}

// pay puts option o on the account and reports true, unless that would take
// the bound through the ceiling.
func (p *prices) pay(o int32) bool {
	if p == nil {
		return true
	}
	if p.bound+p.excess[o] > p.ceiling {
		return false
	}
	p.bound += p.excess[o]
	return true
}

// refund undoes pay.
func (p *prices) refund(o int32) {
	if p != nil {
		p.bound -= p.excess[o]
	}
}
