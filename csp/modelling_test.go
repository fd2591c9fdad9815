package csp_test

import (
	"cmp"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/csp"
)

func everyRule(string) bool { return true }

// eachStatement passes random statements, with their models and their solutions by brute force.
func eachStatement(t *testing.T, n uint64, check func(seed uint64, g *statement, m *csp.Model, want [][]int)) {
	t.Helper()
	solvable := uint64(0)
	for seed := range n * *rounds {
		g := newStatement(seed)
		m, err := g.b.Build()
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		want := g.solutions(everyRule)
		solvable += uint64(one(len(want) > 0))
		check(seed, g, m, want)
	}
	if share := float64(solvable) / float64(n**rounds); share < 0.2 || share > 0.8 {
		t.Errorf("%.0f%% of the statements have a solution", 100*share)
	}
}

func TestExpressionsEvaluateAsStated(t *testing.T) {
	eachStatement(t, 300, func(seed uint64, g *statement, _ *csp.Model, _ [][]int) {
		for _, s := range g.solutions(func(string) bool { return false }) {
			for _, n := range g.numbers {
				if want, defined := n.at(s); n.Value(s) != want*one(defined) {
					t.Fatalf("seed %d: an expression is %d at %v, want %d", seed, n.Value(s), s, want)
				}
			}
			for _, c := range g.truths {
				if c.Holds(s) != c.at(s) {
					t.Fatalf("seed %d: a condition is %v at %v", seed, c.Holds(s), s)
				}
			}
		}
	})
}

// A helper that the declared variables did not determine would list a solution twice.
func TestStatementsAgainstBruteForce(t *testing.T) {
	for _, engine := range []string{"lcg", "propagate"} {
		eachStatement(t, 1000, func(seed uint64, g *statement, m *csp.Model, want [][]int) {
			best, err := csp.Cheapest(t.Context(), m, csp.Engine(engine))
			if engine != "lcg" && errors.Is(err, errors.ErrUnsupported) {
				return
			}
			if len(want) == 0 != errors.Is(err, csp.ErrNoSolution) {
				t.Fatalf("seed %d: %s: Cheapest gives %v for %d solutions", seed, engine, err, len(want))
			}
			var got [][]int
			for _, s := range collect(csp.Solutions(t.Context(), m, csp.Engine(engine))) {
				if m.Cost(s) != g.cost(s) || !slices.Equal(m.Broken(s), g.broken(s)) || m.Cost(s) < best.Cost {
					t.Fatalf("seed %d: %s: %v costs %d and breaks %v, want %d and %v; the least is %d",
						seed, engine, s, m.Cost(s), m.Broken(s), g.cost(s), g.broken(s), best.Cost)
				}
				got = append(got, s[:len(g.domains)])
			}
			if !same(sorted(got), want) {
				t.Fatalf("seed %d: %s finds %v, want %v", seed, engine, got, want)
			}
		})
	}
}

func TestWhyAgainstBruteForce(t *testing.T) {
	eachStatement(t, 1000, func(seed uint64, g *statement, m *csp.Model, want [][]int) {
		clash, err := csp.Why(t.Context(), m)
		if err != nil || (clash == nil) != (len(want) > 0) {
			t.Fatalf("seed %d: Why gives %v, %v for %d solutions", seed, clash, err, len(want))
		}
		if clash == nil {
			return
		}
		for _, dropped := range append([]string{"none"}, clash.Rules...) {
			left := g.solutions(func(rule string) bool { return rule == "" || rule != dropped && slices.Contains(clash.Rules, rule) })
			if len(left) == 0 != (dropped == "none") || !clash.Minimal {
				t.Fatalf("seed %d: the clash %v without %s leaves %d solutions", seed, clash, dropped, len(left))
			}
		}
	})
}

