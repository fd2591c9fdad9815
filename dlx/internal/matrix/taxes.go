package matrix

import "math"

// Taxes returns a floor, and for each option an excess that is never negative.
// No solution costs less than the floor plus the excess of its options.
//
// The idea is Knuth's. If every option of an item costs at least t, then t is
// due for each time that the item must be covered, whichever options do it. So
// t is collected in advance, and those options become cheaper by t. This prunes
// far earlier than the cost of a partial solution would.
//
// An option of negative cost is counted in advance as if it were chosen. All
// sums thus lie between the sum of the negative costs and that of the positive
// ones, and cannot overflow.
func (m *Matrix) Taxes() (floor int64, excess []int64) {
	floor, excess = m.FixedCost, make([]int64, m.NumOptions())
	for o, cost := range m.Cost {
		excess[o] = max(cost, 0)
		floor += min(cost, 0)
	}
	for i, lower := range m.Lower {
		column := m.Column(int32(i))
		if lower == 0 || len(column) == 0 {
			continue
		}
		tax := int64(math.MaxInt64)
		for _, o := range column {
			tax = min(tax, excess[o])
		}
		for _, o := range column {
			excess[o] -= tax
		}
		floor += tax * int64(lower)
	}
	return floor, excess
}
