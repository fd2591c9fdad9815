package dlx_test

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

// eachWay calls check with every engine on every kernel.
func eachWay(check func(name string, with ...dlx.Setting)) {
	for kernelName, kernel := range dlx.Kernels() {
		for _, engine := range dlx.Engines() {
			check(engine+" on "+kernelName, dlx.Engine(engine), kernel)
		}
	}
}

// checkAgainst holds one way of searching p to its known solutions.
func checkAgainst(t *testing.T, p *exactcover.Problem, want []exactcover.Solution, name string, with ...dlx.Setting) {
	t.Helper()
	if got := mustCount(t, p, with...); got.Cmp(big.NewInt(int64(len(want)))) != 0 {
		t.Fatalf("%s: counted %v, want %d", name, got, len(want))
	}
	if got := mustList(t, p, with...); !brute.Same(got, want) {
		t.Fatalf("%s: listed %d solutions that are not the %d wanted", name, len(got), len(want))
	}
	with = append(with, dlx.Limit(3))
	if got := mustCount(t, p, with...); got.Int64() != int64(min(len(want), 3)) {
		t.Fatalf("%s: counted %v up to 3, of %d", name, got, len(want))
	}
}

func TestEnginesAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	for seed := range uint64(150) {
		p := randcover.Problem(rand.New(rand.NewPCG(seed, 1)), randcover.Mixed())
		want := brute.Solutions(p)
		eachWay(func(name string, with ...dlx.Setting) {
			checkAgainst(t, p, want, fmt.Sprint("seed ", seed, ", ", name), append(with, dlx.Threads(1+int(seed%4/3)))...)
		})
	}
}

func TestEnginesAgreeWithDancingLinks(t *testing.T) {
	t.Parallel()
	const most = 1500
	checked := 0
	for seed := range uint64(40) {
		p := mediumProblem(rand.New(rand.NewPCG(seed, 2)))
		want := mustList(t, p, dlx.Engine("dlx"), dlx.Limit(most))
		if len(want) == most {
			continue
		}
		checked++
		eachWay(func(name string, with ...dlx.Setting) {
			checkAgainst(t, p, want, fmt.Sprint("seed ", seed, ", ", name), append(with, dlx.Threads(1+int(seed%3)))...)
		})
	}
	if checked < 10 {
		t.Errorf("only %d problems were small enough to check", checked)
	}
}

func TestKnownCounts(t *testing.T) {
	t.Parallel()
	choose := &sketch{primary: []string{"40|seat"}, options: slices.Repeat([]string{"seat"}, 80)}
	for _, test := range []struct {
		name      string
		p         *exactcover.Problem
		want      string
		technique string
	}{
		{"queens", queensProblem(12), "14200", "symmetry"},
		{"dominoes", new(sketch).addDominoes(14, 14).shuffle(1).problem(), "112202208776036178000000", "frontier"},
		{"set partitions", setPartitions(12), "4213597", "memo"},
		{"parts", new(sketch).addQueens("x", 10).addQueens("y", 11).addDominoes(12, 12).problem(), "102954305745409427200000", "parts"},
		{"an impossible part", new(sketch).addQueens("x", 40).addQueens("y", 41).addDominoes(9, 9).problem(), "0", ""},
		{"binomial", choose.problem(), "107507208733336176461620", "memo"},
	} {
		for _, threads := range []int{1, 3} {
			var stats dlx.Stats
			if got := mustCount(t, test.p, dlx.Threads(threads), dlx.Record(&stats)); got.Cmp(number(test.want)) != 0 {
				t.Errorf("%s on %d threads: got %v, want %s", test.name, threads, got, test.want)
			}
			if threads == 1 && test.technique != "" && !slices.Contains(stats.Techniques, test.technique) {
				t.Errorf("%s: used %v, without %s", test.name, stats.Techniques, test.technique)
			}
		}
	}
}

func TestTwinsAreSearchedOnce(t *testing.T) {
	s := &sketch{primary: numbered("i", 50)}
	for i := range 3 * 50 {
		s.option("i%d", i/3)
	}
	var stats dlx.Stats
	got := mustCount(t, s.problem(), dlx.Engine("twins"), dlx.Record(&stats))
	if want := new(big.Int).Exp(big.NewInt(3), big.NewInt(50), nil); got.Cmp(want) != 0 || stats.Nodes != 50 {
		t.Errorf("got %v in %d nodes, want %v in 50", got, stats.Nodes, want)
	}
}

