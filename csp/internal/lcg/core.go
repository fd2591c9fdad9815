package lcg

// Core-guided search, which raises the bound (OLL for integers: Gange, Berg, Demirović and
// Stuckey, "Core-Guided and Core-Boosted Search for CP", 2020).
//
// It assumes each term of the cost to be at its least. Where some cannot all be, their sum is
// at least 1 more; it becomes a new term, and takes over the least of their weights. The terms
// always add up to the cost. The heaviest are assumed first, and new ones only once the old ones hold.

import (
	"context"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
)

type coreSearch struct {
	*worker
	terms   []term
	ready   int   // the terms from here on are new
	stratum int   // lighter terms are not assumed
	owners  []int // by assumption: its term
}

func newCoreSearch(w *worker) strategy {
	c := &coreSearch{worker: w, terms: w.terms(), stratum: never}
	c.widen()
	return c
}

func (c *coreSearch) advance(ctx context.Context, until int64) {
	c.synchronize(ctx)
	for c.busy(ctx, until) {
		if len(c.assumed) == 0 {
			c.assumeLeast()
		}
		switch result := c.run(ctx, until); {
		case result == solved:
			c.keep()
			c.widen()
		case result == refuted && !c.Refuted():
			c.reformulate(ctx)
		}
	}
}

// widen takes the new terms in or, if there are none, lighter ones.
func (c *coreSearch) widen() {
	c.terms = slices.DeleteFunc(c.terms, func(t term) bool { return t.weight == 0 })
	heaviest := 0
	for _, t := range c.terms {
		if t.weight < c.stratum && !c.Fixed(t.x) {
			heaviest = max(heaviest, t.weight)
		}
	}
	if c.ready == 0 || c.ready >= len(c.terms) {
		c.stratum = heaviest/2 + 1
	}
	c.ready = len(c.terms)
}

// assumeLeast proves the bound that the terms give, keeps each term within the gap, and assumes them at their least.
func (c *coreSearch) assumeLeast() {
	c.Backtrack(0)
	bound := c.constant
	for _, t := range c.terms {
		bound += t.weight * c.Min(t.x)
	}
	c.Require(c.cost.AtLeast(bound))
	var facts []integer.Fact
	c.owners = c.owners[:0]
	for i, t := range c.terms {
		if t.weight == 0 || c.Refuted() {
			continue
		}
		c.Require(t.x.AtMost(c.Min(t.x) + (c.Max(c.cost)-bound)/t.weight))
		if i < c.ready && t.weight >= c.stratum && !c.Fixed(t.x) {
			facts, c.owners = append(facts, t.x.AtMost(c.Min(t.x))), append(c.owners, i)
		}
	}
	c.Steps += int64(4 * len(c.terms))
	if len(facts) == 0 {
		c.widen()
	}
	c.assume(facts)
}

// trimWork is how much work goes into finding a smaller core.
const trimWork = slice / 16

// reformulate turns the core that has been found into a term.
func (c *coreSearch) reformulate(ctx context.Context) {
	for shrinking := true; shrinking; {
		core := c.core()
		facts, owners := make([]integer.Fact, len(core)), make([]int, len(core))
		for i, k := range core {
			facts[len(core)-1-i], owners[len(core)-1-i] = c.assumed[k], c.owners[k]
		}
		shrinking = len(core) < len(c.assumed) && len(core) > 2
		c.assume(facts)
		c.owners = owners
		shrinking = shrinking && c.run(ctx, c.Work()+trimWork) == refuted && !c.Refuted()
	}
	facts := c.assumed
	c.assume(nil)
	if c.Refuted() {
		return
	}
	weight, least := never, 1
	xs := make([]integer.Int, len(facts))
	for i, k := range c.owners {
		xs[i], weight = c.terms[k].x, min(weight, c.terms[k].weight)
		if c.Holds(facts[i].Not()) {
			return
		}
		least += c.Min(xs[i])
	}
	total := c.Total(slices.Repeat([]int{1}, len(xs)), xs)
	c.Require(total.AtLeast(least))
	if len(xs) > 1 {
		for _, k := range c.owners {
			c.terms[k].weight -= weight
		}
		c.terms = append(c.terms, term{total, weight})
	}
}
