package solve

// The engine "auto" runs the portfolio that a problem's kind names.

import (
	"context"
	"math/big"
	"sync/atomic"

	"github.com/xsolve/xsolve/internal/base/portfolio"
)

type autoEngine struct{}

// member returns the engine that a portfolio names.
func member(name string) engine {
	switch name {
	case portfolio.Cover:
		return coverEngine("auto")
	case portfolio.Model:
		return modelEngine("auto")
	case portfolio.LP:
		return linearEngine{}
	case portfolio.CDCL:
		return satEngine(name)
	case portfolio.Lanes:
		return puzzleEngine(name)
	}
	return modelEngine(name)
}

// lister returns the engine that lists and counts p best.
func (p *Problem) lister() engine { return member(p.portfolio().Lister) }

// optimizer returns the engine for p's least cost. A model's turns are taken within package csp.
func (p *Problem) optimizer() engine {
	if optimizers := p.portfolio().Optimizers; optimizers != nil {
		return member(optimizers[0].Engine)
	}
	return p.lister()
}

// findFew answers unless the search is the lister's.
func findFew(ctx context.Context, p *Problem, s settings) *portfolio.Answer {
	if k, ok := p.kind.(presolver); ok {
		if found, answered := k.presolve(ctx, s); answered {
			return &portfolio.Answer{Solutions: found}
		}
	}
	var nodes atomic.Int64
	var last [2]Stats // of the turns on this goroutine, and aside
	a := p.portfolio().Find(ctx, portfolio.Search{Limit: s.limit, Threads: s.threads,
		List: func(ctx context.Context, t portfolio.Turn) (found [][]int, err error) {
			s := s
			s.limit, s.threads, s.budget, s.stats = t.Limit, t.Threads, t.Budget, &last[0]
			if t.Aside {
				s.progress, s.stats = nil, &last[1]
			}
			*s.stats = Stats{}
			err = member(t.Engine).each(ctx, p, s, collect(&found))
			nodes.Add(s.stats.Nodes)
			return found, err
		}})
	total := s.stats.Nodes + nodes.Load()
	if *s.stats = last[0]; a != nil && last[1].Engine == a.Engine {
		*s.stats = last[1]
	}
	s.stats.Nodes = total
	return a
}

func (autoEngine) each(ctx context.Context, p *Problem, s settings, visit func([]int) bool) error {
	a := findFew(ctx, p, s)
	if a == nil {
		return p.lister().each(ctx, p, s, visit)
	}
	if !visitAll(a.Solutions, visit) {
		return nil
	}
	return a.Err
}

func (autoEngine) count(ctx context.Context, p *Problem, s settings) (*big.Int, error) {
	if a := findFew(ctx, p, s); a != nil {
		return big.NewInt(int64(len(a.Solutions))), a.Err
	}
	if k, ok := p.kind.(coverKind); ok {
		return countCover(ctx, k, s)
	}
	return count(ctx, p.lister(), p, s)
}

func (autoEngine) cheapest(ctx context.Context, p *Problem, s settings) (Optimum, error) {
	if k, ok := p.kind.(coverKind); ok {
		return cheapestWithHeuristic(ctx, k, s)
	}
	if k, ok := p.kind.(weightedKind); ok {
		return k.cheapest(ctx, s)
	}
	return cheapest(ctx, p.optimizer(), p, s)
}

func (autoEngine) byCost(ctx context.Context, p *Problem, k int, s settings) ([][]int, error) {
	if cover, ok := p.kind.(coverKind); ok {
		s.improved = func(Optimum) {}
		s.heuristic = newHeuristic(ctx, cover, s).consult
	}
	return byCost(ctx, p.lister(), p, k, s)
}
