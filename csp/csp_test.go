package csp_test

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sat"
)

func declare(b *csp.Builder, n, low, high int) []csp.Var {
	vars := make([]csp.Var, n)
	for i := range vars {
		vars[i] = b.Range("x", low, high)
	}
	return vars
}

func queens(n int) *csp.Model {
	var b csp.Builder
	rows := declare(&b, n, 0, n-1)
	b.AllDifferent(rows...)
	for i := range n {
		for j := range i {
			b.Relation(rows[i], rows[j], func(x, y int) bool { return x-y != i-j && y-x != i-j })
		}
	}
	return must(b.Build())
}

// sudoku has boxes of the given height and width, and no clues.
func sudoku(b *csp.Builder, height, width int) []csp.Var {
	n := height * width
	vars := declare(b, n*n, 1, n)
	for i := range n {
		var box []csp.Var
		for r := range height {
			box = append(box, cells((i/height*height+r)*n+i%height*width, 1, width)...)
		}
		b.AllDifferent(cells(i*n, 1, n)...)
		b.AllDifferent(cells(i, n, n)...)
		b.AllDifferent(box...)
	}
	return vars
}

// pigeons has no solution, and takes any engine for ever to find that out.
func pigeons() *csp.Model {
	var b csp.Builder
	vars := declare(&b, 30, 1, 29)
	for i, x := range vars {
		for _, y := range vars[:i] {
			b.AllDifferent(x, y)
		}
	}
	b.Minimize(csp.Term{Coeff: 2, Var: vars[0]})
	return must(b.Build())
}

// These searches are long enough to restart, and to share out work many times.
func TestKnownCounts(t *testing.T) {
	for name, with := range engines {
		all := sorted(collect(csp.Solutions(t.Context(), queens(10), with...)))
		if distinct := len(slices.CompactFunc(slices.Clone(all), slices.Equal)); len(all) != 724 || distinct != 724 {
			t.Errorf("%s finds %d ways for 10 queens, %d distinct; want 724", name, len(all), distinct)
		}
		var b csp.Builder
		sudoku(&b, 2, 3)
		firstRow := must(b.Build()).Narrow(func(x csp.Var, digit int) bool { return x >= 6 || digit == int(x)+1 })
		if n := must(csp.Count(t.Context(), firstRow, with...)); n.Int64() != 28_200_960/720 {
			t.Errorf("%s counts %v grids of 6x6 with a fixed row", name, n)
		}
	}
}

func TestDomainsOfAWordAndWider(t *testing.T) {
	for _, n := range []int{63, 64, 65, 130} {
		var b csp.Builder
		vars := declare(&b, n, 0, n-1)
		b.AllDifferent(vars...)
		// Each variable keeps its own number or its neighbor's: Fibonacci, for the first ten.
		m := must(b.Build()).Narrow(func(x csp.Var, v int) bool {
			last, own := n-1-int(x), n-1-v
			return own == last || max(last, own) < 10 && max(last-own, own-last) == 1
		})
		for name, with := range engines {
			if count := must(csp.Count(t.Context(), m, with...)); count.Int64() != 89 {
				t.Errorf("%s counts %v with %d values, want 89", name, count, n)
			}
		}
	}
}

// More variables than a word has values, all different without saying so at once.
func TestACliqueTooLargeForAWord(t *testing.T) {
	var b csp.Builder
	vars := declare(&b, 70, 0, 1)
	for i, x := range vars {
		for _, y := range vars[:i] {
			b.AllDifferent(x, y)
		}
	}
	b.Sum(vars, csp.Equal, 35)
	if _, err := csp.First(t.Context(), must(b.Build())); !errors.Is(err, csp.ErrNoSolution) {
		t.Errorf("First gives %v, want no solution", err)
	}
}

