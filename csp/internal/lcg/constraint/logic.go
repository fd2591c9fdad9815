package constraint

// Clauses, sets of values, and reification.

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// clause requires one of the literals.
func (m *Model) clause(literals ...Lit) {
	if m.relaxing {
		m.relaxClause(append(slices.Clip(literals), m.guard.Not()))
	}
	m.support(literals...)
}

// support is clause, for one that is of no use in the linear relaxation.
func (m *Model) support(literals ...Lit) {
	m.literals = append(append(m.literals[:0], literals...), m.guard.Not())
	m.Clause(m.literals...)
}

func (m *Model) require(f Fact) {
	if m.unconditional() {
		m.Require(f)
	} else {
		m.clause(m.Lit(f))
	}
}

func (m *Model) same(a, b Lit) {
	m.clause(a, b.Not())
	m.clause(a.Not(), b)
}

// always posts constraints under no guard.
func (m *Model) always(post func()) {
	outer := m.guard
	m.guard = integer.True
	post()
	m.guard = outer
}

// and returns a literal that is true exactly if all of these are.
func (m *Model) and(literals ...Lit) Lit {
	all, open := integer.True, 0
	for _, l := range literals {
		if m.IsFalse(l) {
			return integer.False
		}
		if m.IsOpen(l) && l != all {
			all, open = l, open+1
		}
	}
	if open > 1 {
		all = m.NewLit()
		m.always(func() { m.disjunction(all.Not(), negated(literals)) })
	}
	return all
}

func negated(literals []Lit) []Lit {
	opposite := make([]Lit, len(literals))
	for i, l := range literals {
		opposite[i] = l.Not()
	}
	return opposite
}

// disjunction makes truth true exactly if one of the literals is.
func (m *Model) disjunction(truth Lit, literals []Lit) {
	for _, l := range literals {
		m.clause(truth, l.Not())
	}
	m.clause(append(literals, truth.Not())...)
}

// maxPairwise is the most literals whose exclusion is spelled out in clauses.
const maxPairwise = 5

func (m *Model) atMostOne(literals []Lit) {
	literals = slices.DeleteFunc(slices.Clone(literals), m.IsFalse)
	slices.Sort(literals)
	plain := m.unconditional() && !slices.ContainsFunc(literals, m.IsTrue)
	for i := 1; i < len(literals); i++ {
		plain = plain && literals[i].Variable() != literals[i-1].Variable()
	}
	switch {
	case len(literals) <= maxPairwise:
		for i, a := range literals {
			for _, b := range literals[:i] {
				m.support(a.Not(), b.Not())
			}
		}
	case plain:
		m.AtMostOne(literals)
	default:
		m.limit(m.count(literals), 1)
		return
	}
	if m.relaxing {
		m.relax(m.count(literals), 1)
	}
}

func (m *Model) literalsOf(c *network.Clause) []Lit {
	literals := make([]Lit, len(c.Vars), len(c.Vars)+1)
	for i, x := range c.Vars {
		literals[i] = m.literal(network.Literal{Var: x, Negated: c.Negated[i]})
	}
	return literals
}

// within keeps x in a set.
func (m *Model) within(x Int, set []network.Interval) {
	if len(set) == 0 {
		m.clause()
		return
	}
	m.require(x.AtLeast(set[0].Min))
	m.require(x.AtMost(set[len(set)-1].Max))
	for i, r := range set[1:] {
		m.outside(x, set[i].Max+1, r.Min-1)
	}
}

// outside keeps x out of a range.
func (m *Model) outside(x Int, low, high int) {
	switch {
	case m.unconditional():
		m.Remove(x, low, high)
	case low == high:
		m.clause(m.Equal(x, low).Not())
	default:
		m.clause(m.Lit(x.AtMost(low-1)), m.Lit(x.AtLeast(high+1)))
	}
}

// Member returns a literal that is true exactly if x is in a set. No decision may stand.
func (m *Model) Member(x Int, set []network.Interval) Lit {
	if len(set) == 2 && set[0].Min <= m.Min(x) && set[1].Max >= m.Max(x) && set[0].Max+2 == set[1].Min {
		return m.Equal(x, set[0].Max+1).Not()
	}
	var outside []Lit
	for _, r := range set {
		low, high := max(r.Min, m.Min(x)), min(r.Max, m.Max(x))
		switch {
		case low > high:
		case low == high:
			outside = append(outside, m.Equal(x, low).Not())
		default:
			outside = append(outside, m.and(m.Lit(x.AtLeast(low)), m.Lit(x.AtMost(high))).Not())
		}
	}
	return m.and(outside...).Not()
}

// valuesIn keeps x within a range, and returns the literals of its values there.
func (m *Model) valuesIn(x Int, low, high int) []integer.Value {
	m.within(x, []network.Interval{{Min: low, Max: high}})
	if m.Min(x) >= low && m.Max(x) <= high {
		return m.Values(x)
	}
	var values []integer.Value
	for v := max(low, m.Min(x)); v <= min(high, m.Max(x)); v++ {
		if l := m.Equal(x, v); !m.IsFalse(l) {
			values = append(values, integer.Value{Value: v, Lit: l})
		}
	}
	return values
}

func (m *Model) reified(c *network.Reified) {
	switch of := c.Of.(type) {
	case *network.Member:
		m.bind(c.Truth, m.Member(m.Int(of.Vars[0]), of.Set))
	case *network.Clause:
		if literals := m.literalsOf(of); len(literals) == 1 {
			m.bind(c.Truth, literals[0])
		} else {
			m.disjunction(m.literal(c.Truth), literals)
		}
	case *network.Linear:
		if sum := m.expression(of); len(sum.terms) == 1 {
			x, set := m.solve(sum, of.Min, of.Max)
			m.bind(c.Truth, negateIf(of.Negated, m.Member(x, set)))
			return
		}
		truth := m.literal(c.Truth)
		m.when(truth, func() { m.linear(of, true) })
		m.when(truth.Not(), func() { m.linear(of, false) })
	}
}

// lex has a literal for each place that says that the arrays agree before it.
func (m *Model) lex(c *network.Lex) {
	xs := m.Ints(c.Vars)
	agree := integer.True
	for i, x := range xs[:len(xs)/2] {
		y := xs[len(xs)/2+i]
		less := m.NewLit()
		m.when(agree, func() { m.precede(x, y) })
		m.always(func() {
			m.when(less, func() { m.precede(x.Plus(1), y) })
			m.when(less.Not(), func() { m.precede(y, x) })
		})
		agree = m.and(agree, less.Not())
	}
	if c.Strict {
		m.clause(agree.Not())
	}
}
