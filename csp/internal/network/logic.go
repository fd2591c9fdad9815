package network

import "slices"

// A Literal says that a variable with values in 0..1 is 1 or, if Negated, 0.
type Literal struct {
	Var     int
	Negated bool
}

// TrueAt reports whether the literal holds when its variable has the value.
func (l Literal) TrueAt(value int) bool { return (value == 1) != l.Negated }

// A Clause requires one of its literals: Vars[i] is 1 or, if Negated[i], 0.
type Clause struct {
	Vars
	Negated []bool
}

// Kind implements Constraint.
func (*Clause) Kind() string { return "clause" }

// Holds implements Constraint.
func (c *Clause) Holds(values []int) bool {
	for i, value := range values {
		if (value == 1) != c.Negated[i] {
			return true
		}
	}
	return false
}

// An Interval is the integers from Min to Max.
type Interval struct{ Min, Max int }

// A Member constraint keeps its one variable within a set.
type Member struct {
	Vars
	Set []Interval // ascending, none empty, and no two touching
}

// Kind implements Constraint.
func (*Member) Kind() string { return "membership" }

// Holds implements Constraint.
func (c *Member) Holds(values []int) bool {
	return slices.ContainsFunc(c.Set, func(r Interval) bool { return r.Min <= values[0] && values[0] <= r.Max })
}

// A Conditional requires Then, which may be any constraint, where If is true.
// Its variables are that of If, then those of Then.
type Conditional struct {
	If   Literal
	Then Constraint
}

// Kind implements Constraint.
func (c *Conditional) Kind() string { return "conditional " + c.Then.Kind() }

// Scope implements Constraint.
func (c *Conditional) Scope() []int { return append([]int{c.If.Var}, c.Then.Scope()...) }

// Holds implements Constraint.
func (c *Conditional) Holds(values []int) bool {
	return !c.If.TrueAt(values[0]) || c.Then.Holds(values[1:])
}

// A Reified constraint makes Truth true exactly where Of holds. Of is a
// Linear, a Clause or a Member. Its variables are that of Truth, then those of Of.
type Reified struct {
	Truth Literal
	Of    Constraint
}

// Kind implements Constraint.
func (c *Reified) Kind() string { return "reified " + c.Of.Kind() }

// Scope implements Constraint.
func (c *Reified) Scope() []int { return append([]int{c.Truth.Var}, c.Of.Scope()...) }

// Holds implements Constraint.
func (c *Reified) Holds(values []int) bool {
	return c.Truth.TrueAt(values[0]) == c.Of.Holds(values[1:])
}
