package csp

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/draft"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// AllDifferent forbids any two of the variables to be equal. Listing a
// variable twice leaves no solution.
func (b *Builder) AllDifferent(vars ...Var) {
	b.add(&network.AllDifferent{Vars: b.vars(vars...)})
}

// Relation requires allows to hold of the values of x and y.
func (b *Builder) Relation(x, y Var, allows func(x, y int) bool) {
	if allows == nil {
		b.fail("a relation has no function")
	}
	b.add(&network.Relation{Vars: b.vars(x, y), Allows: allows})
}

// Predicate requires allows to hold of the variables' values, which it must
// neither keep nor change. A predicate is tabulated: a large one guides search
// only when few of its variables are open, and one past MaxTuples cannot be
// lowered. Prefer any other constraint that says the same.
func (b *Builder) Predicate(vars []Var, allows func(values []int) bool) {
	if allows == nil {
		b.fail("a predicate has no function")
	}
	b.add(&network.Predicate{Vars: b.vars(vars...), Allows: allows})
}

// Table requires the variables' values to be one of the tuples.
func (b *Builder) Table(vars []Var, tuples [][]int) {
	rows := make([][]int, len(tuples))
	for i, tuple := range tuples {
		if len(tuple) != len(vars) {
			b.fail("the tuple at index %d of a table has %d values for %d variables", i, len(tuple), len(vars))
		}
		rows[i] = slices.Clone(tuple)
	}
	slices.SortFunc(rows, slices.Compare)
	b.add(&network.Table{Vars: b.vars(vars...), Tuples: slices.CompactFunc(rows, slices.Equal)})
}

// Element requires result to equal array[index-first]; first is the index of
// the array's first entry. An index outside the array is ruled out.
func (b *Builder) Element(array []Var, first int, index, result Var) {
	b.add(&network.Element{Vars: b.vars(slices.Concat([]Var{index}, array, []Var{result})...), First: first})
}

// An Automaton is a deterministic machine that reads values one by one. Its
// states are any integers; only those that it can reach take memory.
type Automaton struct {
	Start int
	// Next returns the state after reading value at a position, counted from
	// 0, or false if the value is not allowed there.
	Next func(position, state, value int) (next int, ok bool)
	// Accept reports whether the machine may end in a state. If it is nil,
	// every state will do.
	Accept func(state int) bool
}

// Automaton requires a to accept the variables' values, read in order.
func (b *Builder) Automaton(vars []Var, a Automaton) {
	if a.Next == nil {
		b.fail("an automaton has no Next function")
	}
	if a.Accept == nil {
		a.Accept = func(int) bool { return true }
	}
	b.add(&network.Automaton{Vars: b.vars(vars...), Start: a.Start, Next: a.Next, Accept: a.Accept})
}

// A Term is a multiple of a variable.
type Term struct {
	Coeff int
	Var   Var
}

func (t Term) drafted() draft.Term { return draft.Term{Coeff: t.Coeff, Var: int(t.Var)} }

// An Op compares a sum with a constant.
type Op int

// The comparisons: =, ≠, ≤ and ≥.
const (
	Equal Op = iota
	NotEqual
	AtMost
	AtLeast
)

// Sum compares the sum of the variables with a constant. A variable listed
// twice counts twice.
func (b *Builder) Sum(vars []Var, op Op, constant int) {
	terms := make([]Term, len(vars))
	for i, x := range vars {
		terms[i] = Term{1, x}
	}
	b.Linear(terms, op, constant)
}

// Linear compares the sum of the terms with a constant.
func (b *Builder) Linear(terms []Term, op Op, constant int) {
	constant = min(max(constant, -network.Unbounded), network.Unbounded)
	c := b.scope().Linear(len(terms), func(i int) draft.Term { return terms[i].drafted() })
	c.Min, c.Max = constant, constant
	switch op {
	case Equal:
	case NotEqual:
		c.Negated = true
	case AtMost:
		c.Min = -network.Unbounded
	case AtLeast:
		c.Max = network.Unbounded
	default:
		b.fail("unknown comparison %d", op)
	}
	b.add(c)
}
