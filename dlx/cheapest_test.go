package dlx_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

// repriced returns p, less its restrictions, with other costs.
func repriced(t *testing.T, p *exactcover.Problem, cost func() int64) *exactcover.Problem {
	t.Helper()
	var b exactcover.Builder
	for i := range p.NumItems() {
		if item := p.Item(i); item.Primary {
			b.Bounded("", item.Min, item.Max)
		} else {
			b.Secondary("")
		}
	}
	for c := range p.NumColors() {
		b.Color(p.ColorName(c + 1))
	}
	for k := range p.NumOptions() {
		b.Add(exactcover.Option{Entries: slices.Collect(p.Entries(k)), Cost: cost()})
	}
	q, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return q
}

// pricedProblem returns a random problem. Some have costs so great that floating
// point cannot tell their differences.
func pricedProblem(t *testing.T, rng *rand.Rand, shape randcover.Shape) *exactcover.Problem {
	t.Helper()
	p := randcover.Problem(rng, shape)
	huge := math.MaxInt64/int64(p.NumOptions()+1) - 10
	switch rng.IntN(6) {
	case 0:
		return repriced(t, p, func() int64 { return (rng.Int64N(3)-1)*huge + rng.Int64N(5) })
	case 1:
		return repriced(t, p, func() int64 { return rng.Int64N(2)*1e12 + rng.Int64N(9) })
	case 2:
		return repriced(t, p, func() int64 { return 7 * (rng.Int64N(30) - 20) })
	}
	return p
}

// checkCheapest holds Cheapest and ByCost to the k lowest costs, or all there are.
func checkCheapest(t *testing.T, seed uint64, p *exactcover.Problem, k int, want []int64, with ...dlx.Setting) {
	t.Helper()
	best, err := dlx.Cheapest(t.Context(), p, with...)
	if len(want) == 0 {
		if !errors.Is(err, exactcover.ErrNoSolution) {
			t.Fatalf("seed %d: got %v, %v, want no solution", seed, best, err)
		}
	} else if err != nil || p.Verify(best.Solution) != nil || p.TotalCost(best.Solution) != want[0] || best.Cost != want[0] || best.Bound != want[0] {
		t.Fatalf("seed %d: got %+v, %v, want cost %d", seed, best, err, want[0])
	}
	solutions, err := dlx.ByCost(t.Context(), p, k, with...)
	var got []int64
	for n, s := range solutions {
		if got = append(got, p.TotalCost(s)); p.Verify(s) != nil || n > 0 && slices.Equal(s, solutions[n-1]) {
			t.Fatalf("seed %d: %v is wrong or repeated", seed, s)
		}
	}
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("seed %d: got costs %v, %v, want %v", seed, got, err, want)
	}
}

func TestCheapestAgainstBruteForce(t *testing.T) {
	for _, engine := range dlx.CostEngines() {
		t.Run(engine, func(t *testing.T) {
			for seed := range uint64(600) {
				rng := rand.New(rand.NewPCG(seed, 1))
				p, k := pricedProblem(t, rng, randcover.Mixed()), 1+rng.IntN(8)
				want := brute.Costs(p)
				checkCheapest(t, seed, p, k, want[:min(k, len(want))], dlx.Engine(engine))
			}
		})
	}
}

