package sat_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
	"github.com/xsolve/xsolve/sat"
)

// modest has every feature, and few enough options to list every model.
func modest() randcover.Shape {
	shape := randcover.Mixed()
	shape.Options = 11
	return shape
}

func TestModelsAndSolutionsCorrespond(t *testing.T) {
	for seed := range 250 {
		p := randcover.Problem(seeded(seed), modest())
		want := must(dlx.Count(t.Context(), p)).Int64()
		for _, encoding := range encodings {
			c := must(sat.Encode(p, encoding))
			var solutions []exactcover.Solution
			for _, m := range allModels(c.Formula) {
				solutions = append(solutions, must(c.Decode(m)))
			}
			if int64(len(solutions)) != want || !brute.Same(solutions, brute.Solutions(p)) {
				t.Fatalf("seed %d, %v: %d models, but %d solutions", seed, encoding, len(solutions), want)
			}
		}
	}
}

func TestEnginesListEverySolution(t *testing.T) {
	for seed := range 150 {
		p := randcover.Problem(seeded(seed), modest())
		c := must(sat.Encode(p, encodings[seed%len(encodings)]))
		for _, engine := range embedded {
			if !brute.Same(collect(t, c.Solutions(t.Context(), sat.Engine(engine))), brute.Solutions(p)) {
				t.Fatalf("seed %d: %s lists other solutions than brute force", seed, engine)
			}
		}
	}
}

func checkCosts(t *testing.T, p *exactcover.Problem, settings ...sat.Setting) {
	t.Helper()
	const few = 12
	c, want := must(sat.Encode(p)), brute.Costs(p)
	best, err := sat.Cheapest(t.Context(), c, settings...)
	if len(want) == 0 {
		wantError(t, err, exactcover.ErrNoSolution)
	} else if err != nil || best.Cost != want[0] || best.Bound != want[0] || p.TotalCost(best.Solution) != want[0] {
		t.Fatalf("optimum %+v, %v; want the cost %d", best, err, want[0])
	}
	var got []int64
	for _, s := range must(sat.ByCost(t.Context(), c, few, settings...)) {
		got = append(got, p.TotalCost(s))
	}
	if want = want[:min(few, len(want))]; !slices.Equal(got, want) {
		t.Fatalf("costs %v, want %v", got, want)
	}
}

func TestCostsMatchBruteForce(t *testing.T) {
	for seed := range 250 {
		checkCosts(t, randcover.Problem(seeded(seed), randcover.Mixed()), sat.Engine(embedded[seed%2]))
	}
}

func TestExtremeCosts(t *testing.T) {
	for _, costs := range [][]int64{
		{math.MaxInt64, 0, 0},
		{-math.MaxInt64, 0, 0},
		{math.MaxInt64/2 - 1, -math.MaxInt64 / 2, 1},
		{1 << 61, 1<<61 + 1, 1<<61 - 1},
	} {
		for least := range 3 {
			var b exactcover.Builder
			b.Bounded("a", least, max(least, 1))
			for _, cost := range costs {
				b.Add(exactcover.Option{Items: []string{"a"}, Cost: cost})
			}
			checkCosts(t, must(b.Build()))
		}
	}
}

func TestStoppedCheapestKeepsItsBest(t *testing.T) {
	p := must(exactcover.Read(strings.NewReader("0:3|a\na |-5\na |7\na |-2\n")))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	best, err := sat.Cheapest(ctx, must(sat.Encode(p)), sat.Progress(func(sat.Stats) { cancel() }))
	if best.Solution == nil || best.Bound > -7 || best.Bound < best.Cost && !errors.Is(err, context.Canceled) {
		t.Errorf("optimum %+v, %v", best, err)
	}
}

func TestDecodeRejectsOtherModels(t *testing.T) {
	_, err := must(sat.Encode(queens(4))).Decode(sat.Model{1, 2})
	wantError(t, err, sat.ErrWrongAnswer)
}

func TestNamesCannotEscapeTheirComments(t *testing.T) {
	var b exactcover.Builder
	b.Primary("a\n-1 0")
	b.Add(exactcover.Option{Label: "x\rc p show 0", Entries: []exactcover.Entry{{Item: 0}}})
	f := parse(dimacs(must(sat.Encode(must(b.Build()))).Formula))
	if len(allModels(f)) != 1 || len(f.Shown()) != 1 || len(f.Warnings()) > 0 {
		t.Errorf("read back as\n%s", dimacs(f))
	}
}

func TestEncodingCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := must(exactcover.Read(strings.NewReader("a\na\n")))
	if _, err := sat.EncodeContext(ctx, p); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAStreamedFormulaIsTheSame(t *testing.T) {
	for seed := range 100 {
		p, encoding := randcover.Problem(seeded(seed), randcover.Mixed()), encodings[seed%len(encodings)]
		var held, streamed strings.Builder
		err := errors.Join(must(sat.Encode(p, encoding)).Formula.Write(&held), sat.WriteEncoded(t.Context(), &streamed, p, encoding))
		if err != nil || held.String() != streamed.String() {
			t.Fatalf("seed %d: %v; streamed\n%s\nwant\n%s", seed, err, &streamed, &held)
		}
	}
}
