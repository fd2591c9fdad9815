package lower

import (
	"maps"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/sat"
)

// allDifferent lets each value occur once. With no more values than variables,
// each must. An integer that is born binary is compared with every other.
func (e *encoder) allDifferent(guard sat.Lit, xs []*integer) {
	byValue := map[int][]sat.Lit{}
	var narrow, wide []*integer
	for _, x := range xs {
		if e.stopped() {
			return
		}
		for rank, value := range x.values {
			byValue[value] = append(byValue[value], x.direct[rank])
		}
		if x.isListed() {
			narrow = append(narrow, x)
		} else {
			wide = append(wide, x)
		}
	}
	for _, value := range slices.Sorted(maps.Keys(byValue)) {
		if e.stopped() {
			return
		}
		if len(byValue) <= len(narrow) {
			e.require(guard, byValue[value]...)
		}
		e.atMostOne(guard, byValue[value])
	}
	if !e.affordsPairs(len(wide), len(xs)) {
		return
	}
	all := slices.Concat(narrow, wide)
	for i := len(narrow); i < len(all) && !e.stopped(); i++ {
		for _, y := range all[:i] {
			e.relate(never, guard, difference(all[i], y), 0, 0)
		}
	}
}

// choices returns the literals "x = first", "x = first+1" and so on, n in all,
// and requires one of them if the guard holds.
func (e *encoder) choices(guard sat.Lit, x *integer, first, n int) []sat.Lit {
	literals := make([]sat.Lit, n)
	for i := range literals {
		literals[i] = e.is(x, first+i)
	}
	e.require(guard, literals...)
	return literals
}

func (e *encoder) inverse(guard sat.Lit, c *network.Inverse, f, g []*integer) {
	for i := 0; i < len(f) && e.affordsPairs(len(f), len(f)) && !e.stopped(); i++ {
		e.choices(guard, g[i], c.FirstF, len(f))
		for j, forth := range e.choices(guard, f[i], c.FirstG, len(g)) {
			e.equate(guard, forth, e.is(g[j], c.FirstF+i))
		}
	}
}

// circuit numbers the nodes of the cycle in binary, from 0 at its first node
// (Zhou, "In pursuit of an efficient SAT encoding for the Hamiltonian cycle
// problem", 2020). A cycle that missed that node would count up for ever.
func (e *encoder) circuit(guard sat.Lit, c *network.Circuit, next []*integer) {
	n := len(next)
	if !e.affordsPairs(n, n) {
		return
	}
	counted := make([]sat.Lit, n) // the node is on the cycle, and not its first
	places := make([][]sat.Lit, n)
	begun := never
	for i, x := range next {
		member := always
		if c.Partial {
			member = -e.is(x, c.First+i)
		}
		counted[i], begun = e.and(guard, member, begun), e.or(member, begun)
		places[i] = e.fresh(counted[i], width(1, n))
	}
	for i := 0; i < n && !e.stopped(); i++ {
		after := e.successor(places[i])
		for j, arc := range e.choices(guard, next[i], c.First, n) {
			step := e.and(arc, counted[j])
			e.require(step, -after[len(after)-1])
			for k, bit := range places[j] {
				e.equate(step, bit, after[k])
			}
		}
	}
	for j := 0; j < n && !e.stopped(); j++ {
		into := make([]sat.Lit, n)
		for i, x := range next {
			into[i] = e.is(x, c.First+j)
		}
		e.require(guard, into...)
		e.atMostOne(guard, into)
	}
}

// successor returns the bits of one more than a binary number, with the carry last.
func (g *gates) successor(bits []sat.Lit) []sat.Lit {
	var sum []sat.Lit
	carry := always
	for _, bit := range bits {
		both := g.and(bit, carry)
		sum, carry = append(sum, g.and(g.or(bit, carry), -both)), both
	}
	return append(sum, carry)
}

func (e *encoder) packing(guard sat.Lit, c *network.Packing, bins, loads []*integer) {
	if !e.affordsPairs(len(bins), len(loads)) {
		return
	}
	for _, bin := range bins {
		e.choices(guard, bin, c.First, len(loads))
	}
	for j := 0; j < len(loads) && !e.stopped(); j++ {
		var terms []term
		for i, bin := range bins {
			terms = append(terms, term{c.Sizes[i], indicator(e.is(bin, c.First+j))})
		}
		e.enforce(guard, append(terms, term{-1, loads[j]}), 0, 0)
	}
}

func (e *encoder) lex(guard sat.Lit, a, b []*integer, strict bool) {
	tied := guard // and the arrays are equal so far
	for i := 0; i < len(a) && !e.stopped(); i++ {
		e.enforce(tied, difference(a[i], b[i]), noMin, 0)
		tied = e.and(tied, e.holds(difference(a[i], b[i]), 0, noMax))
	}
	if strict {
		e.require(tied)
	}
}