// crew returns a problem that takes some search: long trips at random prices,
// and a dear stand-in for each item.
func crew(t *testing.T, rng *rand.Rand, items, trips int) *exactcover.Problem {
	t.Helper()
	var b exactcover.Builder
	for range items {
		b.Add(exactcover.Option{Entries: []exactcover.Entry{{Item: b.Bounded("", 1, 1+rng.IntN(8)/7)}}, Cost: 90})
	}
	base, colors := b.Secondary(""), []int{b.Color("north"), b.Color("south")}
	for range trips {
		trip := exactcover.Option{Cost: 40 + rng.Int64N(60)}
		for _, i := range rng.Perm(items)[:3+rng.IntN(3)] {
			trip.Entries = append(trip.Entries, exactcover.Entry{Item: i})
		}
		if rng.IntN(4) == 0 {
			trip.Entries = append(trip.Entries, exactcover.Entry{Item: base, Color: colors[rng.IntN(2)]})
		}
		b.Add(trip)
	}
	p, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestCostEnginesAgreeOnLongerSearches(t *testing.T) {
	for seed := range uint64(3) {
		p := crew(t, rand.New(rand.NewPCG(seed, 2)), 22, 130)
		solutions, err := dlx.ByCost(t.Context(), p, 5, dlx.Engine("dlx"))
		if err != nil {
			t.Fatal(err)
		}
		var want []int64
		for _, s := range solutions {
			want = append(want, p.TotalCost(s))
		}
		for _, engine := range []string{"auto", "bits", "lp"} {
			checkCheapest(t, seed, p, 5, want, dlx.Engine(engine), dlx.Threads(3))
		}
		checkCheapest(t, seed, p, 5, want, dlx.Engine("lp"), dlx.Memory(4096))
	}
}

// A countdown is a context that ends after it has been asked so many times.
type countdown struct {
	context.Context
	left atomic.Int64
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestStoppedCheapestGivesTrueBounds(t *testing.T) {
	p := crew(t, rand.New(rand.NewPCG(1, 3)), 30, 200)
	optimum, err := dlx.Cheapest(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	for _, engine := range dlx.CostEngines() {
		partial := 0
		for _, polls := range []int64{0, 1, 3, 10, 30, 100, 300} {
			ctx := &countdown{Context: t.Context()}
			ctx.left.Store(polls)
			got, err := dlx.Cheapest(ctx, p, dlx.Engine(engine), dlx.Threads(2))
			if err != nil && !errors.Is(err, context.Canceled) || err == nil && got.Cost != optimum.Cost ||
				got.Bound > optimum.Cost || got.Solution != nil && (p.Verify(got.Solution) != nil || p.TotalCost(got.Solution) != got.Cost) {
				t.Errorf("%s after %d polls: got %+v, %v; the optimum is %d", engine, polls, got, err, optimum.Cost)
			}
			if err != nil {
				partial++
			}
		}
		if partial == 0 {
			t.Errorf("%s was never stopped", engine)
		}
	}
}

func TestABudgetEndsTheSearchForLeastCost(t *testing.T) {
	p := crew(t, rand.New(rand.NewPCG(1, 3)), 30, 200)
	optimum, err := dlx.Cheapest(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	for _, engine := range []string{"auto", "bits", "lp"} {
		for budget := int64(1); ; budget *= 4 {
			got, err := dlx.Cheapest(t.Context(), p, dlx.Engine(engine), dlx.Budget(budget))
			if err == nil && budget > 1 && got.Cost == optimum.Cost {
				break
			}
			if !errors.Is(err, dlx.ErrBudget) || got.Bound > optimum.Cost {
				t.Fatalf("%s with a budget of %d: got %+v, %v; the optimum is %d", engine, budget, got, err, optimum.Cost)
			}
		}
	}
}

func TestCheapestReportsProgress(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var nodes int64
	stop := dlx.Progress(func(now dlx.Status) { nodes = now.Nodes; cancel() })
	if _, err := dlx.Cheapest(ctx, crew(t, rand.New(rand.NewPCG(1, 4)), 300, 5000), stop); !errors.Is(err, context.Canceled) || nodes == 0 {
		t.Errorf("got %v after a report of %d nodes", err, nodes)
	}
}

// planted returns independent copies of a hard problem, and a good solution that
// the plain search would try last: in each copy, one dear option that covers all.
func planted(t *testing.T, copies int) (_ *exactcover.Problem, good exactcover.Solution) {
	t.Helper()
	var b exactcover.Builder
	rng := rand.New(rand.NewPCG(1, 5))
	for range copies {
		all := make([]exactcover.Entry, 60)
		for i := range all {
			all[i].Item = b.Primary("")
			b.Add(exactcover.Option{Entries: all[i : i+1], Cost: 90})
		}
		for range 300 {
			rng.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
			b.Add(exactcover.Option{Entries: all[:4], Cost: 40 + rng.Int64N(60)})
		}
		good = append(good, b.Add(exactcover.Option{Entries: all, Cost: 750}))
	}
	p, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return p, good
}

func TestAHeuristicsSolutionIsAdoptedIfItIsOne(t *testing.T) {
	for _, copies := range []int{1, 2} {
		p, good := planted(t, copies)
		ctx, cancel := context.WithCancel(t.Context())
		cost, offers := p.TotalCost(good), []exactcover.Solution{good[1:], good}
		got, _ := dlx.Cheapest(ctx, p, dlx.Engine("bits"), dlx.Heuristic(func(best exactcover.Optimum, _ int64) (offer exactcover.Solution) {
			if best.Bound > cost || best.Solution != nil && (p.Verify(best.Solution) != nil || best.Cost != p.TotalCost(best.Solution) || best.Cost <= cost) {
				t.Errorf("the heuristic is shown %+v, but has a solution at %d", best, cost)
			}
			if offer, offers = offers[0], offers[1:]; len(offers) == 0 {
				cancel()
			}
			return offer
		}))
		if cancel(); !slices.Equal(got.Solution, good) {
			t.Errorf("got %+v, want %v", got, good)
		}
	}
}
