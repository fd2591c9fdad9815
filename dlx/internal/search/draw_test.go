package search

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/memo"
	"github.com/xsolve/xsolve/dlx/internal/reduce"
	"github.com/xsolve/xsolve/dlx/internal/space"
	"github.com/xsolve/xsolve/dlx/internal/symmetry"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/cube"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

// randomJob returns a job with every shortcut allowed, and its solutions.
func randomJob(seed uint64) (Job, []exactcover.Solution) {
	p := randcover.Problem(rand.New(rand.NewPCG(seed, 1)), randcover.Mixed())
	m := matrix.New(p)
	plan := Plan{Root: Root(seed % 3), Rule: space.Rule{Learning: space.FailureRate}, Memo: memo.New(1 << 16), Twins: reduce.Twins(m)}
	return Job{Matrix: m, Cubes: []cube.Cube{cube.Whole()}, Plan: plan}, brute.Solutions(p)
}

func TestRanksAndSolutionsCorrespond(t *testing.T) {
	for seed := range uint64(1500) {
		job, want := randomJob(seed)
		if len(want) == 0 {
			continue
		}
		var ranks []*big.Int
		for k := range int64(len(want)) {
			ranks = append(ranks, big.NewInt(k))
		}
		got := make([]exactcover.Solution, len(want))
		_, err := Unrank(t.Context(), job, space.Rule{}, ranks, func(from, _ int, options []int32) { got[from] = job.Matrix.Solution(options) })
		if err != nil || !brute.Same(got, want) {
			t.Fatalf("seed %d: got %v, %v, want %v", seed, got, err, want)
		}
		for k, rank := range ranks[:min(len(ranks), 30)] {
			got[k] = nil
			_, err = Unrank(t.Context(), job, space.Rule{}, []*big.Int{rank, rank}, func(from, to int, options []int32) {
				if from == 0 && to == 2 {
					got[k] = job.Matrix.Solution(options)
				}
			})
		}
		if len(want) <= 30 && (err != nil || !brute.Same(got, want)) {
			t.Fatalf("seed %d: one at a time, got %v, %v, want %v", seed, got, err, want)
		}
	}
}

func TestDivesAreUnbiased(t *testing.T) {
	const dives = 500
	var ratios, problems, varied float64
	for seed := range uint64(300) {
		job, want := randomJob(seed)
		if len(want) < 10 {
			continue
		}
		job.Cubes, job.Memo = symmetry.Split(t.Context(), job.Matrix, 1<<30), nil
		f := NewForecaster(t.Context(), job, 1+int64(seed), seed)
		var sum, squares float64
		for range dives {
			d, _ := f.Dive()
			ratio := d.Solutions / float64(len(want))
			sum, squares = sum+ratio/dives, squares+ratio*ratio/dives
		}
		if squares-sum*sum > 0.01 {
			varied++
		}
		ratios, problems = ratios+sum, problems+1
	}
	if mean := ratios / problems; math.Abs(mean-1) > 0.03 || varied < problems/4 {
		t.Errorf("estimates are %.3f of the truth; those of %v problems in %v varied", mean, varied, problems)
	}
}