// A listing of this size begins again several times, and ends up in parts.
func TestLongListingsRepeatNothing(t *testing.T) {
	t.Parallel()
	for name, p := range map[string]*exactcover.Problem{
		"queens": queensProblem(11),
		"parts":  new(sketch).addQueens("x", 8).addQueens("y", 1).addQueens("z", 9).problem(),
	} {
		want := mustList(t, p, dlx.Engine("dlx"))
		for _, threads := range []int{1, 4} {
			checkAgainst(t, p, want, name, dlx.Threads(threads))
		}
	}
}

func TestRunsRepeat(t *testing.T) {
	t.Parallel()
	p := queensProblem(11)
	var first, again dlx.Stats
	mustCount(t, p, dlx.Record(&first))
	mustCount(t, p, dlx.Record(&again))
	if first.Work != again.Work || first.Nodes != again.Nodes {
		t.Errorf("two counts differ: %+v and %+v", first, again)
	}
	want := mustList(t, p)
	for name, kernel := range dlx.Kernels() {
		if got := mustList(t, p, kernel); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("the order of solutions differs on kernel %s", name)
		}
	}
}

func TestSwitchesTurnTechniquesOff(t *testing.T) {
	t.Parallel()
	p := new(sketch).addDominoes(6, 8).problem()
	var stats dlx.Stats
	got := mustCount(t, p, dlx.Symmetry(false), dlx.Memo(false), dlx.Record(&stats))
	if got.Int64() != 167089 || stats.MemoHits != 0 || slices.Contains(stats.Techniques, "symmetry") {
		t.Errorf("got %v with %+v", got, stats)
	}
}

func TestSmallMemoryChangesNoCount(t *testing.T) {
	t.Parallel()
	p := new(sketch).addDominoes(8, 8).problem()
	for _, bytes := range []int64{-1, 0, 100, 12 << 10, 64 << 10} {
		if got := mustCount(t, p, dlx.Memory(bytes), dlx.Threads(2)); got.Int64() != 12988816 {
			t.Errorf("in %d bytes: got %v", bytes, got)
		}
	}
}

// Quadratic work on these would be billions of units.
func TestLargeEasyProblemsTakeLinearWork(t *testing.T) {
	t.Parallel()
	const n = 50_000
	forced := &sketch{primary: numbered("i", n), options: numbered("i", n)}
	for name, p := range map[string]*exactcover.Problem{
		"forced":       forced.problem(),
		"independent":  (&sketch{primary: forced.primary, options: slices.Repeat(forced.options, 3)}).problem(),
		"multiplicity": (&sketch{primary: []string{fmt.Sprint(n/2, "|i")}, options: slices.Repeat([]string{"i"}, n)}).problem(),
		"optional":     (&sketch{primary: []string{fmt.Sprint("0:", n, "|i")}, options: slices.Repeat([]string{"i"}, n)}).problem(),
		"dominoes":     new(sketch).addDominoes(200, n/200).problem(),
	} {
		var stats dlx.Stats
		solutions := mustList(t, p, dlx.Limit(1), dlx.Record(&stats))
		if len(solutions) != 1 || p.Verify(solutions[0]) != nil || stats.Work > 2000*n {
			t.Errorf("%s: %d solutions for %d work", name, len(solutions), stats.Work)
		}
	}
}

func TestUnknownEngine(t *testing.T) {
	p, with := queensProblem(4), dlx.Engine("guess")
	_, counting := dlx.Count(context.Background(), p, with)
	_, resuming := dlx.Resume(context.Background(), p, dlx.NewTally(), with)
	_, _, splitting := dlx.Split(context.Background(), p, 2, with)
	var listing error
	for _, listing = range dlx.Solutions(context.Background(), p, with) {
		continue
	}
	if slices.Contains([]error{counting, resuming, splitting, listing}, nil) {
		t.Errorf("errors: %v, %v, %v, %v", counting, resuming, splitting, listing)
	}
}
