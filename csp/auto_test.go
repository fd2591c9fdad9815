package csp_test

import (
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp"
)

// ascending has n variables that rise within 1..n+3, and costs what they leave unreached. A wide
// variable with one possible value makes a node of "propagate" look so dear that "lcg" goes first.
func ascending(t *testing.T, n int) *csp.Model {
	t.Helper()
	var b csp.Builder
	wide := b.Range("wide", 0, 100_000)
	for k := range 100 {
		b.Sum([]csp.Var{wide}, csp.AtMost, k)
	}
	last := b.Range("", 0, 0)
	for i := range n {
		x := b.Range("", 1, n+3)
		b.Require(csp.Lt(last, x))
		b.Reward(csp.Mul(1-i%2*2, x))
		last = x
	}
	m, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTheDefaultEngineListsEachSolutionOnceByLCG(t *testing.T) {
	m := ascending(t, 5) // It has 8 choose 5 solutions.
	for _, threads := range []int{1, 2} {
		for limit, want := range map[int64]int{0: 56, 1: 1, 8: 8, 9: 9, 100: 56} {
			var stats csp.Stats
			var found [][]int
			for values, err := range csp.Solutions(t.Context(), m, csp.Limit(limit), csp.Threads(threads), csp.Record(&stats)) {
				if err != nil || m.Verify(values) != nil {
					t.Fatal(values, err)
				}
				found = append(found, values)
			}
			slices.SortFunc(found, slices.Compare)
			n, err := csp.Count(t.Context(), m, csp.Limit(limit), csp.Threads(threads))
			if len(found) != want || len(slices.CompactFunc(found, slices.Equal)) != want || stats.Solutions != int64(want) ||
				err != nil || n.Int64() != int64(want) || threads == 1 && stats.Engine != "lcg" {
				t.Errorf("limit %d, %d threads: %d listed, %v counted, %v, %+v", limit, threads, len(found), n, err, stats)
			}
		}
	}
	var stats csp.Stats
	if best, err := csp.Cheapest(t.Context(), m, csp.Record(&stats)); err != nil || best.Cost != -6 || best.Bound != -6 || stats.Engine != "lcg" {
		t.Errorf("got %+v, %v, by %s", best, err, stats.Engine)
	}
}
