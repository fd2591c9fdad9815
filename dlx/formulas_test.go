package dlx_test

import (
	"math/big"
	"testing"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
)

// regularGraphs has an option for each edge on n vertices, of the given degree.
func regularGraphs(n int, degree string) *exactcover.Problem {
	s := &sketch{primary: numbered(degree+"|v", n)}
	for a := range n {
		for b := range a {
			s.option("v%d v%d", a, b)
		}
	}
	return s.shuffle(1).problem()
}

// cycleColorings has an option for each way to color the ends of an edge.
func cycleColorings(n, colors int) *exactcover.Problem {
	s := &sketch{primary: numbered("e", n), secondary: numbered("v", n)}
	for v := range n {
		for pair := range colors * colors {
			if a, b := pair/colors, pair%colors; a != b {
				s.option("e%d v%[1]d:%d v%d:%d", v, a, (v+1)%n, b)
			}
		}
	}
	return s.shuffle(1).problem()
}

// Random problems have few symmetries that move colors or multiplicities.
func TestSymmetricCountsMatchFormulas(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		p    *exactcover.Problem
		want int64
	}{
		"2-regular graphs": {regularGraphs(8, "2"), 3507},    // OEIS A001205
		"matchings":        {regularGraphs(9, "0:1"), 2620},  // OEIS A000085
		"colorings":        {cycleColorings(8, 4), 6561 + 3}, // (k-1)^n + (k-1), for even n
	} {
		eachWay(func(way string, with ...dlx.Setting) {
			if got := mustCount(t, test.p, append(with, dlx.Memory(16<<10))...); got.Int64() != test.want {
				t.Errorf("%s, %s: got %v, want %d", name, way, got, test.want)
			}
		})
	}
}

// The sizes are those at which sweeps, and then tiers, reach their limits.
func TestLongColumnsAreCountedInFull(t *testing.T) {
	t.Parallel()
	for _, options := range []int{4096, 4097, 60_000} {
		s := &sketch{primary: []string{"a", "b"}, secondary: []string{"x"}, options: []string{"b x:0", "b x:1", "b x:1"}}
		var want int64
		for k := range options - len(s.options) {
			s.option("a x:%d", k%100)
			want += []int64{1, 2, 0}[min(k%100, 2)]
		}
		p := s.problem()
		for name, kernel := range dlx.Kernels() {
			for _, engine := range []string{"sweep", "frb"} {
				if got := mustCount(t, p, kernel, dlx.Engine(engine)); got.Int64() != want {
					t.Errorf("%d options, %s on %s: got %v, want %d", options, engine, name, got, want)
				}
			}
		}
	}
}

// The strip has as many items as a tier can hold.
func TestALongStripHasFibonacciTilings(t *testing.T) {
	t.Parallel()
	const length = 2032
	before, want := big.NewInt(0), big.NewInt(1)
	for range length {
		before, want = want, before.Add(before, want)
	}
	if got := mustCount(t, new(sketch).addDominoes(length, 2).problem(), dlx.Engine("frontier")); got.Cmp(want) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}
