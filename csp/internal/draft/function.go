package draft

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// An operand is an expression as a variable. Where one of given is false, the
// expression is undefined, and the variable has some value that the others determine.
type operand struct {
	x     int
	given []network.Literal
}

// Variable returns a variable that equals e, and requires e to be defined.
func (s Scope) Variable(e expr.Expr) int {
	o := s.operand(e)
	s.requireAll(o.given)
	return o.x
}

// Natural is Variable, and also requires e not to be negative. No value of the variable is.
func (s Scope) Natural(e expr.Expr) int {
	x := s.Variable(e)
	if low, _ := s.bounds(x); low >= 0 {
		return x
	}
	s.post(s.member(x, expr.Set{{Min: 0, Max: network.MaxSum}}))
	return s.call(expr.Max, x, s.constant(0))
}

func (s Scope) operand(e expr.Expr) operand {
	if e.Op == expr.Variable && !e.Not && s.Bounded(e.K) {
		return operand{x: e.K}
	}
	if e.Not || e.Node == nil || e.IsCondition() {
		return s.sumOperand(e)
	}
	o, ok := s.operands[e.Node]
	if !ok {
		if e.Op == expr.Sum {
			o = s.sumOperand(e)
		} else {
			o = s.functionOperand(e)
		}
		if len(o.given) > 1 {
			o.given = []network.Literal{s.all(o.given)}
		}
		remember(&s.operands, e.Node, o)
	}
	return o
}

func (s Scope) sumOperand(e expr.Expr) operand {
	var t sum
	s.addExpr(&t, 1, e)
	return operand{s.total(t.ordered(), t.constant), t.given}
}

// arguments returns a variable for each argument of e, with room for one more.
func (s Scope) arguments(e expr.Expr) (vars []int, given []network.Literal) {
	vars = make([]int, len(e.Args), len(e.Args)+1)
	for i, arg := range e.Args {
		o := s.operand(arg)
		vars[i], given = o.x, append(given, o.given...)
	}
	return vars, given
}

// functionOperand makes a partial function total: in place of a divisor of 0 it
// takes 1, and in place of an index outside the array the nearest inside.
func (s Scope) functionOperand(e expr.Expr) operand {
	args, given := s.arguments(e)
	switch {
	case len(args) == 0 || e.Op == expr.Index && len(args) == 1:
		return operand{s.constant(0), []network.Literal{never}}
	case (e.Op == expr.Quotient || e.Op == expr.Remainder) && s.Variables[args[1]].Has(0):
		zero := s.reify(s.member(args[1], expr.Set{{}}))
		var divisor sum
		s.addVariable(&divisor, 1, args[1])
		s.addLiteral(&divisor, 1, zero)
		args[1], given = s.total(divisor.ordered(), divisor.constant), append(given, not(zero))
	case e.Op == expr.Index:
		last := len(args) - 2
		if inside := s.reify(s.member(args[0], expr.Set{{Min: 0, Max: last}})); inside != always {
			args[0] = s.call(expr.Max, s.call(expr.Min, args[0], s.constant(last)), s.constant(0))
			given = append(given, inside)
		}
	}
	return operand{s.call(e.Op, args...), given}
}

// call returns the helper for a function of some variables, on whose values it is total.
func (s Scope) call(op expr.Op, args ...int) int {
	if op == expr.Product || op == expr.Min || op == expr.Max {
		slices.Sort(args)
	}
	low, high := s.image(op, args)
	define := func(x int) network.Constraint { return function(op, append(args, x)) }
	return s.helper(function(op, nil).Kind(), low, high, define, args)
}

// function returns the constraint that makes the last variable a function of the others.
func function(op expr.Op, vars network.Vars) network.Constraint {
	switch op {
	case expr.Product:
		return &network.Product{Vars: vars}
	case expr.Quotient:
		return &network.Quotient{Vars: vars}
	case expr.Remainder:
		return &network.Remainder{Vars: vars}
	case expr.Abs:
		return &network.Abs{Vars: vars}
	case expr.Index:
		return &network.Element{Vars: vars}
	default:
		return &network.Extremum{Vars: vars, Greatest: op == expr.Max}
	}
}

// image bounds the values of a function, and fails if they could be too large.
func (s Scope) image(op expr.Op, args []int) (low, high int) {
	low, high = s.bounds(args[0])
	switch op {
	case expr.Abs:
		return max(low, -high, 0), max(high, -low)
	case expr.Product:
		a, b := s.bounds(args[1])
		return corners(low, high, a, b, func(x, y int) int { return s.times(x, y, "a product") })
	case expr.Quotient:
		a, b := s.bounds(args[1])
		if a <= 0 && b >= 0 { // the divisors of least magnitude decide
			if a, b = max(a, -1), min(b, 1); a == 0 || b == 0 {
				return min(low*(a+b), high*(a+b), 0), max(low*(a+b), high*(a+b), 0)
			}
		}
		return corners(low, high, a, b, func(x, y int) int { return x / y })
	case expr.Remainder:
		a, b := s.bounds(args[1])
		most := max(-a, b, 1) - 1
		return min(max(low, -most), 0), max(min(high, most), 0)
	case expr.Index:
		args = args[1:]
		low, high = s.bounds(args[0])
	default:
	}
	for _, x := range args[1:] {
		switch a, b := s.bounds(x); op {
		case expr.Min:
			low, high = min(low, a), min(high, b)
		case expr.Max:
			low, high = max(low, a), max(high, b)
		default:
			low, high = min(low, a), max(high, b)
		}
	}
	return low, high
}

// corners returns the extremes of f over the ends of two ranges.
func corners(x0, x1, y0, y1 int, f func(x, y int) int) (low, high int) {
	a, b, c, d := f(x0, y0), f(x0, y1), f(x1, y0), f(x1, y1)
	return min(a, b, c, d), max(a, b, c, d)
}
