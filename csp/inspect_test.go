package csp_test

import (
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp"
)

func TestConstraintsTellTheirForms(t *testing.T) {
	var b csp.Builder
	vars := []csp.Var{b.Range("x", 1, 5), b.Range("y", 1, 5), b.Range("z", 1, 5)}
	b.Rule("apart").AllDifferent(vars...)
	b.Sum(vars, csp.Equal, 7)
	b.Automaton(vars, csp.Automaton{Next: func(_, last, value int) (int, bool) { return value, last < value }})
	m, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	all := slices.Collect(m.Constraints())
	if len(all) != 3 || all[0].Rule != "apart" || !all[0].Distinct || all[1].Rule != "" ||
		!slices.Equal(all[1].Coeffs, []int{1, 1, 1}) || all[1].Min != 7 || all[1].Max != 7 || !all[2].Automaton.Accept(0) {
		t.Fatalf("the constraints are %+v", all)
	}
	for _, c := range all {
		if !slices.Equal(c.Vars, vars) || !c.Holds([]int{1, 2, 4}) || c.Holds([]int{2, 2, 2}) {
			t.Errorf("%+v is not what was stated", c)
		}
	}
}
