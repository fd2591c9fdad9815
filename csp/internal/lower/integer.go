package lower

// An integer in CNF has up to three encodings. The direct one has a literal for
// each value, the order encoding one for each bound (Tamura and others,
// "Compiling finite linear CSP into SAT", 2009), and the binary one a literal
// for each bit of its distance from its least value. It is born with the first
// or the last, and the others are derived when a constraint asks for them.

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/sat"
)

type integer struct {
	min, max int
	values   []int     // ascending; nil if it is born binary
	direct   []sat.Lit // by rank
	order    []sat.Lit // by rank: it has that value or a greater one
	bits     []sat.Lit // lowest first

	// The comparisons made so far of one that is born binary.
	equals, reaches map[int]sat.Lit
}

func listed(values []int, direct []sat.Lit) *integer {
	if len(values) == 1 {
		direct = []sat.Lit{always}
	}
	return &integer{min: values[0], max: values[len(values)-1], values: values, direct: direct}
}

func constant(value int) *integer { return listed([]int{value}, nil) }

// indicator returns the integer that is 1 if l holds, and otherwise 0.
func indicator(l sat.Lit) *integer {
	switch l {
	case always:
		return constant(1)
	case never:
		return constant(0)
	}
	return listed([]int{0, 1}, []sat.Lit{-l, l})
}

// binary returns an integer whose bits the caller keeps from passing high.
func binary(low, high int, bits []sat.Lit) *integer {
	return &integer{min: low, max: high, bits: bits, equals: map[int]sat.Lit{}, reaches: map[int]sat.Lit{}}
}

// width returns the number of bits of an integer from low to high.
func width(low, high int) int { return bits.Len(uint(high - low)) }

func (x *integer) isListed() bool { return x.values != nil }

// area returns the number of tuples of values, or math.MaxInt if that is more
// or they are not listed.
func area(xs ...*integer) int {
	n := 1
	for _, x := range xs {
		if !x.isListed() || n > math.MaxInt/len(x.values) {
			return math.MaxInt
		}
		n *= len(x.values)
	}
	return n
}

// is returns the literal "x = value".
func (g *gates) is(x *integer, value int) sat.Lit {
	if x.isListed() {
		if rank, ok := slices.BinarySearch(x.values, value); ok {
			return x.direct[rank]
		}
		return never
	}
	if value < x.min || value > x.max {
		return never
	}
	if x.equals[value] == 0 {
		x.equals[value] = g.equal(g.numeral(x), big.NewInt(int64(value)))
	}
	return x.equals[value]
}

// atLeast returns the literal "x ≥ value".
func (g *gates) atLeast(x *integer, value int) sat.Lit {
	switch {
	case value <= x.min || value > x.max:
		return literalOf(value <= x.min)
	case x.isListed():
		rank, _ := slices.BinarySearch(x.values, value)
		return g.ordered(x)[rank]
	case x.reaches[value] == 0:
		x.reaches[value] = g.reach(g.numeral(x), big.NewInt(int64(value)))
	}
	return x.reaches[value]
}

// atMost returns the literal "x ≤ value".
func (g *gates) atMost(x *integer, value int) sat.Lit {
	if value >= x.max {
		return always
	}
	return -g.atLeast(x, value+1)
}

// between returns the literal "low ≤ x ≤ high".
func (g *gates) between(x *integer, low, high int) sat.Lit {
	if low == high {
		return g.is(x, low)
	}
	return g.and(g.atLeast(x, low), g.atMost(x, high))
}

// membership returns a literal for each interval, which holds if x lies in it.
func (g *gates) membership(x *integer, set []network.Interval) []sat.Lit {
	within := make([]sat.Lit, len(set))
	for i, r := range set {
		within[i] = g.between(x, r.Min, r.Max)
	}
	return within
}

// ordered returns the order encoding of a listed integer with several values.
func (g *gates) ordered(x *integer) []sat.Lit {
	if x.order != nil {
		return x.order
	}
	n := len(x.values)
	x.order = slices.Concat([]sat.Lit{always, -x.direct[0]}, g.fresh(always, n-2), []sat.Lit{never})
	for rank := 1; rank < n && n > 2; rank++ {
		this, next := x.order[rank], x.order[rank+1]
		g.require(next, this)
		g.require(x.direct[rank], this)
		g.require(x.direct[rank], -next)
		g.require(this, next, x.direct[rank])
	}
	return x.order
}

// numeral returns the binary encoding of x.
func (g *gates) numeral(x *integer) numeral {
	for k := len(x.bits); k < width(x.min, x.max); k++ {
		var set, unset []sat.Lit
		for rank, value := range x.values {
			if uint(value-x.min)>>k&1 == 1 {
				set = append(set, x.direct[rank])
			} else {
				unset = append(unset, x.direct[rank])
			}
		}
		bit := g.or(set...)
		if len(x.values) > 2 {
			g.require(-bit, unset...)
		}
		x.bits = append(x.bits, bit)
	}
	return numeral{base: big.NewInt(int64(x.min)), bits: x.bits}
}
