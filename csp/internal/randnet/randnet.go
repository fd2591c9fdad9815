// Package randnet makes small random constraint networks, and solves them by
// brute force.
//
// A network grows around a planted solution. Each constraint picks values that
// satisfy it, and then asks for variables that have those values there. Some
// requests are answered with the wrong value, which leaves about half of the
// networks without a solution.
package randnet

import (
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Network keeps the invariants that package network states.
type Network struct {
	Domains     []network.Domain
	Constraints []network.Constraint
	Objective   *network.Linear // never nil; it may have no terms
}

// New returns the network for a seed. It has one to five constraints of any kinds.
func New(seed uint64) *Network {
	g := newGenerator(seed)
	for left := 1 + g.IntN(5); left > 0; left-- {
		g.allot(left)
		g.add(g.constraint(Kind(g.IntN(int(NumKinds)))))
	}
	return g.finish()
}

// Of returns a network whose last constraint has the given kind. Any others
// are memberships, which keep a wide variable to a few values.
func Of(kind Kind, seed uint64) *Network {
	g := newGenerator(seed)
	g.allot(1)
	g.add(g.constraint(kind))
	return g.finish()
}

// space bounds the number of assignments that brute force tries.
const space = 1 << 11

type generator struct {
	*rand.Rand
	Network
	planted []int // by variable
	room    int   // the factor by which the number of assignments may still grow
	reserve int   // the part of room that is kept for later constraints
	noise   int   // the percentage of requests that get a wrong value
	scale   int   // free values lie within a few times this
}

func newGenerator(seed uint64) *generator {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0x6e6574)), room: space, scale: 1}
	if !g.oneIn(5) {
		g.noise = 10 + g.IntN(70)
	}
	if g.oneIn(6) {
		g.scale = []int{7, 100, 5000}[g.IntN(3)]
	}
	return g
}

// allot shares the room among the constraints still to come, favouring the next.
func (g *generator) allot(left int) { g.reserve = min(g.room, 1<<(left-1)) }

func (g *generator) add(c network.Constraint) { g.Constraints = append(g.Constraints, c) }

func (g *generator) finish() *Network {
	g.Objective = &network.Linear{}
	for x := range g.Domains {
		if g.oneIn(2) {
			g.Objective.Vars, g.Objective.Coeffs = append(g.Objective.Vars, x), append(g.Objective.Coeffs, g.coefficient())
		}
	}
	if len(g.Domains) > 0 && g.oneIn(200) {
		g.Domains[g.IntN(len(g.Domains))] = network.Domain{Min: 1, Max: 0}
	}
	return &g.Network
}

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) between(low, high int) int { return low + g.IntN(high-low+1) }

// lies decides whether to depart from the planted solution.
func (g *generator) lies() bool { return g.IntN(100) < g.noise }

func (g *generator) value() int { return g.between(-2*g.scale, 4*g.scale) }

func (g *generator) size() int { return g.IntN(3*g.scale + 1) }

func (g *generator) coefficient() int {
	return g.between(1, []int{1, 3, 4 * g.scale}[g.IntN(3)]) * (1 - 2*g.IntN(2))
}

// The ranges that a constraint may demand of a variable.
var (
	boolean  = network.Interval{Min: 0, Max: 1}
	natural  = network.Interval{Min: 0, Max: network.MaxSum}
	anything = network.Interval{Min: -network.MaxSum, Max: network.MaxSum}
)

// variable returns an old or a new variable whose domain lies within a range,
// and whose planted value is the one wanted, noise apart.
func (g *generator) variable(within network.Interval, wanted int) int {
	if g.lies() {
		wanted = min(max(wanted+g.between(1, 3)*(1-2*g.IntN(2)), within.Min), within.Max)
	}
	if x, ok := g.old(func(x int) bool { return g.planted[x] == wanted && g.fits(x, within) }); ok {
		return x
	}
	return g.declare(within, wanted)
}

// some returns an old variable within a range, or a new one with the given value.
func (g *generator) some(within network.Interval, value int) int {
	if x, ok := g.old(func(x int) bool { return g.fits(x, within) }); ok {
		return x
	}
	return g.declare(within, value)
}

func (g *generator) fits(x int, within network.Interval) bool {
	d := g.Domains[x]
	return within.Min <= d.Min && d.Max <= within.Max && max(-d.Min, d.Max) < 1<<14 // so that products stay small
}

// old may pick a suitable variable: the more surely, the less room is left.
func (g *generator) old(suits func(x int) bool) (picked int, ok bool) {
	if g.room >= 2*g.reserve && !g.oneIn(3) {
		return 0, false
	}
	seen := 0
	for x := range g.Domains {
		if suits(x) {
			if seen++; g.oneIn(seen) {
				picked = x
			}
		}
	}
	return picked, seen > 0
}

// declare adds a variable with a planted value.
func (g *generator) declare(within network.Interval, value int) int {
	size := []int{1, 2, 2, 3, 3, 3, 4, 4, 5, 7}[g.IntN(10)]
	if g.oneIn(60) {
		size = g.between(60, 140)
	}
	size = max(1, min(size, g.room/g.reserve))
	low := max(value-g.IntN(size), within.Min)
	d := network.Domain{Min: low, Max: min(low+size-1, within.Max)}
	size = d.Max - d.Min + 1
	x := len(g.Domains)
	switch {
	case within == boolean:
	case g.oneIn(4):
		values := []int{value}
		for range size - 1 {
			values = append(values, max(value+g.between(-4*g.scale, 4*g.scale), within.Min))
		}
		slices.Sort(values)
		values = slices.Compact(values)
		if d = (network.Domain{Min: values[0], Max: values[len(values)-1]}); d.Max-d.Min >= len(values) {
			d.Values = values
		}
	case g.scale > 1 && g.oneIn(3):
		g.add(&network.Member{Vars: network.Vars{x}, Set: []network.Interval{{Min: d.Min, Max: d.Max}}})
		d.Min, d.Max = max(d.Min-g.IntN(2*g.scale), within.Min), d.Max+g.IntN(2*g.scale)
	}
	g.room /= size
	g.Domains, g.planted = append(g.Domains, d), append(g.planted, value)
	return x
}

// free returns n variables whose values do not matter.
func (g *generator) free(n int) network.Vars {
	vars := make(network.Vars, n)
	for i := range vars {
		vars[i] = g.some(anything, g.value())
	}
	return vars
}

// having returns a variable for each value.
func (g *generator) having(values ...int) network.Vars {
	vars := make(network.Vars, len(values))
	for i, value := range values {
		vars[i] = g.variable(anything, value)
	}
	return vars
}

// at returns the planted values of the variables.
func (g *generator) at(vars []int) []int {
	values := make([]int, len(vars))
	for i, x := range vars {
		values[i] = g.planted[x]
	}
	return values
}

// literal returns a literal with the given truth.
func (g *generator) literal(truth bool) network.Literal {
	x := g.some(boolean, g.IntN(2))
	return network.Literal{Var: x, Negated: ((g.planted[x] == 1) != truth) != g.lies()}
}
