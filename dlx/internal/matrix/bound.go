package matrix

import "math"

// DualAscent returns a floor, and for each option an excess that is never negative.
// No solution costs less than the floor plus the excess of its options.
//
// It is one greedy pass of dual ascent; Knuth calls the duals taxes.
// If every option of an item costs at least t, then t is
// due for each time that the item must be covered, whichever options do it. So
// t is collected in advance, and those options become cheaper by t. This prunes
// far earlier than the cost of a partial solution would.
//
// An option of negative cost is counted in advance as if it were chosen. All
// sums thus lie between the sum of the negative costs and that of the positive
// ones, and cannot overflow.
func (m *Matrix) DualAscent() (floor int64, excess []int64) {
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
		dual := int64(math.MaxInt64)
		for _, o := range column {
			dual = min(dual, excess[o])
		}
		for _, o := range column {
			excess[o] -= dual
		}
		floor += dual * int64(lower)
	}
	return floor, excess
}
