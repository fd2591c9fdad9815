package propagate

// Combined sums. Two long sums side by side, such as the diagonals of a little
// killer Sudoku, may each be far from their bounds, while together they fill
// cliques so well that their total is hard to reach. The total is then worth a
// propagator of its own.

import (
	"context"
	"math"
	"slices"

	"github.com/xsolve/xsolve/internal/base/stop"
)

// Limits on the sums that are tried together, and on those in one total.
const (
	maxCandidates = 32
	maxCombined   = 5
)

// addCombinedSums grows a total from each sum that is not on a clique, and
// adds it to c.sums where it is tighter than each of its parts.
func (c *compiler) addCombinedSums(ctx context.Context, stated []equation) {
	var parts []equation
	for _, e := range stated {
		if e.min == e.max && len(e.minus) == 0 && e.len() <= 64 && len(parts) < maxCandidates && !c.isClique(e.plus) {
			parts = append(parts, e)
		}
	}
	seen := map[string]bool{}
	for _, total := range parts {
		bar := c.looseness(total)
		var best equation
		for n := 1; n < maxCombined && stop.Poll(ctx) == nil; n++ {
			part, next, loose := c.bestAddition(total, parts)
			if next.len() == 0 {
				break
			}
			total, bar = next, min(bar, c.looseness(part))
			if loose < bar {
				best, bar = total, loose
			}
		}
		if best.len() > 0 && !seen[best.key()] {
			seen[best.key()] = true
			c.sums = append(c.sums, best)
		}
	}
}

// bestAddition returns the part that makes the tightest sum with total, if any
// is disjoint from it, and that sum.
func (c *compiler) bestAddition(total equation, parts []equation) (part, sum equation, looseness float64) {
	looseness = math.Inf(1)
	for _, e := range parts {
		vars := slices.Concat(total.plus, e.plus)
		if slices.Sort(vars); len(slices.Compact(vars)) < len(vars) {
			continue
		}
		both := equation{plus: vars, min: total.min + e.min, max: total.max + e.max}
		if loose := c.looseness(both); loose < looseness {
			part, sum, looseness = e, both, loose
		}
	}
	return part, sum, looseness
}

// looseness is the distance of a sum of positive terms from its nearer bound,
// against the spread that so many terms have.
func (c *compiler) looseness(e equation) float64 {
	least, most := 0, 0
	for _, clique := range c.groups(e.plus) {
		low, high := c.universe(clique), c.universe(clique)
		for range min(len(clique), size(low)) {
			least, most = least+lowest(low), most+highest(high)
			low, high = low&(low-1), high&^(1<<highest(high))
		}
	}
	return float64(min(e.min-least, most-e.max)) / math.Sqrt(float64(e.len()))
}
