package dlx_test

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

func mustResume(t *testing.T, p *exactcover.Problem, from dlx.Tally, with ...dlx.Setting) *big.Int {
	t.Helper()
	tally, err := dlx.Resume(context.Background(), p, from, with...)
	if err != nil || len(tally.Cubes) > 0 {
		t.Fatalf("%d cubes left: %v", len(tally.Cubes), err)
	}
	return tally.Count
}

// worth returns what a tally comes to, straight from the definition.
func worth(tally dlx.Tally, solutions []exactcover.Solution) int64 {
	total := tally.Count.Int64()
	for _, s := range solutions {
		has := make(map[int]bool)
		for _, k := range s {
			has[k] = true
		}
		for _, c := range tally.Cubes {
			inside := true
			for _, k := range c.Chosen {
				inside = inside && has[k]
			}
			for _, k := range c.Excluded {
				inside = inside && !has[k]
			}
			if inside {
				total += c.Weight.Int64()
			}
		}
	}
	return total
}

func TestTalliesAreExact(t *testing.T) {
	t.Parallel()
	engines := dlx.Engines()
	for seed := range uint64(1500) {
		rng := rand.New(rand.NewPCG(seed, 3))
		p := randcover.Problem(rng, randcover.Mixed())
		solutions := brute.Solutions(p)
		anyEngine := func() dlx.Setting { return dlx.Engine(engines[rng.IntN(len(engines))]) }
		tally, sizes, err := dlx.Split(context.Background(), p, rng.IntN(12), anyEngine())
		if err != nil || len(sizes) != len(tally.Cubes) {
			t.Fatalf("seed %d: %d sizes for %d cubes: %v", seed, len(sizes), len(tally.Cubes), err)
		}
		if rng.IntN(3) == 0 {
			tally = dlx.NewTally()
		}
		for step := int64(1); step == 1 || len(tally.Cubes) > 0; step++ {
			if got := worth(tally, solutions); got != int64(len(solutions)) {
				t.Fatalf("seed %d, step %d: the tally is worth %d, want %d", seed, step, got, len(solutions))
			}
			tally, err = dlx.Resume(context.Background(), p, tally, anyEngine(), dlx.Budget(1+rng.Int64N(400*step)))
			if err != nil && !errors.Is(err, dlx.ErrBudget) {
				t.Fatal(err)
			}
		}
		if tally.Count.Int64() != int64(len(solutions)) {
			t.Fatalf("seed %d: counted %v, want %d", seed, tally.Count, len(solutions))
		}
	}
}

// Cubes from elsewhere may overlap, name required options, and cut across parts.
func TestResumeCountsAnyCubes(t *testing.T) {
	t.Parallel()
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 4))
		p := randcover.Problem(rng, randcover.Mixed())
		tally := dlx.Tally{Count: big.NewInt(7)}
		for range rng.IntN(4) {
			options := rng.Perm(p.NumOptions())
			chosen := min(rng.IntN(3), len(options))
			excluded := min(chosen+rng.IntN(3), len(options))
			tally.Cubes = append(tally.Cubes, dlx.Cube{Chosen: options[:chosen], Excluded: options[chosen:excluded], Weight: big.NewInt(1 + rng.Int64N(3))})
		}
		want := worth(tally, brute.Solutions(p))
		for _, engine := range dlx.Engines() {
			if got := mustResume(t, p, tally, dlx.Engine(engine)); got.Int64() != want {
				t.Fatalf("seed %d, %s: got %v, want %d", seed, engine, got, want)
			}
		}
	}
}

func TestLongCountsResume(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		p    *exactcover.Problem
		want string
	}{
		"queens":   {queensProblem(13), "73712"},
		"parts":    {new(sketch).addQueens("x", 12).addQueens("y", 6).problem(), "56800"},
		"dominoes": {new(sketch).addDominoes(8, 8).problem(), "12988816"},
	} {
		tally, err := dlx.NewTally(), dlx.ErrBudget
		for step := 0; errors.Is(err, dlx.ErrBudget); step++ {
			tally, err = dlx.Resume(context.Background(), test.p, tally, dlx.Threads(1+step%3), dlx.Budget(3e6+1e6*int64(step)))
		}
		if err != nil || tally.Count.Cmp(number(test.want)) != 0 {
			t.Errorf("%s: got %v, %v; want %s", name, tally.Count, err, test.want)
		}
	}
}

