package draft

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Term is a multiple of a variable.
type Term struct{ Coeff, Var int }

// A sum is a linear expression. A variable may have several terms.
type sum struct {
	terms    []Term
	constant int
	reach    uint              // bounds the magnitude of every partial sum; at most MaxSum
	given    []network.Literal // all true where the expression is defined
	seen     map[*expr.Node]bool
}

// grow makes room for a term of at most coeff*largest in magnitude, if there is any.
func (t *sum) grow(coeff int, largest uint) bool {
	largest = max(largest, 1)
	if network.Magnitude(coeff) > (uint(network.MaxSum)-t.reach)/largest {
		return false
	}
	t.reach += network.Magnitude(coeff) * largest
	return true
}

func (s Scope) addTerm(t *sum, coeff, x int) {
	if !s.Declared(x) {
		return
	}
	if v := &s.Variables[x]; t.grow(coeff, v.Magnitude()) {
		t.terms = append(t.terms, Term{coeff, x})
	} else {
		s.Overflow(fmt.Sprintf("a sum with %q in it", v.Name))
	}
}

func (s Scope) addConstant(t *sum, coeff, value int) {
	switch {
	case value == 0:
	case t.grow(coeff, network.Magnitude(value)):
		t.constant += coeff * value
	default:
		s.Overflow("a sum")
	}
}

// addVariable is addTerm, but takes a variable with one value for a constant.
func (s Scope) addVariable(t *sum, coeff, x int) {
	if !s.Declared(x) {
		return
	}
	if low, high := s.bounds(x); low == high {
		s.addConstant(t, coeff, low)
	} else {
		s.addTerm(t, coeff, x)
	}
}

func (s Scope) addLiteral(t *sum, coeff int, l network.Literal) {
	if l.Negated == (l.Var != always.Var) {
		s.addConstant(t, coeff, 1)
		coeff = -coeff
	}
	if l.Var != always.Var {
		s.addVariable(t, coeff, l.Var)
	}
}

// addExpr adds a multiple of e to t.
func (s Scope) addExpr(t *sum, coeff int, e expr.Expr) {
	switch {
	case e.Not || e.IsCondition():
		s.addLiteral(t, coeff, s.literal(e))
	case e.Op == expr.Constant:
		s.addConstant(t, coeff, e.K)
	case e.Op == expr.Variable:
		s.addVariable(t, coeff, e.K)
	case e.Coeffs != nil && len(e.Coeffs) != len(e.Args):
		s.Fail("a sum has %d coefficients for %d terms", len(e.Coeffs), len(e.Args))
	case e.Op == expr.Sum && t.expands(e.Node):
		t.terms = slices.Grow(t.terms, len(e.Args))
		for i, arg := range e.Args {
			s.addExpr(t, s.times(coeff, e.Coeff(i), "a coefficient"), arg)
		}
	default:
		o := s.operand(e)
		s.addVariable(t, coeff, o.x)
		t.given = append(t.given, o.given...)
	}
}

// expands reports whether to add the arguments of a Sum one by one. A sum of sums
// gets a variable when it comes again, or sharing could take exponential time.
func (t *sum) expands(n *expr.Node) bool {
	if !slices.ContainsFunc(n.Args, func(arg expr.Expr) bool { return arg.Op == expr.Sum }) {
		return true
	}
	again := t.seen[n]
	remember(&t.seen, n, true)
	return !again
}

// times returns a*b, or fails if that is too large.
func (s Scope) times(a, b int, what string) int {
	if b != 0 && network.Magnitude(a) > uint(network.MaxSum)/network.Magnitude(b) {
		s.Overflow(what)
		return 0
	}
	return a * b
}

// shortSum is the most terms among which a search for repeats beats a map.
const shortSum = 32

// linear adds up the terms of each variable, in the order of their first, and
// drops those that cancel. The constant is left out.
func (t *sum) linear() *network.Linear {
	n := len(t.terms)
	both := make([]int, 2*n)
	vars, coeffs := both[:0:n], both[n:n]
	var places map[int]int // counted from 1
	if n > shortSum {
		places = make(map[int]int, n)
	}
	for _, term := range t.terms {
		at := places[term.Var] - 1
		if places == nil {
			at = slices.Index(vars, term.Var)
		}
		if at >= 0 {
			coeffs[at] += term.Coeff
			continue
		}
		if vars, coeffs = append(vars, term.Var), append(coeffs, term.Coeff); places != nil {
			places[term.Var] = len(vars)
		}
	}
	c := &network.Linear{Vars: vars[:0], Coeffs: coeffs[:0]}
	for i, coeff := range coeffs {
		if coeff != 0 {
			c.Vars, c.Coeffs = append(c.Vars, vars[i]), append(c.Coeffs, coeff)
		}
	}
	return c
}

// Linear returns the sum of n terms, without bounds.
func (s Scope) Linear(n int, term func(i int) Term) *network.Linear {
	t := sum{terms: make([]Term, 0, n)}
	for i := range n {
		s.addTerm(&t, term(i).Coeff, term(i).Var)
	}
	return t.linear()
}

// span returns the least and the greatest value of the sum in c.
func (d *Draft) span(c *network.Linear) (least, most int) {
	for i, x := range c.Vars {
		low, high := d.bounds(x)
		a, b := c.Coeffs[i]*low, c.Coeffs[i]*high
		least, most = least+min(a, b), most+max(a, b)
	}
	return least, most
}

// ordered returns the terms of t by ascending variable, so that equal sums are spelled alike.
func (t *sum) ordered() *network.Linear {
	slices.SortFunc(t.terms, func(a, b Term) int { return a.Var - b.Var })
	return t.linear()
}

// total returns a variable that equals c plus a constant. It may keep c.
func (s Scope) total(c *network.Linear, constant int) int {
	switch {
	case len(c.Vars) == 0:
		return s.constant(constant)
	case len(c.Vars) == 1 && c.Coeffs[0] == 1 && constant == 0:
		return c.Vars[0]
	}
	least, most := s.span(c)
	return s.helper("sum", least+constant, most+constant, func(x int) network.Constraint {
		var equation sum
		for i, y := range c.Vars {
			s.addTerm(&equation, c.Coeffs[i], y)
		}
		s.addTerm(&equation, -1, x)
		definition := equation.linear()
		definition.Min, definition.Max = -constant, -constant
		return definition
	}, c.Vars, c.Coeffs, []int{constant})
}
