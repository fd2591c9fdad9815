// Package syntax parses FlatZinc, as the MiniZinc Handbook specifies it, in one
// pass without recursion. It resolves names, and gives no constraint a meaning.
//
// All numbers and variables that a file mentions lie in one pool of terms. An
// argument is a span of that pool, so an array that is named once and used
// often is stored once.
package syntax

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/xsolve/xsolve/internal/base/text"
)

// The limits on a file.
const (
	// MaxBytes bounds its length, so that every offset fits in 32 bits.
	MaxBytes = 1 << 30
	// MaxInteger bounds the magnitude of its numbers, so that adding a few cannot overflow.
	MaxInteger = math.MaxInt >> 4
	// MaxVariables bounds the number of its variables.
	MaxVariables = 20_000_000
)

// A File is a parsed FlatZinc model.
type File struct {
	Variables   []Variable
	Constraints []Constraint
	Outputs     []Output
	Solve       Solve

	source string
	terms  []Term
	args   []Arg
}

// A Place is the offset of a byte in the source.
type Place int32

// A Term is a constant or a variable. False is 0, and true 1.
type Term struct {
	Value int // the constant, or an index of File.Variables
	Var   bool
	Bool  bool
}

// A Shape is the form of an argument.
type Shape uint8

// The shapes.
const (
	Missing Shape = iota
	Scalar        // one term
	Array         // any number of terms
	Set           // the least and the greatest member of each interval: ascending, no two touching
	Sets          // an array of sets, which no constraint on integers takes; no terms
)

// An Arg is the value of an expression.
type Arg struct {
	Shape    Shape
	At       Place
	from, to int32
}

// A Variable is an integer or Boolean variable.
type Variable struct {
	Name       string
	Domain     Arg // a Set, or Missing if the variable is declared without bounds
	At         Place
	Bool       bool
	Introduced bool // by the compiler
	defined    bool // by an earlier constraint
}

// A Constraint is a call of a predicate. A declaration that assigns a variable,
// or bounds the members of an array, becomes calls of int_eq and set_in.
type Constraint struct {
	Predicate string
	Label     string // the name that its author gave it
	Path      string // where in the MiniZinc model it comes from
	At        Place
	Declared  bool // it stands for a declaration
	Defines   bool // it is the definition of a variable that the compiler introduced
	from, to  int32
}

// An Output is a variable or an array that a solution shows. Annotations
// give them, unless the file has calls of xsolve_output, which our library's
// xsolve_output.mzn describes.
type Output struct {
	Name    string
	Value   Arg
	Indices [][2]int // an array's first and last index in each dimension
	Bool    bool
	Members *[2]int // if not nil, each entry is a set, with a term for each of these possible members
	Absent  *int    // if not nil, the entries are optional, and this value stands for none
}

// A Goal is what the solve item asks for.
type Goal uint8

// The goals.
const (
	Satisfy Goal = iota
	Minimize
	Maximize
)

// Solve is the solve item. Nested annotations are listed in the order of their text.
type Solve struct {
	Goal      Goal
	Objective Term
	At        Place
	Searches  []Search
	Starts    []WarmStart
}

// A Search is an int_search or a bool_search.
type Search struct {
	Vars           Arg
	Select, Choice string
}

// A WarmStart suggests values for variables.
type WarmStart struct{ Vars, Values Arg }

// Terms returns the terms of an argument.
func (f *File) Terms(a Arg) []Term { return f.terms[a.from:a.to] }

// Args returns the arguments of a constraint.
func (f *File) Args(c *Constraint) []Arg { return f.args[c.from:c.to] }

// Errorf returns an error with the line and the column of a place.
func (f *File) Errorf(at Place, format string, args ...any) error {
	before := f.source[:at]
	column := utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:]) + 1
	return text.Errorf(f.Breaks(0, at)+1, column, format, args...)
}

// Breaks returns the number of line breaks between two places.
func (f *File) Breaks(from, to Place) int {
	between := f.source[from:to]
	return strings.Count(between, "\n") + strings.Count(between, "\r") - strings.Count(between, "\r\n")
}
