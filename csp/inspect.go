package csp

import (
	"iter"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Constraint describes one constraint of a model, for a program that reasons
// about it in a way of its own. Vars and Holds say all that it means. The other
// fields tell its form, where it has one of theirs.
type Constraint struct {
	Rule string // the name given to [Builder.Rule], or ""
	Vars []Var  // one may occur several times

	// Holds is given a value for each of Vars.
	Holds func(values []int) bool

	// Distinct is set for an AllDifferent.
	Distinct bool

	// Coeffs, unless nil, weighs Vars in a sum that must lie from Min to Max.
	Coeffs   []int
	Min, Max int

	// Automaton, unless nil, must accept the values of Vars.
	Automaton *Automaton
}

// Constraints yields the model's constraints in the order in which they were
// stated, with those that define its helper variables.
func (m *Model) Constraints() iter.Seq[Constraint] {
	return func(yield func(Constraint) bool) {
		for i, stated := range m.net.Constraints {
			c := Constraint{Rule: m.notes.Name(m.notes.Origins[i]), Holds: stated.Holds}
			for _, x := range stated.Scope() {
				c.Vars = append(c.Vars, Var(x))
			}
			switch stated := stated.(type) {
			case *network.AllDifferent:
				c.Distinct = true
			case *network.Linear:
				if !stated.Negated {
					c.Coeffs, c.Min, c.Max = slices.Clone(stated.Coeffs), stated.Min, stated.Max
				}
			case *network.Automaton:
				c.Automaton = &Automaton{Start: stated.Start, Next: stated.Next, Accept: stated.Accept}
			}
			if !yield(c) {
				return
			}
		}
	}
}
