package csp_test

import (
	"errors"
	"flag"
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
	"github.com/xsolve/xsolve/sat"
)

var rounds = flag.Uint64("rounds", 1, "multiplies the number of random models")

var engines = map[string][]csp.Setting{
	"csp":       {csp.Engine("csp")},
	"default":   {},
	"lcg":       {csp.Engine("lcg")},
	"propagate": {csp.Engine("propagate")},
	"seeded":    {csp.Engine("propagate"), csp.Seed(7), csp.Memory(1)},
	"threads":   {csp.Engine("propagate"), csp.Threads(3)},
}

func TestEachConstraintAgainstBruteForce(t *testing.T) {
	for name, add := range constraintKinds {
		t.Run(name, func(t *testing.T) {
			for seed := range 35 * *rounds {
				m := newSample(seed)
				m.declareMixed()
				add(m)
				m.checkByBruteForce(t)
			}
		})
	}
}

func TestMixedConstraintsAgainstBruteForce(t *testing.T) {
	kinds := slices.Sorted(maps.Keys(constraintKinds))
	for seed := range 250 * *rounds {
		m := newSample(seed)
		m.declareMixed()
		for range m.IntN(5) {
			constraintKinds[kinds[m.IntN(len(kinds))]](m)
		}
		m.checkByBruteForce(t)
	}
}

func (m *sample) checkByBruteForce(t *testing.T) {
	t.Helper()
	model := must(m.build())
	var want [][]int
	for s := range m.assignments {
		holds := m.holds(s)
		if holds {
			want = append(want, slices.Clone(s))
		}
		if err := model.Verify(s); holds != (err == nil) {
			t.Fatalf("%v: Verify(%v) = %v", m, s, err)
		}
	}
	if len(want) <= 1000 {
		m.checkEngines(t, model, want)
		m.checkLowerings(t, model, want)
	}
}

func (m *sample) checkEngines(t *testing.T, model *csp.Model, want [][]int) {
	t.Helper()
	for name, with := range engines {
		if got := sorted(collect(csp.Solutions(t.Context(), model, with...))); !same(got, want) {
			t.Fatalf("%v: %s finds %v, want %v", m, name, got, want)
		}
		if n := must(csp.Count(t.Context(), model, with...)); n.Int64() != int64(len(want)) {
			t.Fatalf("%v: %s counts %v, want %d", m, name, n, len(want))
		}
		best, err := csp.Cheapest(t.Context(), model, with...)
		if len(want) == 0 {
			if !errors.Is(err, csp.ErrNoSolution) {
				t.Fatalf("%v: %s: Cheapest = %v, %v, want no solution", m, name, best, err)
			}
		} else if least := m.leastCost(want); err != nil || !m.holds(best.Solution) || best.Cost != least || best.Bound != least {
			t.Fatalf("%v: %s: Cheapest = %v, %v, want cost %d", m, name, best, err, least)
		}
	}
	reduced, err := csp.AC3(t.Context(), model)
	for _, s := range want {
		if err != nil || reduced.Verify(s) != nil {
			t.Fatalf("%v: AC3 loses %v (%v)", m, s, err)
		}
	}
}

func (m *sample) checkLowerings(t *testing.T, model *csp.Model, want [][]int) {
	t.Helper()
	cover := must(csp.ToCover(t.Context(), model))
	var got [][]int
	for _, s := range collect(dlx.Solutions(t.Context(), cover.Problem, dlx.Engine("dlx"))) {
		values := must(cover.Decode(s))
		if cost := cover.Problem.TotalCost(s); cost != int64(total(m.costs, values)) {
			t.Fatalf("%v: %v costs %d as a cover", m, values, cost)
		}
		got = append(got, values)
	}
	if !same(sorted(got), want) {
		t.Fatalf("%v: the cover has %v, want %v", m, got, want)
	}

	// Showing every variable makes a helper that is not defined count twice.
	cnf := must(csp.ToCNF(t.Context(), model, []sat.Encoding{sat.Auto, sat.Sequential}[m.IntN(2)]))
	whole := cnf.Formula.Extend()
	for v := range cnf.Formula.NumVariables() {
		whole.Show(sat.Lit(v + 1))
	}
	if n := must(sat.Count(t.Context(), cnf.Formula)); n.Int64() != int64(len(want)) {
		t.Fatalf("%v: the formula counts %v, want %d", m, n, len(want))
	}
	got = nil
	for _, assignment := range collect(sat.Solutions(t.Context(), must(whole.Build()))) {
		got = append(got, must(cnf.Decode(assignment)))
	}
	if !same(sorted(got), want) {
		t.Fatalf("%v: the formula has %v, want %v", m, got, want)
	}
}

func (m *sample) leastCost(solutions [][]int) int64 {
	least := total(m.costs, solutions[0])
	for _, s := range solutions {
		least = min(least, total(m.costs, s))
	}
	return int64(least)
}

// With one constraint, generalised arc consistency leaves exactly the values
// that occur in some solution.
func TestAC3IsArcConsistent(t *testing.T) {
	for _, kind := range []string{"relation", "predicate", "table", "linear", "sum", "automaton"} {
		for seed := range 100 * *rounds {
			m := newSample(seed)
			m.declareMixed()
			constraintKinds[kind](m)
			if m.repeats {
				continue
			}
			model := must(m.build())
			used := make([][]int, len(m.domains))
			for s := range m.assignments {
				for x := 0; x < len(s) && m.holds(s); x++ {
					used[x] = append(used[x], s[x])
				}
			}
			reduced, err := csp.AC3(t.Context(), model)
			for x, values := range used {
				slices.Sort(values)
				if values = slices.Compact(values); (err != nil) != (values == nil) || err == nil && !slices.Equal(reduced.Domain(csp.Var(x)), values) {
					t.Fatalf("%v: variable %d should be left %v (%v)", m, x, values, err)
				}
			}
		}
	}
}

func TestFromCoverAgainstBruteForce(t *testing.T) {
	for seed := range 150 * *rounds {
		p := randcover.Problem(rand.New(rand.NewPCG(seed, 2)), randcover.Mixed())
		model := must(csp.FromCover(p))
		for name, with := range engines {
			var got []exactcover.Solution
			for _, values := range collect(csp.Solutions(t.Context(), model, with...)) {
				got = append(got, csp.Chosen(p, values))
			}
			if want := brute.Solutions(p); !brute.Same(got, want) {
				t.Fatalf("seed %d: %s finds %v, want %v", seed, name, got, want)
			}
			best, err := csp.Cheapest(t.Context(), model, with...)
			if costs := brute.Costs(p); len(costs) > 0 && (err != nil || best.Cost != costs[0]) {
				t.Fatalf("seed %d: %s: Cheapest = %v, %v, want cost %d", seed, name, best, err, costs[0])
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprint("unexpected error: ", err))
	}
	return value
}

func collect[S any](solutions iter.Seq2[S, error]) []S {
	var all []S
	for s, err := range solutions {
		all = append(all, must(s, err))
	}
	return all
}

func sorted(solutions [][]int) [][]int {
	slices.SortFunc(solutions, slices.Compare)
	return solutions
}

func same(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }
