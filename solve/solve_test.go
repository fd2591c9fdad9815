package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
	"github.com/xsolve/xsolve/solve"
)

// eachRandomProblem calls check on n problems with all features mixed.
func eachRandomProblem(n int, check func(*exactcover.Problem)) {
	rng := rand.New(rand.NewPCG(uint64(n), 0))
	for range n {
		check(randcover.Problem(rng, randcover.Mixed()))
	}
}

func spell(p *exactcover.Problem) string {
	var written strings.Builder
	_, _ = p.Write(&written) // A builder cannot fail.
	return written.String()
}

// searching returns the engines that take p and do not stall.
func searching(p *solve.Problem) []string {
	return slices.DeleteFunc(solve.Engines(p), func(name string) bool { return name == "ac3" || name == "lee" })
}

func TestEveryEngineMatchesBruteForce(t *testing.T) {
	eachRandomProblem(150, func(cover *exactcover.Problem) {
		p, want, costs := solve.Cover(cover), brute.Solutions(cover), brute.Costs(cover)
		for _, name := range searching(p) {
			engine := solve.Engine(name)
			var got []exactcover.Solution
			for solution, err := range solve.Solutions(t.Context(), p, engine) {
				if err != nil {
					t.Fatal(name, err)
				}
				got = append(got, solution)
			}
			if !brute.Same(got, want) {
				t.Fatalf("%s lists %v, want %v, on\n%s", name, got, want, spell(cover))
			}
			if n, err := solve.Count(t.Context(), p, engine, solve.Limit(3)); err != nil || int(n.Int64()) != min(3, len(want)) {
				t.Fatalf("%s counts %v, %v, up to 3 of %d, on\n%s", name, n, err, len(want), spell(cover))
			}
			ranked, err := solve.ByCost(t.Context(), p, 4, engine)
			if err != nil || !slices.EqualFunc(ranked, costs[:min(4, len(costs))], func(s []int, cost int64) bool { return p.Cost(s) == cost }) {
				t.Fatalf("%s ranks %v, %v; the costs are %v, on\n%s", name, ranked, err, costs, spell(cover))
			}
		}
	})
}

func TestEveryEngineMinimisesAModel(t *testing.T) {
	var b csp.Builder
	x, y := b.Range("x", 1, 5), b.Range("y", 1, 5)
	b.Sum([]csp.Var{x, y}, csp.AtLeast, 7)
	b.Minimize(csp.Term{Coeff: 3, Var: x}, csp.Term{Coeff: 1, Var: y})
	m, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range searching(solve.Model(m)) {
		best, err := solve.Cheapest(t.Context(), solve.Model(m), solve.Engine(name))
		if err != nil || !slices.Equal(best.Solution, []int{2, 5}) || best.Cost != 11 || best.Bound != 11 {
			t.Errorf("%s: %+v, %v", name, best, err)
		}
	}
}

func TestAStopIsNeverNoSolution(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := solve.Cover(roster(14, 6, 2))
	for _, name := range solve.Engines(p) {
		if _, err := solve.First(ctx, p, solve.Engine(name)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAHelperThatIsNotDeterminedStillCounts(t *testing.T) {
	var b csp.Builder
	load, overtime := b.Range("load", 0, 3), b.Helper(b.Range("overtime", 0, 3))
	b.Linear([]csp.Term{{Coeff: 1, Var: overtime}, {Coeff: -1, Var: load}}, csp.AtLeast, -1)
	b.Minimize(csp.Term{Coeff: -1, Var: overtime})
	p := solve.Model(must(b.Build()))
	for _, engine := range []string{"auto", "propagate", "csp", "dlx", "sat", "cdcl"} {
		n, best := must(solve.Count(t.Context(), p, solve.Engine(engine))), must(solve.Cheapest(t.Context(), p, solve.Engine(engine)))
		if n.Int64() != 13 || best.Cost != -3 {
			t.Errorf("%s: %v solutions from the cost %d, want 13 from -3", engine, n, best.Cost)
		}
	}
}
