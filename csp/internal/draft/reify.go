package draft

// Constraints as conditions. A collecting scope keeps what is stated in it out of
// the network, and each such constraint then defines a helper that says whether it holds.

import (
	"math"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Collecting returns a scope without guards, whose constraints only Truth sees.
func (s Scope) Collecting() Scope {
	s.guards, s.collected = nil, new([]network.Constraint)
	return s
}

// state adds a constraint of the scope's rule, or collects it.
func (s Scope) state(c network.Constraint) {
	if s.collected != nil {
		*s.collected = append(*s.collected, c)
	} else {
		s.add(c, s.rule)
	}
}

// Unconditional fails in a collecting scope, for something that is no constraint.
func (s Scope) Unconditional(what string) {
	if s.collected != nil {
		s.Fail("%s cannot be part of a reified condition", what)
	}
}

// Truth returns the condition that all the collected constraints hold.
func (s Scope) Truth() expr.Expr {
	var all []network.Literal
	for _, c := range *s.collected {
		if s.Err == nil {
			all = append(all, s.holding(c))
		}
	}
	l := s.all(all)
	if l.Var == always.Var {
		l.Var = s.constant(1)
	}
	return expr.Expr{Op: expr.Variable, K: l.Var, Not: l.Negated}
}

// holding returns a literal that is true exactly where c holds.
func (s Scope) holding(c network.Constraint) network.Literal {
	switch c := c.(type) {
	case *network.Conditional:
		return s.reify(clause([]network.Literal{not(c.If), s.holding(c.Then)}))
	case *network.Clause:
		literals := make([]network.Literal, len(c.Vars))
		for i, x := range c.Vars {
			literals[i] = network.Literal{Var: x, Negated: c.Negated[i]}
		}
		return s.reify(clause(literals))
	case *network.Member:
		return s.reify(s.member(c.Vars[0], c.Set))
	case *network.Linear:
		sum := &network.Linear{Vars: c.Vars, Coeffs: slices.Clone(c.Coeffs)}
		return s.reify(s.sumIn(sum, 0, expr.Set{{Min: c.Min, Max: c.Max}}).negatedIf(c.Negated))
	case *network.AllDifferent:
		var differ []network.Literal
		for i, x := range c.Vars {
			for _, y := range c.Vars[:i] {
				pair := []expr.Expr{{Op: expr.Variable, K: y}, {Op: expr.Variable, K: x}}
				differ = append(differ, not(s.reify(s.comparison(&expr.Node{Args: pair, Set: expr.Set{{}}}))))
			}
		}
		return s.all(differ)
	}
	x := s.Declare(c.Kind(), network.Domain{Max: 1})
	s.Variables[x].Helper = true
	s.add(deciding(c, append(slices.Clone(c.Scope()), x)), 0)
	return network.Literal{Var: x}
}

// deciding returns a constraint on the variables of c and one more, which is 1 where c holds, and else 0.
func deciding(c network.Constraint, vars network.Vars) network.Constraint {
	const rejected = math.MinInt
	last := len(vars) - 1
	a, ok := c.(*network.Automaton)
	if !ok {
		return &network.Predicate{Vars: vars, Allows: func(values []int) bool { return c.Holds(values[:last]) == (values[last] == 1) }}
	}
	return &network.Automaton{
		Vars: vars, Start: a.Start,
		Next: func(position, state, value int) (int, bool) {
			if position == last {
				return 0, (state != rejected && a.Accept(state)) == (value == 1)
			}
			if state != rejected {
				if next, ok := a.Next(position, state, value); ok {
					return next, true
				}
			}
			return rejected, true
		},
		Accept: func(int) bool { return true },
	}
}
