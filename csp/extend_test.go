package csp_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/csp"
)

func TestExtendKeepsAllAndChangesNothing(t *testing.T) {
	var b csp.Builder
	x, y := b.Range("x", 0, 5), b.Range("y", 0, 5)
	b.Rule("order").Require(csp.Lt(x, y))
	b.Penalize(csp.Add(x, y))
	m, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	m = m.Narrow(func(_ csp.Var, value int) bool { return value != 3 })
	one, other := m.Extend(), m.Extend()
	one.Require(csp.Ge(x, 2))
	other.Require(csp.Ge(y, 5))
	other.Reward(csp.Mul(2, x))
	for want, b := range map[int64]*csp.Builder{6: one, 1: other} {
		larger, err := b.Build()
		if err != nil {
			t.Fatal(err)
		}
		if best, err := csp.Cheapest(t.Context(), larger); err != nil || best.Cost != want {
			t.Errorf("got %v, %v; want the cost %d", best, err, want)
		}
		if err := larger.Verify([]int{5, 5}); err == nil || !strings.Contains(err.Error(), `rule "order"`) {
			t.Error(err)
		}
	}
	if err := m.Verify([]int{0, 1}); err != nil {
		t.Error(err)
	}
}

// This is the manual's way to check values that lack the helpers'.
func TestValuesMadeByHandAreChecked(t *testing.T) {
	var b csp.Builder
	vars := declare(&b, 3, 0, 9)
	for i := range 2 {
		b.Rulef("gap %d", i).Require(csp.Ge(csp.Abs(csp.Sub(vars[i], vars[i+1])), 3))
	}
	check := must(b.Build()).Extend()
	for i, value := range []int{1, 5, 6} {
		check.Require(csp.Eq(vars[i], value))
	}
	if clash := must(csp.Why(t.Context(), must(check.Build()))); clash == nil || !slices.Equal(clash.Rules, []string{"gap 1"}) {
		t.Errorf("the clash is %v", clash)
	}
}

func TestErrTellsTheFirstMistakeAtOnce(t *testing.T) {
	var b csp.Builder
	p := b.Bool("p")
	before := b.Err()
	b.Rule("wish").Prefer(-1, p)
	if _, err := b.Build(); before != nil || err == nil || !errors.Is(b.Err(), err) {
		t.Errorf("Err gives %v and then %v; Build gives %v", before, b.Err(), err)
	}
}
