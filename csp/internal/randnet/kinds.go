package randnet

import (
	"maps"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Kind is a type of constraint; `for kind := range NumKinds` visits them all.
type Kind int

// The kinds, named as the types of package network are.
const (
	AllDifferent Kind = iota
	Relation
	Predicate
	Table
	Linear
	Element
	Automaton
	Clause
	Member
	Conditional
	Reified
	Extremum
	Abs
	Product
	Quotient
	Remainder
	Inverse
	Circuit
	Packing
	Lex
	NoOverlap
	NoOverlap2D
	Cumulative
	NumKinds
)

func (g *generator) constraint(kind Kind) network.Constraint {
	return [NumKinds]func() network.Constraint{
		AllDifferent: g.allDifferent, Relation: g.relation, Predicate: g.predicate, Table: g.table,
		Linear: g.linear, Element: g.element, Automaton: g.automaton,
		Clause: g.clause, Member: g.member, Conditional: g.conditional, Reified: g.reified,
		Extremum: g.extremum, Abs: g.abs, Product: g.product, Quotient: g.quotient, Remainder: g.remainder,
		Inverse: g.inverse, Circuit: g.circuit, Packing: g.packing, Lex: g.lex,
		NoOverlap: g.noOverlap, NoOverlap2D: g.noOverlap2D, Cumulative: g.cumulative,
	}[kind]()
}

// length returns the length of an array, which is seldom 0.
func (g *generator) length(most int) int {
	if g.oneIn(25) {
		return 0
	}
	return max(g.between(1, most), g.between(1, most))
}

// first returns the index of an array's first entry.
func (g *generator) first() int { return []int{0, 0, 1, 1, -2, 3}[g.IntN(6)] }

func shifted(values []int, by int) []int {
	for i := range values {
		values[i] += by
	}
	return values
}

func (g *generator) allDifferent() network.Constraint {
	n := g.length(6)
	return &network.AllDifferent{Vars: g.having(shifted(g.Perm(n + g.IntN(2))[:n], g.value())...)}
}

// scramble is a fixed pseudorandom function.
func scramble(salt uint64, values ...int) int {
	for _, value := range values {
		salt = (salt ^ uint64(value)) * 0x9e3779b97f4a7c15
		salt ^= salt >> 29
	}
	return int(salt >> 40)
}

// allows returns a random function that accepts the planted values of vars.
func (g *generator) allows(vars []int) func(values []int) bool {
	salt, odds, planted := g.Uint64(), g.between(2, 5), g.at(vars)
	if g.lies() {
		odds *= 4
		return func(values []int) bool { return scramble(salt, values...)%odds == 0 }
	}
	return func(values []int) bool { return scramble(salt, values...)%odds == 0 || slices.Equal(values, planted) }
}

func (g *generator) relation() network.Constraint {
	vars := g.free(2)
	allows := g.allows(vars)
	return &network.Relation{Vars: vars, Allows: func(a, b int) bool { return allows([]int{a, b}) }}
}

func (g *generator) predicate() network.Constraint {
	vars := g.free(g.length(3))
	return &network.Predicate{Vars: vars, Allows: g.allows(vars)}
}

func (g *generator) table() network.Constraint {
	c := &network.Table{Vars: g.free(g.length(4))}
	if !g.lies() {
		c.Tuples = append(c.Tuples, g.at(c.Vars))
	}
	for range g.IntN(10) {
		tuple := g.at(c.Vars)
		for i := range tuple {
			tuple[i] += g.between(-1, 1) * g.between(1, 2)
		}
		c.Tuples = append(c.Tuples, tuple)
	}
	slices.SortFunc(c.Tuples, slices.Compare)
	c.Tuples = slices.CompactFunc(c.Tuples, slices.Equal)
	return c
}

func (g *generator) linear() network.Constraint {
	c := &network.Linear{}
	booleans := g.oneIn(4)
	for range g.length(5) {
		var x int
		if booleans {
			x = g.some(boolean, g.IntN(2))
		} else {
			x = g.free(1)[0]
		}
		if !slices.Contains(c.Vars, x) {
			c.Vars, c.Coeffs = append(c.Vars, x), append(c.Coeffs, g.coefficient())
		}
	}
	sum := c.At(g.planted)
	if g.lies() {
		sum += g.between(-9, 9) * g.scale
	}
	c.Min, c.Max = sum, sum
	switch g.IntN(6) {
	case 0:
		c.Min, c.Max = -network.Unbounded, sum+g.IntN(2)
	case 1:
		c.Min, c.Max = sum-g.IntN(2), network.Unbounded
	case 2:
		c.Min, c.Max = sum-g.IntN(3), sum+g.IntN(3)
	case 3:
		if c.Negated = true; !g.lies() {
			c.Min += 1 - 2*g.IntN(2)
			c.Max = c.Min
		}
	}
	return c
}

func (g *generator) element() network.Constraint {
	array, first := g.free(g.length(4)), g.first()
	if len(array) == 0 {
		return &network.Element{Vars: g.free(2), First: first}
	}
	at := g.IntN(len(array))
	return &network.Element{Vars: slices.Concat(g.having(first+at), array, g.having(g.planted[array[at]])), First: first}
}

func (g *generator) automaton() network.Constraint {
	c := &network.Automaton{Vars: g.free(g.length(5)), Start: g.IntN(3)}
	salt, states, planted := g.Uint64(), g.between(2, 4), g.at(c.Vars)
	c.Next = func(position, state, value int) (int, bool) {
		n := scramble(salt, position%2, state, value)
		return n % states, n/states%3 != 0 || value == planted[position]
	}
	last := c.Start
	for position, value := range planted {
		last, _ = c.Next(position, last, value)
	}
	if g.lies() {
		last = -1
	}
	c.Accept = func(state int) bool { return state == last || scramble(salt, state)%4 == 0 }
	return c
}

func (g *generator) clause() network.Constraint {
	c := &network.Clause{}
	n := g.length(3)
	for _, i := range g.Perm(n) {
		l := g.literal(i == 0 || g.oneIn(4))
		c.Vars, c.Negated = append(c.Vars, l.Var), append(c.Negated, l.Negated)
	}
	return c
}

func (g *generator) member() network.Constraint {
	c := &network.Member{Vars: g.free(1)}
	planted := g.planted[c.Vars[0]]
	values := map[int]bool{}
	if !g.lies() {
		values[planted] = true
	}
	for range g.IntN(6) {
		values[planted+g.between(-5, 5)] = true
	}
	for _, value := range slices.Sorted(maps.Keys(values)) {
		if last := len(c.Set) - 1; last >= 0 && c.Set[last].Max == value-1 {
			c.Set[last].Max = value
		} else {
			c.Set = append(c.Set, network.Interval{Min: value, Max: value})
		}
	}
	if len(c.Set) > 0 && g.oneIn(5) {
		c.Set[0].Min -= 3 * g.scale
	}
	if len(c.Set) > 0 && g.oneIn(5) {
		c.Set[len(c.Set)-1].Max += 3 * g.scale
	}
	return c
}

// loosely returns a constraint that the planted solution may well break.
func (g *generator) loosely(kind Kind) network.Constraint {
	noise := g.noise
	g.noise = max(noise, 30)
	defer func() { g.noise = noise }()
	return g.constraint(kind)
}

func (g *generator) holds(c network.Constraint) bool { return c.Holds(g.at(c.Scope())) }

func (g *generator) conditional() network.Constraint {
	condition := g.literal(g.oneIn(2)) // first, while there is room for it to be open
	kind := Kind(g.IntN(int(NumKinds)))
	if condition.TrueAt(g.planted[condition.Var]) {
		return &network.Conditional{If: condition, Then: g.constraint(kind)}
	}
	return &network.Conditional{If: condition, Then: g.loosely(kind)}
}

func (g *generator) reified() network.Constraint {
	truth := g.literal(true)
	of := g.loosely([]Kind{Linear, Linear, Clause, Member}[g.IntN(4)])
	truth.Negated = truth.Negated == g.holds(of)
	return &network.Reified{Truth: truth, Of: of}
}

func (g *generator) extremum() network.Constraint {
	vars, greatest := g.free(max(1, g.length(4))), g.oneIn(2)
	result := slices.Min(g.at(vars))
	if greatest {
		result = slices.Max(g.at(vars))
	}
	return &network.Extremum{Vars: append(vars, g.having(result)...), Greatest: greatest}
}

func (g *generator) abs() network.Constraint {
	x := g.free(1)[0]
	return &network.Abs{Vars: append(network.Vars{x}, g.having(max(g.planted[x], -g.planted[x]))...)}
}

// operation returns the variables x, y and f(x, y); f is not called with y = 0.
func (g *generator) operation(f func(x, y int) int) network.Vars {
	vars := append(g.free(1), g.some(anything, g.value()/g.between(1, g.scale)))
	if g.planted[vars[1]] == 0 {
		return append(vars, g.having(0)...)
	}
	return append(vars, g.having(f(g.planted[vars[0]], g.planted[vars[1]]))...)
}

func (g *generator) product() network.Constraint {
	return &network.Product{Vars: g.operation(func(x, y int) int { return x * y })}
}

func (g *generator) quotient() network.Constraint {
	return &network.Quotient{Vars: g.operation(func(x, y int) int { return x / y })}
}

func (g *generator) remainder() network.Constraint {
	return &network.Remainder{Vars: g.operation(func(x, y int) int { return x % y })}
}

func (g *generator) inverse() network.Constraint {
	c := &network.Inverse{FirstF: g.first(), FirstG: g.first()}
	f := g.Perm(g.length(4))
	back := make([]int, len(f))
	for i, j := range f {
		back[j] = i
	}
	c.Vars = g.having(append(shifted(f, c.FirstG), shifted(back, c.FirstF)...)...)
	return c
}

func (g *generator) circuit() network.Constraint {
	c := &network.Circuit{First: g.first(), Partial: g.oneIn(2)}
	tour := g.Perm(g.length(6))
	next := make([]int, len(tour))
	for node := range next {
		next[node] = node
	}
	if c.Partial {
		tour = tour[g.IntN(len(tour)+1)*g.IntN(2):]
	}
	for i, node := range tour {
		next[node] = tour[(i+1)%len(tour)]
	}
	c.Vars = g.having(shifted(next, c.First)...)
	return c
}

func (g *generator) packing() network.Constraint {
	c := &network.Packing{Sizes: make([]int, g.length(4)), First: g.first()}
	bins, loads := make([]int, len(c.Sizes)), make([]int, g.length(3))
	for item := range bins {
		if c.Sizes[item] = g.size(); len(loads) > 0 {
			bins[item] = g.IntN(len(loads))
			loads[bins[item]] += c.Sizes[item]
		}
	}
	c.Vars = g.having(append(shifted(bins, c.First), loads...)...)
	return c
}

func (g *generator) lex() network.Constraint {
	a := g.free(g.length(3))
	b := g.at(a)
	if len(b) > 0 && !g.oneIn(4) {
		at := g.IntN(len(b))
		b[at]++
		shifted(b[at+1:], -g.IntN(3))
	}
	return &network.Lex{Vars: append(a, g.having(b...)...), Strict: g.oneIn(2)}
}
