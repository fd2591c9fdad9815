package reduce_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/dlx/internal/links"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/reduce"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

func forRandomProblems(check func(seed uint64, p *exactcover.Problem, m *matrix.Matrix)) {
	for seed := range uint64(2000) {
		p := randcover.Problem(rand.New(rand.NewPCG(seed, 1)), randcover.Mixed())
		check(seed, p, matrix.New(p))
	}
}

func TestUnsupportedOptionsAreInNoSolution(t *testing.T) {
	forRandomProblems(func(seed uint64, p *exactcover.Problem, m *matrix.Matrix) {
		used := slices.Concat(brute.Solutions(p)...)
		for _, work := range []int64{1 << 30, int64(seed)} {
			options, _ := reduce.Unsupported(t.Context(), m, work)
			for _, o := range options {
				if slices.Contains(used, int(m.Source[o])) {
					t.Fatalf("seed %d, work %d: option %d is in a solution", seed, work, m.Source[o])
				}
			}
		}
	})
}

func TestEveryOptionLeftHasSupport(t *testing.T) {
	forRandomProblems(func(seed uint64, _ *exactcover.Problem, m *matrix.Matrix) {
		removed, complete := reduce.Unsupported(t.Context(), m, 1<<30)
		for o := range int32(m.NumOptions()) {
			supports := func(other int32) bool {
				return !slices.Contains(removed, other) && (other == o || m.Fits([]int32{o}, other))
			}
			for i, lower := range m.Lower {
				if !complete || lower > 0 && supports(o) && !slices.ContainsFunc(m.Column(int32(i)), supports) {
					t.Fatalf("seed %d: complete is %v, and option %d starves item %d", seed, complete, o, i)
				}
			}
		}
	})
}

func TestCountsOfPartsMultiply(t *testing.T) {
	several := 0
	forRandomProblems(func(seed uint64, p *exactcover.Problem, m *matrix.Matrix) {
		if m.Infeasible() {
			return
		}
		parts, product := reduce.Parts(m), 1
		for _, options := range parts {
			n, search := 0, links.New(m.Part(options))
			for found, _ := search.Next(t.Context()); found; found, _ = search.Next(t.Context()) {
				n++
			}
			product *= n
		}
		if want := len(brute.Solutions(p)); product != want {
			t.Fatalf("seed %d: the parts %v give %d solutions, want %d", seed, parts, product, want)
		}
		if len(parts) > 1 {
			several++
		}
	})
	if several < 100 {
		t.Errorf("only %d problems fell into parts", several)
	}
}

func TestTwins(t *testing.T) {
	forRandomProblems(func(seed uint64, _ *exactcover.Problem, m *matrix.Matrix) {
		var want []int32
		found := false
		for o := range int32(m.NumOptions()) {
			var first int32
			for !slices.Equal(m.Option(first), m.Option(o)) {
				first++
			}
			want, found = append(want, first), found || first < o
		}
		if !found {
			want = nil
		}
		if got := reduce.Twins(m); !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	})
}
