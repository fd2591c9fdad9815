package flatzinc

// A variable may be declared without bounds, but every engine needs them. They
// are derived from the constraints by interval arithmetic where that is
// possible, and else assumed.

import (
	"math"

	"github.com/xsolve/xsolve/flatzinc/internal/syntax"
)

// assumedMagnitude bounds what nothing else does. The product of two such numbers still fits in a sum.
const assumedMagnitude = min(1_000_000_000, syntax.MaxInteger/4)

// exact bounds the integers that a float64 holds, and adds to each other, without rounding.
const exact = min(1<<52, syntax.MaxInteger)

// An interval has infinite ends where nothing is known.
type interval struct{ low, high float64 }

var everything = interval{math.Inf(-1), math.Inf(1)}

func (a interval) magnitude() float64 { return max(-a.low, a.high) }

func (a interval) join(b interval) interval { return interval{min(a.low, b.low), max(a.high, b.high)} }

func (a interval) times(b interval) interval {
	product := interval{math.Inf(1), math.Inf(-1)}
	for _, x := range [...]float64{a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high} {
		if math.IsNaN(x) { // 0 times infinity
			x = 0
		}
		product = product.join(interval{x, x})
	}
	return product
}

type inference struct {
	*syntax.File
	open     map[int]interval // by variable, for those without declared bounds
	largest  float64          // of the constants in constraints on them
	progress bool             // an end has become finite
}

// inferBounds returns what the constraints imply of the variables without declared bounds.
func inferBounds(f *syntax.File) *inference {
	n := &inference{File: f, open: map[int]interval{}}
	for x, v := range f.Variables {
		if v.Domain.Shape == syntax.Missing && !v.Bool {
			n.open[x] = everything
		}
	}
	var relevant []*syntax.Constraint
	for i := 0; i < len(f.Constraints) && len(n.open) > 0; i++ {
		if n.note(&f.Constraints[i]) {
			relevant = append(relevant, &f.Constraints[i])
		}
	}
	// Definitions mostly come in order of use, or in the reverse.
	const mostPasses = 16
	n.progress = true
	for pass := 0; pass < mostPasses && n.progress; pass++ {
		n.progress = false
		for i := range relevant {
			n.revise(relevant[i])
		}
		for i := range relevant {
			n.revise(relevant[len(relevant)-1-i])
		}
	}
	return n
}

// note reports whether a constraint has a variable without declared bounds.
func (n *inference) note(c *syntax.Constraint) (relevant bool) {
	largest := n.largest
	for _, arg := range n.Args(c) {
		for _, t := range n.Terms(arg) {
			if t.Var {
				relevant = relevant || n.isOpen(t)
			} else {
				largest = max(largest, math.Abs(float64(t.Value)))
			}
		}
	}
	if relevant {
		n.largest = largest
	}
	return relevant
}

func (n *inference) isOpen(t syntax.Term) bool {
	return t.Var && !n.Variables[t.Value].Bool && n.Variables[t.Value].Domain.Shape == syntax.Missing
}

// settle fixes and returns the bounds of a variable that has no declared ones, and whether an
// end is assumed. If loose, they hold also when constraints are left out.
func (n *inference) settle(x int, loose bool) (low, high int, assumed bool) {
	reach, known := min(max(assumedMagnitude, 2*n.largest), exact), n.open[x]
	given := known
	if math.IsInf(known.low, 0) {
		given.low = max(min(-reach, 2*known.high), -syntax.MaxInteger/2)
	}
	if math.IsInf(known.high, 0) {
		given.high = min(max(reach, 2*known.low), syntax.MaxInteger/2)
	}
	assumed = given != known
	if loose {
		given = given.join(interval{-reach, reach})
	}
	n.open[x] = given
	return int(given.low), int(given.high), assumed
}

// of returns an interval that holds all the terms of an argument.
func (n *inference) of(a syntax.Arg) interval {
	all := interval{math.Inf(1), math.Inf(-1)}
	for _, t := range n.Terms(a) {
		all = all.join(n.ofTerm(t))
	}
	return all
}

