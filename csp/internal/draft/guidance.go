package draft

import (
	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Hint advises the search to make a condition true.
func (s Scope) Hint(e expr.Expr) {
	switch x, set, plain := membership(e); {
	case e.Op == expr.Or && e.Not:
		for _, arg := range e.Args {
			s.Hint(arg.Negation())
		}
	case plain && set.Single() && !e.Not:
		s.hint(x, set[0].Min)
	default:
		if l := s.literal(e); l.Var != always.Var {
			value := 1
			if l.Negated {
				value = 0
			}
			s.hint(l.Var, value)
		}
	}
}

func (s Scope) hint(x, value int) {
	if s.Declared(x) && s.Variables[x].Has(value) {
		s.notes.Guidance.Hint = append(s.notes.Guidance.Hint, network.Assignment{Var: x, Value: value})
	}
}

// Branch adds a branching after all others.
func (d *Draft) Branch(b network.Branching) {
	d.notes.Guidance.Branchings = append(d.notes.Guidance.Branchings, b)
}
