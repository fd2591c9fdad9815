package csp

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lower"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Limits on a model. A domain is a bit set beside a list of its values, so
// memory grows with their number.
const (
	// MaxDomain is the most values that one variable may have.
	MaxDomain = 1 << 20
	// MaxValues is the most values that all variables together may have.
	MaxValues = 1 << 26
)

// A Var is a variable of a model. Variables are numbered from 0 in the order
// of their declaration, and a solution s gives x the value s[x].
type Var int

// A Builder collects variables and constraints. The zero value is ready to
// use. Its methods copy the slices that they are given, and keep the first
// error for Build.
//
// A function given to a Builder is called whenever the model is solved,
// lowered or verified, from any goroutine, and only with declared values. It
// must give the same answer each time.
type Builder struct {
	variables   []network.Variable
	constraints []network.Constraint
	objective   network.Linear
	minimized   bool
	values      int
	err         error
}

// Var declares a variable that takes one of the values. The name serves
// messages and pictures, and need not be unique.
func (b *Builder) Var(name string, values ...int) Var {
	values = slices.Clone(values)
	slices.Sort(values)
	values = slices.Compact(values)
	b.values += len(values)
	switch {
	case len(values) > MaxDomain:
		b.failDomain(name)
	case b.values > MaxValues:
		b.fail("the variables have more than %d values in all (MaxValues): %w", MaxValues, ErrTooLarge)
	}
	if b.err != nil {
		values = nil
	}
	b.variables = append(b.variables, network.Variable{Name: name, Values: values})
	return Var(len(b.variables) - 1)
}

// Range declares a variable that takes a value from low to high, inclusive.
func (b *Builder) Range(name string, low, high int) Var {
	if low <= high && uint(high-low) >= MaxDomain {
		b.failDomain(name)
	}
	if low > high || b.err != nil {
		return b.Var(name)
	}
	values := make([]int, high-low+1)
	for i := range values {
		values[i] = low + i
	}
	return b.Var(name, values...)
}

// Helper marks x as a helper variable and returns it:
//
//	total := b.Helper(b.Range("total", 3, 17))
//
// Search prefers to branch on the other variables, and the lowerings number
// them first. That pays where their values determine the helper's. The mark
// changes no answer: solutions that differ only in a helper are still distinct.
func (b *Builder) Helper(x Var) Var {
	if b.declared(x) {
		b.variables[x].Helper = true
	}
	return x
}

// Build returns the model, or the first error. The Builder can go on to build
// a larger model.
func (b *Builder) Build() (*Model, error) {
	if b.err != nil {
		return nil, b.err
	}
	objective := b.objective
	net := network.New(slices.Clone(b.variables), slices.Clone(b.constraints), &objective)
	return &Model{shape: &shape{net: net, pairs: lower.NewPairs(net)}, domains: net.Declared()}, nil
}

func (b *Builder) fail(format string, args ...any) {
	if b.err == nil {
		b.err = fmt.Errorf("csp: "+format, args...)
	}
}

func (b *Builder) failDomain(name string) {
	b.fail("variable %q has more than %d values (MaxDomain): %w", name, MaxDomain, ErrTooLarge)
}

// declared reports whether x is a variable of b, and fails if not.
func (b *Builder) declared(x Var) bool {
	ok := x >= 0 && int(x) < len(b.variables)
	if !ok {
		b.fail("variable %d is not declared", x)
	}
	return ok
}