func TestCandidatesAndProjectionAgainstBruteForce(t *testing.T) {
	eachStatement(t, 500, func(seed uint64, g *statement, m *csp.Model, want [][]int) {
		m = m.Narrow(func(x csp.Var, value int) bool { return x != 1 || value != 2 })
		want = slices.DeleteFunc(want, func(s []int) bool { return s[1] == 2 })
		got, err := csp.Candidates(t.Context(), m)
		if len(want) == 0 != errors.Is(err, csp.ErrNoSolution) || err != nil && len(want) > 0 {
			t.Fatalf("seed %d: Candidates gives %v for %d solutions", seed, err, len(want))
		}
		for x := range min(len(got), len(g.domains)) {
			var values []int
			for _, s := range want {
				values = append(values, s[x])
			}
			if slices.Sort(values); !slices.Equal(got[x], slices.Compact(values)) {
				t.Fatalf("seed %d: variable %d has the candidates %v among %v", seed, x, got[x], want)
			}
		}
		shown := int(seed % 3)
		distinct := slices.CompactFunc(want, func(a, b []int) bool { return slices.Equal(a[:shown], b[:shown]) })
		if n := must(csp.Count(t.Context(), m, csp.Project(cells(0, 1, shown)...))); n.Int64() != int64(len(distinct)) {
			t.Fatalf("seed %d: the first %d variables count %v, want %d", seed, shown, n, len(distinct))
		}
	})
}

func TestHelpersAreFewAndShared(t *testing.T) {
	var b csp.Builder
	x, y, z, p, q := b.Range("x", 0, 9), b.Range("y", -9, 9), b.Range("z", 0, 99), b.Bool("p"), b.Bool("q")
	r := b.Define("", csp.Of(p))
	helpers := func() int { return must(b.Build()).NumVariables() - 5 }
	for _, c := range []csp.Cond{
		csp.Le(csp.Dot([]int{2, 3}, []csp.Var{x, y}), z), csp.Ne(x, y), csp.Between(csp.Add(x, p), 2, 5), csp.In(x, 1, 5),
		csp.Or(p, csp.Not(q)), csp.And(p, q), csp.Or(csp.Between(z, 0, 9), csp.Between(z, 50, 59)), csp.Eq(r, 0),
	} {
		b.Require(c, csp.Not(csp.Not(c)), csp.Eq(r, c), csp.Eq(c, csp.Not(q)))
		b.If(q).Require(c)
	}
	for _, e := range []csp.Expr{csp.Max(x, y), csp.Abs(y), csp.Mul(x, y), csp.Div(x, y), csp.Rem(x, y), csp.Index([]csp.Var{x, y}, x)} {
		b.Rule("named").Require(csp.Eq(z, e))
	}
	if helpers() != 0 {
		t.Errorf("plain constraints take %d helpers", helpers())
	}
	for i, alike := range [][]csp.Cond{
		{csp.Eq(x, 3), csp.In(x, 3, 20), csp.Ne(x, 3), csp.Eq(csp.Mul(2, x), 6), csp.Eq(3, x)},
		{csp.Lt(x, y), csp.Gt(y, x), csp.Ge(x, y), csp.Le(csp.Add(x, x), csp.Sub(csp.Mul(y, 2), 1))},
		{csp.Or(p, q), csp.Or(q, p, q), csp.And(csp.Not(q), csp.Not(p))},
	} {
		if b.Require(csp.Ge(csp.Sum(alike), 1)); helpers() != i+1 {
			t.Fatalf("%d conditions, each said in several ways, take %d helpers", i+1, helpers())
		}
	}
	if b.Define("a", csp.Mul(x, y)) != b.Define("b", csp.Mul(y, x)) {
		t.Error("one product has two variables")
	}
}

