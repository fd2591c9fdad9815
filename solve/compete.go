package solve

// This file gives one search for a few solutions to several engines, and takes
// the answer of whichever ends first.

import (
	"context"
	"slices"
	"sync"
)

// growth is the factor between a contender's budgets in two rounds.
const growth = 4

// A contender is an engine with its first budget, in its own unit of work.
type contender struct {
	engine
	budget int64 // 0 for none
}

// list runs the contender under its budget.
func (c contender) list(ctx context.Context, p *Problem, s settings) (found [][]int, err error) {
	s.budget = c.budget
	err = c.each(ctx, p, s, collect(&found))
	return found, err
}

// compete lists solutions up to the limit. The rivals come in only if the best
// engine overruns its first budget: beside it if there is a thread to spare, and
// else between its turns.
func compete(ctx context.Context, p *Problem, s settings, best contender, rivals []contender) ([][]int, error) {
	for {
		found, err := best.list(ctx, p, s)
		if !overBudget(err) {
			return found, err
		}
		if s.threads > 1 {
			return race(ctx, p, s, best.engine, rivals)
		}
		others, answered, left := playRound(ctx, p, s, rivals)
		switch {
		case answered:
			s.stats.Plan = "" // That was the loser's.
			return others, nil
		case ctx.Err() != nil:
			return found, ctx.Err()
		case len(left) == 0:
			best.budget = 0
		}
		best.budget, rivals = best.budget*growth, left
	}
}

// playRound gives each rival a turn, until one answers. It returns the rivals for
// the next round. One that fails drops out, as when its formula would be too large.
func playRound(ctx context.Context, p *Problem, s settings, rivals []contender) (found [][]int, answered bool, left []contender) {
	for _, rival := range rivals {
		found, err := rival.list(ctx, p, s)
		switch {
		case err == nil:
			return found, true, nil
		case ctx.Err() != nil:
			return nil, false, nil
		case overBudget(err):
			left = append(left, contender{rival.engine, rival.budget * growth})
		}
	}
	return nil, false, left
}

// race runs the best engine without a budget, and the rivals' rounds on one thread beside it.
func race(ctx context.Context, p *Problem, s settings, best engine, rivals []contender) ([][]int, error) {
	ctx, stop := context.WithCancel(ctx)
	aside := s
	aside.threads, aside.progress, aside.stats = 1, nil, new(Stats)
	s.threads--

	var others [][]int
	var answered bool
	var wg sync.WaitGroup
	wg.Go(func() {
		for left := slices.Clone(rivals); len(left) > 0; {
			if len(left) == 1 {
				left[0].budget = 0 // Nobody waits for a turn.
			}
			others, answered, left = playRound(ctx, p, aside, left)
		}
		if answered {
			stop()
		}
	})
	found, err := contender{engine: best}.list(ctx, p, s)
	stop()
	wg.Wait()
	if err != nil && answered {
		*s.stats = Stats{Engine: aside.stats.Engine, Nodes: s.stats.Nodes + aside.stats.Nodes}
		return others, nil
	}
	return found, err
}
