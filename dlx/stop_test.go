package dlx_test

import (
	"context"
	"errors"
	"testing"

	"github.com/xsolve/xsolve/dlx"
)

// No engine can finish with 40 queens, so these tests end only by stopping.

func TestCancelFromProgress(t *testing.T) {
	t.Parallel()
	p := queensProblem(40)
	for _, engine := range []string{"auto", "dlx", "sweep"} {
		ctx, cancel := context.WithCancel(context.Background())
		var last dlx.Status
		var stats dlx.Stats
		n, err := dlx.Count(ctx, p, dlx.Engine(engine), dlx.Threads(2), dlx.Record(&stats), dlx.Progress(func(s dlx.Status) {
			if last = s; s.Nodes > 0 {
				cancel()
			}
		}))
		cancel()
		if !errors.Is(err, context.Canceled) || n.Cmp(last.Solutions) < 0 {
			t.Errorf("%s: got %v, %v after %+v", engine, n, err, last)
		}
		if last.Nodes == 0 || last.Done < 0 || last.Done >= 1 || stats.Nodes < last.Nodes {
			t.Errorf("%s: status %+v, stats %+v", engine, last, stats)
		}
	}
}

func TestCancelEndsAListingWithItsError(t *testing.T) {
	t.Parallel()
	p := new(sketch).addQueens("x", 14).addQueens("y", 15).problem()
	for _, engine := range dlx.Engines() {
		for _, threads := range []int{1, 3} {
			ctx, cancel := context.WithCancel(context.Background())
			var last error
			for _, last = range dlx.Solutions(ctx, p, dlx.Engine(engine), dlx.Threads(threads)) {
				cancel()
			}
			cancel()
			if !errors.Is(last, context.Canceled) {
				t.Errorf("%s on %d threads: ended with %v", engine, threads, last)
			}
		}
	}
}

func TestBudget(t *testing.T) {
	t.Parallel()
	p, product := queensProblem(40), new(sketch)
	for _, prefix := range numbered("x", 30) {
		product.addQueens(prefix, 6)
	}
	var last error
	for _, last = range dlx.Solutions(context.Background(), product.problem(), dlx.Engine("parts"), dlx.Budget(1e7)) {
		continue
	}
	if !errors.Is(last, dlx.ErrBudget) {
		t.Errorf("a listing by parts ended with %v", last)
	}
	for _, budget := range []int64{1, 1e5, 3e7} {
		var stats dlx.Stats
		_, err := dlx.Count(context.Background(), p, dlx.Budget(budget), dlx.Record(&stats))
		if !errors.Is(err, dlx.ErrBudget) || stats.Work < budget || stats.Work > 2*budget+2e7 {
			t.Errorf("budget %d: %v after %d", budget, err, stats.Work)
		}
		for _, err = range dlx.Solutions(context.Background(), p, dlx.Budget(budget)) {
			continue
		}
		if !errors.Is(err, dlx.ErrBudget) {
			t.Errorf("budget %d: the listing ended with %v", budget, err)
		}
	}
}

func TestLimitEndsACount(t *testing.T) {
	t.Parallel()
	for _, threads := range []int{1, 3} {
		if got := mustCount(t, queensProblem(24), dlx.Limit(20_000), dlx.Threads(threads)); got.Int64() != 20_000 {
			t.Errorf("on %d threads: got %v", threads, got)
		}
	}
}
