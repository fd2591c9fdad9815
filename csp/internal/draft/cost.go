package draft

import (
	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Charge adds a multiple of e to the objective where the guards are true, and
// requires e to be defined there.
func (s Scope) Charge(coeff int, e expr.Expr) {
	var t sum
	if len(s.guards) == 0 {
		s.addExpr(&t, coeff, e)
		s.requireAll(t.given)
	} else {
		s.addTerm(&t, coeff, s.call(expr.Product, s.truth(s.all(s.guards)), s.Variable(e)))
	}
	s.charge(&t)
}

// ChargeTerm is Charge for a variable. Without guards it adds no helper.
func (s Scope) ChargeTerm(term Term) {
	if len(s.guards) == 0 && s.collected == nil {
		s.addTerm(&s.cost, term.Coeff, term.Var)
	} else {
		s.Charge(term.Coeff, expr.Expr{Op: expr.Variable, K: term.Var})
	}
}

// Prefer adds a weight to the objective where the guards are true and a condition is not.
func (s Scope) Prefer(weight int, condition expr.Expr) {
	broken := s.all(s.If(condition.Negation()).guards)
	if broken == never {
		return
	}
	if broken == always {
		broken.Var = s.constant(1)
	}
	var t sum
	s.addLiteral(&t, weight, broken)
	s.charge(&t)
	s.notes.Preferences = append(s.notes.Preferences, Preference{s.rule, weight, broken})
}

// charge adds t to the objective, whose constant is a multiple of a variable that is 1.
func (s Scope) charge(t *sum) {
	s.Unconditional("a cost")
	for _, term := range t.terms {
		s.addTerm(&s.cost, term.Coeff, term.Var)
	}
	if t.constant != 0 {
		s.addTerm(&s.cost, t.constant, s.constant(1))
	}
}

// truth returns a variable that is 1 where l is true, and 0 elsewhere.
func (s Scope) truth(l network.Literal) int {
	var t sum
	s.addLiteral(&t, 1, l)
	return s.total(t.linear(), t.constant)
}
