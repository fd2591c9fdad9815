package propagate

// Sums with coefficients 1 and -1. The variables of each sign are split into
// cliques, and a clique's sum is bounded by the lowest and the highest distinct
// values that it can take. Once few variables are open, every way to complete
// the sum is tried.

import (
	"context"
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

// A group is a clique of variables with one sign in a sum.
type group struct {
	vars     []int32
	negative bool
}

type sum struct {
	vars     []int32
	groups   []group
	min, max int
	differ   []uint64 // for each of up to 64 vars, the positions of its peers
	plus     int      // the first so many vars are positive
}

func (s *sum) scope() []int32 { return s.vars }

func (c *compiler) addSums(ctx context.Context) {
	slices.SortStableFunc(c.sums, func(a, b equation) int { return len(a.plus) + len(a.minus) - len(b.plus) - len(b.minus) })
	for _, e := range c.sums {
		if ctx.Err() != nil {
			return
		}
		s := &sum{vars: slices.Concat(e.plus, e.minus), plus: len(e.plus), min: e.min, max: e.max}
		s.groups = append(c.groups(e.plus, false), c.groups(e.minus, true)...)
		if len(s.vars) <= 64 && e.min == e.max {
			s.differ = make([]uint64, len(s.vars))
			for i, x := range s.vars {
				for j, y := range s.vars {
					if c.differ(x, y) {
						s.differ[i] |= 1 << j
					}
				}
			}
		}
		c.propagators = append(c.propagators, s)
	}
}

// groups splits variables into cliques, taking the largest that it finds first.
func (c *compiler) groups(vars []int32, negative bool) []group {
	const thorough = 64 // in longer sums, each clique grows from one seed only
	var groups []group
	rest := slices.Clone(vars)
	for len(rest) > 0 {
		if len(c.vars[rest[0]].peers) == 0 {
			groups, rest = append(groups, group{[]int32{rest[0]}, negative}), rest[1:]
			continue
		}
		var best []int32
		for _, seed := range rest {
			if found := c.grow(seed, rest); len(found) > len(best) {
				best = found
			}
			if len(vars) > thorough {
				break
			}
		}
		groups = append(groups, group{best, negative})
		rest = slices.DeleteFunc(rest, func(x int32) bool { return slices.Contains(best, x) })
	}
	return groups
}

// grow returns a clique of seed and some of the candidates.
func (c *compiler) grow(seed int32, candidates []int32) []int32 {
	found := []int32{seed}
	start := slices.Index(candidates, seed)
	for i := range candidates {
		if x := candidates[(start+i)%len(candidates)]; c.differsFromAll(x, found) {
			found = append(found, x)
		}
	}
	return found
}

// extremes holds the lowest and the highest set of values that a group's open
// variables can take, if each is taken to have all values between its bounds.
// high has its bits reversed.
type extremes struct{ low, high uint64 }

func (s *sum) propagate(w *worker) bool {
	w.scratch.extremes = slices.Grow(w.scratch.extremes[:0], len(s.groups))[:len(s.groups)]
	bounds, domains := w.scratch.extremes, w.Domains
	least, most, open, widest := 0, 0, 0, 0
	for i := range s.groups {
		g := &s.groups[i]
		var low, high uint64
		lowSum, highSum := 0, 0
		for _, x := range g.vars {
			d := domains[x]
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
		widest = max(widest, highSum-lowSum)
		if g.negative {
			lowSum, highSum = -highSum, -lowSum
		}
		least, most = least+lowSum, most+highSum
	}
	rise, fall := s.max-least, most-s.min
	switch {
	case rise < 0 || fall < 0:
		return false
	case open == 0:
		return true
	case open <= w.few && s.differ != nil:
		return s.complete(w)
	case min(rise, fall) >= widest:
		return true
	}
	for i := range s.groups {
		g, up, down := &s.groups[i], rise, fall
		if g.negative {
			up, down = fall, rise
		}
		allowed := smear(bounds[i].low, up) & bits.Reverse64(smear(bounds[i].high, down))
		for _, x := range g.vars {
			if len(g.vars) == 1 || !single(domains[x]) {
				w.keep(x, allowed)
			}
		}
	}
	return true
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
func (s *sum) complete(w *worker) bool {
	terms, rest := w.scratch.terms[:0], s.min
	for i, x := range s.vars {
		sign := 1
		if i >= s.plus {
			sign = -1
		}
		if d := w.Domains[x]; single(d) {
			rest -= sign * lowest(d)
		} else {
			terms = append(terms, term{position: i, sign: sign, domain: d})
		}
	}
	if !s.extend(terms, rest) {
		return false
	}
	for _, t := range terms {
		w.keep(s.vars[t.position], t.kept)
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
