package csp

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"

	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/csp/internal/propagate"
	"github.com/xsolve/xsolve/csp/internal/search"
	"github.com/xsolve/xsolve/csp/internal/textbook"
	"github.com/xsolve/xsolve/exactcover"
)

var (
	// ErrNoSolution reports that a model has no solution. It is the same value
	// as exactcover.ErrNoSolution.
	ErrNoSolution = exactcover.ErrNoSolution
	// ErrBudget reports that a search stopped at its Budget, unfinished. It is
	// the same value as dlx.ErrBudget and sat.ErrBudget.
	ErrBudget = search.ErrBudget
	// ErrTooLarge is wrapped by every error that names one of the limits. It is
	// the same value as sat.ErrTooLarge.
	ErrTooLarge = network.ErrTooLarge
)

// MaxArcs is the most arcs that the engine "csp" and AC3 build. An
// all-different on n variables has n(n-1).
const MaxArcs = textbook.MaxArcs

// Solutions yields each solution of m once: a value for each variable, in a
// slice that is safe to keep. If the search stops early, the last pair holds
// the reason. Leaving the loop ends the search.
func Solutions(ctx context.Context, m *Model, with ...Setting) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		r := newRun(m, with)
		listening := true
		r.job.Found = func(values []int) bool {
			listening = yield(values, nil)
			if err := ctx.Err(); err != nil {
				r.job.Stop(err)
			}
			return listening
		}
		if err := r.do(ctx); err != nil && listening {
			yield(nil, err)
		}
	}
}

// First returns a solution of m, or ErrNoSolution.
func First(ctx context.Context, m *Model, with ...Setting) ([]int, error) {
	for values, err := range Solutions(ctx, m, with...) {
		return values, err
	}
	return nil, ErrNoSolution
}

// Count returns the number of solutions of m. If the search stops early, it
// returns the number found so far with the reason.
func Count(ctx context.Context, m *Model, with ...Setting) (*big.Int, error) {
	r := newRun(m, with)
	err := r.do(ctx)
	return big.NewInt(r.stats().Solutions), err
}

// An Optimum is the best solution found, and how good it is known to be.
type Optimum struct {
	Solution []int // nil if none was found
	Cost     int64
	// Bound is at most the cost of any solution. It equals Cost when the
	// search was complete.
	Bound int64
}

// Cheapest returns a solution that minimises the objective, by branch and
// bound, or ErrNoSolution. If the search stops early, it returns the best so
// far with the reason.
func Cheapest(ctx context.Context, m *Model, with ...Setting) (Optimum, error) {
	var best Optimum
	r := newRun(m, with)
	r.job.Limit, r.job.Objective = 0, m.net.Objective
	if store := filter.NewStore(m.net); store.Reset(m.domains) {
		r.job.RaiseFloor(store)
	}
	r.job.Found = func(values []int) bool {
		best.Solution, best.Cost = values, m.Cost(values)
		return best.Cost > int64(r.job.Floor)
	}
	if err := r.do(ctx); err != nil {
		best.Bound = int64(r.job.Floor)
		return best, err
	}
	if best.Solution == nil {
		return best, ErrNoSolution
	}
	best.Bound = best.Cost
	return best, nil
}

// AC3 returns m narrowed to its arc-consistent domains, which lose no solution,
// or ErrNoSolution if a domain becomes empty. All-different counts as a
// not-equal constraint on each pair. If every domain is left with one value,
// those values are the only solution. Observe and Record apply.
func AC3(ctx context.Context, m *Model, with ...Setting) (*Model, error) {
	r := newRun(m, with)
	r.engine, r.ac3Only = engineAC3, true
	if err := r.do(ctx); err != nil {
		return nil, err
	}
	if r.result.Reduced == nil {
		return nil, ErrNoSolution
	}
	return &Model{shape: m.shape, domains: r.result.Reduced}, nil
}

// A run is one call of an engine.
type run struct {
	settings
	*shape
	ac3Only bool
	job     search.Job
	result  textbook.Result
}

func newRun(m *Model, with []Setting) *run {
	r := &run{shape: m.shape}
	for _, set := range with {
		set(&r.settings)
	}
	if r.engine == "" || r.engine == "auto" {
		r.engine = enginePropagate
		if r.observe != nil {
			r.engine = engineTextbook
		}
	}
	r.job.Domains, r.job.Limit, r.job.Budget = m.domains, r.limit, r.budget
	if r.progress != nil {
		r.job.Progress = func() { r.progress(r.stats()) }
	}
	return r
}

func (r *run) do(ctx context.Context) error {
	if r.record != nil {
		defer func() { *r.record = r.stats() }()
	}
	switch {
	case r.ac3Only || r.engine == engineTextbook:
		return r.doTextbook(ctx)
	case r.engine != enginePropagate:
		return fmt.Errorf("csp: unknown engine %q: the engines are %q and %q", r.engine, enginePropagate, engineTextbook)
	case r.observe != nil:
		return errors.New(`csp: only the engine "csp" can be observed`)
	}
	return r.doPropagate(ctx)
}

func (r *run) doPropagate(ctx context.Context) error {
	program, err := r.program.get(func() (*propagate.Program, error) { return propagate.Compile(ctx, r.net) })
	if err != nil {
		return err
	}
	return r.job.Do(ctx, func() { program.Run(&r.job, propagate.Settings{Threads: r.threads, Seed: r.seed, Memory: r.memory}) })
}

func (r *run) doTextbook(ctx context.Context) error {
	graph, err := r.graph.get(func() (*textbook.Graph, error) { return textbook.NewGraph(ctx, r.net) })
	if err != nil {
		return err
	}
	var see textbook.Observer
	if r.observe != nil {
		see = observer(r.observe)
	}
	return r.job.Do(ctx, func() { r.result = graph.Run(&r.job, see, !r.ac3Only) })
}

func (r *run) stats() Stats {
	solutions := r.job.Solutions.Load()
	if r.job.Limit > 0 {
		solutions = min(solutions, r.job.Limit)
	}
	return Stats{
		Engine: r.engine, Nodes: r.job.Nodes.Load(), Solutions: solutions,
		Steps: r.result.Steps, AC3Time: r.result.AC3Time, SearchTime: r.result.SearchTime, AC3Sufficed: r.result.Sufficed,
	}
}
