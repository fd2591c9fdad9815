package sat_test

import (
	"context"
	"math/big"
	"testing"

	"github.com/xsolve/xsolve/sat"
)

// loose returns a formula with many models, projected half of the time.
func loose(seed int) *sat.Formula {
	rng := seeded(seed)
	n := 9 + rng.IntN(6)
	b := sat.NewBuilder(n, sat.Auto)
	for range n/2 + rng.IntN(2*n) {
		b.Add(randomLiterals(rng, n, 2+rng.IntN(2)+rng.IntN(2))...)
	}
	if rng.IntN(2) == 0 {
		b.Show(randomLiterals(rng, n, n+rng.IntN(n))...)
	}
	return must(b.Build())
}

func TestCountingByComponentsMatchesBruteForce(t *testing.T) {
	for seed := range 250 {
		f := loose(seed)
		want := int64(len(projections(f, allModels(f))))
		for _, memory := range []int64{0, 300} {
			if got := must(sat.Count(t.Context(), f, sat.Memory(memory))); got.Int64() != want {
				t.Fatalf("count %v in %d bytes, want %d, for\n%s", got, memory, want, dimacs(f))
			}
		}
		for _, limit := range []int64{want/2 + 1, want, want + 1} {
			if got := must(sat.Count(t.Context(), f, sat.Limit(limit))); got.Int64() != min(want, limit) {
				t.Fatalf("count %v under a limit of %d, with %d models, for\n%s", got, limit, want, dimacs(f))
			}
		}
	}
}

func TestStoppedCountIsALowerBound(t *testing.T) {
	for seed := range 100 {
		f := loose(seed)
		want := must(sat.Count(t.Context(), f))
		ctx, cancel := context.WithCancel(t.Context())
		got, err := sat.Count(ctx, f, sat.Progress(func(s sat.Stats) {
			if s.Models == int64(30+seed/10) {
				cancel()
			}
		}))
		if cancel(); got.Cmp(want) > 0 || err == nil && got.Cmp(want) != 0 {
			t.Fatalf("seed %d: %v, %v, but there are %v", seed, got, err, want)
		}
	}
}

func TestCountsBeyondListing(t *testing.T) {
	const n = 300
	b := sat.NewBuilder(n, sat.Auto)
	previous, fibonacci := big.NewInt(1), big.NewInt(2)
	for v := sat.Lit(1); v < n; v++ {
		b.Add(-v, -v-1) // no two neighbours
		previous, fibonacci = fibonacci, previous.Add(previous, fibonacci)
	}
	if got := must(sat.Count(t.Context(), must(b.Build()))); got.Cmp(fibonacci) != 0 {
		t.Errorf("count %v, want %v", got, fibonacci)
	}
	want := new(big.Int).Binomial(40, 10)
	if got := must(sat.Count(t.Context(), must(bounded(40, 10, 10, sat.Sequential)))); got.Cmp(want) != 0 {
		t.Errorf("count %v, want %v", got, want)
	}
}
