package lower

import (
	"math/big"

	"github.com/xsolve/xsolve/sat"
)

func (e *encoder) extremum(guard sat.Lit, xs []*integer, z *integer, greatest bool) {
	sign := 1
	if greatest {
		sign = -1
	}
	attained := make([]sat.Lit, len(xs))
	for i, x := range xs {
		excess := []term{{sign, x}, {-sign, z}}
		e.enforce(guard, excess, 0, noMax)
		attained[i] = e.holds(excess, noMin, 0)
	}
	e.require(guard, attained...)
}

func (e *encoder) abs(guard sat.Lit, x, z *integer) {
	natural := e.atLeast(x, 0)
	e.require(guard, e.atLeast(z, 0))
	e.enforce(e.and(guard, natural), difference(x, z), 0, 0)
	e.enforce(e.and(guard, -natural), []term{{1, x}, {1, z}}, 0, 0)
}

// tabulate requires f(a, b) where x is a and y is b, if those cases are few.
func (e *encoder) tabulate(guard sat.Lit, x, y *integer, f func(a, b int) sat.Lit) bool {
	if area(x, y) > e.tabulated {
		return false
	}
	for i, a := range x.values {
		for j, b := range y.values {
			e.require(guard, -x.direct[i], -y.direct[j], f(a, b))
		}
	}
	return true
}

func (e *encoder) product(guard sat.Lit, x, y, z *integer) {
	if !e.tabulate(guard, x, y, func(a, b int) sat.Lit { return e.is(z, a*b) }) {
		e.require(guard, e.inRange(e.minusProduct(e.numeral(z), e.numeral(x), e.numeral(y)), 0, 0))
	}
}

func (e *encoder) quotient(guard sat.Lit, x, y, z *integer) {
	if !e.tabulate(guard, x, y, func(a, b int) sat.Lit {
		if b == 0 {
			return never
		}
		return e.is(z, a/b)
	}) {
		e.divide(guard, x, y, e.numeral(z))
	}
}

func (e *encoder) remainder(guard sat.Lit, x, y, z *integer) {
	if !e.tabulate(guard, x, y, func(a, b int) sat.Lit {
		if b == 0 {
			return never
		}
		return e.is(z, a%b)
	}) {
		high := max(x.max, -x.min)
		low := -high
		if x.min >= 0 && y.min >= 0 {
			low = 0
		}
		quotient := numeral{base: big.NewInt(int64(low)), bits: e.fresh(guard, width(low, high))}
		rest := e.divide(guard, x, y, quotient)
		e.require(guard, e.inRange(e.plus(rest, -1, e.numeral(z)), 0, 0))
	}
}

// divide makes q the quotient of x and y if the guard holds, and returns
// x - y·q. That is smaller than y in magnitude, and not of the opposite sign to x.
func (e *encoder) divide(guard sat.Lit, x, y *integer, q numeral) numeral {
	rest := e.minusProduct(e.numeral(x), e.numeral(y), q)
	e.require(guard, -e.atLeast(x, 0), e.inRange(rest, 0, noMax))
	e.require(guard, -e.atMost(x, 0), e.inRange(rest, noMin, 0))
	plus, minus := e.plus(e.numeral(y), 1, rest), e.plus(e.numeral(y), -1, rest)
	positive := e.atLeast(y, 1)
	for _, n := range []numeral{plus, minus} {
		e.require(guard, -positive, e.inRange(n, 1, noMax))
		e.require(guard, positive, e.inRange(n, noMin, -1))
	}
	return rest
}
