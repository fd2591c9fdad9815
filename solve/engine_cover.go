package solve

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
)

// A coverEngine is an engine of package dlx, by name.
type coverEngine string

func coverEngineNames() []string { return dlx.Engines()[1:] } // all but "auto"

// lpEngine bounds costs by linear programs. It lists and counts as "bits" does.
type lpEngine struct{ coverEngine }

func (lpEngine) cheapest(ctx context.Context, p *Problem, s settings) (Optimum, error) {
	return coverEngine("lp").cheapest(ctx, p, s)
}

func (lpEngine) byCost(ctx context.Context, p *Problem, k int, s settings) ([][]int, error) {
	return coverEngine("lp").byCost(ctx, p, k, s)
}

// linearEngine lists solutions up to a limit, steered by linear programs.
type linearEngine struct{}

func (linearEngine) each(ctx context.Context, p *Problem, s settings, visit func([]int) bool) error {
	found, err := coverEngine("lp").byCost(ctx, p, int(s.limit), s)
	visitAll(found, visit)
	return err
}

// coverSearch is a lowered problem with the settings to search it by.
type coverSearch struct {
	coverForm
	with []dlx.Setting
}

// run lowers p, calls search, and records the stats.
func (e coverEngine) run(ctx context.Context, p *Problem, s settings, search func(coverSearch) error) error {
	form, err := p.AsCover(ctx)
	if err != nil {
		return err
	}
	var stats dlx.Stats
	with := append(e.settings(s), dlx.Record(&stats))
	if s.heuristic != nil {
		with = append(with, dlx.Heuristic(func(now exactcover.Optimum, work int64) exactcover.Solution {
			best, _ := decodeOptimum(Optimum{now.Solution, now.Cost, now.Bound}, nil, form.Decode) // A wrong one is not shown.
			return s.heuristic(best, work)
		}))
	}
	err = search(coverSearch{form, with})
	s.stats.Engine, s.stats.Nodes = stats.Engine, s.stats.Nodes+stats.Nodes
	if e == "dlx" {
		s.stats.Steps = stats.Nodes
	}
	if e == "auto" && len(stats.Techniques) > 0 {
		s.stats.Plan = strings.Join(stats.Techniques, ", ")
		if stats.Kernel != "" {
			s.stats.Plan += "; " + stats.Kernel + " kernel"
		}
	}
	return err
}

// settings translates s for package dlx.
func (e coverEngine) settings(s settings) []dlx.Setting {
	with := []dlx.Setting{
		dlx.Engine(string(e)), dlx.Threads(s.threads), dlx.Seed(s.seed), dlx.Limit(s.limit),
		dlx.Budget(s.budget), dlx.Symmetry(!s.noSymmetry), dlx.Memo(!s.noMemo),
	}
	if s.memory > 0 {
		with = append(with, dlx.Memory(s.memory))
	}
	if s.progress != nil {
		with = append(with, dlx.Progress(func(now dlx.Status) {
			if now.Done == 0 {
				now.Done = -1
			}
			s.progress(Status{Done: now.Done, Remaining: now.Remaining, Solutions: now.Solutions, Nodes: now.Nodes})
		}))
	}
	return with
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

// bounds reports whether e can find p's least cost without listing every
// solution. A model's lowering leaves its objective out.
func (e coverEngine) bounds(p *Problem) bool {
	return is[coverKind](p) && slices.Contains(dlx.CostEngines(), string(e))
}

func (e coverEngine) cheapest(ctx context.Context, p *Problem, s settings) (Optimum, error) {
	if !e.bounds(p) {
		return cheapestOfAll(ctx, e, p, s)
	}
	if s.heuristic == nil {
		s.heuristic = func(best Optimum, _ int64) exactcover.Solution {
			s.improved(best)
			return nil
		}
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
	if !e.bounds(p) {
		return rankAll(ctx, e, p, k, s)
	}
	err = e.run(ctx, p, s, func(c coverSearch) error {
		found, err := dlx.ByCost(ctx, c.Problem, k, c.with...)
		best, err = decodeAll(found, err, c.Decode)
		return err
	})
	return best, err
}
