// Package network holds a constraint network as its author stated it: the
// variables, the constraints and the objective. Engines and lowerings compile
// it into forms of their own; a constraint's Holds method uses none of those,
// so it is an independent check on all of them.
package network

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/internal/base/limit"
)

// ErrTooLarge reports that a network, or a form of it, would exceed a limit.
var ErrTooLarge = limit.ErrTooLarge

// WordBits is the number of values that one word of a domain holds.
const WordBits = 64

// Limits on listing values; package csp explains them.
const (
	MaxDomain = 1 << 20
	MaxValues = 1 << 26
)

// A Network is immutable once New has returned it.
type Network struct {
	Variables   []Variable
	Constraints []Constraint
	Objective   *Linear // its bounds mean nothing
	words       int
}

// A Variable ranges over its Domain. Unless it is Vast, what is left of that
// can be held as a bit set. If all the values lie in 0..63 the variable is Small
// and a value is its own bit, so that the domains of different variables can be
// combined with word operations. Otherwise the bit of a value is its rank.
type Variable struct {
	Name string
	Domain
	Helper bool
	Small  bool

	// First and End delimit the variable's words in a Domains. A variable of
	// one word has the word with its own number; the words of wider variables
	// follow all of those.
	First, End int
}

// Domains holds a bit set for each variable of a network that is not Vast.
type Domains []uint64

// New lays out the variables' domains and takes ownership of its arguments.
func New(variables []Variable, constraints []Constraint, objective *Linear) *Network {
	n := &Network{Variables: variables, Constraints: constraints, Objective: objective, words: len(variables)}
	for i := range variables {
		v := &variables[i]
		v.Small = v.Size() == 0 || v.Min >= 0 && v.Max < WordBits
		v.First, v.End = i, i+1
		if v.Wide() && !v.Vast() {
			v.First, v.End = n.words, n.words+(v.Size()+WordBits-1)/WordBits
			n.words = v.End
		}
	}
	return n
}

// Listed returns n with the Values of every variable filled in, for the engines
// and lowerings that go through them. A Domains serves both networks.
func (n *Network) Listed() (*Network, error) {
	if err := n.Listable(); err != nil {
		return nil, err
	}
	listed := *n
	listed.Variables = slices.Clone(n.Variables)
	var last *Variable
	for i := range listed.Variables {
		v := &listed.Variables[i]
		if v.Values != nil {
			continue
		}
		if last != nil && last.Min == v.Min && last.Max == v.Max {
			v.Values = last.Values
		} else {
			v.Values, last = v.List(), v
		}
	}
	return &listed, nil
}

// Listable returns the error that Listed would.
func (n *Network) Listable() error {
	total := 0
	for i := range n.Variables {
		v := &n.Variables[i]
		if v.Vast() {
			return fmt.Errorf("variable %q has more than %d values (MaxDomain): %w", v.Name, MaxDomain, ErrTooLarge)
		}
		if total += v.Size(); total > MaxValues {
			return fmt.Errorf("the variables have more than %d values in all (MaxValues): %w", MaxValues, ErrTooLarge)
		}
	}
	return nil
}

// Wide reports whether the variable's domain takes more than one word.
func (v *Variable) Wide() bool { return v.Size() > WordBits }

// Vast reports whether the variable has too many values for a bit set.
func (v *Variable) Vast() bool { return v.Size() > MaxDomain }

// Bit returns the bit of the value with the given rank.
func (v *Variable) Bit(rank int) int {
	if v.Small {
		return v.At(rank)
	}
	return rank
}

// Value returns the value that a bit stands for.
func (v *Variable) Value(bit int) int {
	if v.Small {
		return bit
	}
	return v.At(bit)
}

// Find returns the bit that would stand for a value, if there is one.
func (v *Variable) Find(value int) (bit int, ok bool) {
	if v.Small {
		return value, value >= 0 && value < WordBits
	}
	return v.Rank(value)
}

// Declared returns the domains as the variables were declared.
func (n *Network) Declared() Domains {
	d := make(Domains, n.words)
	for i := range n.Variables {
		if v := &n.Variables[i]; !v.Vast() {
			for rank := range v.Size() {
				d.Of(v).Add(v.Bit(rank))
			}
		}
	}
	return d
}

// Of returns the domain of v, which shares its words with d.
func (d Domains) Of(v *Variable) Set { return Set(d[v.First:v.End]) }

// Holds reports whether the domain of v has the value. A nil d stands for the
// declared domains.
func (d Domains) Holds(v *Variable, value int) bool {
	if d == nil || v.Vast() {
		return v.Has(value)
	}
	bit, ok := v.Find(value)
	return ok && d.Of(v).Has(bit)
}

// Left returns what d leaves of the domain of v. A nil d leaves all.
func (d Domains) Left(v *Variable) Domain {
	if d == nil || v.Vast() || d.Of(v).Len() == v.Size() {
		return v.Domain
	}
	values := make([]int, 0, d.Of(v).Len())
	for bit := range d.Of(v).All {
		values = append(values, v.Value(bit))
	}
	return DomainOf(values)
}
