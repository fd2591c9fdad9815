package flatzinc

// The constraints that FlatZinc itself defines.

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/flatzinc/internal/syntax"
)

// addTest adds a predicate that states a condition, and its forms with a further
// Boolean r: in NAME_reif, r holds exactly if the condition does; in NAME_imp, only if.
func (r registry) addTest(name, types string, test func(*call) csp.Cond, alike ...int) {
	last := len(types)
	r.add(name, types, func(c *call) { c.b.Require(test(c)) }, alike...)
	r.add(name+"_imp", types+"b", func(c *call) { c.b.If(c.cond(last)).Require(test(c)) }, alike...)
	r.add(name+"_reif", types+"b", func(c *call) {
		switch truth := c.terms(last)[0]; {
		case truth.Var:
			c.b.Require(csp.Eq(c.one(last), test(c)))
		case truth.Value == 1:
			c.b.Require(test(c))
		default:
			c.b.Require(csp.Not(test(c)))
		}
	}, alike...)
}

// reifyPlain lets predicates take their Boolean without the suffix _reif.
func (r registry) reifyPlain(names ...string) {
	for _, name := range names {
		r[name] = slices.Concat(r[name+"_reif"], r[name])
	}
}

func (r registry) addIntegers() {
	type e = csp.Expr
	for name, compare := range map[string]func(x, y e) csp.Cond{
		"eq": csp.Eq[e, e], "ne": csp.Ne[e, e], "lt": csp.Lt[e, e], "le": csp.Le[e, e], "gt": csp.Gt[e, e], "ge": csp.Ge[e, e],
	} {
		linear := func(c *call) csp.Cond { return compare(csp.Dot(c.values(0), c.exprs(1)), c.expr(2)) }
		r.addTest("int_"+name, "ii", func(c *call) csp.Cond { return compare(c.expr(0), c.expr(1)) })
		r.addTest("int_lin_"+name, "KIi", linear, 0, 1)
		r.addTest("bool_lin_"+name, "KBi", linear, 0, 1)
	}
	r.addTest("set_in", "is", func(c *call) csp.Cond { return member(c.expr(0), c.terms(1)) })
	for name, apply := range map[string]func(x, y e) e{
		"plus": csp.Add[e, e], "minus": csp.Sub[e, e], "times": csp.Mul[e, e],
		"div": csp.Div[e, e], "mod": csp.Rem[e, e], "min": csp.Min[e, e], "max": csp.Max[e, e],
	} {
		r.addTest("int_"+name, "iii", func(c *call) csp.Cond { return csp.Eq(c.one(2), apply(c.expr(0), c.expr(1))) })
	}
	r.addTest("int_abs", "ii", func(c *call) csp.Cond { return csp.Eq(c.one(1), csp.Abs(c.expr(0))) })
	r.addTest("array_int_minimum", "iI", func(c *call) csp.Cond { return csp.Eq(c.one(0), csp.MinOf(c.exprs(1))) })
	r.addTest("array_int_maximum", "iI", func(c *call) csp.Cond { return csp.Eq(c.one(0), csp.MaxOf(c.exprs(1))) })
	r.add("int_pow", "iii", power)
	r.add("int_pow_fixed", "iki", power)
	for name, types := range map[string]string{"int": "iKi", "bool": "iBb", "var_int": "iIi", "var_bool": "iBb"} {
		r.add("array_"+name+"_element", types, func(c *call) { c.b.Element(c.all(1), 1, c.one(0), c.one(2)) })
	}
}

// member is the condition that x lies in one of the intervals with these ends.
func member(x csp.Expr, ends []syntax.Term) csp.Cond {
	var spans []csp.Cond
	for span := range slices.Chunk(ends, 2) {
		spans = append(spans, csp.Between(x, span[0].Value, span[1].Value))
	}
	return csp.Or(spans...)
}

