package csp_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/csp"
)

// A sample is a random model, with each constraint stated a second time as a
// plain function, so that brute force owes nothing to the package.
type sample struct {
	*rand.Rand
	b       csp.Builder
	domains [][]int
	checks  []func(s []int) bool
	costs   []csp.Term
	text    []string
	repeats bool // some scope has a variable twice
}

// constraintKinds lists the ways to add a random constraint to a sample.
var constraintKinds = map[string]func(*sample){
	"all-different": func(m *sample) { m.allDifferent(m.scope(5)) },
	"relation":      (*sample).relation,
	"predicate":     (*sample).predicate,
	"table":         (*sample).table,
	"linear":        (*sample).linear,
	"sum":           (*sample).sum,
	"element":       (*sample).element,
	"automaton":     (*sample).automaton,
}

func newSample(seed uint64) *sample { return &sample{Rand: rand.New(rand.NewPCG(seed, 1))} }

// declareMixed declares a few variables, with domains of every representation.
func (m *sample) declareMixed() {
	style, wide := m.IntN(4), m.IntN(5) == 0
	for x := range m.IntN(6) {
		var values []int
		switch {
		case wide && x < 2-style%2:
			values = span(-3, 62+m.IntN(8))
		case style == 0:
			values = span(1, 4)
		case m.IntN(60) > 0:
			for range 1 + m.IntN(5) {
				values = append(values, [][]int{span(0, 5), span(-3, 4), {0, 1, 2, 31, 62, 63, 64}}[style-1][m.IntN(6+style/2)])
			}
		}
		if wide && x > 2 {
			break
		}
		m.declare(values)
	}
}

func span(low, high int) []int {
	var values []int
	for v := low; v <= high; v++ {
		values = append(values, v)
	}
	return values
}

func (m *sample) declare(values []int) {
	m.b.Var(fmt.Sprint("x", len(m.domains)%3), values...)
	m.domains = append(m.domains, slices.Compact(slices.Sorted(slices.Values(values))))
}

// scope picks up to n variables, now and then with a repeat.
func (m *sample) scope(n int) []csp.Var {
	var vars []csp.Var
	for _, x := range m.Perm(len(m.domains))[:min(len(m.domains), max(m.IntN(n+1), m.IntN(n+1)))] {
		vars = append(vars, csp.Var(x))
	}
	if len(vars) > 1 && m.IntN(10) == 0 {
		vars[0], m.repeats = vars[len(vars)-1], true
	}
	return vars
}

// value returns a value that x probably has.
func (m *sample) value(x csp.Var) int {
	if len(m.domains[x]) == 0 || m.IntN(12) == 0 {
		return m.IntN(9) - 2
	}
	return m.domains[x][m.IntN(len(m.domains[x]))]
}

func (m *sample) state(text string, vars []csp.Var, holds func(t []int) bool) {
	m.text = append(m.text, fmt.Sprint(text, " on ", vars))
	tuple := make([]int, len(vars))
	m.checks = append(m.checks, func(s []int) bool {
		for i, x := range vars {
			tuple[i] = s[x]
		}
		return holds(tuple)
	})
}

// hash scatters its arguments.
func hash(salt uint64, values ...int) uint64 {
	for _, v := range values {
		salt = (salt ^ uint64(v)) * 0x9e3779b97f4a7c15
		salt ^= salt >> 29
	}
	return salt >> 8
}

func (m *sample) allDifferent(vars []csp.Var) {
	m.b.AllDifferent(vars...)
	m.state("all-different", vars, func(t []int) bool {
		for i, v := range t {
			if slices.Contains(t[:i], v) {
				return false
			}
		}
		return true
	})
}

func (m *sample) relate(text string, x, y csp.Var, allows func(a, b int) bool) {
	m.b.Relation(x, y, allows)
	m.repeats = m.repeats || x == y
	m.state(text, []csp.Var{x, y}, func(t []int) bool { return allows(t[0], t[1]) })
}

func (m *sample) relation() {
	if n := len(m.domains); n > 0 {
		salt, style := m.Uint64(), m.IntN(4)
		m.relate(fmt.Sprint("relation ", style), csp.Var(m.IntN(n)), csp.Var(m.IntN(n)), func(a, b int) bool {
			return []bool{a < b, a == b, a-b != 1 && b-a != 1, hash(salt, a, b)%3 > 0}[style]
		})
	}
}

func (m *sample) predicate() {
	vars, salt := m.scope(4), m.Uint64()
	allows := func(t []int) bool { return hash(salt, t...)%3 > 0 }
	m.b.Predicate(vars, allows)
	m.state("predicate", vars, allows)
}

