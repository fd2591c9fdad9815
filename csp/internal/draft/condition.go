package draft

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// The constant literals, which never reach a constraint.
var (
	always = network.Literal{Var: -1}
	never  = not(always)
)

func not(l network.Literal) network.Literal { return network.Literal{Var: l.Var, Negated: !l.Negated} }

// An atom is a condition in normal form, so that equal conditions tend to have
// equal atoms. It is a Linear, a Member or a Clause, which holds or, if Negated,
// does not. Without such a constraint it is its literal.
type atom struct {
	of network.Constraint
	network.Literal
}

func (a atom) negatedIf(negate bool) atom {
	a.Negated = a.Negated != negate
	return a
}

func certain(holds bool) atom { return atom{Literal: always}.negatedIf(!holds) }

// literal returns a literal that is true exactly where a condition is.
func (s Scope) literal(e expr.Expr) network.Literal {
	if _, _, plain := membership(e); plain || e.Node == nil {
		return s.reify(s.normal(e))
	}
	l, ok := s.literals[e.Node]
	if !ok {
		l = s.reify(s.normal(expr.Expr{Op: e.Op, Node: e.Node}))
		remember(&s.literals, e.Node, l)
	}
	return atom{Literal: l}.negatedIf(e.Not).Literal
}

// membership takes apart a condition that says that a variable is in a set, or is not.
func membership(e expr.Expr) (x int, set expr.Set, ok bool) {
	if e.Op != expr.In || len(e.Args) != 1 || e.Args[0].Op != expr.Variable || e.Args[0].Not {
		return 0, nil, false
	}
	return e.Args[0].K, e.Set, true
}

func (s Scope) normal(e expr.Expr) atom {
	var a atom
	switch x, set, plain := membership(e); {
	case plain:
		a = s.member(x, set)
	case e.Op == expr.Constant:
		a = certain(e.K == 1)
	case e.Op == expr.Variable:
		a = s.member(e.K, expr.Set{{Min: 1, Max: 1}})
	case e.Op == expr.Or:
		a = s.disjunction(e.Args)
	default:
		a = s.comparison(e.Node)
	}
	return a.negatedIf(e.Not)
}

func (s Scope) member(x int, set expr.Set) atom {
	if !s.Bounded(x) {
		return certain(false)
	}
	low, high := s.bounds(x)
	if low == high || low == 0 && high == 1 {
		if set.Has(low) == set.Has(high) {
			return certain(set.Has(low))
		}
		return atom{Literal: network.Literal{Var: x, Negated: set.Has(0)}}
	}
	set = set.Within(low, high)
	rest := set.Complement(low, high)
	if len(set) == 0 || len(rest) == 0 {
		return certain(len(rest) == 0)
	}
	// Of a set and its complement, the normal one is a single value, or else has the lowest.
	negated := set[0].Min != low
	if set.Single() != rest.Single() {
		negated = rest.Single()
	}
	if negated {
		set = rest
	}
	return atom{of: &network.Member{Vars: network.Vars{x}, Set: set}}.negatedIf(negated)
}

func (s Scope) comparison(n *expr.Node) atom {
	var t sum
	s.addExpr(&t, 1, n.Args[0])
	if len(n.Args) == 2 {
		s.addExpr(&t, -1, n.Args[1])
	}
	a := s.sumIn(t.ordered(), t.constant, n.Set)
	if len(t.given) > 0 {
		return conjunction(append(t.given, s.reify(a)))
	}
	return a
}

// sumIn says that c plus a constant is in a set. A normal Linear has coefficients
// without a common divisor, of which the first is positive, and an upper bound.
func (s Scope) sumIn(c *network.Linear, constant int, set expr.Set) atom {
	if len(c.Vars) == 0 {
		return certain(set.Has(constant))
	}
	factor := 0
	for _, coeff := range c.Coeffs {
		factor = gcd(factor, max(coeff, -coeff))
	}
	if c.Coeffs[0] < 0 {
		factor = -factor
	}
	for i := range c.Coeffs {
		c.Coeffs[i] /= factor
	}
	least, most := s.span(c)
	set = set.Preimage(make(expr.Set, 0, 2), factor, constant, least, most)
	if len(c.Vars) == 1 {
		return s.member(c.Vars[0], set)
	}
	negated := len(set) > 0 && set[len(set)-1].Max == most
	if negated {
		set = set.Complement(least, most)
	}
	switch len(set) {
	case 0:
		return certain(negated)
	case 1:
		if c.Min, c.Max = set[0].Min, set[0].Max; c.Min == least {
			c.Min = -network.Unbounded
		}
		return atom{of: c}.negatedIf(negated)
	}
	return s.member(s.total(c, 0), set).negatedIf(negated)
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (s Scope) disjunction(conditions []expr.Expr) atom {
	if x, set, ok := oneMembership(conditions); ok {
		return s.member(x, set)
	}
	literals := make([]network.Literal, len(conditions))
	for i, condition := range conditions {
		literals[i] = s.literal(condition)
	}
	return clause(literals)
}

// oneMembership joins conditions that all keep the same variable in some set.
func oneMembership(conditions []expr.Expr) (x int, union expr.Set, ok bool) {
	for i, condition := range conditions {
		y, _, plain := membership(condition)
		if !plain || condition.Not || i > 0 && y != x {
			return 0, nil, false
		}
		x = y
	}
	for _, condition := range conditions {
		union = append(union, condition.Set...)
	}
	return x, expr.Union(union...), len(conditions) > 0
}

// clause says that one of the literals is true. It reorders them.
func clause(literals []network.Literal) atom {
	slices.SortFunc(literals, func(a, b network.Literal) int { return a.Var - b.Var })
	kept := literals[:0]
	for _, l := range literals {
		switch last := len(kept) - 1; {
		case l == always || last >= 0 && kept[last] == not(l):
			return certain(true)
		case l != never && (last < 0 || kept[last] != l):
			kept = append(kept, l)
		}
	}
	switch len(kept) {
	case 0:
		return certain(false)
	case 1:
		return atom{Literal: kept[0]}
	}
	c := &network.Clause{Vars: make(network.Vars, len(kept)), Negated: make([]bool, len(kept))}
	for i, l := range kept {
		c.Vars[i], c.Negated[i] = l.Var, l.Negated
	}
	return atom{of: c}
}

func conjunction(literals []network.Literal) atom {
	opposites := make([]network.Literal, len(literals))
	for i, l := range literals {
		opposites[i] = not(l)
	}
	return clause(opposites).negatedIf(true)
}

// all returns a literal that is true exactly where all of some literals are.
func (s Scope) all(literals []network.Literal) network.Literal {
	switch len(literals) {
	case 0:
		return always
	case 1:
		return literals[0]
	}
	return s.reify(conjunction(literals))
}

// reify returns a literal that is true exactly where a is.
func (s Scope) reify(a atom) network.Literal {
	var numbers []int
	switch c := a.of.(type) {
	case nil:
		return a.Literal
	case *network.Linear:
		numbers = append(slices.Clip(c.Coeffs), c.Min, c.Max)
	case *network.Member:
		for _, r := range c.Set {
			numbers = append(numbers, r.Min, r.Max)
		}
	case *network.Clause:
		for i, negated := range c.Negated {
			if negated {
				numbers = append(numbers, i)
			}
		}
	}
	define := func(x int) network.Constraint { return &network.Reified{Truth: network.Literal{Var: x}, Of: a.of} }
	return network.Literal{Var: s.helper(a.of.Kind(), 0, 1, define, a.of.Scope(), numbers), Negated: a.Negated}
}
