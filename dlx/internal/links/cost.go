package links

// This file lets a search pass over solutions that cost too much. It keeps a
// lower bound for the current path, by dual ascent on the matrix, and follows no
// branch that would take the bound through a ceiling.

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
	floor, excess := m.DualAscent()
	order := inputOrder(m)
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(excess[a], excess[b]) })
	s := newSearch(m, order)
	s.prices = &prices{excess: excess, floor: floor, bound: floor, ceiling: math.MaxInt64}
	return s
}

// SetCeiling lets a search made by NewPriced skip solutions that cost more
// than the given amount. It may still find some.
func (s *Search) SetCeiling(cost int64) { s.prices.ceiling = cost }

// Floor returns, for a search made by NewPriced, a cost that no solution is
// below.
func (s *Search) Floor() int64 { return s.prices.floor }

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
