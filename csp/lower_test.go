package csp_test

import (
	"errors"
	"slices"
	"strings"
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

func TestAWideRangeKeepsItsPairsWhileDiagramsSuffice(t *testing.T) {
	var b csp.Builder
	x, y := b.Range("x", 0, 2999), b.Range("y", 0, 2999)
	b.Sum([]csp.Var{x, y}, csp.AtMost, 3)
	m := must(b.Build())
	if k, ok := m.Pair(y, 7); k != 3007 || !ok {
		t.Errorf("y=7 is pair %d, %v", k, ok)
	}
	b.Sum([]csp.Var{x, y, b.Range("z", -3000, 0)}, csp.Equal, 0)
	b.Sum([]csp.Var{x, y}, csp.AtMost, 3000)
	m = must(b.Build())
	if _, ok := m.Pair(y, 7); ok {
		t.Error("y has pairs under a sum that has no diagram")
	}
	if _, err := csp.ToCover(t.Context(), m); !errors.Is(err, csp.ErrTooLarge) || !strings.Contains(err.Error(), `variable "x"`) {
		t.Errorf("exact cover gives %v", err)
	}
	m = m.Narrow(func(v csp.Var, value int) bool { return v != x || value != 1 })
	f := must(csp.ToCNF(t.Context(), m, sat.Auto)).Formula
	if n := must(sat.Count(t.Context(), f)); n.Int64() != 7 || !slices.Contains(slices.Collect(f.Comments()), "bits 25 to 36, lowest first = z+3000") {
		t.Errorf("%v models, and the comments %q", n, slices.Collect(f.Comments()))
	}
}

func TestCNFFactorsInAVastRange(t *testing.T) {
	var b csp.Builder
	x, y := b.Range("x", 2, 5_000_000), b.Range("y", 2, 255)
	b.Require(csp.Eq(csp.Mul(x, y), 1_000_003*251))
	cnf := must(csp.ToCNF(t.Context(), must(b.Build()), sat.Auto))
	var found [][]int
	for model, err := range sat.Solutions(t.Context(), cnf.Formula) {
		found = append(found, must(cnf.Decode(must(model, err)))[:2])
	}
	if len(found) != 1 || !slices.Equal(found[0], []int{1_000_003, 251}) || len(cnf.Variables(x)) != 23 {
		t.Errorf("found %v with %d bits", found, len(cnf.Variables(x)))
	}
}

func TestAnEncodingTooLargeIsRefused(t *testing.T) {
	var b csp.Builder
	b.AllDifferent(declare(&b, 10_000, 0, 1<<25)...)
	if _, err := csp.ToCNF(t.Context(), must(b.Build()), sat.Auto); !errors.Is(err, csp.ErrTooLarge) || !strings.Contains(err.Error(), "MaxVariables") {
		t.Errorf("got %v", err)
	}
}

func TestCNFKeepsTheCost(t *testing.T) {
	var b csp.Builder
	x := b.Range("x", 1, csp.MaxPaired)
	b.Require(csp.Le(x, 6))
	b.Reward(csp.Of(x))
	b.Prefer(4, csp.Lt(x, 5))
	m := must(b.Build())
	cnf := must(csp.ToCNF(t.Context(), m, sat.Auto))
	if _, ok := m.Pair(x, csp.MaxPaired); !ok {
		t.Error("a range of MaxPaired values has no pairs")
	}
	// The costs are -1, -2, -3, -4, -1 and -2.
	for bound, want := range map[int64]int64{-5: 0, -4: 1, -2: 4, 0: 6} {
		if n := must(sat.Count(t.Context(), must(cnf.AtMost(t.Context(), bound)))); n.Int64() != want {
			t.Errorf("%v solutions cost at most %d, want %d", n, bound, want)
		}
	}
	weighted := must(cnf.Weighted(t.Context()))
	for model, err := range sat.Solutions(t.Context(), weighted) {
		if s := must(cnf.Decode(must(model, err))); weighted.Cost(model) != m.Cost(s) {
			t.Errorf("%v costs %d in the formula, and %d in the model", s, weighted.Cost(model), m.Cost(s))
		}
	}
}
