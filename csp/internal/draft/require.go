package draft

import (
	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Require makes a condition hold, with as few helpers as it can.
func (s Scope) Require(condition expr.Expr) {
	for e := range condition.Conjuncts {
		equated := s.isEquation(e) && (s.equate(e.Args[0], e.Args[1]) || s.equate(e.Args[1], e.Args[0]))
		if !equated {
			s.post(s.normal(e))
		}
	}
}

func (s Scope) isEquation(e expr.Expr) bool {
	return len(s.guards) == 0 && e.Op == expr.In && !e.Not && len(e.Args) == 2 && e.Set.Single() && e.Set[0].Min == 0
}

// equate lets a variable stand where e would get a helper, if result is a
// variable and e is such an expression.
func (s Scope) equate(result, e expr.Expr) bool {
	if result.Op != expr.Variable || e.Node == nil || e.Op == expr.Sum || !s.Bounded(result.K) {
		return false
	}
	if e.IsCondition() {
		return s.equateTruth(network.Literal{Var: result.K, Negated: result.Not}, e)
	}
	if result.Not || len(e.Args) == 0 {
		return false
	}
	args, given := s.arguments(e)
	s.requireAll(given)
	if e.Op == expr.Product {
		s.image(e.Op, args)
	}
	s.Post(function(e.Op, append(args, result.K)))
	return true
}

func (s Scope) equateTruth(truth network.Literal, e expr.Expr) bool {
	if low, high := s.bounds(truth.Var); low < 0 || high > 1 {
		return false
	}
	a := s.normal(e)
	if a.of == nil {
		s.requireClause(truth, not(a.Literal))
		s.requireClause(not(truth), a.Literal)
		return true
	}
	truth.Negated = truth.Negated != a.Negated
	s.Post(&network.Reified{Truth: truth, Of: a.of})
	return true
}

// post requires an atom, whose constraint it may change.
func (s Scope) post(a atom) {
	switch c := a.of.(type) {
	case nil:
		s.requireClause(a.Literal)
	case *network.Clause:
		s.postClause(c, a.Negated)
	case *network.Member:
		if a.Negated {
			c.Set = expr.Set(c.Set).Complement(s.bounds(c.Vars[0]))
		}
		s.Post(c)
	case *network.Linear:
		switch {
		case !a.Negated:
		case c.Min == c.Max:
			c.Negated = true
		case c.Min == -network.Unbounded:
			c.Min, c.Max = c.Max+1, network.Unbounded
		default:
			s.requireClause(s.reify(a))
			return
		}
		s.Post(c)
	}
}

func (s Scope) postClause(c *network.Clause, negated bool) {
	if !negated && len(s.guards) == 0 {
		s.Post(c)
		return
	}
	literals := make([]network.Literal, len(c.Vars), len(c.Vars)+len(s.guards))
	for i, x := range c.Vars {
		literals[i] = network.Literal{Var: x, Negated: c.Negated[i] != negated}
	}
	if negated {
		s.requireAll(literals)
	} else {
		s.requireClause(literals...)
	}
}

func (s Scope) requireAll(literals []network.Literal) {
	for _, l := range literals {
		s.requireClause(l)
	}
}

// requireClause needs no Conditional: the guards join the clause.
func (s Scope) requireClause(literals ...network.Literal) {
	for _, guard := range s.guards {
		literals = append(literals, not(guard))
	}
	switch a := clause(literals); {
	case a.of != nil:
		s.state(a.of)
	case a.Literal == never:
		s.state(&network.Clause{})
	case a.Literal != always:
		s.state(&network.Clause{Vars: network.Vars{a.Var}, Negated: []bool{a.Negated}})
	}
}
