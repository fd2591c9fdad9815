package network

import "slices"

// A Constraint is one of the types in this file.
type Constraint interface {
	// Kind names the type of constraint, for messages.
	Kind() string
	// Scope lists the constrained variables. One may occur several times.
	Scope() []int
	// Holds checks the values of the variables in Scope, in that order.
	Holds(values []int) bool
}

// Vars gives a constraint its Scope method.
type Vars []int

// Scope implements Constraint.
func (v Vars) Scope() []int { return v }

// AllDifferent forbids any two of its variables to be equal.
type AllDifferent struct{ Vars }

// Kind implements Constraint.
func (*AllDifferent) Kind() string { return "all-different" }

// Holds implements Constraint.
func (*AllDifferent) Holds(values []int) bool {
	return !Repeats(values)
}

// Repeats reports whether a number occurs twice in the list.
func Repeats(list []int) bool {
	sorted := slices.Clone(list)
	slices.Sort(sorted)
	return len(slices.Compact(sorted)) < len(list)
}

// A Relation constrains two variables.
type Relation struct {
	Vars
	Allows func(a, b int) bool
}

// Kind implements Constraint.
func (*Relation) Kind() string { return "relation" }

// Holds implements Constraint.
func (c *Relation) Holds(values []int) bool { return c.Allows(values[0], values[1]) }

// A Predicate constrains its variables by a function.
type Predicate struct {
	Vars
	Allows func(values []int) bool
}

// Kind implements Constraint.
func (*Predicate) Kind() string { return "predicate" }

// Holds implements Constraint.
func (c *Predicate) Holds(values []int) bool { return c.Allows(values) }

// A Table lists the values that its variables may take together.
type Table struct {
	Vars
	Tuples [][]int // in lexicographic order, without repeats
}

// Kind implements Constraint.
func (*Table) Kind() string { return "table" }

// Holds implements Constraint.
func (c *Table) Holds(values []int) bool {
	_, found := slices.BinarySearchFunc(c.Tuples, values, slices.Compare)
	return found
}

// A Linear constraint keeps a weighted sum within Min..Max or, if Negated,
// away from the one value that Min and Max then both have. Its variables are
// distinct, no coefficient is 0, and no partial sum exceeds MaxSum in magnitude.
type Linear struct {
	Vars
	Coeffs   []int
	Min, Max int
	Negated  bool
}

// MaxSum bounds the magnitude of sums, so that adding a few cannot overflow.
const MaxSum = int(^uint(0) >> 4)

// Unbounded is a Max, and its negative a Min, that excludes no sum.
const Unbounded = MaxSum + 1

// Kind implements Constraint.
func (*Linear) Kind() string { return "linear constraint" }

// Holds implements Constraint.
func (c *Linear) Holds(values []int) bool {
	sum := 0
	for i, value := range values {
		sum += c.Coeffs[i] * value
	}
	return (c.Min <= sum && sum <= c.Max) != c.Negated
}

// At returns the sum, given a value for each variable of the network.
func (c *Linear) At(solution []int) int {
	sum := 0
	for i, x := range c.Vars {
		sum += c.Coeffs[i] * solution[x]
	}
	return sum
}

// An Element constraint has as its variables an index, an array and a result,
// in that order. The array's entries are numbered from First, and the one at
// the index equals the result.
type Element struct {
	Vars
	First int
}

// Kind implements Constraint.
func (*Element) Kind() string { return "element constraint" }

// Holds implements Constraint.
func (c *Element) Holds(values []int) bool {
	at, ok := c.Position(values[0])
	return ok && values[at] == values[len(values)-1]
}

// Position returns the place in Vars of the array entry with the given index.
func (c *Element) Position(index int) (int, bool) {
	return index - c.First + 1, index >= c.First && uint(index-c.First) < uint(len(c.Vars)-2)
}

// An Automaton reads the values of its variables in order, and must end in a
// state that it accepts.
type Automaton struct {
	Vars
	Start  int
	Next   func(position, state, value int) (next int, ok bool)
	Accept func(state int) bool
}

// Kind implements Constraint.
func (*Automaton) Kind() string { return "automaton" }

// Holds implements Constraint.
func (c *Automaton) Holds(values []int) bool {
	state := c.Start
	for position, value := range values {
		next, ok := c.Next(position, state, value)
		if !ok {
			return false
		}
		state = next
	}
	return c.Accept(state)
}

// IsFunction reports whether c, or what it makes conditional, is known only by calling its author's function.
func IsFunction(c Constraint) bool {
	switch c := c.(type) {
	case *Conditional:
		return IsFunction(c.Then)
	case *Relation, *Predicate, *Automaton:
		return true
	}
	return false
}
