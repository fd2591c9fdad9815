package csp

import (
	"fmt"

	"github.com/xsolve/xsolve/csp/internal/draft"
)

// Require makes each of the conditions hold in every solution.
func (b *Builder) Require(conds ...Cond) {
	for _, c := range conds {
		b.scope().Require(c.tree())
	}
}

// Rule returns a Builder for the same model, whose constraints belong to the
// rule with that name:
//
//	b.Rule("one job at a time").NoOverlap(tasks...)
//
// [Why], [Model.Broken], [Model.Verify] and the errors of Build name rules. All
// that is stated under one name is one rule, so the names decide how fine an
// explanation is. The empty name stands for no rule.
func (b *Builder) Rule(name string) *Builder { return b.within(b.scope().Named(name)) }

// Rulef is Rule with a name formatted as by fmt.Sprintf.
func (b *Builder) Rulef(format string, args ...any) *Builder {
	return b.Rule(fmt.Sprintf(format, args...))
}

// If returns a Builder for the same model, whose constraints, preferences and
// costs apply only where all the conditions hold:
//
//	b.If(csp.Eq(today, night)).Require(csp.In(tomorrow, off, night))
//
// Variables, hints and branchings do not depend on them.
func (b *Builder) If(conds ...Cond) *Builder {
	s := b.scope()
	for _, c := range conds {
		s = s.If(c.tree())
	}
	return b.within(s)
}

func (b *Builder) within(s draft.Scope) *Builder { return &Builder{root: b.top(), view: s} }

// Prefer states a soft rule: a solution in which c does not hold costs weight
// more, and lists the rule as broken. The weight must not be negative.
func (b *Builder) Prefer(weight int, c Cond) {
	if weight < 0 {
		b.fail("a preference has the negative weight %d", weight)
	}
	b.scope().Prefer(weight, c.tree())
}

// Penalize adds e to the cost, which Cheapest minimises.
func (b *Builder) Penalize(e Expr) { b.scope().Charge(1, e.tree) }

// Reward takes e from the cost, so that Cheapest maximises it.
func (b *Builder) Reward(e Expr) { b.scope().Charge(-1, e.tree) }

// Minimize is Penalize for the sum of the terms, but a second call is an error.
func (b *Builder) Minimize(terms ...Term) {
	if b.top().minimized {
		b.fail("a model has one cost: give all its terms to one call of Minimize")
	}
	b.top().minimized = true
	for _, t := range terms {
		b.scope().ChargeTerm(t.drafted())
	}
}
