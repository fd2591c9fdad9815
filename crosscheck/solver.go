package crosscheck

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
)

// A Solver is a party to a check. Get one from [Engine], [Value], [Command] or [Encoding].
type Solver struct {
	name string
	// ask puts its questions to the solver, and writes the answers down.
	ask func(context.Context, *hearing) error
	// countAll, which only engines have, asks for the count with no limit.
	countAll func(context.Context, *hearing) error
}

// Name returns the name by which reports know the solver.
func (s Solver) Name() string { return s.name }

// Engines returns each of xsolve's engines that takes p.
func Engines(p *solve.Problem) []Solver {
	var solvers []Solver
	for _, name := range solve.Engines(p) {
		solvers = append(solvers, Engine(name))
	}
	return solvers
}

// Engine returns one of xsolve's engines, by its name in package solve. It is
// asked to list, to count and to find the least cost, since it may do each in
// a different way.
func Engine(name string) Solver {
	with := func(h *hearing, more ...solve.Setting) []solve.Setting {
		return slices.Concat(h.search, []solve.Setting{solve.Engine(name)}, more)
	}
	countAll := func(ctx context.Context, h *hearing) error {
		n, err := solve.Count(ctx, h.problem, with(h)...)
		if err != nil {
			return err
		}
		return h.count(n, true)
	}
	return Solver{name: name, countAll: countAll, ask: func(ctx context.Context, h *hearing) error {
		if err := h.list(ctx, solve.Solutions(ctx, h.problem, with(h, solve.Limit(h.limit), solve.Record(&h.Stats))...)); err != nil {
			return err
		}
		limit := h.limit
		if h.listedAll {
			limit = 0 // An unlimited count may take shortcuts that a limited one cannot.
		}
		n, err := solve.Count(ctx, h.problem, with(h, solve.Limit(limit))...)
		if err != nil {
			return err
		}
		if err := h.count(n, limit == 0 || n.Cmp(big.NewInt(limit)) < 0); err != nil || !h.problem.HasCosts() {
			return err
		}
		best, err := solve.Cheapest(ctx, h.problem, with(h)...)
		return h.cheapest(best.Solution, best.Cost, err)
	}}
}

// Value returns a solver written in Go. If it is also an [exactcover.Counter]
// or an [exactcover.Optimizer], those answers are checked too. It gets any
// problem in its exact-cover form. A panic on the calling goroutine is a failure.
func Value(name string, solver exactcover.Solver) Solver {
	return Solver{name: name, ask: func(ctx context.Context, h *hearing) error {
		form, err := h.problem.AsCover(ctx)
		if err != nil {
			return err
		}
		decode := func(s exactcover.Solution) ([]int, error) {
			return form.Decode(append(exactcover.Solution{}, slices.Sorted(slices.Values(s))...))
		}
		if err := h.list(ctx, decoded(solver.Solutions(ctx, form.Problem), decode)); err != nil {
			return err
		}
		if counter, ok := solver.(exactcover.Counter); ok {
			n, err := counter.Count(ctx, form.Problem)
			if err != nil {
				return err
			}
			if err := h.count(n, true); err != nil {
				return err
			}
		}
		optimizer, ok := solver.(exactcover.Optimizer)
		if !ok || !form.Problem.HasCosts() {
			return nil
		}
		best, err := optimizer.Cheapest(ctx, form.Problem)
		var solution []int
		if err == nil {
			solution, err = decode(best.Solution)
		}
		return h.cheapest(solution, best.Cost, err)
	}}
}

// Encoding returns a CNF encoding of the problem as a solver. Its first
// variables must mean what they do in xsolve's own: variable k is option k,
// counted from 1, or for a Sudoku a cell's digit. The others may be anything.
func Encoding(name string, f *sat.Formula) Solver {
	return Solver{name: name, ask: func(ctx context.Context, h *hearing) error {
		ours, err := h.problem.AsCNF(ctx, sat.Auto)
		if err != nil {
			return err
		}
		theirs, err := projectAs(ours.Problem, f)
		if err != nil {
			return err
		}
		var stats sat.Stats
		defer func() { h.Stats.Nodes = stats.Nodes }()
		return h.list(ctx, decoded(sat.Solutions(ctx, theirs, sat.Record(&stats)), func(m sat.Model) ([]int, error) {
			padded := make(sat.Model, ours.Problem.NumVariables())
			for i := copy(padded, m); i < len(padded); i++ {
				padded[i] = sat.Lit(-i - 1)
			}
			return ours.Decode(padded)
		}))
	}}
}

// projectAs returns f, projected on the variables that tell ours' solutions apart.
func projectAs(ours, f *sat.Formula) (*sat.Formula, error) {
	shown := ours.Shown()
	if shown == nil {
		for v := range ours.NumVariables() {
			shown = append(shown, sat.Lit(v+1))
		}
	}
	if len(shown) > 0 && int(shown[len(shown)-1]) > f.NumVariables() {
		return nil, fmt.Errorf("it has %d variables, but the problem needs %d", f.NumVariables(), shown[len(shown)-1])
	}
	b := sat.NewBuilder(f.NumVariables(), sat.Auto)
	for i := range f.NumClauses() {
		b.Add(f.Clause(i)...)
	}
	b.Show(shown...)
	return b.Build()
}

// decoded turns a solver's solutions into the problem's.
func decoded[S any](solutions iter.Seq2[S, error], decode func(S) ([]int, error)) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		for raw, err := range solutions {
			var solution []int
			if err == nil {
				solution, err = decode(raw)
			}
			if !yield(solution, err) {
				return
			}
		}
	}
}
