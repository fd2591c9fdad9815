package csp

import (
	"math"

	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Cond is a condition, which holds in some solutions and not in others. It
// can be required, preferred, made the premise of other constraints, joined with
// other conditions, or counted as 0 or 1 in an expression. It is immutable, and
// says nothing until a Builder is given it. The zero value always holds.
type Cond struct{ opposite expr.Expr }

func cond(tree expr.Expr) Cond { return Cond{tree.Negation()} }

func (c Cond) tree() expr.Expr { return c.opposite.Negation() }

// Holds reports whether c holds in a solution.
func (c Cond) Holds(solution []int) bool { return Of(c).Value(solution) == 1 }

// Eq is the condition x == y. Of two conditions it says that both hold or neither.
func Eq[X, Y Operand](x X, y Y) Cond { return compare(tree(x), tree(y), equal) }

// Ne is the condition x != y.
func Ne[X, Y Operand](x X, y Y) Cond { return compare(tree(x), tree(y), less|greater) }

// Lt is the condition x < y.
func Lt[X, Y Operand](x X, y Y) Cond { return compare(tree(x), tree(y), less) }

// Le is the condition x <= y.
func Le[X, Y Operand](x X, y Y) Cond { return compare(tree(x), tree(y), less|equal) }

// Gt is the condition x > y.
func Gt[X, Y Operand](x X, y Y) Cond { return compare(tree(x), tree(y), greater) }

// Ge is the condition x >= y.
func Ge[X, Y Operand](x X, y Y) Cond { return compare(tree(x), tree(y), equal|greater) }

// Between is the condition low <= x <= high.
func Between[T Operand](x T, low, high int) Cond {
	return cond(in(expr.Union(network.Interval{Min: low, Max: high}), tree(x)))
}

// In is the condition that x has one of the values.
func In[T Operand](x T, values ...int) Cond { return cond(in(setOf(values), tree(x))) }

// Not is the condition that c does not hold.
func Not(c Cond) Cond { return cond(c.opposite) }

// Or is the condition that at least one of conds holds. Required, it is a clause.
func Or(conds ...Cond) Cond { return cond(expr.Of(expr.Or, trees(conds)...)) }

// And is the condition that all of conds hold.
func And(conds ...Cond) Cond {
	opposites := make([]expr.Expr, len(conds))
	for i, c := range conds {
		opposites[i] = c.opposite
	}
	return Cond{expr.Of(expr.Or, opposites...)}
}

// An order is a set of outcomes of a comparison.
type order int

const (
	less order = 1 << iota
	equal
	greater
)

// reversed returns the outcomes with the two sides exchanged.
func (o order) reversed() order {
	if (o&less == 0) != (o&greater == 0) {
		return o ^ (less | greater)
	}
	return o
}

func compare(x, y expr.Expr, allowed order) Cond {
	if isNumber(x) { // As a bound, a constant cannot overflow.
		x, y, allowed = y, x, allowed.reversed()
	}
	c := new(struct { // one allocation, since models are mostly comparisons
		expr.Node
		args [2]expr.Expr
		set  [2]network.Interval
	})
	if isNumber(y) {
		c.Args, c.Set = append(c.args[:0], x), allowed.around(y.K, c.set[:0])
	} else {
		c.Args, c.Set = append(c.args[:0], x, y), allowed.around(0, c.set[:0])
	}
	return cond(expr.Expr{Op: expr.In, Node: &c.Node})
}

// around returns the integers that compare with n in one of the ways, in an empty set's room.
func (o order) around(n int, set expr.Set) expr.Set {
	if o&less != 0 && n > math.MinInt {
		set = append(set, network.Interval{Min: math.MinInt, Max: n - 1})
	}
	if o&equal != 0 {
		set = append(set, network.Interval{Min: n, Max: n})
	}
	if o&greater != 0 && n < math.MaxInt {
		set = append(set, network.Interval{Min: n + 1, Max: math.MaxInt})
	}
	return expr.Union(set...)
}

func in(set expr.Set, args ...expr.Expr) expr.Expr {
	return expr.Expr{Op: expr.In, Node: &expr.Node{Args: args, Set: set}}
}

func setOf(values []int) expr.Set {
	points := make([]network.Interval, len(values))
	for i, value := range values {
		points[i] = network.Interval{Min: value, Max: value}
	}
	return expr.Union(points...)
}