func (m *sample) table() {
	vars := m.scope(4)
	tuples := make([][]int, m.IntN(25))
	for i := range tuples {
		for _, x := range vars {
			tuples[i] = append(tuples[i], m.value(x))
		}
	}
	m.b.Table(vars, tuples)
	m.state(fmt.Sprint("table ", tuples), vars, func(t []int) bool {
		return slices.ContainsFunc(tuples, func(row []int) bool { return slices.Equal(row, t) })
	})
}

func (m *sample) linear() { m.randomSum(func() int { return m.IntN(9) - 4 }, csp.Op(m.IntN(4))) }

func (m *sample) sum() {
	m.randomSum(func() int { return []int{1, 1, 1, -1}[m.IntN(4)] }, csp.Op(max(0, m.IntN(9)-5)))
}

func (m *sample) randomSum(coeff func() int, op csp.Op) {
	var terms []csp.Term
	constant := 0
	for _, x := range m.scope(6) {
		terms = append(terms, csp.Term{Coeff: coeff(), Var: x})
		constant += terms[len(terms)-1].Coeff * m.value(x)
	}
	m.compare(terms, op, constant)
}

func (m *sample) compare(terms []csp.Term, op csp.Op, constant int) {
	m.b.Linear(terms, op, constant)
	m.text = append(m.text, fmt.Sprint("linear ", terms, op, constant))
	m.checks = append(m.checks, func(s []int) bool {
		sum := total(terms, s)
		return [...]bool{csp.Equal: sum == constant, csp.NotEqual: sum != constant, csp.AtMost: sum <= constant, csp.AtLeast: sum >= constant}[op]
	})
}

func total(terms []csp.Term, s []int) int {
	sum := 0
	for _, t := range terms {
		sum += t.Coeff * s[t.Var]
	}
	return sum
}

func (m *sample) element() {
	if n := len(m.domains); n > 0 {
		array, first, index, result := m.scope(4), m.IntN(3)-1, csp.Var(m.IntN(n)), csp.Var(m.IntN(n))
		m.b.Element(array, first, index, result)
		m.state(fmt.Sprint("element from ", first), append([]csp.Var{index, result}, array...), func(t []int) bool {
			at := t[0] - first
			return at >= 0 && at < len(array) && t[2+at] == t[1]
		})
	}
}

func (m *sample) automaton() { m.automatonOn(m.scope(5)) }

func (m *sample) automatonOn(vars []csp.Var) {
	salt := m.Uint64()
	a := csp.Automaton{
		Start: -1,
		Next: func(position, state, value int) (int, bool) {
			h := hash(salt, position, state, value)
			return int(h%4) - 1, h%11 > 0
		},
		Accept: func(state int) bool { return hash(salt, state)%4 > 0 },
	}
	m.b.Automaton(vars, a)
	m.state("automaton", vars, func(t []int) bool {
		state, ok := a.Start, true
		for i := 0; ok && i < len(t); i++ {
			state, ok = a.Next(i, state, t[i])
		}
		return ok && a.Accept(state)
	})
}

// build adds an objective, and half the time narrows the model.
func (m *sample) build() (*csp.Model, error) {
	for _, x := range m.scope(5) {
		m.costs = append(m.costs, csp.Term{Coeff: m.IntN(11) - 5, Var: x})
	}
	m.b.Minimize(m.costs...)
	for x := range m.domains {
		if hash(uint64(len(m.costs)), x, len(m.domains[x]))%4 == 0 {
			m.b.Helper(csp.Var(x)) // whether or not the others determine it
		}
	}
	model, err := m.b.Build()
	if err != nil || m.IntN(2) == 0 {
		return model, err
	}
	salt := m.Uint64()
	keep := func(x csp.Var, value int) bool { return hash(salt, int(x), value)%12 > 0 }
	for x := range m.domains {
		m.domains[x] = slices.DeleteFunc(m.domains[x], func(v int) bool { return !keep(csp.Var(x), v) })
	}
	return model.Narrow(keep), nil
}

func (m *sample) holds(s []int) bool {
	return !slices.ContainsFunc(m.checks, func(check func([]int) bool) bool { return !check(s) })
}

// assignments yields all, in lexicographic order and in one slice.
func (m *sample) assignments(yield func([]int) bool) {
	s := make([]int, len(m.domains))
	var extend func(x int) bool
	extend = func(x int) bool {
		if x == len(s) {
			return yield(s)
		}
		return !slices.ContainsFunc(m.domains[x], func(v int) bool { s[x] = v; return !extend(x + 1) })
	}
	extend(0)
}

func (m *sample) String() string { return fmt.Sprintf("domains %v, %q", m.domains, m.text) }
