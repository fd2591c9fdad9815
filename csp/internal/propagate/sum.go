package propagate

// Sums. The variables with one coefficient are split into cliques, and the sum
// of a clique is bounded by the lowest and the highest distinct values that it
// can take. The slack that all the bounds leave tells how far each clique, and
// each variable in it, may stray from its own.

import (
	"context"
	"maps"
	"math/bits"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// A sum is the rule for a linear constraint, on its variables clique by clique.
type sum struct {
	groups   []group
	min, max int

	// For completing an equation; differ is nil for other sums.
	plus   int      // the first so many variables are positive
	differ []uint64 // for each variable, the positions of its peers
}

// A group is a clique of variables with one coefficient, as a range of positions.
type group struct{ start, end, coeff int }

func (c *compiler) addSums(ctx context.Context) {
	slices.SortStableFunc(c.sums, func(a, b equation) int { return a.len() - b.len() })
	for _, e := range c.sums {
		if stop.Poll(ctx) != nil {
			return
		}
		s := &sum{plus: len(e.plus), min: e.min, max: e.max}
		vars := c.addGroups(s, c.addGroups(s, nil, e.plus, 1), e.minus, -1)
		if len(vars) <= 64 && e.min == e.max {
			s.differ = make([]uint64, len(vars))
			for i, x := range vars {
				for j, y := range vars {
					if c.differ(x, y) {
						s.differ[i] |= 1 << j
					}
				}
			}
		}
		c.addLocal(vars, s, intersections{})
	}
}

// addWeightedSum compiles a linear constraint with any coefficients.
func (c *compiler) addWeightedSum(linear *network.Linear) {
	byCoeff := map[int][]int32{}
	for i, x := range linear.Vars {
		byCoeff[linear.Coeffs[i]] = append(byCoeff[linear.Coeffs[i]], int32(x))
	}
	s := &sum{min: linear.Min, max: linear.Max}
	var vars []int32
	for _, coeff := range slices.Sorted(maps.Keys(byCoeff)) {
		vars = c.addGroups(s, vars, byCoeff[coeff], coeff)
	}
	c.addLocal(vars, s, intersections{})
}

// addGroups adds terms with one coefficient to s, whose variables so far are
// vars, and returns them all.
func (c *compiler) addGroups(s *sum, vars, terms []int32, coeff int) []int32 {
	for _, clique := range c.groups(terms) {
		s.groups = append(s.groups, group{len(vars), len(vars) + len(clique), coeff})
		vars = append(vars, clique...)
	}
	return vars
}

// extremes describes the least and the greatest sum of a group.
type extremes struct {
	// low and high are the values that the open variables take in them, if each
	// may have any of the group's beyond its own bound. high is bit-reversed.
	low, high uint64
	// least and most are the sums. Of those, lift and drop are due to the
	// variables' having to differ.
	least, most, lift, drop int
	open                    int
}

func (e *extremes) measure(domains []uint64) {
	if len(domains) == 1 {
		d := domains[0]
		*e = extremes{low: d, high: bits.Reverse64(d), least: lowest(d), most: highest(d), open: min(1, size(d)-1)}
		return
	}
	var offered, fixed uint64
	for _, d := range domains {
		offered |= d
		if !single(d) {
			d = 0
		}
		fixed |= d
	}
	*e = extremes{open: len(domains) - size(fixed)}
	upward, downward := offered, bits.Reverse64(offered)
	for _, d := range domains {
		// The first value from the variable's least on that is not taken.
		up, down := upward&-(d&-d), downward&-(1<<(bits.LeadingZeros64(d)&63))
		upward, downward = upward^up&-up, downward^down&-down
		e.least, e.most = e.least+lowest(up), e.most+63-lowest(down)
		e.lift, e.drop = e.lift-lowest(d), e.drop+highest(d)
	}
	e.lift, e.drop = e.lift+e.least, e.drop-e.most
	e.low, e.high = offered&^fixed&^upward, bits.Reverse64(offered&^fixed)&^downward
}

// restrict keeps the values with which the group's sum can be at most rise
// above its least, and at most fall below its greatest.
func (e *extremes) restrict(domains []uint64, rise, fall int) {
	together := smear(e.low, rise) & bits.Reverse64(smear(e.high, fall))
	for i, d := range domains {
		kept := d & (2<<min(63, lowest(d)+e.lift+rise) - 1) & -(1 << max(0, highest(d)-e.drop-fall))
		if !single(d) {
			kept &= together
		}
		domains[i] = kept
	}
}

func (s *sum) narrow(scratch *scratch, domains []uint64) outcome {
	scratch.extremes = slices.Grow(scratch.extremes[:0], len(s.groups))[:len(s.groups)]
	rise, fall, open, widest := s.max, -s.min, 0, 0
	for i, g := range s.groups {
		e := &scratch.extremes[i]
		if e.measure(domains[g.start:g.end]); e.least > e.most {
			return outcome{}
		}
		least, most := min(g.coeff*e.least, g.coeff*e.most), max(g.coeff*e.least, g.coeff*e.most)
		rise, fall, open, widest = rise-least, fall+most, open+e.open, max(widest, most-least)
	}
	switch {
	case rise < 0 || fall < 0:
		return outcome{}
	case open > 0 && open <= fewOpen && s.differ != nil:
		return outcome{ok: s.complete(scratch.terms[:0], domains), final: true}
	case min(rise, fall) >= widest:
		return outcome{ok: true, final: true}
	}
	for i, g := range s.groups {
		up, down := rise, fall
		if g.coeff < 0 {
			up, down = fall, rise
		}
		if scale := max(g.coeff, -g.coeff); scale > 1 {
			up, down = up/scale, down/scale
		}
		if e := &scratch.extremes[i]; min(up, down) < e.most-e.least {
			e.restrict(domains[g.start:g.end], up, down)
		}
	}
	return outcome{ok: true}
}
