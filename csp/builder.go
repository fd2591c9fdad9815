package csp

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/draft"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Limits on a model. A range takes constant memory, whatever its size. Values
// are listed one by one in a call of Var, by the engines "propagate" and "csp",
// and by ToCover.
const (
	// MaxDomain is the most values that are listed for one variable.
	MaxDomain = network.MaxDomain
	// MaxValues is the most values that are listed for all variables together.
	MaxValues = network.MaxValues
	// MaxMagnitude bounds the ends of a range of more than MaxDomain values, and
	// all arithmetic: the absolute values of the terms of a sum add up to no more.
	// It is 2⁶⁰-1, or 2²⁸-1 where an int has 32 bits.
	MaxMagnitude = network.MaxSum
)

// A Var is a variable of a model. Variables are numbered from 0 in the order
// of their declaration, and a solution s gives x the value s[x].
type Var int

// A Builder collects variables and constraints. The zero value is ready to
// use. Its methods copy the slices that they are given, and keep the first
// error for Build.
//
// Expressions and conditions get helper variables where they need them, and
// equal ones share those. The values of the declared variables determine all
// such helpers, so they change no count.
//
// A function given to a Builder is called whenever the model is solved,
// lowered or verified, from any goroutine, and only with declared values. It
// must give the same answer each time.
type Builder struct {
	view draft.Scope // its Draft is nil until first used
	root *Builder    // in the result of Rule or If, the Builder that keeps the fields below

	listed    int // values
	minimized bool
}

// top returns the Builder that holds the model.
func (b *Builder) top() *Builder { return cmp.Or(b.root, b) }

func (b *Builder) scope() draft.Scope {
	if b.view.Draft == nil {
		b.view.Draft = new(draft.Draft)
	}
	return b.view
}

// Var declares a variable that takes one of the values. The name serves
// messages and pictures, and need not be unique.
func (b *Builder) Var(name string, values ...int) Var {
	s := b.scope()
	values = slices.Clone(values)
	slices.Sort(values)
	domain := network.DomainOf(slices.Compact(values))
	b.top().listed += len(domain.Values)
	switch {
	case len(domain.Values) > MaxDomain:
		s.Fail("variable %q has more than %d values (MaxDomain): %w", name, MaxDomain, ErrTooLarge)
	case b.top().listed > MaxValues:
		s.Fail("the variables have more than %d values in all (MaxValues): %w", MaxValues, ErrTooLarge)
	}
	if s.Err != nil {
		domain = network.DomainOf(nil)
	}
	s.Unconditional("a new variable")
	return Var(s.Declare(name, domain))
}

// Range declares a variable that takes a value from low to high, inclusive.
func (b *Builder) Range(name string, low, high int) Var {
	s, domain := b.scope(), network.Domain{Min: low, Max: high}
	if low > high {
		domain = network.DomainOf(nil)
	}
	if domain.Size() > MaxDomain && domain.Magnitude() > uint(MaxMagnitude) {
		s.Overflow(fmt.Sprintf("variable %q, with more values than MaxDomain,", name))
	}
	s.Unconditional("a new variable")
	return Var(s.Declare(name, domain))
}

// Bool declares a variable that is 0 or 1, and returns the condition that it
// is 1. Where the variable itself is needed, Define returns it.
func (b *Builder) Bool(name string) Cond { return cond(tree(b.Range(name, 0, 1))) }

// Define returns a variable that equals e, for the constraints and settings that
// take variables. That is e itself if it is one, and otherwise a helper, which
// gets the name unless the model has it already.
func (b *Builder) Define(name string, e Expr) Var {
	s := b.scope()
	before := len(s.Variables)
	x := s.Variable(e.tree)
	if x >= before {
		s.Variables[x].Name = name
	}
	return Var(x)
}

// Helper marks x as a helper variable and returns it:
//
//	total := b.Helper(b.Range("total", 3, 17))
//
// Search prefers to branch on the other variables, and the lowerings number
// them first. That pays where their values determine the helper's. The mark
// changes no answer: solutions that differ only in a helper are still distinct.
func (b *Builder) Helper(x Var) Var {
	if s := b.scope(); s.Declared(int(x)) {
		s.Variables[x].Helper = true
	}
	return x
}

// Err returns the error that Build would, so far.
func (b *Builder) Err() error { return b.scope().Err }

// Build returns the model, or the first error. The Builder can go on to build
// a larger model.
func (b *Builder) Build() (*Model, error) {
	if err := b.Err(); err != nil {
		return nil, err
	}
	return &Model{shape: newShape(b.scope().Build())}, nil
}

func (b *Builder) fail(format string, args ...any) { b.scope().Fail(format, args...) }

func (b *Builder) add(c network.Constraint) { b.scope().Post(c) }

// vars checks that variables are declared, and returns their numbers.
func (b *Builder) vars(vars ...Var) network.Vars { return numbers(vars, b.scope().Declared) }

// bounded is vars for a constraint that computes with their values.
func (b *Builder) bounded(vars ...Var) network.Vars { return numbers(vars, b.scope().Bounded) }

func numbers(vars []Var, check func(x int) bool) network.Vars {
	list := make(network.Vars, len(vars))
	for i, x := range vars {
		check(int(x))
		list[i] = int(x)
	}
	return list
}
