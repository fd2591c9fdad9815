package constraint

// What the variables of a network become. Those tied by x = ±y + c share one
// integer. One with two values is a literal, and an integer only if a sum needs it.

import (
	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/cdcl"
)

type variables struct {
	aliases []alias
	ranges  []network.Interval // of each variable once its aliases are taken into account
	ints    []Int
	lits    []Lit // of a variable with two values: it takes the greater
}

// An alias makes a variable sign times its parent, plus the offset. A root is its own parent.
type alias struct{ parent, sign, offset int }

var undefined = Int{Var: -1}

const undefinedLit = cdcl.NoLit

func (m *Model) declare(domains []network.Domain, constraints []network.Constraint) {
	m.variables = variables{
		aliases: make([]alias, len(domains)), ranges: make([]network.Interval, len(domains)),
		ints: make([]Int, len(domains)), lits: make([]Lit, len(domains)),
	}
	for x, d := range domains {
		m.aliases[x], m.ranges[x] = alias{x, 1, 0}, network.Interval{Min: d.Min, Max: d.Max}
		m.ints[x], m.lits[x] = undefined, undefinedLit
		if d.Min > d.Max {
			m.Clause()
			return
		}
	}
	for _, c := range constraints {
		if c, ok := c.(*network.Linear); ok && isAlias(c) && !m.unite(c) {
			m.Clause()
			return
		}
	}
	for x := range domains {
		a := m.find(x)
		m.ranges[x] = a.apply(m.ranges[a.parent])
	}
	for x, d := range domains {
		if d.Values != nil && d.Max-d.Min >= len(d.Values) {
			m.within(m.Int(x), intervals(d.Values))
		}
	}
}

func isAlias(c *network.Linear) bool {
	return len(c.Vars) == 2 && c.Min == c.Max && !c.Negated && abs(c.Coeffs[0]) == 1 && abs(c.Coeffs[1]) == 1
}

func abs(v int) int { return max(v, -v) }

func (a alias) apply(r network.Interval) network.Interval {
	if a.sign < 0 {
		r.Min, r.Max = -r.Max, -r.Min
	}
	return network.Interval{Min: r.Min + a.offset, Max: r.Max + a.offset}
}

// find returns x in terms of its root.
func (v *variables) find(x int) alias {
	a := &v.aliases[x]
	if a.parent != x {
		up := v.find(a.parent)
		*a = alias{up.parent, a.sign * up.sign, a.sign*up.offset + a.offset}
	}
	return *a
}

// unite makes the root of one variable of an equation an alias of the other's.
// It reports false if that leaves no value.
func (v *variables) unite(c *network.Linear) bool {
	a, b := v.find(c.Vars[0]), v.find(c.Vars[1])
	if a.parent == b.parent {
		return true
	}
	p, q, rest := c.Coeffs[0]*a.sign, c.Coeffs[1]*b.sign, c.Min-c.Coeffs[0]*a.offset-c.Coeffs[1]*b.offset
	if a.parent > b.parent {
		a, b, p, q = b, a, q, p
	}
	v.aliases[b.parent] = alias{a.parent, -p * q, q * rest}
	r, other := &v.ranges[a.parent], alias{sign: -p * q, offset: p * rest}.apply(v.ranges[b.parent])
	r.Min, r.Max = max(r.Min, other.Min), min(r.Max, other.Max)
	return r.Min <= r.Max
}

// intervals returns the runs of ascending values.
func intervals(values []int) []network.Interval {
	var set []network.Interval
	for _, v := range values {
		if last := len(set) - 1; last >= 0 && v <= set[last].Max+1 {
			set[last].Max = v
		} else {
			set = append(set, network.Interval{Min: v, Max: v})
		}
	}
	return set
}

func (v *variables) twoValued(x int) bool { return v.ranges[x].Max == v.ranges[x].Min+1 }

func (m *Model) define(x int) {
	if m.twoValued(x) {
		m.greater(x)
	} else {
		m.Int(x)
	}
}

// Int returns a variable of the network as an integer. No decision may stand.
func (m *Model) Int(x int) Int {
	if m.ints[x] != undefined {
		return m.ints[x]
	}
	switch a := m.aliases[x]; {
	case m.twoValued(x):
		m.ints[x] = m.Indicator(m.greater(x)).Plus(m.ranges[x].Min)
	case a.parent == x:
		m.ints[x] = m.NewInt(m.ranges[x].Min, m.ranges[x].Max)
	case a.sign < 0:
		m.ints[x] = m.Int(a.parent).Neg().Plus(a.offset)
	default:
		m.ints[x] = m.Int(a.parent).Plus(a.offset)
	}
	return m.ints[x]
}

// Ints calls Int for each variable.
func (m *Model) Ints(vars []int) []Int {
	ints := make([]Int, len(vars))
	for i, x := range vars {
		ints[i] = m.Int(x)
	}
	return ints
}

// greater returns the literal that gives a variable the greater of its two values.
func (m *Model) greater(x int) Lit {
	if m.lits[x] == undefinedLit {
		if a := m.aliases[x]; a.parent == x {
			m.lits[x] = m.NewLit()
		} else {
			m.lits[x] = negateIf(a.sign < 0, m.greater(a.parent))
		}
	}
	return m.lits[x]
}

func negateIf(negate bool, l Lit) Lit {
	if negate {
		return l.Not()
	}
	return l
}

func (m *Model) literal(l network.Literal) Lit {
	if !m.twoValued(l.Var) {
		return negateIf(!l.TrueAt(m.ranges[l.Var].Min), integer.True)
	}
	return negateIf(l.Negated, m.greater(l.Var))
}

// bind makes a literal of the network the same as one of the store.
func (m *Model) bind(l network.Literal, to Lit) {
	if a := m.aliases[l.Var]; m.unconditional() && m.twoValued(l.Var) && m.lits[a.parent] == undefinedLit {
		m.lits[a.parent] = negateIf(l.Negated != (a.sign < 0), to)
		return
	}
	m.same(m.literal(l), to)
}

// AtLeast returns the fact that a variable of the network is at least v.
func (m *Model) AtLeast(x, v int) Fact {
	switch r := m.ranges[x]; {
	case v <= r.Min:
		return integer.Is(integer.True)
	case v > r.Max:
		return integer.Is(integer.False)
	case m.twoValued(x):
		return integer.Is(m.lits[x])
	}
	return m.ints[x].AtLeast(v)
}

// AtMost returns the fact that a variable of the network is at most v.
func (m *Model) AtMost(x, v int) Fact { return m.AtLeast(x, v+1).Not() }

// Bounds returns the bounds of a variable of the network.
func (m *Model) Bounds(x int) (low, high int) {
	switch r := m.ranges[x]; {
	case !m.twoValued(x):
		return m.Min(m.ints[x]), m.Max(m.ints[x])
	case m.IsTrue(m.lits[x]):
		return r.Max, r.Max
	case m.IsFalse(m.lits[x]):
		return r.Min, r.Min
	default:
		return r.Min, r.Max
	}
}

// Choices returns about how many values a variable of the network has left.
func (m *Model) Choices(x int) int {
	if low, high := m.Bounds(x); high-low < 2 {
		return high - low + 1
	}
	return m.Size(m.ints[x])
}