func TestSharedExpressionsAreVisitedOnce(t *testing.T) {
	var b csp.Builder
	x := b.Range("x", 0, 1)
	sum, highest, either := csp.Of(x), csp.Of(x), csp.Eq(x, 1)
	for range 200 {
		sum, highest, either = csp.Sub(sum, sum), csp.Max(highest, highest), csp.And(csp.Or(either, either), either)
		either = csp.And(either, either)
	}
	b.Require(csp.Eq(csp.Add(sum, highest), 1), either)
	b.Hint(either)
	if n := must(csp.Count(t.Context(), must(b.Build()))); n.Int64() != 1 || highest.Value([]int{1}) != 1 {
		t.Errorf("the count is %v, want 1", n)
	}
}

func TestWideRangesTakeNoMemory(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	var b csp.Builder
	declare(&b, 100, 1, csp.MaxDomain)
	x := b.Range("x", -100_000_000, 100_000_000)
	m := must(b.Build())
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 1<<20 {
		t.Errorf("101 ranges take %d bytes", after.TotalAlloc-before.TotalAlloc)
	}
	if low, high := m.Bounds(x); low != -100_000_000 || high != 100_000_000 || m.Domain(x) != nil {
		t.Errorf("x has the bounds %d and %d", low, high)
	}
}

func TestEnginesSayWhatTheyCannotTake(t *testing.T) {
	var wide, tour, extreme csp.Builder
	wide.Range("seconds", 0, 2_000_000)
	tour.Circuit(declare(&tour, 20, 0, 19), 0)
	extreme.Var("extreme", 0, math.MaxInt)
	for _, c := range []struct {
		b            *csp.Builder
		engine, want string
	}{
		{&wide, "propagate", `"seconds" has more`}, {&wide, "csp", "MaxDomain"},
		{&tour, "propagate", "no filter for the circuit"}, {&tour, "csp", "circuit"},
		{&extreme, "lcg", "MaxMagnitude"},
	} {
		_, err := csp.First(t.Context(), must(c.b.Build()), csp.Engine(c.engine))
		if !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), c.engine) {
			t.Errorf("%s gives %v, want %q", c.engine, err, c.want)
		}
	}
	if _, err := csp.Count(t.Context(), queens(4), csp.Engine("propagate"), csp.Project(0)); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("propagate, given a projection, gives %v", err)
	}
	if _, err := csp.Why(t.Context(), queens(4), csp.Engine("csp")); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("Why by the textbook gives %v", err)
	}
	if _, err := csp.Count(t.Context(), queens(4), csp.Project(4)); err == nil || !strings.Contains(err.Error(), "not declared") {
		t.Errorf("a projection on no variable gives %v", err)
	}
}