// power states z = x^y as a chain of products, of which the k-th is x^min(k,y).
// Past a few, only a base of -1, 0 or 1 keeps within z, and then the parity of y decides.
// A negative exponent gives 1 div x^-y.
func power(c *call) {
	x, y, z := c.expr(0), c.expr(1), c.expr(2)
	base, exponent, result := c.bounds.of(c.args[0]), c.bounds.of(c.args[1]), c.bounds.of(c.args[2])
	most := max(int(result.magnitude()), 1)
	steps := int(min(exponent.high, float64(bits.Len(uint(most)))))
	product, reach := csp.Of(1), 1.0
	for k := 1; k <= steps; k++ {
		reach = min(reach*max(base.magnitude(), 1), float64(most))
		next := c.b.Helper(c.b.Range(fmt.Sprint("power ", k), -int(reach), int(reach)))
		c.b.If(csp.Ge(y, k)).Require(csp.Eq(next, csp.Mul(product, x)))
		c.b.If(csp.Lt(y, k)).Require(csp.Eq(next, product))
		product = csp.Of(next)
	}
	chained := csp.Between(y, 0, steps)
	c.b.If(chained).Require(csp.Eq(z, product))
	if exponent.low < 0 || exponent.high > float64(steps) {
		rest, unit, even := c.b.If(csp.Not(chained)), csp.In(x, -1, 1), csp.Eq(csp.Rem(y, 2), 0)
		rest.If(unit, even).Require(csp.Eq(z, 1))
		rest.If(unit, csp.Not(even)).Require(csp.Eq(z, x))
		rest.If(csp.Not(unit)).Require(csp.Eq(z, 0), csp.Eq(csp.Eq(x, 0), csp.Gt(y, 0)))
	}
}

func (r registry) addBooleans() {
	r.add("bool2int", "bi", func(c *call) {
		if c.one(0) != c.one(1) {
			c.b.Require(csp.Eq(c.expr(0), c.expr(1)))
		}
	})
	for name, join := range map[string]func(a, b csp.Cond) csp.Cond{
		"and": func(a, b csp.Cond) csp.Cond { return csp.And(a, b) },
		"or":  func(a, b csp.Cond) csp.Cond { return csp.Or(a, b) },
		"lt":  func(a, b csp.Cond) csp.Cond { return csp.And(csp.Not(a), b) },
		"le":  func(a, b csp.Cond) csp.Cond { return csp.Or(csp.Not(a), b) },
		"gt":  func(a, b csp.Cond) csp.Cond { return csp.And(a, csp.Not(b)) },
		"ge":  func(a, b csp.Cond) csp.Cond { return csp.Or(a, csp.Not(b)) },
	} {
		r.addTest("bool_"+name, "bb", func(c *call) csp.Cond { return join(c.cond(0), c.cond(1)) })
	}
	r.addTest("array_bool_and", "B", func(c *call) csp.Cond { return csp.And(c.conds(0)...) })
	r.addTest("array_bool_or", "B", func(c *call) csp.Cond { return csp.Or(c.conds(0)...) })
	r.addTest("bool_clause", "BB", func(c *call) csp.Cond {
		literals := make([]csp.Cond, 0, len(c.terms(0))+len(c.terms(1)))
		for _, term := range c.terms(0) {
			literals = append(literals, c.truth(term))
		}
		for _, term := range c.terms(1) {
			literals = append(literals, csp.Not(c.truth(term)))
		}
		return csp.Or(literals...)
	})
	r.addParity("bool_eq", "bb", false)
	r.addParity("bool_ne", "bb", true)
	r.addParity("bool_not", "bb", true)
	r.addParity("bool_xor", "bb", true)
	r.addParity("array_bool_xor", "B", true)
	r.reifyPlain("bool_and", "bool_or", "bool_xor", "array_bool_and", "array_bool_or")
}

// addParity is addTest for the condition that an odd number of the arguments
// are true, or an even one. Clauses say that better than a sum does.
func (r registry) addParity(name, types string, odd bool) {
	first := func(c *call, n int) (conds []csp.Cond) {
		for k := range n {
			conds = append(conds, c.conds(k)...)
		}
		return conds
	}
	last := len(types)
	r.add(name, types, func(c *call) { c.parity(c.b, first(c, last), odd) })
	r.add(name+"_imp", types+"b", func(c *call) { c.parity(c.b.If(c.cond(last)), first(c, last), odd) })
	r.add(name+"_reif", types+"b", func(c *call) { c.parity(c.b, first(c, last+1), !odd) })
}

func (c *call) parity(b *csp.Builder, conds []csp.Cond, odd bool) {
	for len(conds) > 3 {
		sum := c.builder.Bool("parity")
		c.builder.Helper(c.builder.Define("parity", csp.Of(sum)))
		c.parity(&c.builder, []csp.Cond{conds[0], conds[1], sum}, false)
		conds = append(conds[2:], sum)
	}
	for trueOnes := range uint(1) << len(conds) {
		if (bits.OnesCount(trueOnes)%2 == 1) == odd {
			continue
		}
		clause := slices.Clone(conds)
		for i := range clause {
			if trueOnes>>i&1 == 1 {
				clause[i] = csp.Not(clause[i])
			}
		}
		b.Require(csp.Or(clause...))
	}
}
