package solve

import (
	"context"
	"errors"
	"math/big"

	"github.com/xsolve/xsolve/csp"
)

// A modelEngine is an engine of package csp, by name.
type modelEngine string

// modelSearch is a lowered problem with the settings to search it by.
type modelSearch struct {
	modelForm
	with []csp.Setting
}

// settings translates s. Calling record then fills in its stats.
func (e modelEngine) settings(s settings) (with []csp.Setting, record func()) {
	var stats csp.Stats
	with = []csp.Setting{
		csp.Engine(string(e)), csp.Threads(s.threads), csp.Seed(s.seed), csp.Limit(s.limit), csp.Budget(s.budget), csp.Record(&stats),
	}
	if s.memory > 0 {
		with = append(with, csp.Memory(s.memory))
	}
	if s.progress != nil {
		with = append(with, csp.Progress(func(now csp.Stats) {
			s.progress(Status{Done: -1, Solutions: big.NewInt(now.Solutions), Nodes: now.Nodes})
		}))
	}
	return with, func() {
		s.stats.Engine, s.stats.Nodes, s.stats.Steps = stats.Engine, s.stats.Nodes+stats.Nodes, stats.Steps
		s.stats.AC3Time, s.stats.SearchTime, s.stats.AC3Sufficed = stats.AC3Time, stats.SearchTime, stats.AC3Sufficed
	}
}

func (e modelEngine) formOf(p *Problem) (modelForm, error) {
	if k, ok := p.kind.(clausal); ok && e == "lcg" {
		return k.asClauses()
	}
	return p.asModel()
}

// run lowers p, calls search, and records the stats.
func (e modelEngine) run(p *Problem, s settings, search func(modelSearch) error) error {
	form, err := e.formOf(p)
	if err != nil {
		return err
	}
	with, record := e.settings(s)
	defer record()
	return search(modelSearch{form, with})
}

func (e modelEngine) each(ctx context.Context, p *Problem, s settings, visit func([]int) bool) error {
	return e.run(p, s, func(m modelSearch) error {
		return relay(csp.Solutions(ctx, m.Problem, m.with...), m.Decode, visit)
	})
}

func (e modelEngine) count(ctx context.Context, p *Problem, s settings) (n *big.Int, err error) {
	err = e.run(p, s, func(m modelSearch) error {
		n, err = csp.Count(ctx, m.Problem, m.with...)
		return err
	})
	return n, err
}

func (e modelEngine) cheapest(ctx context.Context, p *Problem, s settings) (Optimum, error) {
	form, err := e.formOf(p)
	if err != nil {
		return unbounded, err
	}
	return e.cheapestOf(ctx, form, s)
}

func (e modelEngine) cheapestOf(ctx context.Context, form modelForm, s settings, more ...csp.Setting) (Optimum, error) {
	with, record := e.settings(s)
	defer record()
	with = append(with, csp.Improved(func(now csp.Optimum) {
		decoded, _ := decodeOptimum(Optimum(now), nil, form.Decode) // A wrong one has no solution to report.
		s.improved(decoded)
	}))
	found, err := csp.Cheapest(ctx, form.Problem, append(with, more...)...)
	return decodeOptimum(Optimum(found), err, form.Decode)
}

// ac3Engine is AC-3 without search.
type ac3Engine struct{}

func (ac3Engine) each(ctx context.Context, p *Problem, s settings, visit func([]int) bool) error {
	defer func() { s.stats.Engine = "ac3" }()
	return modelEngine("csp").run(p, s, func(m modelSearch) error {
		reduced, err := csp.AC3(ctx, m.Problem, m.with...)
		if errors.Is(err, ErrNoSolution) {
			return nil
		} else if err != nil {
			return err
		}
		values, open := make([]int, reduced.NumVariables()), false
		for x := range values {
			if domain := reduced.Domain(csp.Var(x)); len(domain) == 1 {
				values[x] = domain[0]
			} else {
				open = true
			}
		}
		if open {
			stall := &Stall{Engine: "ac3"}
			if k, ok := p.kind.(sudokuKind); ok {
				stall.Digits = values[:k.p.Layout().NumCells()]
			}
			return stall
		}
		solution, err := m.Decode(values)
		if err == nil {
			visit(solution)
		}
		return err
	})
}
