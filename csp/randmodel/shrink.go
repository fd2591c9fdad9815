package randmodel

import (
	"iter"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// Simplifications yields the cases that are one change simpler, the greatest
// changes first. Following them always comes to an end.
func (c *Case) Simplifications() iter.Seq[*Case] {
	return func(yield func(*Case) bool) {
		for _, change := range slices.Concat(c.removals(), c.narrowings()) {
			p := c.parts
			p.net.Domains, p.net.Constraints = slices.Clone(p.net.Domains), slices.Clone(p.net.Constraints)
			p.declared = slices.Clone(p.declared)
			if change(&p); !yield(newCase(p)) {
				return
			}
		}
	}
}

func without[S ~[]E, E any](list S, from, n int) S { return slices.Concat(list[:from], list[from+n:]) }

// removals lists the changes that take a rule away, or a part of one.
func (c *Case) removals() (changes []func(*parts)) {
	for i := range c.net.Constraints {
		changes = append(changes, func(p *parts) { p.net.Constraints = without(p.net.Constraints, i, 1) })
	}
	for i := range c.soft {
		changes = append(changes, func(p *parts) { p.soft = without(p.soft, i, 1) })
	}
	if c.guidance.Hint != nil {
		changes = append(changes, func(p *parts) { p.guidance.Hint = nil })
	}
	if c.guidance.Branchings != nil {
		changes = append(changes, func(p *parts) { p.guidance.Branchings = nil })
	}
	for _, objective := range simplerSums(c.net.Objective) {
		changes = append(changes, func(p *parts) { p.net.Objective = objective })
	}
	for i, rule := range c.net.Constraints {
		for _, smaller := range simpler(rule) {
			changes = append(changes, func(p *parts) { p.net.Constraints[i] = smaller })
		}
	}
	return changes
}

// narrowings lists the changes that take values from a variable.
func (c *Case) narrowings() (changes []func(*parts)) {
	for x, d := range c.net.Domains {
		if c.isPadded(x) {
			changes = append(changes, func(p *parts) { p.declared[x] = d })
		}
		values := d.List()
		if n := len(values); n > 1 {
			for _, kept := range [][]int{values[:n/2], values[n/2:], values[1:], values[:n-1]} {
				changes = append(changes, func(p *parts) {
					if p.net.Domains[x] = network.DomainOf(kept); !c.isPadded(x) {
						p.declared[x] = p.net.Domains[x]
					}
				})
			}
		}
	}
	return changes
}

// simpler lists the constraints that are c without one of its parts.
func simpler(c network.Constraint) (all []network.Constraint) {
	vars := network.Vars(c.Scope())
	// dropping offers c without each of the first so many runs of variables.
	dropping := func(runs, length int, rebuild func(i int, rest network.Vars) network.Constraint) {
		for i := range runs {
			all = append(all, rebuild(i, without(vars, i*length, length)))
		}
	}
	switch n := len(vars); c := c.(type) {
	case *network.Conditional:
		all = append(all, c.Then)
		for _, then := range simpler(c.Then) {
			all = append(all, &network.Conditional{If: c.If, Then: then})
		}
	case *network.Reified:
		all = append(all, c.Of)
		for _, of := range simpler(c.Of) {
			all = append(all, &network.Reified{Truth: c.Truth, Of: of})
		}
	case *network.Linear:
		for _, sum := range simplerSums(c) {
			all = append(all, sum)
		}
	case *network.Table:
		for i := range c.Tuples {
			all = append(all, &network.Table{Vars: vars, Tuples: without(c.Tuples, i, 1)})
		}
	case *network.Member:
		for i := range c.Set {
			all = append(all, &network.Member{Vars: vars, Set: without(c.Set, i, 1)})
		}
	case *network.Lex:
		dropping(n/2, 1, func(i int, rest network.Vars) network.Constraint {
			return &network.Lex{Vars: without(rest, n/2-1+i, 1), Strict: c.Strict}
		})
	case *network.Clause:
		dropping(n, 1, func(i int, rest network.Vars) network.Constraint {
			return &network.Clause{Vars: rest, Negated: without(c.Negated, i, 1)}
		})
	case *network.Packing:
		dropping(len(c.Sizes), 1, func(i int, rest network.Vars) network.Constraint {
			return &network.Packing{Vars: rest, Sizes: without(c.Sizes, i, 1), First: c.First}
		})
	case *network.Extremum:
		dropping(either(n > 2, n-1, 0), 1, func(_ int, rest network.Vars) network.Constraint {
			return &network.Extremum{Vars: rest, Greatest: c.Greatest}
		})
	case *network.AllDifferent:
		dropping(n, 1, func(_ int, rest network.Vars) network.Constraint { return &network.AllDifferent{Vars: rest} })
	case *network.NoOverlap:
		dropping(n/network.TaskVars, network.TaskVars, func(_ int, rest network.Vars) network.Constraint { return &network.NoOverlap{Vars: rest} })
	case *network.NoOverlap2D:
		dropping(n/network.BoxVars, network.BoxVars, func(_ int, rest network.Vars) network.Constraint { return &network.NoOverlap2D{Vars: rest} })
	case *network.Cumulative:
		dropping(n/network.CumulativeVars, network.CumulativeVars, func(_ int, rest network.Vars) network.Constraint { return &network.Cumulative{Vars: rest} })
	}
	return all
}

// simplerSums lists the sums that are c without a term, or with a coefficient halved.
func simplerSums(c *network.Linear) (all []*network.Linear) {
	for i, coeff := range c.Coeffs {
		shorter, lighter := *c, *c
		shorter.Vars, shorter.Coeffs = without(c.Vars, i, 1), without(c.Coeffs, i, 1)
		if all = append(all, &shorter); coeff/2 != 0 {
			lighter.Coeffs = slices.Clone(c.Coeffs)
			lighter.Coeffs[i] /= 2
			all = append(all, &lighter)
		}
	}
	return all
}
