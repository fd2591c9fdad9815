// Package cost finds the cheapest solutions of a matrix.
//
// No one method suits all problems. A linear program bounds crew schedules and
// rosters so well that few nodes are left, but says little about a puzzle, and
// its nodes are slow. So two searches run in turns of equal work, and share the
// solutions they find: branch and bound with linear programs (relaxed.go), and a
// plain search (plain.go). Either one is complete, and the first to finish ends
// both. Every thread has a worker in each.
package cost

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/xsolve/xsolve/dlx/internal/incumbent"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/reduce"
)

// A Method is a set of the two searches.
type Method int

// The searches.
const (
	Plain Method = 1 << iota
	Relaxed
)

// Options say how to search.
type Options struct {
	Method  Method
	Threads int
	Memory  int64
	Budget  *Allowance

	// Progress, if not nil, is called very often, on the caller's goroutine.
	Progress func(solutions int, nodes int64)
}

// An Allowance is the work that all threads may do together.
type Allowance struct {
	Work  int64 // 0 for no limit
	spent atomic.Int64
}

func (a *Allowance) usedUp() bool { return a.Work > 0 && a.spent.Load() >= a.Work }

// A Result is the outcome of a search, whole or stopped.
type Result struct {
	Entries  []incumbent.Entry // the best solutions found, cheapest first
	Bound    int64             // no solution that is missing costs less
	Nodes    int64
	Finisher Method // the search that ran to the end, if one did
}

const (
	// reduceWork is the work for each entry that may go into finding unsupported
	// options.
	reduceWork = 500

	// A thread takes about so many bytes for each entry, option and item.
	threadBytes = 64
	maxThreads  = 256
)

// Minimize finds the k cheapest solutions of m, unless ctx or the budget ends first.
func Minimize(ctx context.Context, m *matrix.Matrix, k int, opts Options) Result {
	if unsupported, _ := reduce.Unsupported(ctx, m, reduceWork*int64(len(m.Entries))); len(unsupported) > 0 {
		m = m.Restrict(nil, unsupported)
	}
	size := threadBytes * int64(len(m.Entries)+m.NumOptions()+m.NumItems()+1)
	opts.Threads = int(max(min(int64(opts.Threads), opts.Memory/2/size, maxThreads), 1))
	if parts := reduce.Parts(m); k == 1 && len(parts) > 1 {
		return minimizeParts(ctx, m, parts, opts)
	}
	return (&portfolio{Options: opts, ctx: ctx, m: m, best: incumbent.New(k)}).run()
}

// minimizeParts finds the cheapest solution of each part on its own. It first
// finds any solution of each, so as to have a whole one to show if stopped.
func minimizeParts(ctx context.Context, m *matrix.Matrix, parts [][]int32, opts Options) Result {
	var nodes int64
	results := make([]Result, len(parts))
	pools := make([]*incumbent.Pool, len(parts))
	for k, options := range parts {
		pools[k] = incumbent.New(1)
		results[k] = (&portfolio{Options: opts, ctx: ctx, m: m.Part(options), best: pools[k], anySolution: true}).run()
		if nodes += results[k].Nodes; len(results[k].Entries) == 0 {
			floor, _ := m.DualAscent()
			return Result{Bound: floor, Nodes: nodes, Finisher: results[k].Finisher}
		}
	}
	for k, options := range parts {
		if results[k].Finisher == 0 && ctx.Err() == nil && !opts.Budget.usedUp() {
			results[k] = (&portfolio{Options: opts, ctx: ctx, m: m.Part(options), best: pools[k]}).run()
			nodes += results[k].Nodes
		}
	}
	return join(m, results, nodes)
}

// join adds up the results of the parts of m, each of which has a solution.
func join(m *matrix.Matrix, results []Result, nodes int64) Result {
	total := Result{Bound: m.FixedCost, Nodes: nodes, Finisher: Plain}
	whole := incumbent.Entry{Solution: m.Solution(nil), Cost: m.FixedCost}
	for _, result := range results {
		part := result.Entries[0]
		whole.Solution, whole.Cost = append(whole.Solution, part.Solution...), whole.Cost+part.Cost
		total.Bound += min(result.Bound, part.Cost)
		if total.Finisher != 0 && result.Finisher != Plain {
			total.Finisher = result.Finisher
		}
	}
	slices.Sort(whole.Solution)
	total.Entries = []incumbent.Entry{whole}
	return total
}
