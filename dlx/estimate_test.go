package dlx_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

func ExampleEstimate() {
	f, err := dlx.Estimate(context.Background(), read("2|seat\nseat\nseat\nseat"), 2*time.Second)
	if err != nil {
		log.Fatal(err)
	}
	if f.Count != nil {
		fmt.Println("exactly", f.Count)
	} else {
		fmt.Printf("about %.2g, in %.2g to %.2g seconds\n", f.Solutions.Value, f.Seconds.Low, f.Seconds.High)
	}
	// Output: exactly 3
}

func TestEasyEstimatesAreExact(t *testing.T) {
	for seed := range uint64(300) {
		p := randcover.Problem(rand.New(rand.NewPCG(seed, 1)), randcover.Mixed())
		engine, want := dlx.Engines()[int(seed)%len(dlx.Engines())], len(brute.Solutions(p))
		f, err := dlx.Estimate(t.Context(), p, time.Hour, dlx.Engine(engine))
		if err != nil || f.Count == nil || f.Count.Int64() != int64(want) || f.Solutions.Low != float64(want) || f.Solutions.High != float64(want) {
			t.Fatalf("seed %d, engine %s: got %+v, %v, want %d", seed, engine, f, err, want)
		}
	}
}

// How near an estimate comes depends on the machine, so the accuracy of dives is
// tested where they are made.
func TestHardEstimatesAreRanges(t *testing.T) {
	p := new(sketch).addQueens("a", 24).addQueens("b", 6).problem()
	for _, engine := range []string{"auto", "dlx", "sparse"} {
		for _, effort := range []time.Duration{0, 60 * time.Millisecond} { // No machine is slower than 0.
			f, err := dlx.Estimate(t.Context(), p, effort, dlx.Engine(engine))
			if err != nil || f.Count != nil {
				t.Fatalf("%s in %v: got %+v, %v", engine, effort, f, err)
			}
			for _, r := range []dlx.Range{f.Solutions, f.Nodes, f.Seconds} {
				if !(0 <= r.Low && r.Low <= r.Value && r.Value < r.High) {
					t.Errorf("%s in %v: %+v is no range", engine, effort, r)
				}
			}
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if f, err := dlx.Estimate(ctx, p, time.Hour); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("when stopped: got %+v, %v", f, err)
	}
}

func TestLongCountsTellTheTimeLeft(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	var last dlx.Status
	_, err := dlx.Count(ctx, queensProblem(19), dlx.Engine("sweep"), dlx.Progress(func(now dlx.Status) {
		if last = now; now.Remaining > 0 && now.Done <= 0.1 { // The first dives may fall short.
			cancel()
		}
	}))
	if !errors.Is(err, context.Canceled) || last.Done <= 0 || last.Done > 0.1 {
		t.Errorf("got %v after %+v", err, last)
	}
}
