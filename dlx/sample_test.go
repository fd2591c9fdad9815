package dlx_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

func ExampleSample() {
	// Two of five people make a team, in ten ways.
	p := read("2|team\nteam\nteam\nteam\nteam\nteam")
	teams, err := dlx.Sample(context.Background(), p, 10_000, dlx.Seed(1))
	if err != nil {
		log.Fatal(err)
	}
	withFirst := 0
	for _, team := range teams {
		if team[0] == 0 {
			withFirst++
		}
	}
	fmt.Printf("%.1f\n", float64(withFirst)/float64(len(teams)))
	// Output: 0.4
}

func mustSample(t *testing.T, p *exactcover.Problem, n int, with ...dlx.Setting) []exactcover.Solution {
	t.Helper()
	drawn, err := dlx.Sample(t.Context(), p, n, with...)
	if err != nil || len(drawn) != n {
		t.Fatalf("drew %d of %d: %v", len(drawn), n, err)
	}
	for _, s := range drawn {
		if err := p.Verify(s); err != nil {
			t.Fatal(err)
		}
	}
	return drawn
}

// chiSquared adds up the statistics of independent trials.
type chiSquared struct{ sum, freedom float64 }

func (c *chiSquared) add(seen, expected []float64) {
	for k, want := range expected {
		c.sum += (seen[k] - want) * (seen[k] - want) / want
	}
	c.freedom += float64(len(expected) - 1)
}

// check allows four standard deviations either way.
func (c *chiSquared) check(t *testing.T) {
	t.Helper()
	if c.freedom < 10 || math.Abs(c.sum-c.freedom) > 4*math.Sqrt(2*c.freedom) {
		t.Errorf("chi-squared is %.1f on %.0f degrees of freedom", c.sum, c.freedom)
	}
}

func TestSamplesAreUniform(t *testing.T) {
	const each = 12
	var chi chiSquared
	for seed := range uint64(300) {
		p := randcover.Problem(rand.New(rand.NewPCG(seed, 1)), randcover.Mixed())
		all := brute.Solutions(p)
		if len(all) == 0 {
			if _, err := dlx.Sample(t.Context(), p, 1); !errors.Is(err, exactcover.ErrNoSolution) {
				t.Fatalf("seed %d: got %v, want no solution", seed, err)
			}
		}
		if len(all) == 0 || len(all) > 300 {
			continue
		}
		seen := make([]float64, len(all))
		for _, s := range mustSample(t, p, each*len(all), dlx.Seed(seed)) {
			k, _ := slices.BinarySearchFunc(all, s, slices.Compare)
			seen[k]++
		}
		chi.add(seen, slices.Repeat([]float64{each}, len(all)))
	}
	chi.check(t)
}

// There are too many tilings to list, so this holds the dominoes on some cells
// to their exact shares.
func TestSamplesFromCountsAreUniform(t *testing.T) {
	const n = 3000
	p := new(sketch).addDominoes(8, 8).problem()
	drawn, total := mustSample(t, p, n), mustCount(t, p).Int64()
	var chi chiSquared
	for _, item := range []int{0, 7, 18, 21, 35, 46, 56, 63} {
		var seen, expected []float64
		for k := range p.NumOptions() {
			if slices.Contains(slices.Collect(p.Entries(k)), exactcover.Entry{Item: item}) {
				q, _ := p.Require(k)
				without := func(s exactcover.Solution) bool { return !slices.Contains(s, k) }
				seen = append(seen, float64(len(slices.DeleteFunc(slices.Clone(drawn), without))))
				expected = append(expected, n*float64(mustCount(t, q).Int64())/float64(total))
			}
		}
		chi.add(seen, expected)
	}
	chi.check(t)
}

func TestSamplesRepeatBySeed(t *testing.T) {
	p := new(sketch).addDominoes(8, 8).addQueens("q", 6).problem()
	want := mustSample(t, p, 20, dlx.Seed(7))
	for name, kernel := range dlx.Kernels() {
		if got := mustSample(t, p, 20, dlx.Seed(7), dlx.Threads(3), kernel); !reflect.DeepEqual(got, want) {
			t.Errorf("the %s kernel on three threads draws differently", name)
		}
	}
	if reflect.DeepEqual(mustSample(t, p, 20, dlx.Seed(8)), want) {
		t.Error("another seed draws the same")
	}
}

func TestSampleGivesAllOrNothing(t *testing.T) {
	p := new(sketch).addDominoes(16, 16).problem()
	if drawn, err := dlx.Sample(t.Context(), p, 5, dlx.Memory(1<<16)); drawn != nil || !errors.Is(err, dlx.ErrOutOfReach) {
		t.Errorf("in little memory: got %d solutions, %v", len(drawn), err)
	}
	if _, err := dlx.Sample(t.Context(), p, math.MaxInt); err == nil {
		t.Error("a sample beyond the limit is accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if drawn, err := dlx.Sample(ctx, p, 5); drawn != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("when stopped: got %d solutions, %v", len(drawn), err)
	}
}