func TestMistakesNameTheirRule(t *testing.T) {
	const overflow = "MaxMagnitude"
	for i, c := range []struct {
		want   string
		misuse func(b *csp.Builder, x csp.Var)
	}{
		{overflow, func(b *csp.Builder, x csp.Var) { b.Require(csp.Le(csp.Mul(x, x), 5)) }},
		{overflow, func(b *csp.Builder, x csp.Var) { b.Require(csp.Eq(x, csp.Mul(x, x))) }},
		{overflow, func(b *csp.Builder, x csp.Var) { b.Require(csp.Le(csp.Add(x, x), 5)) }},
		{overflow, func(b *csp.Builder, x csp.Var) { b.Require(csp.Le(csp.Add(x, math.MinInt), 5)) }},
		{overflow, func(b *csp.Builder, _ csp.Var) { b.Define("", csp.Mul(math.MaxInt/2, csp.Mul(4, b.Bool("p")))) }},
		{overflow, func(b *csp.Builder, _ csp.Var) { b.Define("", csp.Abs(b.Var("least", math.MinInt, 0))) }},
		{overflow, func(b *csp.Builder, x csp.Var) { b.Penalize(csp.Of(x)); b.Reward(csp.Of(x)) }},
		{overflow, func(b *csp.Builder, x csp.Var) { b.Prefer(math.MaxInt, csp.Eq(x, 1)) }},
		{overflow, func(b *csp.Builder, x csp.Var) { b.NoOverlap(csp.NewTask(x, x)) }},
		{overflow, func(b *csp.Builder, x csp.Var) { b.NoOverlap(csp.NewTask(0, x), csp.NewTask(0, x)) }},
		{overflow, func(b *csp.Builder, x csp.Var) {
			b.Cumulative(csp.Of(1), csp.Use(csp.NewTask(0, 1), x), csp.Use(csp.NewTask(0, 1), x))
		}},
		{overflow, func(b *csp.Builder, x csp.Var) { b.BinPacking([]csp.Var{x, x}, []int{csp.MaxMagnitude, 1}, nil, 0) }},
		{overflow, func(b *csp.Builder, x csp.Var) { b.Circuit([]csp.Var{x}, math.MinInt) }},
		{"negative size", func(b *csp.Builder, x csp.Var) { b.BinPacking([]csp.Var{x}, []int{-1}, nil, 0) }},
		{"0 sizes for 1 items", func(b *csp.Builder, x csp.Var) { b.BinPacking([]csp.Var{x}, nil, nil, 0) }},
		{"arrays of 1 and 0", func(b *csp.Builder, x csp.Var) { b.Inverse([]csp.Var{x}, 0, nil, 0) }},
		{"0 coefficients for 1 terms", func(b *csp.Builder, x csp.Var) { b.Penalize(csp.Dot(nil, []csp.Var{x})) }},
		{"negative weight", func(b *csp.Builder, x csp.Var) { b.Prefer(-1, csp.Eq(x, 1)) }},
		{"unknown pick", func(b *csp.Builder, _ csp.Var) { b.Branch(nil, 99, csp.TryMin) }},
		{"variable 70 is not", func(b *csp.Builder, x csp.Var) { b.Require(csp.Eq(x, csp.Div(x, csp.Var(70)))) }},
		{"variable 70 is not", func(b *csp.Builder, _ csp.Var) { b.NoOverlap(csp.NewTask(csp.Var(70), csp.Var(-1))) }},
		{"variable 70 is not", func(b *csp.Builder, _ csp.Var) { b.Hint(csp.Eq(csp.Var(70), 1)) }},
	} {
		var b csp.Builder
		c.misuse(b.Rule("the budget"), b.Range("x", 0, csp.MaxMagnitude*2/3))
		_, err := b.Build()
		if message := cmp.Or(err, errors.New("no error")).Error(); !strings.HasPrefix(message, `csp: rule "the budget": `) || !strings.Contains(message, c.want) {
			t.Errorf("misuse %d gives %v, want %q", i, err, c.want)
		}
	}
}

func TestComparisonsWithExtremeConstants(t *testing.T) {
	var b csp.Builder
	x, y := b.Range("x", -1, 1), b.Range("y", 0, 1)
	for _, e := range []csp.Expr{csp.Of(x), csp.Sub(y, csp.Mul(3, x))} {
		b.Require(csp.Le(e, math.MaxInt), csp.Gt(e, math.MinInt), csp.Ne(e, math.MinInt), csp.Not(csp.Lt(e, math.MinInt)),
			csp.Not(csp.Gt(e, math.MaxInt)), csp.Between(e, math.MinInt, math.MaxInt), csp.Not(csp.In(e, math.MinInt, math.MaxInt)))
		b.Require(csp.Ge(math.MaxInt, e), csp.Lt(math.MinInt, e), csp.Ne(math.MinInt, e), csp.Not(csp.Le(math.MaxInt, e)))
	}
	if n := must(csp.Count(t.Context(), must(b.Build()))); n.Int64() != 6 {
		t.Errorf("the count is %v, want 6", n)
	}
}

func BenchmarkReifiedSum(b *testing.B) {
	var builder csp.Builder
	vars, coeffs, r := declare(&builder, 3, 0, 100), []int{1, -1, 2}, builder.Range("r", 0, 1)
	for b.Loop() {
		builder.Require(csp.Eq(r, csp.Le(csp.Dot(coeffs, vars), 7)))
	}
}
