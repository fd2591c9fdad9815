package csp

import (
	"context"
	"errors"
	"fmt"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/lcg"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/csp/internal/propagate"
	"github.com/xsolve/xsolve/csp/internal/search"
	"github.com/xsolve/xsolve/csp/internal/textbook"
)

// A run is one call of an engine.
type run struct {
	settings
	*Model
	ac3Only bool
	job     search.Job
	result  textbook.Result
	learned lcg.Stats
	earlier Stats // of the turns before this engine's
}

func newRun(m *Model, with []Setting) *run {
	r := &run{Model: m}
	for _, set := range with {
		set(&r.settings)
	}
	r.begin()
	return r
}

// begin hands the settings to the job.
func (r *run) begin() {
	r.job.Limit, r.job.Budget = r.limit, r.budget
	if r.progress != nil {
		r.job.Progress = func() { r.progress(r.stats()) }
	}
}

func (r *run) do(ctx context.Context) error {
	defer r.finish()
	if r.automatic() {
		return r.doAuto(ctx)
	}
	switch {
	case r.ac3Only || r.engine == engineTextbook:
		return r.doTextbook(ctx)
	case r.engine != enginePropagate && r.engine != engineLCG:
		return fmt.Errorf("csp: unknown engine %q: the engines are %q, %q and %q", r.engine, engineLCG, enginePropagate, engineTextbook)
	case r.observe != nil:
		return errors.New(`csp: only the engine "csp" can be observed`)
	case r.engine == engineLCG:
		return r.doLCG(ctx)
	}
	return r.doPropagate(ctx)
}

func (r *run) finish() {
	if r.record != nil {
		*r.record = r.stats()
	}
}

func (r *run) doPropagate(ctx context.Context) error {
	net, err := r.list()
	if err != nil {
		return err
	}
	program, err := r.program.get(func() (*propagate.Program, error) { return propagate.Compile(ctx, net) })
	if err != nil {
		return err
	}
	return r.job.Do(ctx, func() { program.Run(&r.job, propagate.Settings{Threads: r.threads, Seed: r.seed, Memory: r.memory}) })
}

func (r *run) doTextbook(ctx context.Context) error {
	net, err := r.list()
	if err != nil {
		return err
	}
	graph, err := r.graph.get(func() (*textbook.Graph, error) { return textbook.NewGraph(ctx, net) })
	if err != nil {
		return err
	}
	var see textbook.Observer
	if r.observe != nil {
		see = observer(r.observe)
	}
	return r.job.Do(ctx, func() { r.result = graph.Run(&r.job, see, !r.ac3Only) })
}

// list prepares the job for an engine that goes through values.
func (r *run) list() (*network.Network, error) {
	if r.shown != nil {
		return nil, r.refuse(errors.New("Project needs the engine \"lcg\""))
	}
	if err := r.unlistable(); err != nil {
		return nil, r.refuse(err)
	}
	r.job.Domains = r.bits()
	return r.listed()
}

// unlistable says why the engines that go through values cannot take a network.
// A constraint for which they have no filter they unroll or tabulate, if it is small.
func unlistable(net *network.Network) error {
	if err := net.Listable(); err != nil {
		return err
	}
	for _, c := range net.Constraints {
		if !hasFilter(c) && !diagram.Unrolls(net, c) && tuples(net, c) > filter.DiagramSteps {
			return fmt.Errorf("it has no filter for the %s on %q and others, which has more than %d tuples: %w",
				c.Kind(), net.Variables[c.Scope()[0]].Name, filter.DiagramSteps, ErrTooLarge)
		}
	}
	return nil
}

// tuples counts the ways to give values to the variables of c, but stops past filter.DiagramSteps.
func tuples(net *network.Network, c network.Constraint) int {
	n := 1
	for _, x := range c.Scope() {
		size := max(1, net.Variables[x].Size())
		if size > filter.DiagramSteps/n {
			return filter.DiagramSteps + 1
		}
		n *= size
	}
	return n
}

func hasFilter(c network.Constraint) bool {
	switch c.(type) {
	case *network.AllDifferent, *network.Relation, *network.Predicate, *network.Table, *network.Linear, *network.Element, *network.Automaton:
		return true
	}
	return false
}

// A refusal says why an engine cannot do a run.
type refusal struct {
	engine string
	reason error
}

func (r *run) refuse(reason error) error { return &refusal{r.engine, reason} }

func (e *refusal) Error() string {
	return fmt.Sprintf("csp: the engine %q cannot take this model: %v", e.engine, e.reason)
}

func (e *refusal) Unwrap() []error { return []error{errors.ErrUnsupported, e.reason} }

func (r *run) stats() Stats {
	solutions := r.job.Solutions.Load()
	if r.job.Limit > 0 {
		solutions = min(solutions, r.job.Limit)
	}
	return Stats{
		Engine: r.engine, Nodes: r.earlier.Nodes + r.job.Nodes.Load() + r.learned.Decisions, Solutions: solutions,
		Conflicts: r.earlier.Conflicts + r.learned.Conflicts, Restarts: r.earlier.Restarts + r.learned.Restarts,
		Steps: r.result.Steps, AC3Time: r.result.AC3Time, SearchTime: r.result.SearchTime, AC3Sufficed: r.result.Sufficed,
	}
}
