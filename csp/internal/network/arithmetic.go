package network

// Each constraint here makes its last variable a function of the others. No
// value of those variables exceeds MaxSum in magnitude, nor does any product
// of the two arguments of a Product.

import "slices"

// An Extremum makes its last variable the least of the others, of which there
// is at least one, or the greatest.
type Extremum struct {
	Vars
	Greatest bool
}

// Kind implements Constraint.
func (c *Extremum) Kind() string {
	if c.Greatest {
		return "maximum"
	}
	return "minimum"
}

// Holds implements Constraint.
func (c *Extremum) Holds(values []int) bool {
	last := len(values) - 1
	if c.Greatest {
		return values[last] == slices.Max(values[:last])
	}
	return values[last] == slices.Min(values[:last])
}

// Abs has the variables x and |x|.
type Abs struct{ Vars }

// Kind implements Constraint.
func (*Abs) Kind() string { return "absolute value" }

// Holds implements Constraint.
func (*Abs) Holds(values []int) bool { return values[1] == max(values[0], -values[0]) }

// A Product has the variables x, y and x*y.
type Product struct{ Vars }

// Kind implements Constraint.
func (*Product) Kind() string { return "product" }

// Holds implements Constraint.
func (*Product) Holds(values []int) bool { return values[2] == values[0]*values[1] }

// A Quotient has the variables x, y and x/y, rounded towards zero. y is not 0.
type Quotient struct{ Vars }

// Kind implements Constraint.
func (*Quotient) Kind() string { return "quotient" }

// Holds implements Constraint.
func (*Quotient) Holds(values []int) bool { return values[1] != 0 && values[2] == values[0]/values[1] }

// A Remainder has the variables x, y and x%y, which has the sign of x. y is not 0.
type Remainder struct{ Vars }

// Kind implements Constraint.
func (*Remainder) Kind() string { return "remainder" }

// Holds implements Constraint.
func (*Remainder) Holds(values []int) bool { return values[1] != 0 && values[2] == values[0]%values[1] }
