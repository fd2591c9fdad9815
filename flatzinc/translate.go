package flatzinc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/flatzinc/internal/syntax"
	"github.com/xsolve/xsolve/internal/base/text"
)

// A translator states a parsed file to a Builder.
type translator struct {
	*syntax.File
	*Model
	builder csp.Builder
	named   bool
	bounds  *inference
	vars    []csp.Var  // for each variable of the file
	truths  []csp.Cond // for each Boolean one
}

func translate(source string, named bool) (*Model, error) {
	f, err := syntax.Parse(source)
	if err != nil {
		return nil, err
	}
	t := &translator{File: f, Model: &Model{source: source, goal: Goal(f.Solve.Goal)}, named: named}
	forms, err := resolve(f)
	if err != nil {
		return nil, err
	}
	if err := t.declare(); err != nil {
		return nil, err
	}
	if err := t.constrain(forms); err != nil {
		return nil, err
	}
	t.show()
	t.solveItem()
	if t.csp, err = t.builder.Build(); err != nil {
		return nil, t.fault(f.Solve.At)
	}
	return t.Model, nil
}

// fault gives the Builder's error, if there is one, a place.
func (t *translator) fault(at syntax.Place) error {
	if err := t.builder.Err(); err != nil {
		return t.Errorf(at, "%s", strings.TrimPrefix(err.Error(), "csp: "))
	}
	return nil
}

func (t *translator) declare() error {
	t.vars, t.truths = make([]csp.Var, len(t.Variables)), make([]csp.Cond, len(t.Variables))
	t.bounds = inferBounds(t.File)
	copies := t.integerCopies()
	t.adoptOutputNames(copies)
	var assumed []string
	for x, v := range t.Variables {
		switch ends := t.Terms(v.Domain); {
		case copies[x] > 0:
			t.bounds.narrow(syntax.Term{Value: x, Var: true}, interval{0, 1})
			continue
		case v.Bool:
			t.truths[x] = t.builder.Bool(v.Name)
			t.vars[x] = t.builder.Define(v.Name, csp.Of(t.truths[x]))
		case v.Domain.Shape == syntax.Set:
			t.vars[x] = t.within(v.Name, ends)
		default:
			low, high, guess := t.bounds.settle(x, t.named)
			if t.vars[x] = t.builder.Range(v.Name, low, high); guess {
				assumed = append(assumed, fmt.Sprintf("%s in %d..%d", v.Name, low, high))
			}
		}
		if v.Introduced {
			t.builder.Helper(t.vars[x])
		}
		if err := t.fault(v.At); err != nil {
			return err
		}
	}
	for x, original := range copies {
		if original > 0 {
			t.vars[x] = t.vars[original-1]
			if domain := t.Variables[x].Domain; domain.Shape == syntax.Set {
				t.builder.Require(member(csp.Of(t.vars[x]), t.Terms(domain)))
			}
		}
	}
	if len(assumed) > 0 {
		t.warnings = append(t.warnings, text.Warningf("unbounded-variable",
			"no bounds are known for %s; the answer holds only for assumed ones, such as %s", text.Plural(len(assumed), "variable"), assumed[0]))
	}
	return nil
}

// adoptOutputNames names variables as solutions show them, and takes none of those for a helper.
// An objective without a name of the author's is called "objective".
func (t *translator) adoptOutputNames(copies []int) {
	if term := t.Solve.Objective; term.Var {
		if v := &t.Variables[term.Value]; strings.HasPrefix(v.Name, "X_INTRODUCED_") {
			v.Name = "objective"
		}
	}
	for _, o := range slices.Backward(t.Outputs) {
		for k, term := range t.Terms(o.Value) {
			if !term.Var {
				continue
			}
			v := &t.Variables[cmp.Or(copies[term.Value], 1+term.Value)-1]
			if v.Introduced = false; o.Members == nil {
				v.Name = entryName(&o, k)
			} else {
				width := o.Members[1] - o.Members[0] + 1
				v.Name = fmt.Sprintf("%d in %s", o.Members[0]+k%width, entryName(&o, k/width))
			}
		}
	}
}

// integerCopies finds the variables that bool2int only defines. Each needs no
// variable of its own, and gets 1 plus the number of its Boolean.
func (t *translator) integerCopies() []int {
	copies := make([]int, len(t.Variables))
	for i := range t.Constraints {
		if c := &t.Constraints[i]; c.Predicate == "bool2int" && (c.Defines || !t.named) {
			from, to := t.Terms(t.Args(c)[0])[0], t.Terms(t.Args(c)[1])[0]
			if from.Var && to.Var && !to.Bool {
				copies[to.Value] = 1 + from.Value
			}
		}
	}
	return copies
}

// within declares a variable, given the ends of each interval of its domain.
func (t *translator) within(name string, ends []syntax.Term) csp.Var {
	if len(ends) == 2 {
		return t.builder.Range(name, ends[0].Value, ends[1].Value)
	}
	var values []int // No more than the file has written out.
	for span := range slices.Chunk(ends, 2) {
		for value := span[0].Value; value <= span[1].Value; value++ {
			values = append(values, value)
		}
	}
	return t.builder.Var(name, values...)
}

func (t *translator) constrain(forms []*form) error {
	line, counted := 1, syntax.Place(0)
	c := call{translator: t}
	for i, f := range forms {
		item := &t.Constraints[i]
		c.b, c.args = &t.builder, t.Args(item)
		if t.named && !item.Defines {
			line, counted = line+t.Breaks(counted, item.At), item.At
			c.b = t.builder.Rule(ruleName(item, line))
		}
		if f.post(&c); c.err != nil {
			return t.Errorf(item.At, "%s: %v", item.Predicate, c.err)
		}
		if err := t.fault(item.At); err != nil {
			return err
		}
	}
	return nil
}

func (t *translator) show() {
	for _, o := range t.Outputs {
		vars := each(t.Terms(o.Value), t.variable)
		t.outputs, t.shown = append(t.outputs, newOutput(o, vars)), append(t.shown, vars...)
	}
	for x, v := range t.Variables {
		if len(t.Outputs) == 0 && !v.Introduced {
			t.shown = append(t.shown, t.vars[x])
		}
	}
	if t.Solve.Objective.Var {
		t.shown = append(t.shown, t.variable(t.Solve.Objective))
	}
	slices.Sort(t.shown)
	t.shown = slices.Compact(t.shown)
}

func (t *translator) number(term syntax.Term) csp.Expr {
	if term.Var {
		return csp.Of(t.vars[term.Value])
	}
	return csp.Of(term.Value)
}

func (t *translator) variable(term syntax.Term) csp.Var {
	if term.Var {
		return t.vars[term.Value]
	}
	return t.builder.Define("constant", csp.Of(term.Value))
}

func (t *translator) truth(term syntax.Term) csp.Cond {
	switch {
	case term.Var:
		return t.truths[term.Value]
	case term.Value == 1:
		return csp.Cond{}
	}
	return csp.Not(csp.Cond{})
}

func constant(term syntax.Term) int { return term.Value }

func each[T any](terms []syntax.Term, convert func(syntax.Term) T) []T {
	list := make([]T, len(terms))
	for i, term := range terms {
		list[i] = convert(term)
	}
	return list
}
