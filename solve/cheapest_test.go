package solve_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/solve"
)

// parityCover chooses a color, at a price, for each of n secondary items. Every other primary
// item needs an even number of four of them, so linear programs learn nothing about it.
func parityCover(n int) *exactcover.Problem {
	var b exactcover.Builder
	rng, colors, bits := rand.New(rand.NewPCG(1, 0)), []int{b.Color("0"), b.Color("1")}, make([]int, n)
	for i := range bits {
		bits[i] = b.Secondary("")
		choice := b.Primary("")
		for _, color := range colors {
			b.Add(exactcover.Option{Entries: []exactcover.Entry{{Item: choice}, {Item: bits[i], Color: color}}, Cost: rng.Int64N(10)})
		}
	}
	for range 7 * n / 10 {
		check, picked := b.Primary(""), rng.Perm(n)[:4]
		for _, even := range []int{0, 3, 5, 6, 9, 10, 12, 15} {
			entries := []exactcover.Entry{{Item: check}}
			for at, i := range picked {
				entries = append(entries, exactcover.Entry{Item: bits[i], Color: colors[even>>at&1]})
			}
			b.Add(exactcover.Option{Entries: entries})
		}
	}
	return must(b.Build())
}

func knapsack(n int) *csp.Model {
	var b csp.Builder
	rng, taken, weights, profits := rand.New(rand.NewPCG(2, 0)), make([]csp.Var, n), make([]int, n), make([]int, n)
	for i := range taken {
		taken[i], weights[i], profits[i] = b.Range("", 0, 1), 1+rng.IntN(99), 1+rng.IntN(99)
	}
	b.Require(csp.Le(csp.Dot(weights, taken), 25*n))
	b.Reward(csp.Dot(profits, taken))
	return must(b.Build())
}

func TestImprovementsLeadToTheOptimum(t *testing.T) {
	for name, p := range map[string]*solve.Problem{"cover": solve.Cover(parityCover(40)), "model": solve.Model(knapsack(30))} {
		var optima []int64
		for _, engine := range []string{"auto", "lcg"} {
			var stream []solve.Optimum
			best := must(solve.Cheapest(t.Context(), p, solve.Engine(engine), solve.Improved(func(o solve.Optimum) { stream = append(stream, o) })))
			if len(stream) == 0 || engine == "lcg" && len(stream) == 1 || stream[len(stream)-1].Cost != best.Cost || best.Bound != best.Cost {
				t.Fatalf("%s by %s: %+v after %d reports", name, engine, best, len(stream))
			}
			for i, o := range stream {
				if p.Verify(o.Solution) != nil || p.Cost(o.Solution) != o.Cost || o.Bound > best.Cost || i > 0 && o.Cost >= stream[i-1].Cost {
					t.Errorf("%s by %s: report %d is %+v; the optimum is %d", name, engine, i, o, best.Cost)
				}
			}
			optima = append(optima, best.Cost)
		}
		if optima[0] != optima[1] {
			t.Errorf("%s: the optima are %v", name, optima)
		}
	}
}

func TestASearchForLeastCostFirstGetsAnySolution(t *testing.T) {
	cover := parityCover(300)
	if alone, _ := dlx.Cheapest(t.Context(), cover, dlx.Budget(1<<27)); alone.Solution != nil {
		t.Fatal("branch and bound needs no help with this problem")
	}
	p := solve.Cover(cover)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	best, err := solve.Cheapest(ctx, p, solve.Improved(func(solve.Optimum) { cancel() }))
	if err != nil && !solve.Stopped(err) || p.Verify(best.Solution) != nil || best.Bound > best.Cost {
		t.Errorf("got %+v, %v", best, err)
	}
}

// pigeons has as many pigeons as holes.
func pigeons(holes int) (*csp.Builder, []csp.Var) {
	b, vars := new(csp.Builder), make([]csp.Var, holes)
	for i := range vars {
		vars[i] = b.Range(fmt.Sprint("pigeon ", i), 1, holes)
	}
	b.Rule("one to a hole").AllDifferent(vars...)
	b.Rule("first hole").Require(csp.Eq(vars[0], 1))
	b.Rule("in order").Require(csp.Lt(vars[1], vars[2]))
	return b, vars
}

func TestQuestionsAboutModels(t *testing.T) {
	b, vars := pigeons(4)
	p := solve.Model(must(b.Build()))
	if got := must(solve.Candidates(t.Context(), p)); fmt.Sprint(got.Values) != "[[1] [2 3] [3 4] [2 3 4]]" {
		t.Errorf("the candidates are %v", got.Values)
	}
	if e := must(solve.Why(t.Context(), p)); len(e.Solutions) != 2 {
		t.Errorf("got %+v, want two solutions", e)
	}
	b.Rule("also the first").Require(csp.Eq(vars[3], 1))
	p = solve.Model(must(b.Build()))
	if e := must(solve.Why(t.Context(), p)); !slices.Equal(e.Core, []string{"one to a hole", "first hole", "also the first"}) || !e.Complete {
		t.Errorf("got %+v", e)
	}
	if _, err := solve.Candidates(t.Context(), p); !errors.Is(err, solve.ErrNoSolution) {
		t.Errorf("got %v", err)
	}
}

func TestAnEngineThatCannotTakeAModelSaysSo(t *testing.T) {
	var b csp.Builder
	b.Require(csp.Ge(b.Range("wide", 0, 1<<26), 1<<26-1))
	p := solve.Model(must(b.Build()))
	if _, err := solve.Count(t.Context(), p, solve.Engine("propagate")); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("propagate: %v", err)
	}
	if n, err := solve.Count(t.Context(), p); err != nil || n.Int64() != 2 {
		t.Errorf("auto: %v, %v", n, err)
	}
}
