package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp/randmodel"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
)

// randomWeighted returns a formula with clauses of up to three literals, which may repeat.
func randomWeighted(r *rand.Rand, variables, hard, soft int) *sat.Formula {
	b := sat.NewBuilder(variables, sat.Auto)
	clause := func(length int) (literals []sat.Lit) {
		for range length {
			literals = append(literals, sat.Lit((1+r.IntN(variables))*(1-2*r.IntN(2))))
		}
		return literals
	}
	for range hard {
		b.Add(clause(1 + min(r.IntN(8), 2))...)
	}
	for range soft {
		b.Soft(r.Int64N(1<<(3+20*r.IntN(2))), clause(r.IntN(4))...)
	}
	b.Offset(r.Int64N(20) - 10)
	f, _ := b.Build()
	return f
}

func TestWeightedFormulasAgainstBruteForce(t *testing.T) {
	for seed := range uint64(150) {
		r := rand.New(rand.NewPCG(seed, 0))
		f := randomWeighted(r, 1+r.IntN(7), r.IntN(12), r.IntN(12))
		var want []int64
		for bits := range 1 << f.NumVariables() {
			m := make(sat.Model, f.NumVariables())
			for v := range m {
				m[v] = sat.Lit((v + 1) * (1 - 2*(bits>>v&1)))
			}
			if f.Verify(m) == nil {
				want = append(want, f.Cost(m))
			}
		}
		slices.Sort(want)
		p := solve.Formula(f)
		for _, engine := range solve.Engines(p) {
			best, err := solve.ByCost(t.Context(), p, 3, solve.Engine(engine))
			var got []int64
			for _, solution := range best {
				got = append(got, p.Cost(solution))
			}
			if err != nil || !slices.Equal(got, want[:min(3, len(want))]) {
				t.Fatalf("seed %d: %s gives the costs %v, %v; want %v", seed, engine, got, err, want)
			}
		}
	}
}

func TestAStoppedWeightedSearchKeepsItsBest(t *testing.T) {
	p := solve.Formula(randomWeighted(rand.New(rand.NewPCG(1, 0)), 60, 10, 500))
	for _, engine := range []string{"auto", "cdcl"} {
		ctx, cancel := context.WithCancel(t.Context())
		best, err := solve.Cheapest(ctx, p, solve.Engine(engine), solve.Improved(func(solve.Optimum) { cancel() }))
		if !errors.Is(err, context.Canceled) || p.Verify(best.Solution) != nil || best.Cost != p.Cost(best.Solution) || best.Bound < -10 || best.Bound >= best.Cost {
			t.Errorf("%s gives %+v, %v", engine, best, err)
		}
	}
}

func TestWeightedCNFCostsWhatTheProblemDoes(t *testing.T) {
	for seed := range uint64(200) {
		p := solve.Cover(randcover.Problem(rand.New(rand.NewPCG(seed, 0)), randcover.Mixed()))
		if m, _ := randmodel.New(seed).Model(); seed%2 == 0 {
			p = solve.Model(m)
		}
		form, err := p.AsWCNF(t.Context(), sat.Auto)
		if err != nil {
			t.Fatal(err)
		}
		for m, err := range sat.Solutions(t.Context(), form.Problem, sat.Limit(20)) {
			solution, wrong := form.Decode(m)
			if err != nil || wrong != nil || form.Problem.Cost(m) != p.Cost(solution) {
				t.Fatalf("seed %d: %v costs %d: %v, %v", seed, solution, form.Problem.Cost(m), err, wrong)
			}
		}
	}
}
