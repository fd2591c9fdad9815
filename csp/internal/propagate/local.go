package propagate

// Local propagators. A rule is a pure function from the domains of a few small
// variables to narrower ones.

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// A rule narrows domains in place. Once each has one value, its outcome is exact.
type rule interface {
	narrow(s *scratch, domains []uint64) outcome
}

type outcome struct {
	ok       bool
	final    bool   // a second run would find little or nothing, and could not fail on fixed variables
	required uint64 // values that some open variable of a clique must take
}

// scratch is the space in which rules work.
type scratch struct {
	domains           []uint64
	open, kept, trial [network.WordBits]uint64
	extremes          []extremes
	terms             [fewOpen]term
	marks             []uint8
	fixed             []int32
}

// A local propagator runs a rule.
type local struct {
	vars          []int32
	rule          rule
	intersections intersections
}

func (c *compiler) addLocal(vars []int32, r rule, s intersections) {
	c.propagators = append(c.propagators, &local{vars, r, s})
}

func (p *local) scope() []int32 { return p.vars }

func (p *local) propagate(w *worker) outcome {
	domains := slices.Grow(w.scratch.domains[:0], len(p.vars))[:len(p.vars)]
	w.scratch.domains = domains
	for i, x := range p.vars {
		domains[i] = w.Domains[x]
	}
	result := p.rule.narrow(&w.scratch, domains)
	if !result.ok {
		return result
	}
	w.keepEach(p.vars, domains)
	for required := result.required; required != 0; required &= required - 1 {
		over := ^uint64(0)
		for i, d := range domains {
			over &= p.intersections.over[i] | (d>>(lowest(required)&63)&1 - 1)
		}
		w.lock(&p.intersections, over, required&-required)
	}
	return result
}
