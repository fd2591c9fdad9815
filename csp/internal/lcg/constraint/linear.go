package constraint

// Linear constraints. Each inequality takes the cheapest form that says the same:
// a bound, a clause, an at-most-one, an edge, or else a sum.

import (
	"cmp"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// An expression is a constant plus terms of distinct variables. The constant and the terms
// may each wrap around; their total does not.
type expression struct {
	terms    []integer.Term
	constant int
}

// sum returns the expression for the coefficients times the integers.
func (m *Model) sum(coeffs []int, xs ...Int) expression {
	e := expression{terms: make([]integer.Term, 0, len(xs))}
	for i, x := range xs {
		if m.Fixed(x) {
			e.constant += coeffs[i] * m.Min(x)
			continue
		}
		e.constant += coeffs[i] * x.Offset
		e.terms = append(e.terms, integer.Term{Var: x.Var &^ 1, Coeff: coeffs[i] * (1 - 2*int(x.Var&1))})
	}
	slices.SortFunc(e.terms, func(a, b integer.Term) int { return cmp.Compare(a.Var, b.Var) })
	merged := e.terms[:0]
	for _, t := range e.terms {
		if last := len(merged) - 1; last >= 0 && merged[last].Var == t.Var {
			merged[last].Coeff += t.Coeff
		} else {
			merged = append(merged, t)
		}
	}
	e.terms = slices.DeleteFunc(merged, func(t integer.Term) bool { return t.Coeff == 0 })
	for i, t := range e.terms {
		if t.Coeff < 0 {
			e.terms[i] = integer.Term{Var: t.Var.Neg(), Coeff: -t.Coeff}
		}
	}
	return e
}

func (m *Model) expression(c *network.Linear) expression {
	return m.sum(c.Coeffs, m.Ints(c.Vars)...)
}

func (m *Model) difference(x, y Int) expression { return m.sum([]int{1, -1}, x, y) }

// count returns the number of the literals that are true.
func (m *Model) count(literals []Lit) expression {
	xs := make([]Int, len(literals))
	for i, l := range literals {
		xs[i] = m.Indicator(l)
	}
	return m.sum(slices.Repeat([]int{1}, len(xs)), xs...)
}

func (e expression) neg() expression {
	opposite := expression{make([]integer.Term, len(e.terms)), -e.constant}
	for i, t := range e.terms {
		opposite.terms[i] = integer.Term{Var: t.Var.Neg(), Coeff: t.Coeff}
	}
	return opposite
}

func of(t integer.Term) Int { return Int{Var: t.Var} }

func (m *Model) span(t integer.Term) int { return t.Coeff * (m.Max(of(t)) - m.Min(of(t))) }

// extent returns the least and the greatest value of e.
func (m *Model) extent(e expression) (least, most int) {
	least, most = e.constant, e.constant
	for _, t := range e.terms {
		least, most = least+t.Coeff*m.Min(of(t)), most+t.Coeff*m.Max(of(t))
	}
	return least, most
}

// solve returns the variable of an expression of one term, and its values that keep the expression within a range.
func (m *Model) solve(e expression, low, high int) (Int, []network.Interval) {
	t := e.terms[0]
	least, most := m.extent(e)
	if low, high = max(low, least)-least, min(high, most)-least; low > high || (low+t.Coeff-1)/t.Coeff > high/t.Coeff {
		return of(t), nil
	}
	return of(t), []network.Interval{{Min: m.Min(of(t)) + (low+t.Coeff-1)/t.Coeff, Max: m.Min(of(t)) + high/t.Coeff}}
}

// linear requires c to hold, or to fail.
func (m *Model) linear(c *network.Linear, holds bool) {
	if e := m.expression(c); holds != c.Negated {
		m.between(e, c.Min, c.Max)
	} else {
		m.notBetween(e, c.Min, c.Max)
	}
}

func (m *Model) precede(x, y Int) { m.atMost(m.difference(x, y), 0) }

func (m *Model) equate(x, y Int) { m.between(m.difference(x, y), 0, 0) }

// A relation between two variables of at most so many values is also stated value by value.
const maxEqualValues, maxUnequalValues = 16, 128

func (m *Model) between(e expression, low, high int) {
	if low == high && len(e.terms) == 1 && !m.unconditional() {
		m.clause(m.Member(m.solve(e, low, high)))
		return
	}
	m.atMost(e, high)
	m.atMost(e.neg(), -low)
	if low == high && m.fewValues(e, maxEqualValues) {
		for side := range 2 {
			m.byValue(e, side, low, func(x, y Lit) { m.support(x.Not(), y) })
		}
	}
}

func (m *Model) notBetween(e expression, low, high int) {
	switch least, most := m.extent(e); {
	case low > high || low > most || high < least:
	case low <= least:
		m.atMost(e.neg(), -high-1)
	case high >= most:
		m.atMost(e, low-1)
	case len(e.terms) == 1:
		if x, set := m.solve(e, low, high); set != nil {
			m.outside(x, set[0].Min, set[0].Max)
		}
	case low == high && (len(e.terms) == 2 && most-least == 2 || m.fewValues(e, maxUnequalValues)):
		m.byValue(e, 0, low, func(x, y Lit) { m.clause(x.Not(), y.Not()) })
	default:
		m.either(func() { m.atMost(e, low-1) }, func() { m.atMost(e.neg(), -high-1) })
	}
}

// either requires one of several alternatives.
func (m *Model) either(alternatives ...func()) {
	chosen := make([]Lit, len(alternatives))
	for i, post := range alternatives {
		if i == 1 && len(chosen) == 2 && m.unconditional() {
			chosen[i] = chosen[0].Not()
		} else {
			chosen[i] = m.NewLit()
			m.Clause(chosen[i].Not(), m.guard)
		}
		m.always(func() { m.when(chosen[i], post) })
	}
	m.clause(chosen...)
}

// fewValues reports whether e has two variables, each with more than two values and at most the limit.
func (m *Model) fewValues(e expression, limit int) bool {
	if len(e.terms) != 2 {
		return false
	}
	x, y := of(e.terms[0]), of(e.terms[1])
	return max(m.Size(x), m.Size(y)) > 2 && m.Within(x, limit) && m.Within(y, limit) && m.affords(2*min(m.Size(x), limit))
}

// byValue pairs each value of one of the two variables of e with the value of the other that makes e the total, or with False.
func (m *Model) byValue(e expression, side, total int, pair func(x, y Lit)) {
	x, y := e.terms[side], e.terms[1-side]
	m.Values(of(y))
	for _, v := range m.Values(of(x)) {
		base := m.Min(of(y))
		if rest := total - e.constant - x.Coeff*v.Value - y.Coeff*base; rest%y.Coeff == 0 {
			pair(v.Lit, m.Equal(of(y), base+rest/y.Coeff))
		} else {
			pair(v.Lit, integer.False)
		}
	}
}

func (m *Model) atMost(e expression, limit int) {
	least, most := m.extent(e)
	if most <= limit || m.IsFalse(m.guard) {
		return
	}
	if least > limit {
		m.clause()
		return
	}
	terms, divisor := make([]integer.Term, 0, len(e.terms)), 0
	for _, t := range e.terms {
		if !m.Fixed(of(t)) {
			terms, divisor = append(terms, t), gcd(divisor, t.Coeff)
		}
	}
	for i := range terms {
		terms[i].Coeff /= divisor
	}
	slices.SortStableFunc(terms, func(a, b integer.Term) int { return cmp.Compare(m.span(b), m.span(a)) })
	m.rise(terms, (limit-least)/divisor, (most-least)/divisor)
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// rise lets terms, the widest first, rise from their least by no more than the slack, which is less than their whole span.
func (m *Model) rise(terms []integer.Term, slack, span int) {
	first, last := terms[0], terms[len(terms)-1]
	twoValued := func(t integer.Term) bool { return m.span(t) == t.Coeff }
	boolean := !slices.ContainsFunc(terms, func(t integer.Term) bool { return !twoValued(t) })
	e := expression{terms: terms}
	for _, t := range terms {
		e.constant -= t.Coeff * m.Min(of(t))
	}
	switch {
	case len(terms) == 1:
		m.require(of(first).AtMost(m.Min(of(first)) + slack/first.Coeff))
	case boolean && span-last.Coeff <= slack:
		m.clause(negated(m.risen(terms))...)
	case boolean && first.Coeff <= slack && last.Coeff+terms[len(terms)-2].Coeff > slack && m.unconditional():
		m.atMostOne(m.risen(terms))
	case twoValued(first) && span-first.Coeff <= slack && m.unconditional():
		rest := expression{terms[1:], e.constant + first.Coeff*m.Max(of(first))}
		m.when(m.risen(terms[:1])[0], func() { m.atMost(rest, slack) })
	case len(terms) == 2 && first.Coeff == 1 && last.Coeff == 1:
		m.edge(of(first).Plus(e.constant-slack), of(last).Neg())
		m.relax(e, slack)
	default:
		m.limit(e, slack)
	}
}

// risen returns for each term the literal that it is above its least.
func (m *Model) risen(terms []integer.Term) []Lit {
	literals := make([]Lit, len(terms))
	for i, t := range terms {
		literals[i] = m.Lit(of(t).AtLeast(m.Min(of(t)) + 1))
	}
	return literals
}

// limit posts e <= limit as a sum.
func (m *Model) limit(e expression, limit int) {
	least, _ := m.extent(e)
	m.Limit(m.guard, e.terms, limit-least)
	m.relax(e, limit)
}

type guardedLength struct {
	guard  Lit
	length int
}

// maxOpposed is how many of the edges that run the other way a new edge is compared with.
const maxOpposed = 8

// edge posts x <= y. Bounds alone would not show that it excludes a longer edge from y to x, so a clause says that.
func (m *Model) edge(x, y Int) {
	m.Precede(m.guard, x, y)
	if m.edges == nil {
		return
	}
	ends := func(x, y integer.Var) [2]integer.Var {
		if x > y {
			x, y = y.Neg(), x.Neg()
		}
		return [2]integer.Var{x, y}
	}
	length, opposed := x.Offset-y.Offset, m.edges[ends(y.Var, x.Var)]
	for _, e := range opposed[max(0, len(opposed)-maxOpposed):] {
		if length+e.length > 0 {
			m.support(e.guard.Not())
		}
	}
	key := ends(x.Var, y.Var)
	m.edges[key] = append(m.edges[key], guardedLength{m.guard, length})
}

// Total returns an integer that equals the sum of the coefficients times the integers. No decision may stand.
func (m *Model) Total(coeffs []int, xs []Int) Int {
	e := m.sum(coeffs, xs...)
	least, most := m.extent(e)
	if len(e.terms) == 1 && e.terms[0].Coeff == 1 {
		return of(e.terms[0]).Plus(e.constant)
	}
	total := m.NewInt(least, most)
	m.between(m.sum(append(slices.Clip(coeffs), -1), append(slices.Clip(xs), total)...), 0, 0)
	return total
}
