// Package randmodel makes small random models, for testing what solves them.
//
// A [Case] may have any kind of constraint, conditional or not, and soft rules,
// an objective and advice for the search. It is stated through csp.Builder, but
// brute force solves it as it was drawn, so a fault in the Builder shows too.
package randmodel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/csp/internal/randnet"
)

// A Case is one random model. It is immutable.
type Case struct {
	parts
	solutions func() [][]int
}

type parts struct {
	net      randnet.Network
	declared []network.Domain // by variable; where that is more than its domain, a constraint takes the rest away
	soft     []preference
	guidance network.Guidance
}

type preference struct {
	weight int
	rule   network.Constraint // a Linear or a Member
}

func newCase(p parts) *Case { return &Case{p, sync.OnceValue(p.net.Solutions)} }

// New returns the case for a seed, which is the same within one release.
// About half have a solution.
func New(seed uint64) *Case {
	p := parts{net: *randnet.New(seed)}
	p.declared = slices.Clone(p.net.Domains)
	p.net.Constraints = slices.DeleteFunc(p.net.Constraints, p.absorb)
	r, solutions := rand.New(rand.NewPCG(seed, 0x6d6f64656c)), p.net.Solutions()
	if r.IntN(4) > 0 { // Wide variables are slow in CNF, so most models do without.
		copy(p.declared, p.net.Domains)
	}
	if len(p.declared) > 0 && !slices.ContainsFunc(p.declared, func(d network.Domain) bool { return d.Size() == 0 }) {
		p.embellish(r)
	}
	for len(solutions) > fewSolutions && r.IntN(100) > 0 {
		solutions = p.cut(r, solutions)
	}
	for _, c := range p.net.Constraints {
		if network.IsFunction(c) { // It would be asked about every value, which is slow and shows nothing new.
			for _, x := range c.Scope() {
				p.declared[x] = p.net.Domains[x]
			}
		}
	}
	return &Case{p, func() [][]int { return solutions }}
}

// fewSolutions is the most that a case has as a rule. Listing more takes time and shows little.
const fewSolutions = 12

// cut adds a constraint that keeps some of the solutions, and returns those.
func (p *parts) cut(r *rand.Rand, solutions [][]int) [][]int {
	kept := solutions[r.IntN(len(solutions))]
	c := randomRule(r, len(kept), func(x int) int { return kept[x] })
	if !holds(c, kept) {
		return solutions
	}
	before := len(solutions)
	if solutions = slices.DeleteFunc(solutions, func(s []int) bool { return !holds(c, s) }); len(solutions) < before {
		p.net.Constraints = append(p.net.Constraints, c)
	}
	return solutions
}

func holds(c network.Constraint, solution []int) bool {
	var values []int
	for _, x := range c.Scope() {
		values = append(values, solution[x])
	}
	return c.Holds(values)
}

// absorb narrows the domain of a variable by c, if c keeps it to a part of its range.
func (p *parts) absorb(c network.Constraint) bool {
	member, ok := c.(*network.Member)
	if !ok || len(member.Set) != 1 {
		return false
	}
	d, r := &p.net.Domains[member.Vars[0]], member.Set[0]
	if ok = d.Values == nil && d.Min <= r.Min && r.Max <= d.Max; ok {
		d.Min, d.Max = r.Min, r.Max
	}
	return ok
}

// embellish adds what a bare network lacks.
func (p *parts) embellish(r *rand.Rand) {
	n := len(p.declared)
	valueOf := func(x int) int { return p.net.Domains[x].At(r.IntN(p.net.Domains[x].Size())) }
	for range r.IntN(4) {
		p.soft = append(p.soft, preference{r.IntN(10), randomRule(r, n, valueOf)})
	}
	if d := &p.declared[r.IntN(n)]; r.IntN(30) == 0 && d.Values == nil && (d.Min < 0 || d.Max > 1) {
		d.Max += network.MaxDomain
	}
	if r.IntN(4) == 0 {
		for _, x := range r.Perm(n)[:1+r.IntN(n)] {
			p.guidance.Hint = append(p.guidance.Hint, network.Assignment{Var: x, Value: valueOf(x)})
		}
	}
	if r.IntN(4) == 0 {
		p.guidance.Branchings = []network.Branching{{
			Vars:   r.Perm(n)[:1+r.IntN(n)],
			Select: network.Selection(r.IntN(int(network.LargestMax) + 1)), Split: network.Split(r.IntN(int(network.UpperHalf) + 1)),
		}}
	}
}

// randomRule returns a comparison on a few of n variables, which their given values only just meet or miss.
func randomRule(r *rand.Rand, n int, valueOf func(x int) int) network.Constraint {
	vars := r.Perm(n)[:min(n, 1+r.IntN(4))]
	c := &network.Linear{Vars: vars}
	for _, x := range vars {
		coeff := []int{1, -1, 2, -3}[r.IntN(4)]
		c.Coeffs, c.Min = append(c.Coeffs, coeff), c.Min+coeff*valueOf(x)
	}
	switch c.Max = c.Min; r.IntN(5) {
	case 0:
		value := valueOf(vars[0])
		return &network.Member{Vars: vars[:1], Set: []network.Interval{{Min: value, Max: value + r.IntN(2)}}}
	case 1:
		c.Negated = true
	case 2:
		c.Min = -network.Unbounded
	case 3:
		c.Min, c.Max = c.Min+1, network.Unbounded
	}
	return c
}

// Solutions lists the solutions by brute force, in lexicographic order. Each has the
// values of the first variables of the Model; those determine the helpers that follow.
// The caller must not change them.
func (c *Case) Solutions() [][]int { return c.solutions() }

// Cost returns the cost of a solution, by the rules as they were drawn.
func (c *Case) Cost(solution []int) int64 {
	cost := c.net.Objective.At(solution)
	for _, p := range c.soft {
		if !holds(p.rule, solution) {
			cost += p.weight
		}
	}
	return int64(cost)
}

// String shows the case, a variable or a rule a line. Variables go by their numbers.
func (c *Case) String() string {
	var s strings.Builder
	fmt.Fprintln(&s, c.net.String())
	for x, d := range c.declared {
		if c.isPadded(x) {
			fmt.Fprintf(&s, "declare %d as %d..%d, and constrain it to its range\n", x, d.Min, d.Max)
		}
	}
	for _, p := range c.soft {
		fmt.Fprintf(&s, "prefer at weight %d: %s\n", p.weight, c.net.Describe(p.rule))
	}
	if c.guidance.Hint != nil || c.guidance.Branchings != nil {
		fmt.Fprintf(&s, "advise %+v\n", c.guidance)
	}
	return s.String()
}

func (p *parts) isPadded(x int) bool { return p.declared[x].Size() > p.net.Domains[x].Size() }
