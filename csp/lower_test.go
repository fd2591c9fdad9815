package csp_test

import (
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sat"
)

func TestSudokuIsTheTextbookMatrix(t *testing.T) {
	var b csp.Builder
	sudoku(&b, 3, 3)
	m := must(b.Build()).Narrow(func(x csp.Var, digit int) bool { return x != 10 || digit == 4 })
	p := must(csp.ToCover(t.Context(), m)).Problem
	if p.NumItems() != 324 || p.NumOptions() != 729 || p.NumEntries() != 4*729 {
		t.Errorf("%d items, %d options and %d entries", p.NumItems(), p.NumOptions(), p.NumEntries())
	}
	for want := range 729 {
		x, digit := csp.Var(want/9), want%9+1
		if k, ok := m.Pair(x, digit); k != want || !ok || p.Usable(k) != (x != 10 || digit == 4) {
			t.Errorf("digit %d of cell %d is option %d, usable %v", digit, x, k, p.Usable(k))
		}
	}
}

func TestHelpersComeLast(t *testing.T) {
	var b csp.Builder
	total := b.Helper(b.Range("total", 3, 5))
	x, y := b.Var("x", 1, 2), b.Var("y", 3, 2)
	b.Linear([]csp.Term{{Coeff: 1, Var: x}, {Coeff: 1, Var: y}, {Coeff: -1, Var: total}}, csp.Equal, 0)
	m := must(b.Build())
	if k, _ := m.Pair(total, 3); k != 4 || !m.IsHelper(total) || m.IsHelper(x) || must(csp.ToCover(t.Context(), m)).Problem.Label(2) != "y=2" {
		t.Errorf("the helper's first pair is %d", k)
	}
	f := must(csp.ToCNF(t.Context(), m, sat.Auto)).Formula
	if !slices.Equal(f.Shown(), []sat.Lit{1, 2, 3, 4, 5, 6, 7}) || !slices.Contains(slices.Collect(f.Comments()), "var 3 = y=2") {
		t.Errorf("the formula shows %v and says %q", f.Shown(), slices.Collect(f.Comments()))
	}
}

func TestALongSumStaysSmall(t *testing.T) {
	var b csp.Builder
	b.Sum(declare(&b, 20, 1, 9), csp.Equal, 100)
	// Up to 81 partial sums in each of 20 layers, each with 9 ways on.
	if n := must(csp.ToCover(t.Context(), must(b.Build()))).Problem.NumOptions(); n > 20*81*9/2+180 {
		t.Errorf("%d options", n)
	}
}

func TestDecodingRejectsWhatIsNoSolution(t *testing.T) {
	var b csp.Builder
	b.AllDifferent(declare(&b, 2, 1, 2)...)
	m := must(b.Build())
	cover, cnf := must(csp.ToCover(t.Context(), m)), must(csp.ToCNF(t.Context(), m, sat.Auto))
	for _, chosen := range [][]int{{}, {0, 2}, {0, 1, 3}, {-1, 99}} {
		if values, err := cover.Decode(chosen); err == nil {
			t.Errorf("the options %v decode to %v", chosen, values)
		}
	}
	for _, assignment := range []sat.Model{{}, {1, -2}, {1, -2, 3, -4}} {
		if values, err := cnf.Decode(assignment); err == nil {
			t.Errorf("%v decodes to %v", assignment, values)
		}
	}
}
