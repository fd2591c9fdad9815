// Package expr holds integer expressions as their author wrote them, and
// evaluates them. A condition is an expression with the values 0 and 1.
//
// Expressions are immutable, and may share nodes. A division by zero or an index
// outside its array is undefined, and so is every expression around it, up to
// the nearest In, which is false (Frisch and Stuckey 2009, the relational semantics).
package expr

import "slices"

// An Op tells what an expression is.
type Op uint8

// The operators. Those from Sum on have a Node.
const (
	Constant  Op = iota // K
	Variable            // the one with the number K
	Sum                 // of Args, each times its entry in Coeffs or, if that is nil, 1
	Product             // of two Args
	Quotient            // of two Args, rounded towards zero
	Remainder           // of two Args, with the sign of the first
	Abs
	Min   // of Args; undefined if there are none
	Max   // likewise
	Index // the first of Args picks one of the others, which count from 0
	In    // whether the first of Args, less the second if there is one, is in Set
	Or    // whether one of Args is 1
)

// An Expr is an expression. The zero value is the constant 0.
type Expr struct {
	Op  Op
	Not bool // the value is 1 less that of the rest, which is 0 or 1
	K   int
	*Node
}

// A Node holds the operands of an operator.
type Node struct {
	Args   []Expr
	Coeffs []int
	Set    Set
}

// Of applies an operator to arguments, which it keeps.
func Of(op Op, args ...Expr) Expr { return Expr{Op: op, Node: &Node{Args: args}} }

// Negation returns the opposite of a condition.
func (e Expr) Negation() Expr {
	e.Not = !e.Not
	return e
}

// Conjuncts yields conditions that together say what e does, and of which none is a conjunction.
func (e Expr) Conjuncts(yield func(Expr) bool) {
	var seen map[*Node]bool
	for todo := append(make([]Expr, 0, 4), e); len(todo) > 0; {
		e, todo = todo[len(todo)-1], todo[:len(todo)-1]
		switch {
		case e.Op != Or || !e.Not:
			if !yield(e) {
				return
			}
		case !seen[e.Node]:
			if seen == nil {
				seen = map[*Node]bool{}
			}
			seen[e.Node] = true
			for _, arg := range slices.Backward(e.Args) {
				todo = append(todo, arg.Negation())
			}
		}
	}
}

// IsCondition reports whether the operator of e yields only 0 and 1.
func (e Expr) IsCondition() bool { return e.Op == In || e.Op == Or }

// Coeff returns the coefficient of an argument of a Sum.
func (n *Node) Coeff(i int) int {
	if n.Coeffs == nil {
		return 1
	}
	return n.Coeffs[i]
}

// Value evaluates e, given a value for each variable, unless it is undefined.
func (e Expr) Value(values []int) (value int, defined bool) {
	r := (&evaluator{values: values}).eval(e)
	return r.value, !r.undefined
}

type result struct {
	value     int
	undefined bool
}

// An evaluator visits each node once, however often it is shared.
type evaluator struct {
	values []int
	known  map[*Node]result
}

func (v *evaluator) eval(e Expr) result {
	var r result
	switch e.Op {
	case Constant:
		r.value = e.K
	case Variable:
		r.value = v.values[e.K]
	default:
		var ok bool
		if r, ok = v.known[e.Node]; !ok {
			r = v.operate(e)
			if v.known == nil {
				v.known = map[*Node]result{}
			}
			v.known[e.Node] = r
		}
	}
	if e.Not {
		r.value = 1 - r.value
	}
	return r
}

func (v *evaluator) operate(e Expr) result {
	args := make([]int, len(e.Args))
	for i, arg := range e.Args {
		r := v.eval(arg)
		if r.undefined {
			return result{undefined: e.Op != In}
		}
		args[i] = r.value
	}
	if !defined(e.Op, args) {
		return result{undefined: true}
	}
	return result{value: apply(e, args)}
}

func defined(op Op, args []int) bool {
	switch op {
	case Quotient, Remainder:
		return args[1] != 0
	case Min, Max:
		return len(args) > 0
	case Index:
		return args[0] >= 0 && args[0] < len(args)-1
	default:
		return true
	}
}

func apply(e Expr, args []int) int {
	switch e.Op {
	case Product:
		return args[0] * args[1]
	case Quotient:
		return args[0] / args[1]
	case Remainder:
		return args[0] % args[1]
	case Abs:
		return max(args[0], -args[0])
	case Min:
		return slices.Min(args)
	case Max:
		return slices.Max(args)
	case Index:
		return args[1+args[0]]
	case In:
		if len(args) == 2 {
			args[0] -= args[1]
		}
		return truth(e.Set.Has(args[0]))
	case Or:
		return truth(slices.Contains(args, 1))
	default:
		sum := 0
		for i, arg := range args {
			sum += e.Coeff(i) * arg
		}
		return sum
	}
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