func TestConstraintsTooLargeToCompile(t *testing.T) {
	var b csp.Builder
	vars := declare(&b, 3, 1, 2000)
	b.Predicate(vars, func(v []int) bool { return v[0]*v[0]+v[1]*v[1] == v[2]*v[2] })
	b.Relation(vars[0], vars[1], func(x, y int) bool { return x < y })
	b.Sum(vars, csp.Equal, 120)
	m := must(b.Build())
	want := [][]int{{20, 48, 52}, {24, 45, 51}, {30, 40, 50}}
	for name, with := range engines {
		if got := sorted(collect(csp.Solutions(t.Context(), m, with...))); !same(got, want) {
			t.Errorf("%s finds %v, want %v", name, got, want)
		}
	}
	_, coverErr := csp.ToCover(t.Context(), m)
	_, cnfErr := csp.ToCNF(t.Context(), m, sat.Auto)
	for _, err := range []error{coverErr, cnfErr} {
		if !errors.Is(err, csp.ErrTooLarge) || !strings.Contains(err.Error(), "MaxTuples") {
			t.Errorf("lowering gives %v, want the limit by name", err)
		}
	}
}

func TestTooManyArcs(t *testing.T) {
	var b csp.Builder
	b.AllDifferent(declare(&b, 3000, 0, 1)...)
	m := must(b.Build())
	if _, err := csp.AC3(t.Context(), m); !errors.Is(err, csp.ErrTooLarge) || !strings.Contains(err.Error(), "MaxArcs") {
		t.Errorf("AC3 gives %v, want the limit by name", err)
	}
	if _, err := csp.First(t.Context(), m); !errors.Is(err, csp.ErrNoSolution) {
		t.Errorf("First gives %v, want no solution", err)
	}
}

func TestBuilderKeepsTheFirstError(t *testing.T) {
	for want, misuse := range map[string]func(b *csp.Builder, x csp.Var){
		"variable 7 is not declared":  func(b *csp.Builder, x csp.Var) { b.AllDifferent(x, 7) },
		"variable -1 is not declared": func(b *csp.Builder, _ csp.Var) { b.Minimize(csp.Term{Coeff: 1, Var: -1}) },
		"one call of Minimize":        func(b *csp.Builder, x csp.Var) { b.Minimize(); b.Minimize(csp.Term{Coeff: 1, Var: x}) },
		"MaxDomain":                   func(b *csp.Builder, _ csp.Var) { b.Range("y", math.MinInt, math.MaxInt) },
		"index 1 of a table":          func(b *csp.Builder, x csp.Var) { b.Table([]csp.Var{x}, [][]int{{1}, {1, 2}}) },
		"could exceed":                func(b *csp.Builder, x csp.Var) { b.Linear([]csp.Term{{Coeff: math.MinInt, Var: x}}, csp.Equal, 0) },
		"unknown comparison":          func(b *csp.Builder, x csp.Var) { b.Sum([]csp.Var{x}, 9, 0) },
		"relation has no function":    func(b *csp.Builder, x csp.Var) { b.Relation(x, x, nil) },
		"predicate has no function":   func(b *csp.Builder, _ csp.Var) { b.Predicate(nil, nil) },
		"no Next function":            func(b *csp.Builder, _ csp.Var) { b.Automaton(nil, csp.Automaton{}) },
	} {
		var b csp.Builder
		misuse(&b, b.Range("x", 1, 3))
		b.Helper(99)
		if _, err := b.Build(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Build gives %v, want %q", err, want)
		}
	}
}

