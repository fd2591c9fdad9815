// Package network holds a constraint network as its author stated it: the
// variables, the constraints and the objective. Engines and lowerings compile
// it into forms of their own; a constraint's Holds method uses none of those,
// so it is an independent check on all of them.
package network

import (
	"slices"

	"github.com/xsolve/xsolve/internal/base/limit"
)

// ErrTooLarge reports that a network, or a form of it, would exceed a limit.
var ErrTooLarge = limit.ErrTooLarge

// WordBits is the number of values that one word of a domain holds.
const WordBits = 64

// A Network is immutable once New has returned it.
type Network struct {
	Variables   []Variable
	Constraints []Constraint
	Objective   *Linear // its bounds mean nothing
	words       int
}

// A Variable ranges over Values. Its domain is a bit set. If all the values
// lie in 0..63 the variable is Small and a value is its own bit, so that the
// domains of different variables can be combined with word operations.
// Otherwise the bit of a value is its rank.
type Variable struct {
	Name   string
	Values []int // ascending, without repeats
	Helper bool
	Small  bool

	// First and End delimit the variable's words in a Domains. A variable of
	// one word has the word with its own number; the words of wider variables
	// follow all of those.
	First, End int
}

// Domains holds a bit set for each variable of a network.
type Domains []uint64

// New lays out the variables' domains and takes ownership of its arguments.
func New(variables []Variable, constraints []Constraint, objective *Linear) *Network {
	n := &Network{Variables: variables, Constraints: constraints, Objective: objective, words: len(variables)}
	for i := range variables {
		v := &variables[i]
		size := len(v.Values)
		v.Small = size == 0 || v.Values[0] >= 0 && v.Values[size-1] < WordBits
		v.First, v.End = i, i+1
		if v.Wide() {
			v.First, v.End = n.words, n.words+(size+WordBits-1)/WordBits
			n.words = v.End
		}
	}
	return n
}

// Wide reports whether the variable's domain takes more than one word.
func (v *Variable) Wide() bool { return len(v.Values) > WordBits }

// Bit returns the bit of the value Values[rank].
func (v *Variable) Bit(rank int) int {
	if v.Small {
		return v.Values[rank]
	}
	return rank
}

// Value returns the value that a bit stands for.
func (v *Variable) Value(bit int) int {
	if v.Small {
		return bit
	}
	return v.Values[bit]
}

// Find returns the bit that would stand for a value, if there is one.
func (v *Variable) Find(value int) (bit int, ok bool) {
	if v.Small {
		return value, value >= 0 && value < WordBits
	}
	return slices.BinarySearch(v.Values, value)
}

// Declared returns the domains as the variables were declared.
func (n *Network) Declared() Domains {
	d := make(Domains, n.words)
	for i := range n.Variables {
		v := &n.Variables[i]
		for rank := range v.Values {
			d.Of(v).Add(v.Bit(rank))
		}
	}
	return d
}

// Of returns the domain of v, which shares its words with d.
func (d Domains) Of(v *Variable) Set { return Set(d[v.First:v.End]) }

// Holds reports whether the domain of v has the value.
func (d Domains) Holds(v *Variable, value int) bool {
	bit, ok := v.Find(value)
	return ok && d.Of(v).Has(bit)
}
