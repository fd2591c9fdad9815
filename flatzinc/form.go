package flatzinc

import (
	"maps"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/flatzinc/internal/syntax"
	"github.com/xsolve/xsolve/internal/base/text"
)

// A form is a predicate with a number of arguments.
type form struct {
	// types has a letter for each argument: i for an integer, b for a Boolean and
	// k for a constant, their capitals for arrays of those, and s for a set.
	types string
	alike []int // the arguments that have one length
	post  func(*call)
}

// A registry lists the forms of each predicate.
type registry map[string][]*form

var predicates = func() registry {
	r := registry{}
	r.addIntegers()
	r.addBooleans()
	r.addGlobals()
	return r
}()

func (r registry) add(name, types string, post func(*call), alike ...int) {
	r[name] = append(r[name], &form{types, alike, post})
}

var typeNames = map[byte]string{
	'i': "an integer", 'b': "a Boolean", 'k': "a constant", 's': "a constant set",
	'I': "an array of integers", 'B': "an array of Booleans", 'K': "an array of constants",
}

// resolve returns the form of each constraint, whose arguments it checks.
func resolve(f *syntax.File) ([]*form, error) {
	forms := make([]*form, len(f.Constraints))
	for i := range f.Constraints {
		c := &f.Constraints[i]
		args, known := f.Args(c), predicates[c.Predicate]
		if known == nil {
			return nil, f.Errorf(c.At, "unknown constraint %s%s", text.Quote(c.Predicate), adviceOn(c.Predicate))
		}
		at := slices.IndexFunc(known, func(k *form) bool { return len(k.types) == len(args) })
		if at < 0 {
			return nil, f.Errorf(c.At, "%s takes %s, not %d", c.Predicate, text.Plural(len(known[0].types), "argument"), len(args))
		}
		forms[i] = known[at]
		for k, arg := range args {
			if want := forms[i].types[k]; !fits(want, arg.Shape, f.Terms(arg)) {
				return nil, f.Errorf(arg.At, "argument %d of %s must be %s", k+1, c.Predicate, typeNames[want])
			}
		}
		for _, k := range forms[i].alike {
			if first := forms[i].alike[0]; len(f.Terms(args[k])) != len(f.Terms(args[first])) {
				return nil, f.Errorf(args[k].At, "arguments %d and %d of %s differ in length", first+1, k+1, c.Predicate)
			}
		}
	}
	return forms, nil
}

func adviceOn(unknown string) string {
	switch {
	case strings.Contains(unknown, "float"):
		return ": floats are not supported"
	case text.Suggest(unknown, maps.Keys(predicates)) != "":
		return text.Suggest(unknown, slices.Values(slices.Sorted(maps.Keys(predicates))))
	}
	return "; if the file was flattened for another solver, flatten its model again with --solver xsolve"
}

// fits lets a Boolean pass for an integer.
func fits(want byte, shape syntax.Shape, terms []syntax.Term) bool {
	if want == 's' || shape == syntax.Set {
		return want == 's' && shape == syntax.Set
	}
	for _, term := range terms {
		if letter := want | 0x20; letter == 'b' && !term.Bool || letter == 'k' && term.Var {
			return false
		}
	}
	return want >= 'a' && shape == syntax.Scalar || want < 'a' && shape == syntax.Array
}

// A call is a constraint whose arguments fit its form.
type call struct {
	*translator
	b    *csp.Builder // of its rule
	args []syntax.Arg
	err  error
}

func (c *call) terms(k int) []syntax.Term { return c.Terms(c.args[k]) }
func (c *call) expr(k int) csp.Expr       { return c.number(c.terms(k)[0]) }
func (c *call) exprs(k int) []csp.Expr    { return each(c.terms(k), c.number) }
func (c *call) one(k int) csp.Var         { return c.variable(c.terms(k)[0]) }
func (c *call) all(k int) []csp.Var       { return each(c.terms(k), c.variable) }
func (c *call) cond(k int) csp.Cond       { return c.truth(c.terms(k)[0]) }
func (c *call) conds(k int) []csp.Cond    { return each(c.terms(k), c.truth) }
func (c *call) value(k int) int           { return c.terms(k)[0].Value }
func (c *call) values(k int) []int        { return each(c.terms(k), constant) }
