package solve

import (
	"context"
	"math/big"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
)

// A coverEngine is an engine of package dlx, by name.
type coverEngine string

func coverEngineNames() []string { return []string{"dlx"} }

// coverSearch is a lowered problem with the settings to search it by.
type coverSearch struct {
	Form[*exactcover.Problem, exactcover.Solution]
	with []dlx.Setting
}

// run lowers p, calls search, and records the stats.
func (e coverEngine) run(ctx context.Context, p *Problem, s settings, search func(coverSearch) error) error {
	form, err := p.AsCover(ctx)
	if err != nil {
		return err
	}
	var stats dlx.Stats
	with := []dlx.Setting{dlx.Engine(string(e)), dlx.Threads(s.threads), dlx.Seed(s.seed), dlx.Limit(s.limit), dlx.Record(&stats)}
	if s.memory > 0 {
		with = append(with, dlx.Memory(s.memory))
	}
	err = search(coverSearch{form, with})
	s.stats.Engine, s.stats.Nodes = stats.Engine, s.stats.Nodes+stats.Nodes
	if e == "dlx" {
		s.stats.Steps = stats.Nodes
	}
	return err
}

func (e coverEngine) each(ctx context.Context, p *Problem, s settings, visit func([]int) bool) error {
	return e.run(ctx, p, s, func(c coverSearch) error {
		return relay(dlx.Solutions(ctx, c.Problem, c.with...), c.Decode, visit)
	})
}

func (e coverEngine) count(ctx context.Context, p *Problem, s settings) (n *big.Int, err error) {
	err = e.run(ctx, p, s, func(c coverSearch) error {
		n, err = dlx.Count(ctx, c.Problem, c.with...)
		return err
	})
	return n, err
}

func (e coverEngine) cheapest(ctx context.Context, p *Problem, s settings) (Optimum, error) {
	if p.cover == nil {
		return cheapestOfAll(ctx, e, p, s) // A model's lowering leaves its objective out.
	}
	best := unbounded
	err := e.run(ctx, p, s, func(c coverSearch) error {
		found, err := dlx.Cheapest(ctx, c.Problem, c.with...)
		best, err = decodeOptimum(Optimum{found.Solution, found.Cost, found.Bound}, err, c.Decode)
		return err
	})
	return best, err
}

func (e coverEngine) byCost(ctx context.Context, p *Problem, k int, s settings) (best [][]int, err error) {
	if p.cover == nil {
		return rankAll(ctx, e, p, k, s)
	}
	err = e.run(ctx, p, s, func(c coverSearch) error {
		found, err := dlx.ByCost(ctx, c.Problem, k, c.with...)
		best, err = decodeAll(found, err, c.Decode)
		return err
	})
	return best, err
}
