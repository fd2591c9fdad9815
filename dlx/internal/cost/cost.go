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
	"github.com/xsolve/xsolve/exactcover"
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

	// Heuristic, if not nil, is called there too, once in heuristicWork. It returns a solution or nil.
	Heuristic func(best exactcover.Optimum, work int64) exactcover.Solution
}

// An Allowance is the work that all threads may do together.
type Allowance struct {
	Work      int64 // 0 for no limit
	spent     atomic.Int64
	consulted int64 // what was spent at the last call of the heuristic
}

func (a *Allowance) usedUp() bool { return a.Work > 0 && a.spent.Load() >= a.Work }

// A Result is the outcome of a search, whole or stopped.
type Result struct {
	Entries  []incumbent.Entry // the best solutions found, cheapest first
	Bound    int64             // no solution that is missing costs less
	Nodes    int64
	Finisher Method // the search that ran to the end, if one did
}

// Optimum returns the cheapest entry, if there is one, with the bound.
func (r Result) Optimum() exactcover.Optimum {
	if len(r.Entries) == 0 {
		return exactcover.Optimum{Bound: r.Bound}
	}
	best := r.Entries[0]
	return exactcover.Optimum{Solution: best.Solution, Cost: best.Cost, Bound: min(r.Bound, best.Cost)}
}

const (
	// reduceWork is the work for each entry that may go into finding unsupported
	// options.
	reduceWork = 500

	heuristicWork = 1 << 24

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
	r := &portfolio{Options: opts, ctx: ctx, m: m, best: incumbent.New(k)}
	r.between = func() {
		opts.consult(func() Result { return Result{Entries: r.best.Entries(), Bound: r.plain.floor} },
			func(s exactcover.Solution) { r.best.Offer(m, m.OptionsOf(s)) })
	}
	return r.run()
}

// consult calls the heuristic if that is due.
func (o *Options) consult(state func() Result, adopt func(exactcover.Solution)) {
	spent := o.Budget.spent.Load()
	if o.Heuristic == nil || spent < o.Budget.consulted+heuristicWork {
		return
	}
	o.Budget.consulted = spent
	if found := o.Heuristic(state().Optimum(), spent); found != nil {
		adopt(found)
	}
}

// minimizeParts finds the cheapest solution of each part on its own. It first
// finds any solution of each, so as to have a whole one to show if stopped.
func minimizeParts(ctx context.Context, m *matrix.Matrix, options [][]int32, opts Options) Result {
	parts := make([]part, len(options))
	for k := range parts {
		parts[k] = part{m: m.Part(options[k]), best: incumbent.New(1)}
		parts[k].bound, _ = parts[k].m.DualAscent()
	}
	between := func() {
		opts.consult(func() Result { return join(m, parts) }, func(s exactcover.Solution) {
			for _, p := range parts {
				p.best.Offer(p.m, p.m.OptionsOf(s))
			}
		})
	}
	for _, anySolution := range []bool{true, false} {
		for k := range parts {
			p := &parts[k]
			if p.finisher != 0 || !anySolution && (ctx.Err() != nil || opts.Budget.usedUp()) {
				continue
			}
			r := (&portfolio{Options: opts, ctx: ctx, m: p.m, best: p.best, anySolution: anySolution, between: between}).run()
			if p.nodes, p.finisher = p.nodes+r.Nodes, r.Finisher; len(r.Entries) == 0 {
				whole := join(m, parts)
				whole.Finisher = r.Finisher
				return whole
			}
			p.bound = r.Optimum().Bound
		}
	}
	return join(m, parts)
}

// A part is an independent part of a matrix, with what is known of it.
type part struct {
	m            *matrix.Matrix
	best         *incumbent.Pool
	bound, nodes int64
	finisher     Method
}

// join adds up what is known of the parts of m.
func join(m *matrix.Matrix, parts []part) Result {
	total := Result{Bound: m.FixedCost, Finisher: Plain}
	whole, complete := incumbent.Entry{Solution: m.Solution(nil), Cost: m.FixedCost}, true
	for _, p := range parts {
		complete = complete && p.best.Len() > 0
		for _, e := range p.best.Entries() {
			whole.Solution, whole.Cost = append(whole.Solution, e.Solution...), whole.Cost+e.Cost
		}
		total.Bound, total.Nodes = total.Bound+p.bound, total.Nodes+p.nodes
		if total.Finisher != 0 && p.finisher != Plain {
			total.Finisher = p.finisher
		}
	}
	if complete {
		slices.Sort(whole.Solution)
		total.Entries = []incumbent.Entry{whole}
	}
	return total
}
