// Package constraint states the constraints of a network in an integer store:
// as clauses, edges and sums where it can, and otherwise as propagators.
//
// Any constraint can be posted under a guard, a literal without which it does not
// apply. Helper variables never exclude a solution, but need not be functions of it.
package constraint

import (
	"context"
	"fmt"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/stop"
)

type (
	// Lit is a literal of the store.
	Lit = integer.Lit
	// Int is an integer of the store.
	Int = integer.Int
	// Fact is a bound or a literal of the store.
	Fact = integer.Fact
)

// A Model is a store that holds a network.
type Model struct {
	*integer.Store
	// Rows holds, if Load was asked for them, linear inequalities that every solution satisfies.
	Rows []Row
	// Separators stand for further rows, which are too many to list.
	Separators []Separator

	variables
	ctx      context.Context // of the loading
	guard    Lit             // of the constraint being posted
	relaxing bool            // whether to gather Rows
	optional int             // how many more clauses may be added that only strengthen propagation
	edges    map[[2]integer.Var][]guardedLength
	literals []Lit // scratch
}

// maxOptional bounds the clauses that only strengthen propagation.
const maxOptional = 1 << 21

// Load posts a network. The store is refuted if that alone shows there to be no solution.
func Load(ctx context.Context, domains []network.Domain, constraints []network.Constraint, seed uint64, relaxing bool) (*Model, error) {
	m := &Model{
		ctx: ctx, Store: integer.New(seed), guard: integer.True, relaxing: relaxing,
		optional: maxOptional, edges: map[[2]integer.Var][]guardedLength{},
	}
	m.declare(domains, constraints)
	for pass := range numPasses {
		for i, c := range constraints {
			if m.Refuted() {
				return m, nil
			}
			if passOf(c) != pass {
				continue
			}
			if i%16 == 0 || len(c.Scope()) > 3 {
				if err := stop.Poll(ctx); err != nil {
					return nil, err
				}
			}
			m.post(c)
		}
		if pass == sumPass {
			if conflict, _, _ := m.Propagate(); conflict != nil {
				m.Clause()
			}
		}
	}
	for x := range domains {
		if !m.Refuted() && m.ints[x] == undefined && m.lits[x] == undefinedLit {
			m.define(x)
		}
	}
	m.edges = nil
	return m, nil
}

// Constraints are posted in passes. Holes are cheapest while a variable has no literals, and
// a Boolean that stands for a bound or a value can be that very literal until it has been used.
// The sums narrow the variables before other constraints give literals to their values.
// All-different comes last, when it is known which values have literals anyway.
const (
	domainPass = iota
	literalPass
	sumPass
	mainPass
	distinctPass
	numPasses
)

func passOf(c network.Constraint) int {
	switch c := c.(type) {
	case *network.Member:
		return domainPass
	case *network.Linear:
		if len(c.Vars) == 1 {
			return domainPass
		}
		return sumPass
	case *network.AllDifferent:
		return distinctPass
	case *network.Reified:
		if len(c.Of.Scope()) == 1 {
			return literalPass
		}
	}
	return mainPass
}

func (m *Model) post(c network.Constraint) {
	switch c := c.(type) {
	case *network.Conditional:
		m.when(m.literal(c.If), func() { m.post(c.Then) })
	case *network.Reified:
		m.reified(c)
	case *network.Clause:
		m.clause(m.literalsOf(c)...)
	case *network.Member:
		m.within(m.Int(c.Vars[0]), c.Set)
	case *network.Linear:
		m.linear(c, true)
	case *network.AllDifferent:
		m.allDifferent(m.Ints(c.Vars))
	case *network.Inverse:
		m.inverse(c)
	case *network.Circuit:
		m.circuit(c)
	case *network.Element:
		m.element(c)
	case *network.Extremum:
		m.extremum(c)
	case *network.Abs:
		m.abs(m.Int(c.Vars[0]), m.Int(c.Vars[1]))
	case *network.Product:
		m.product(m.Int(c.Vars[0]), m.Int(c.Vars[1]), m.Int(c.Vars[2]))
	case *network.Quotient:
		m.division(c.Vars, false)
	case *network.Remainder:
		m.division(c.Vars, true)
	case *network.Packing:
		m.packing(c)
	case *network.Lex:
		m.lex(c)
	case *network.NoOverlap:
		m.noOverlap(c)
	case *network.NoOverlap2D:
		m.noOverlap2D(c)
	case *network.Cumulative:
		m.cumulative(m.tasks(c.Vars[:len(c.Vars)-1], network.CumulativeVars), m.Int(c.Vars[len(c.Vars)-1]))
	case *network.Table:
		m.table(c)
	case *network.Automaton, *network.Relation, *network.Predicate:
		m.tabulate(c)
	default:
		panic(fmt.Sprintf("lcg: no way to post a %s", c.Kind()))
	}
}

// when posts constraints under one more guard.
func (m *Model) when(l Lit, post func()) {
	outer := m.guard
	if m.guard = m.and(outer, l); !m.IsFalse(m.guard) && !m.Refuted() {
		post()
	}
	m.guard = outer
}

// unconditional reports whether the guard is true.
func (m *Model) unconditional() bool { return m.IsTrue(m.guard) }

// affords reports whether so many optional clauses may still be added, and if so counts them.
func (m *Model) affords(clauses int) bool {
	if clauses > m.optional {
		return false
	}
	m.optional -= clauses
	return true
}