func TestEveryCheckpointIsExact(t *testing.T) {
	t.Parallel()
	p, full := queensProblem(13), errors.New("disk full")
	for _, threads := range []int{1, 4} {
		var saved []dlx.Tally
		checkpoint := dlx.Checkpoint(time.Millisecond, func(tally dlx.Tally) error {
			if saved = append(saved, tally); len(saved) >= 3 {
				return full
			}
			return nil
		})
		var last dlx.Tally
		var err error
		for len(saved) < 3 && err == nil { // One count may end before the third is due.
			last, err = dlx.Resume(context.Background(), p, dlx.NewTally(), dlx.Engine("sparse"), dlx.Threads(threads), checkpoint)
		}
		if !errors.Is(err, full) {
			t.Fatalf("got %v after %d checkpoints", err, len(saved))
		}
		for i, tally := range append(saved, last) {
			if got := mustResume(t, p, tally); got.Int64() != 73712 {
				t.Errorf("checkpoint %d on %d threads comes to %v", i, threads, got)
			}
		}
	}
}

func TestSplitIntoShards(t *testing.T) {
	t.Parallel()
	p := queensProblem(12)
	tally, _, err := dlx.Split(context.Background(), p, 200)
	if err != nil || len(tally.Cubes) < 200 || len(tally.Cubes) > 250 {
		t.Fatalf("%d cubes: %v", len(tally.Cubes), err)
	}
	total := tally.Count
	for _, c := range tally.Cubes {
		total = mustResume(t, p, dlx.Tally{Count: total, Cubes: []dlx.Cube{c}})
	}
	if total.Int64() != 14200 {
		t.Errorf("the shards come to %v", total)
	}
}

// Cubes that cut across the frontier would leave the memo with little to find.
func TestSplitFollowsTheFrontier(t *testing.T) {
	t.Parallel()
	var stats dlx.Stats
	_, _, err := dlx.Split(context.Background(), new(sketch).addDominoes(14, 14).problem(), 4, dlx.Record(&stats))
	if err != nil || !slices.Contains(stats.Techniques, "frontier") {
		t.Errorf("split by %v: %v", stats.Techniques, err)
	}
}

func TestEarlyStopsLeaveTheFrontierWhole(t *testing.T) {
	t.Parallel()
	p := new(sketch).addDominoes(14, 14).problem()
	for looks := range int64(20) {
		ctx := &countdown{Context: t.Context()}
		ctx.left.Store(looks)
		tally, err := dlx.Resume(ctx, p, dlx.NewTally())
		if !errors.Is(err, context.Canceled) || len(tally.Cubes) != 1 || tally.Count.Sign() != 0 {
			t.Errorf("after %d looks: %v and %d cubes: %v", looks, tally.Count, len(tally.Cubes), err)
		}
	}
}

func TestResumeRefusesImpossibleTallies(t *testing.T) {
	one := big.NewInt(1)
	of := func(c dlx.Cube) dlx.Tally { return dlx.Tally{Count: one, Cubes: []dlx.Cube{c}} }
	for name, tally := range map[string]dlx.Tally{
		"no count":        {},
		"negative count":  {Count: big.NewInt(-1)},
		"no weight":       of(dlx.Cube{}),
		"zero weight":     of(dlx.Cube{Weight: new(big.Int)}),
		"negative option": of(dlx.Cube{Chosen: []int{-1}, Weight: one}),
		"unknown option":  of(dlx.Cube{Excluded: []int{16}, Weight: one}),
		"contradiction":   of(dlx.Cube{Chosen: []int{3}, Excluded: []int{3}, Weight: one}),
	} {
		if _, err := dlx.Resume(context.Background(), queensProblem(4), tally); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

// These problems outlast auto's first stages, and are stopped in all the others.
func TestAutoAgreesOnHarderProblems(t *testing.T) {
	t.Parallel()
	for seed := range uint64(6) {
		rng := rand.New(rand.NewPCG(seed, 7))
		s := new(sketch).addQueens("", 10+rng.IntN(2)).addDominoes(2, 1+rng.IntN(3))
		for range rng.IntN(4) {
			s.options = append(s.options, s.options[rng.IntN(len(s.options))])
		}
		if i := rng.IntN(40); i < 20 {
			s.primary[i], s.primary[19-i] = "0:1|"+s.primary[i], "0:1|"+s.primary[19-i]
		}
		p := s.shuffle(seed).problem()
		want := mustCount(t, p, dlx.Engine("bits"))
		tally, err := dlx.NewTally(), dlx.ErrBudget
		for errors.Is(err, dlx.ErrBudget) {
			tally, err = dlx.Resume(context.Background(), p, tally, dlx.Threads(1+rng.IntN(3)), dlx.Budget(1e6+rng.Int64N(1e7)))
		}
		if got := mustCount(t, p, dlx.Seed(seed)); err != nil || got.Cmp(want) != 0 || tally.Count.Cmp(want) != 0 {
			t.Errorf("seed %d: %v at once and %v in steps, want %v: %v", seed, got, tally.Count, want, err)
		}
	}
}
