// Package propagate is the fast constraint engine. At every node it runs
// propagators to a fixed point, and it branches where failures have been.
//
// A variable with values in 0..63 is small: its domain is one word in which a
// value is its own bit. Constraints on small variables compile to the
// propagators of this package, which work on whole words and use what the other
// constraints say about which variables differ. Any other constraint runs as
// its plain twin from package filter.
package propagate

import (
	"context"
	"slices"
	"sync"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// A Program is a compiled network. It is immutable.
type Program struct {
	net         *network.Network
	declared    network.Domains
	vars        []variable
	propagators []propagator
	impossible  bool // an all-different has too few values
	houses      []*house
	slots       []*house // the house of each of the first words of a worker's memory
	layers      int      // of all diagrams; each has further words
	triggers    *triggers
	workers     sync.Pool

	// For branching.
	initial weights // before any failure
	values  uint64  // of all houses
	ratings *ratings
}

// A variable lists what must happen when its domain shrinks.
type variable struct {
	peers       []int32 // small variables that differ from this small one, ascending
	memberships []membership
	links       []link
	watches     []watch
	places      *ratingsBySize // for branching on the places of one of its values
	unlike      [][]int        // the all-differents with it that are not all small
}

// A watch names up to 64 propagators: bits of one word of the dirty set.
type watch struct {
	word int
	mask uint64
}

// A propagator is like a filter.Filter. When it runs, the value of each fixed
// variable has left the domains of its peers.
type propagator interface {
	propagate(w *worker) outcome
	scope() []int32
}

// A compiler holds what is needed only while a Program is made.
type compiler struct {
	*Program
	relations map[[2]int32]*relation // by variables, the lower first
	cliques   [][]int32              // the small all-differents
	memberOf  [][]int                // by variable, its cliques
	members   []int                  // by clique, scratch for groups
	sums      []equation
	others    []network.Constraint
	distinct  map[string]*diagram.Diagram // by the edges of a diagram on a clique: what withoutRepeats makes of it
}

// Compile prepares a network for search.
func Compile(ctx context.Context, net *network.Network) (*Program, error) {
	c := &compiler{
		Program:   &Program{net: net, declared: net.Declared(), vars: make([]variable, len(net.Variables))},
		memberOf:  make([][]int, len(net.Variables)),
		relations: map[[2]int32]*relation{},
		distinct:  map[string]*diagram.Diagram{},
	}
	for _, constraint := range net.Constraints {
		if err := stop.Poll(ctx); err != nil {
			return nil, err
		}
		c.classify(constraint)
	}
	c.addLinks()
	for x := range c.vars {
		slices.Sort(c.vars[x].peers)
		c.vars[x].peers = slices.Compact(c.vars[x].peers)
	}
	for _, phase := range []func(context.Context){c.addHouses, c.addImpliedSums, c.addSubsets, c.addSums, c.addOthers} {
		if phase(ctx); stop.Poll(ctx) != nil {
			return nil, ctx.Err()
		}
	}
	c.addWatches()
	c.addWeights()
	c.dropHousePeers()
	return c.Program, nil
}

func (c *compiler) classify(constraint network.Constraint) {
	vars := constraint.Scope()
	if all, ok := constraint.(*network.AllDifferent); ok {
		c.addAllDifferent(all)
		return
	}
	if !c.small(vars) {
		c.others = append(c.others, constraint)
		return
	}
	forth, _, binary := filter.Binary(c.net, constraint)
	if binary {
		c.relate(forth)
	}
	if e, ok := asEquation(constraint); ok {
		c.sums = append(c.sums, e)
	} else if !binary {
		c.others = append(c.others, constraint)
	}
}

func (c *compiler) small(vars []int) bool {
	return !slices.ContainsFunc(vars, func(x int) bool { return !c.net.Variables[x].Small })
}

// shortEquation is the most terms with which a weighted sum is filtered exactly,
// besides by its bounds.
const shortEquation = 10

// addOthers compiles the constraints that have no propagator of their own kind.
func (c *compiler) addOthers(ctx context.Context) {
	for _, constraint := range c.others {
		if stop.Poll(ctx) != nil {
			return
		}
		vars := narrowed(constraint.Scope())
		if linear, ok := constraint.(*network.Linear); ok && !linear.Negated && c.small(linear.Vars) {
			if c.addWeightedSum(linear); linear.Min != linear.Max || len(vars) > shortEquation {
				continue
			}
		}
		if forth, back, ok := filter.Binary(c.net, constraint); ok {
			c.propagators = append(c.propagators, plain{forth, vars}, plain{back, vars})
			continue
		}
		f := filter.For(c.net, constraint)
		if d, ok := f.(filter.Paths); ok && c.small(d.Vars) && d.Nodes > 0 {
			c.addPaths(d.Diagram)
		} else {
			c.propagators = append(c.propagators, plain{f, vars})
		}
	}
}

// addWatches subscribes each propagator to its variables.
func (c *compiler) addWatches() {
	for i, p := range c.propagators {
		for _, x := range p.scope() {
			v := &c.vars[x]
			if n := len(v.watches); n == 0 || v.watches[n-1].word != i/64 {
				v.watches = append(v.watches, watch{word: i / 64})
			}
			v.watches[len(v.watches)-1].mask |= 1 << (i % 64)
		}
	}
}

// plain runs a filter as a propagator.
type plain struct {
	filter.Filter
	vars []int32
}

func (p plain) propagate(w *worker) outcome { return outcome{ok: p.Filter.Filter(&w.Store)} }
func (p plain) scope() []int32              { return p.vars }

func narrowed(vars []int) []int32 {
	out := make([]int32, len(vars))
	for i, x := range vars {
		out[i] = int32(x)
	}
	return out
}