func (n *inference) ofTerm(t syntax.Term) interval {
	switch {
	case !t.Var:
		return interval{float64(t.Value), float64(t.Value)}
	case t.Bool:
		return interval{0, 1}
	case n.isOpen(t):
		return n.open[t.Value]
	}
	if ends := n.Terms(n.Variables[t.Value].Domain); len(ends) > 0 {
		return interval{float64(ends[0].Value), float64(ends[len(ends)-1].Value)}
	}
	return interval{}
}

func (n *inference) narrow(t syntax.Term, to interval) {
	if !n.isOpen(t) {
		return
	}
	was := n.open[t.Value]
	now := was
	if math.Abs(to.low) <= exact {
		now.low = max(was.low, math.Ceil(to.low))
	}
	if math.Abs(to.high) <= exact {
		now.high = min(was.high, math.Floor(to.high))
	}
	n.open[t.Value] = now
	n.progress = n.progress || math.IsInf(was.low-now.low, 0) || math.IsInf(was.high-now.high, 0)
}

// revise narrows by a constraint, whose arguments have been checked.
func (n *inference) revise(c *syntax.Constraint) {
	args := n.Args(c)
	keep := func(k int, within interval) {
		for _, t := range n.Terms(args[k]) {
			n.narrow(t, within)
		}
	}
	last := len(args) - 1
	switch c.Predicate {
	case "int_eq", "bool2int":
		keep(0, n.of(args[1]))
		keep(1, n.of(args[0]))
	case "int_le", "int_lt":
		keep(0, interval{everything.low, n.of(args[1]).high})
		keep(1, interval{n.of(args[0]).low, everything.high})
	case "set_in":
		keep(0, n.of(args[1]))
	case "int_lin_eq", "bool_lin_eq":
		n.atMost(1, args)
		n.atMost(-1, args)
	case "int_lin_le":
		n.atMost(1, args)
	case "int_plus":
		a, b := n.of(args[0]), n.of(args[1])
		if a.magnitude() <= exact && b.magnitude() <= exact {
			keep(2, interval{a.low + b.low, a.high + b.high})
		}
	case "int_times":
		keep(2, n.of(args[0]).times(n.of(args[1])))
	case "int_pow", "int_pow_fixed":
		most := math.Pow(max(n.of(args[0]).magnitude(), 1), max(n.of(args[1]).high, 0)) + 1
		keep(2, interval{-most, most})
	case "int_abs", "int_div", "int_mod":
		most := n.of(args[0]).magnitude()
		keep(last, interval{-most, most})
	case "int_min", "int_max":
		keep(2, n.of(args[0]).join(n.of(args[1])))
	case "array_int_minimum", "array_int_maximum":
		keep(0, n.of(args[1]))
	case "array_int_element", "array_var_int_element", "xsolve_element":
		keep(last, n.of(args[last-1]))
	case "xsolve_table":
		keep(0, n.of(args[1]))
	}
}

// atMost narrows by sign*sum <= sign*total, given coefficients, terms and total.
func (n *inference) atMost(sign float64, args []syntax.Arg) {
	coeffs, terms := n.Terms(args[0]), n.Terms(args[1])
	terms = append(terms[:len(terms):len(terms)], n.Terms(args[2])...)
	least := func(i int) (coeff, value float64) {
		if coeff = -sign; i < len(coeffs) {
			coeff = sign * float64(coeffs[i].Value)
		}
		return coeff, n.ofTerm(terms[i]).times(interval{coeff, coeff}).low
	}
	sum, size, infinite := 0.0, 0.0, 0
	for i := range terms {
		if _, value := least(i); math.IsInf(value, 0) {
			infinite++
		} else {
			sum, size = sum+value, size+math.Abs(value)
		}
	}
	if infinite > 1 || size > exact {
		return
	}
	// Narrowing moves only the end of a term that its least value does not
	// depend on, unless the variable occurs twice; so all are read first.
	limits := make([]interval, len(terms))
	for i := range terms {
		coeff, value := least(i)
		others := sum - value
		if math.IsInf(value, 0) {
			others = sum
		}
		switch limits[i] = everything; {
		case infinite == 1 && !math.IsInf(value, 0):
		case coeff > 0:
			limits[i].high = -others / coeff
		case coeff < 0:
			limits[i].low = -others / coeff
		}
	}
	for i, t := range terms {
		n.narrow(t, limits[i])
	}
}
