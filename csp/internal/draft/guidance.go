package draft

import (
	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Hint advises the search to make a condition true.
func (s Scope) Hint(condition expr.Expr) {
	for e := range condition.Conjuncts {
		if x, set, plain := membership(e); plain && set.Single() && !e.Not {
			s.hint(x, set[0].Min)
			continue
		}
		switch l := s.literal(e); {
		case l.Var == always.Var:
		case l.Negated:
			s.hint(l.Var, 0)
		default:
			s.hint(l.Var, 1)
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
