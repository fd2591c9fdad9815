package propagate

// Sums with coefficients 1 and -1. The variables of each sign are split into
// cliques, and a clique's sum is bounded by the lowest and the highest distinct
// values that it can take. Once few variables are open, every way to complete
// the sum is tried.

import (
	"context"
	"maps"
	"math/bits"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// An equation keeps the sum of plus less that of minus from min to max. The
// variables are small, and in ascending order.
type equation struct {
	plus, minus []int32
	min, max    int
}

// asEquation returns a constraint on small variables as an equation, if it is one.
func asEquation(constraint network.Constraint) (equation, bool) {
	c, ok := constraint.(*network.Linear)
	if !ok || c.Negated {
		return equation{}, false
	}
	e := equation{min: c.Min, max: c.Max}
	for i, x := range c.Vars {
		switch c.Coeffs[i] {
		case 1:
			e.plus = append(e.plus, int32(x))
		case -1:
			e.minus = append(e.minus, int32(x))
		default:
			return equation{}, false
		}
	}
	slices.Sort(e.plus)
	slices.Sort(e.minus)
	return e.normal(), true
}

// normal returns e, or its negative if that has the first variable in plus.
func (e equation) normal() equation {
	if len(e.minus) > 0 && (len(e.plus) == 0 || e.minus[0] < e.plus[0]) {
		return equation{plus: e.minus, minus: e.plus, min: -e.max, max: -e.min}
	}
	return e
}

// A sum is the rule for an equation, on its variables clique by clique.
type sum struct {
	groups   []group
	min, max int
	plus     int      // the first so many variables are positive
	differ   []uint64 // for each variable, the positions of its peers; nil if not to be completed
	few      int
}

// A group is a clique of variables with one coefficient, as a range of positions.
type group struct{ start, end, coeff int }

func (c *compiler) addSums(ctx context.Context) {
	slices.SortStableFunc(c.sums, func(a, b equation) int { return a.len() - b.len() })
	for _, e := range c.sums {
		if ctx.Err() != nil {
			return
		}
		s := &sum{plus: len(e.plus), min: e.min, max: e.max, few: 3}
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
		c.addLocal(vars, s, shadows{})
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
	c.addLocal(vars, s, shadows{})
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

// groups splits variables into cliques, again and again taking those that are
// left of the stated clique with the most.
func (c *compiler) groups(vars []int32) [][]int32 {
	var groups [][]int32
	var rest []int32
	for _, x := range vars {
		if len(c.memberOf[x]) == 0 {
			groups = append(groups, []int32{x})
		} else {
			rest = append(rest, x)
			c.tally(x, 1)
		}
	}
	for len(rest) > 0 {
		best := c.memberOf[rest[0]][0]
		for _, x := range rest[:min(len(rest), 256)] {
			for _, q := range c.memberOf[x] {
				if c.members[q] > c.members[best] {
					best = q
				}
			}
		}
		group := make([]int32, 0, c.members[best])
		rest = slices.DeleteFunc(rest, func(x int32) bool {
			if !slices.Contains(c.memberOf[x], best) {
				return false
			}
			group = append(group, x)
			c.tally(x, -1)
			return true
		})
		groups = append(groups, group)
	}
	return groups
}

func (c *compiler) tally(x int32, by int) {
	for _, q := range c.memberOf[x] {
		c.members[q] += by
	}
}

// extremes holds the lowest and the highest set of values that a group's open
// variables can take, if each is taken to have all values between its bounds.
// high has its bits reversed.
type extremes struct{ low, high uint64 }

func (s *sum) narrow(scratch *scratch, domains []uint64) outcome {
	scratch.extremes = slices.Grow(scratch.extremes[:0], len(s.groups))[:len(s.groups)]
	bounds := scratch.extremes
	least, most, open, widest := 0, 0, 0, 0
	for i, g := range s.groups {
		var low, high uint64
		lowSum, highSum := 0, 0
		for _, d := range domains[g.start:g.end] {
			// The first value from the variable's least on that is not taken.
			up := ^low & -(d & -d)
			down := ^high & -(1 << (bits.LeadingZeros64(d) & 63))
			low, high = low|up&-up, high|down&-down
			lowSum, highSum = lowSum+lowest(up), highSum+63-lowest(down)
			if !single(d) {
				open++
			}
		}
		bounds[i] = extremes{low, high}
		lowSum, highSum = min(g.coeff*lowSum, g.coeff*highSum), max(g.coeff*lowSum, g.coeff*highSum)
		widest = max(widest, highSum-lowSum)
		least, most = least+lowSum, most+highSum
	}
	rise, fall := s.max-least, most-s.min
	switch {
	case rise < 0 || fall < 0:
		return outcome{}
	case open > 0 && open <= s.few && s.differ != nil:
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
		allowed := smear(bounds[i].low, up) & bits.Reverse64(smear(bounds[i].high, down))
		for j := g.start; j < g.end; j++ {
			domains[j] &= allowed
		}
	}
	return outcome{ok: true}
}

// smear returns the values at most n above one in the set.
func smear(set uint64, n int) uint64 {
	n = min(n, 63)
	for step := 1; n > 0; step *= 2 {
		set |= set << (min(step, n) & 63)
		n -= step
	}
	return set
}

// A term is an open variable of a sum that is being completed.
type term struct {
	position     int
	sign         int
	domain, kept uint64
}

// complete leaves the open variables the values with which the sum can be met.
func (s *sum) complete(terms []term, domains []uint64) bool {
	rest := s.min
	for i, d := range domains {
		sign := 1
		if i >= s.plus {
			sign = -1
		}
		if single(d) {
			rest -= sign * lowest(d)
		} else {
			terms = append(terms, term{position: i, sign: sign, domain: d})
		}
	}
	if !s.extend(terms, rest) {
		return false
	}
	for _, t := range terms {
		domains[t.position] = t.kept
	}
	return true
}

// extend reports whether the terms can add up to rest, and adds to each the
// values with which they do.
func (s *sum) extend(terms []term, rest int) bool {
	t := &terms[0]
	switch len(terms) {
	case 1:
		found := t.domain & shifted(1, t.sign*rest)
		t.kept |= found
		return found != 0
	case 2:
		return s.pair(t, &terms[1], t.domain, terms[1].domain, rest)
	}
	var saved [8]uint64
	later, ok := terms[1:], false
	for i := range later {
		saved[i] = later[i].domain
	}
	for d := t.domain; d != 0; d &= d - 1 {
		bit := d & -d
		for i := range later {
			later[i].domain = saved[i] &^ (bit & -(s.differ[t.position] >> later[i].position & 1))
		}
		if s.extend(later, rest-t.sign*lowest(d)) {
			t.kept, ok = t.kept|bit, true
		}
	}
	for i := range later {
		later[i].domain = saved[i]
	}
	return ok
}

// pair is extend for two terms, with the domains x and y.
func (s *sum) pair(a, b *term, x, y uint64, rest int) bool {
	rest *= a.sign
	differ := s.differ[a.position]>>b.position&1 != 0
	if a.sign != b.sign { // x - y = rest
		if differ && rest == 0 {
			return false
		}
		x &= shifted(y, rest)
		a.kept, b.kept = a.kept|x, b.kept|shifted(x, -rest)
		return x != 0
	}
	x &= shifted(bits.Reverse64(y), rest-63)
	if differ && rest%2 == 0 {
		x &^= shifted(1, rest/2)
	}
	a.kept, b.kept = a.kept|x, b.kept|shifted(bits.Reverse64(x), rest-63)
	return x != 0
}

// shifted adds n to each value of a set, and drops those that leave the word.
func shifted(set uint64, n int) uint64 {
	if n < 0 {
		return set >> uint(-n)
	}
	return set << uint(n)
}
