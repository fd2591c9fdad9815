package csp

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/expr"
)

// An Expr is an integer expression. It is immutable, and says nothing until a
// Builder is given it. The zero value is the constant 0.
//
// A division by zero, an index outside its array, and the least or greatest of
// nothing are undefined. A comparison with an undefined side is false; wherever
// else a Builder is given an expression, it requires it to be defined.
type Expr struct{ tree expr.Expr }

// An Operand is what an expression is made of. A [Cond] counts as 1 if it
// holds, and otherwise as 0.
type Operand interface {
	int | Var | Term | Expr | Cond
}

// Value returns the value of e in a solution, or 0 if it is undefined there.
func (e Expr) Value(solution []int) int {
	value, _ := e.tree.Value(solution)
	return value
}

// Of returns x as an expression.
func Of[T Operand](x T) Expr { return Expr{tree(x)} }

// Add returns x + y.
func Add[X, Y Operand](x X, y Y) Expr { return Expr{expr.Of(expr.Sum, tree(x), tree(y))} }

// Sub returns x - y.
func Sub[X, Y Operand](x X, y Y) Expr { return Expr{weighted([]int{1, -1}, tree(x), tree(y))} }

// Mul returns x * y.
func Mul[X, Y Operand](x X, y Y) Expr {
	switch a, b := tree(x), tree(y); {
	case isNumber(a):
		return Expr{weighted([]int{a.K}, b)}
	case isNumber(b):
		return Expr{weighted([]int{b.K}, a)}
	default:
		return Expr{expr.Of(expr.Product, a, b)}
	}
}

// Div returns x / y, rounded towards zero as in Go.
func Div[X, Y Operand](x X, y Y) Expr { return Expr{expr.Of(expr.Quotient, tree(x), tree(y))} }

// Rem returns x % y, which has the sign of x as in Go.
func Rem[X, Y Operand](x X, y Y) Expr { return Expr{expr.Of(expr.Remainder, tree(x), tree(y))} }

// Abs returns the absolute value of x.
func Abs[T Operand](x T) Expr { return Expr{expr.Of(expr.Abs, tree(x))} }

// Min returns the lesser of x and y.
func Min[X, Y Operand](x X, y Y) Expr { return Expr{expr.Of(expr.Min, tree(x), tree(y))} }

// Max returns the greater of x and y.
func Max[X, Y Operand](x X, y Y) Expr { return Expr{expr.Of(expr.Max, tree(x), tree(y))} }

// The functions of a list take a slice. Were they variadic, Go would read the
// 0 in MaxOf(x, 0) as the variable with that number.

// MinOf returns the least of xs.
func MinOf[T Operand](xs []T) Expr { return Expr{expr.Of(expr.Min, trees(xs)...)} }

// MaxOf returns the greatest of xs.
func MaxOf[T Operand](xs []T) Expr { return Expr{expr.Of(expr.Max, trees(xs)...)} }

// Sum returns the sum of xs. That of conditions is the number that hold.
func Sum[T Operand](xs []T) Expr { return Expr{expr.Of(expr.Sum, trees(xs)...)} }

// Dot returns the sum of coeffs[i] * xs[i]. If the two differ in length, a
// Builder that is given the result fails.
func Dot[T Operand](coeffs []int, xs []T) Expr {
	return Expr{weighted(append([]int{}, coeffs...), trees(xs)...)}
}

// CountOf returns how many of xs have one of the values.
func CountOf[T Operand](xs []T, values ...int) Expr {
	set, matches := setOf(values), trees(xs)
	for i, x := range matches {
		matches[i] = in(set, x)
	}
	return Expr{expr.Of(expr.Sum, matches...)}
}

// Index returns array[i].
func Index[T, I Operand](array []T, i I) Expr {
	return Expr{expr.Of(expr.Index, slices.Insert(trees(array), 0, tree(i))...)}
}

func tree[T Operand](x T) expr.Expr {
	switch x := any(x).(type) {
	case int:
		return expr.Expr{K: x}
	case Var:
		return expr.Expr{Op: expr.Variable, K: int(x)}
	case Term:
		return weighted([]int{x.Coeff}, tree(x.Var))
	case Expr:
		return x.tree
	default:
		return x.(Cond).tree()
	}
}

func trees[T Operand](xs []T) []expr.Expr {
	list := make([]expr.Expr, len(xs))
	for i, x := range xs {
		list[i] = tree(x)
	}
	return list
}

func weighted(coeffs []int, args ...expr.Expr) expr.Expr {
	return expr.Expr{Op: expr.Sum, Node: &expr.Node{Args: args, Coeffs: coeffs}}
}

func isNumber(e expr.Expr) bool { return e.Op == expr.Constant && !e.Not }
