package csp_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/csp"
)

// A reified constraint holds in just the assignments that the constraint itself allows.
func TestReify(t *testing.T) {
	x := []csp.Var{0, 1, 2}
	for name, state := range map[string]func(*csp.Builder){
		"nothing":       func(*csp.Builder) {},
		"never":         func(b *csp.Builder) { b.Require(csp.Or()) },
		"all-different": func(b *csp.Builder) { b.AllDifferent(x...) },
		"twice":         func(b *csp.Builder) { b.AllDifferent(x[0], x[0]) },
		"at least": func(b *csp.Builder) {
			b.Linear([]csp.Term{{Coeff: -2, Var: x[0]}, {Coeff: 4, Var: x[1]}}, csp.AtLeast, 3)
		},
		"not equal":  func(b *csp.Builder) { b.Sum(x, csp.NotEqual, 4) },
		"conditions": func(b *csp.Builder) { b.Require(csp.In(x[0], 0, 2), csp.Or(csp.Lt(x[1], x[2]), csp.Eq(x[1], 3))) },
		"function":   func(b *csp.Builder) { b.Require(csp.Eq(x[0], csp.Div(x[1], x[2]))) },
		"extremum":   func(b *csp.Builder) { b.Require(csp.Eq(b.Define("most", csp.MaxOf(x)), 2)) },
		"guarded":    func(b *csp.Builder) { b.If(csp.Eq(x[0], 1)).Rule("inner").Element(x[:2], 0, x[2], x[1]) },
		"nested":     func(b *csp.Builder) { b.Require(csp.Not(b.Reify(func(b *csp.Builder) { b.LexLt(x[:1], x[1:2]) }))) },
		"automaton": func(b *csp.Builder) {
			b.Automaton(x, csp.Automaton{
				Next:   func(_, last, value int) (int, bool) { return value, value >= last },
				Accept: func(last int) bool { return last != 2 },
			})
		},
	} {
		list := func(engine string, require func(*csp.Builder)) (found [][]int) {
			var b csp.Builder
			for range x {
				b.Range("x", 0, 3)
			}
			require(&b)
			m, err := b.Build()
			if err != nil {
				t.Fatal(name, err)
			}
			for values, err := range csp.Solutions(t.Context(), m, csp.Engine(engine)) {
				if err != nil {
					t.Fatal(name, err)
				}
				found = append(found, slices.Clone(values[:len(x)]))
			}
			slices.SortFunc(found, slices.Compare)
			return found
		}
		want := list("csp", state)
		for _, engine := range []string{"propagate", "lcg"} {
			holding := list(engine, func(b *csp.Builder) { b.Require(b.Reify(state)) })
			failing := list(engine, func(b *csp.Builder) { b.Require(csp.Not(b.Reify(state))) })
			if !slices.EqualFunc(holding, want, slices.Equal) || len(failing) != 4*4*4-len(want) {
				t.Errorf("%s: %s finds %d that hold and %d that fail, but %d hold", name, engine, len(holding), len(failing), len(want))
			}
		}
	}
}

func TestReifyTakesOnlyConstraints(t *testing.T) {
	for what, state := range map[string]func(*csp.Builder){
		"a new variable": func(b *csp.Builder) { b.Range("y", 0, 1) },
		"a cost":         func(b *csp.Builder) { b.Minimize(csp.Term{Coeff: 1}) },
	} {
		var b csp.Builder
		b.Range("x", 0, 3)
		if b.Reify(state); b.Err() == nil || !strings.Contains(b.Err().Error(), what) {
			t.Errorf("%s gives the error %v", what, b.Err())
		}
	}
}