func TestExtremeNumbers(t *testing.T) {
	var b csp.Builder
	x, y := b.Var("x", math.MinInt, 0, math.MaxInt), b.Range("y", math.MaxInt-1, math.MaxInt)
	small := declare(&b, 3, 0, 1)
	b.AllDifferent(x, y)
	b.Element(small[:2], math.MaxInt-1, y, small[2])
	b.Sum(small, csp.AtMost, math.MaxInt)
	b.Sum(small, csp.AtLeast, math.MinInt)
	b.Sum(small, csp.NotEqual, math.MinInt)
	able := maps.Clone(engines)
	delete(able, "lcg")
	for name, with := range able {
		if n := must(csp.Count(t.Context(), must(b.Build()), with...)); n.Int64() != 5*4 {
			t.Errorf("%s counts %v, want 20", name, n)
		}
	}
	b.Sum(small, csp.Equal, math.MaxInt)
	for name, with := range able {
		if n := must(csp.Count(t.Context(), must(b.Build()), with...)); n.Sign() != 0 {
			t.Errorf("%s counts %v, want 0", name, n)
		}
	}
}

func TestAStopIsNotAnAnswer(t *testing.T) {
	for name, with := range engines {
		var stats csp.Stats
		budget := append([]csp.Setting{csp.Budget(1000), csp.Record(&stats)}, with...)
		_, err := csp.First(t.Context(), pigeons(), budget...)
		if spent := cmp.Or(stats.Conflicts, stats.Nodes); !errors.Is(err, csp.ErrBudget) || spent < 1000 || spent > 2000 {
			t.Errorf("%s: a budget of 1000 gives %v after %d", name, err, spent)
		}
		if best, err := csp.Cheapest(t.Context(), pigeons(), budget...); !errors.Is(err, csp.ErrBudget) || best.Solution != nil || best.Bound != 2 {
			t.Errorf("%s: a stopped Cheapest gives %v, %v", name, best, err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		_, err = csp.Count(ctx, pigeons(), append([]csp.Setting{csp.Progress(func(csp.Stats) { cancel() })}, with...)...)
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: cancelling gives %v", name, err)
		}
	}
}

func TestLimitAndLeavingTheLoop(t *testing.T) {
	m := queens(8)
	for name, with := range engines {
		limited := append([]csp.Setting{csp.Limit(5)}, with...)
		if n, all := must(csp.Count(t.Context(), m, limited...)), collect(csp.Solutions(t.Context(), m, limited...)); n.Int64() != 5 || len(all) != 5 {
			t.Errorf("%s: a limit of 5 counts %v and lists %d", name, n, len(all))
		}
		if err := m.Verify(must(csp.First(t.Context(), m, with...))); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		var errs []error
		for _, err := range csp.Solutions(ctx, m, with...) {
			errs = append(errs, err)
			cancel()
		}
		if cancel(); len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], context.Canceled) {
			t.Errorf("%s: cancelling in the loop gives %v", name, errs)
		}
	}
}

func TestSeedsRepeatAndDiffer(t *testing.T) {
	m := queens(12)
	first := func(seed uint64) []int { return must(csp.First(t.Context(), m, csp.Seed(seed))) }
	if a, b, again := first(1), first(2), first(1); slices.Equal(a, b) || !slices.Equal(a, again) {
		t.Errorf("the seeds 1, 2 and 1 give %v, %v and %v", a, b, again)
	}
}

func TestBadSettings(t *testing.T) {
	if _, err := csp.Count(t.Context(), queens(4), csp.Engine("dlx")); err == nil || !strings.Contains(err.Error(), `"dlx"`) {
		t.Errorf("an unknown engine gives %v", err)
	}
	if _, err := csp.Count(t.Context(), queens(4), csp.Engine("propagate"), csp.Observe(func(csp.Step) {})); err == nil {
		t.Error("an observer that would hear nothing is accepted")
	}
}

func TestSearchAllocatesNothingPerNode(t *testing.T) {
	m := pigeons()
	for _, engine := range []string{"csp", "propagate"} {
		allocations := testing.AllocsPerRun(2, func() {
			if _, err := csp.Count(context.Background(), m, csp.Engine(engine), csp.Budget(20_000)); !errors.Is(err, csp.ErrBudget) {
				t.Fatal(err)
			}
		})
		if allocations > 200 {
			t.Errorf("%s allocates %v times in 20,000 nodes", engine, allocations)
		}
	}
}
