package solve

// The engine "auto" gives each kind of problem to its own best engine. But where
// only a solution or two are wanted, that engine can lose itself in a part of
// the tree that clause learning leaves at once, so a search that overruns a
// budget is shared with SAT. Budgets count work, not time: on one thread, runs
// repeat.

import (
	"context"
	"math/big"
	"sync"

	"github.com/xsolve/xsolve/sudoku"
)

type autoEngine struct{}

// few is the most solutions that are worth asking SAT for.
const few = 8

// A contender is an engine with its first budget, in its own unit of work.
type contender struct {
	engine
	budget int64
}

// The first budgets.
const (
	coverWork  = 1_000_000_000 // about a second
	modelNodes = 400_000
	conflicts  = 2_000
)

// contenders returns the engine that lists and counts p best, and its rival for
// a few solutions, if it has one.
func contenders(p *Problem) (best, rival contender) {
	const largeGrid = 16 // above this, propagation alone seldom ends
	rival = contender{satEngine("cdcl"), conflicts}
	switch {
	case p.formula != nil:
		return contender{engine: satEngine("cdcl")}, contender{}
	case p.cover != nil:
		return contender{coverEngine("auto"), coverWork}, rival
	case p.puzzle != nil && p.puzzle.IsClassic():
		return contender{engine: puzzleEngine("lanes")}, contender{}
	case p.puzzle != nil && p.puzzle.Layout().Size() > largeGrid:
		return contender{modelEngine("propagate"), modelNodes / 200}, contender{rival.engine, 25 * conflicts}
	}
	return contender{modelEngine("propagate"), modelNodes}, rival
}

// restsOnMarks reports whether a classic puzzle has pencil marks and next to no
// digits. The hardest of those need branching that learns from its failures.
func restsOnMarks(p *sudoku.Puzzle) bool {
	const fewDigits = 9
	digits, marked := 0, false
	for i, given := range p.Givens() {
		if allowed := p.Allowed(i); given != 0 || len(allowed) == 1 {
			digits++
		} else if allowed != nil {
			marked = true
		}
	}
	return marked && digits < fewDigits
}

// tryFew answers if p has fewer than few solutions, or no more are wanted, and
// a flow or a rival applies. A Sudoku is tried even when all are wanted, since it
// usually has just one.
func tryFew(ctx context.Context, p *Problem, s settings) (found [][]int, answered bool, err error) {
	if found, answered := tryFlow(ctx, p, s); answered {
		return found, true, nil
	}
	best, rival := contenders(p)
	if p.puzzle != nil && p.puzzle.IsClassic() && restsOnMarks(p.puzzle) {
		best, rival = contender{modelEngine("propagate"), modelNodes}, contender{satEngine("cdcl"), conflicts}
	}
	wantsFew := s.limit > 0 && s.limit <= few
	if rival.engine == nil || !wantsFew && p.puzzle == nil {
		return nil, false, nil
	}
	if !wantsFew {
		s.limit = few
	}
	if s.threads > 1 && p.hasMultiplicities() {
		best.budget /= 16 // The race brings in linear programs, which are worth an early try.
	}
	found, err = compete(ctx, p, s, best, rival)
	return found, wantsFew || err != nil || len(found) < few, err
}

func (autoEngine) each(ctx context.Context, p *Problem, s settings, visit func([]int) bool) error {
	found, answered, err := tryFew(ctx, p, s)
	if !answered {
		best, _ := contenders(p)
		return best.each(ctx, p, s, visit)
	}
	for _, solution := range found {
		if !visit(solution) {
			return nil
		}
	}
	return err
}

func (autoEngine) count(ctx context.Context, p *Problem, s settings) (*big.Int, error) {
	if found, answered, err := tryFew(ctx, p, s); answered {
		return big.NewInt(int64(len(found))), err
	}
	best, _ := contenders(p)
	return count(ctx, best.engine, p, s)
}

func (autoEngine) cheapest(ctx context.Context, p *Problem, s settings) (Optimum, error) {
	if p.cover != nil {
		return coverEngine("auto").cheapest(ctx, p, s)
	}
	return modelEngine("propagate").cheapest(ctx, p, s)
}

func (autoEngine) byCost(ctx context.Context, p *Problem, k int, s settings) ([][]int, error) {
	if p.cover != nil {
		return coverEngine("auto").byCost(ctx, p, k, s)
	}
	return rankAll(ctx, modelEngine("propagate"), p, k, s)
}

// list runs the contender under its budget.
func (c contender) list(ctx context.Context, p *Problem, s settings) (found [][]int, err error) {
	s.budget = c.budget
	err = c.each(ctx, p, s, collect(&found))
	return found, err
}

// compete lists solutions up to the limit by whichever contender ends first. On
// one thread they take turns, under budgets that grow fourfold. The rival drops
// out if it fails, as when its formula would be too large.
func compete(ctx context.Context, p *Problem, s settings, best, rival contender) ([][]int, error) {
	const growth = 4
	for {
		found, err := best.list(ctx, p, s)
		if !overBudget(err) {
			return found, err
		}
		if s.threads > 1 {
			return race(ctx, p, s, best, rival)
		}
		switch others, err := rival.list(ctx, p, s); {
		case err == nil:
			s.stats.Plan = "" // That was the loser's.
			return others, nil
		case ctx.Err() != nil:
			return found, ctx.Err()
		case !overBudget(err):
			best.budget = 0
		}
		best.budget *= growth
		rival.budget *= growth
	}
}

// race runs both contenders at once, without budgets, the rival on one thread.
func race(ctx context.Context, p *Problem, s settings, best, rival contender) ([][]int, error) {
	ctx, stop := context.WithCancel(ctx)
	best.budget, rival.budget = 0, 0
	aside := s
	aside.threads, aside.progress, aside.stats = 1, nil, new(Stats)
	s.threads--

	var rivalFound [][]int
	var rivalErr error
	var wg sync.WaitGroup
	wg.Go(func() {
		var answered bool
		if rivalFound, answered = tryLinear(ctx, p, aside); !answered {
			rivalFound, rivalErr = rival.list(ctx, p, aside)
		}
		if rivalErr == nil {
			stop()
		}
	})
	found, err := best.list(ctx, p, s)
	stop()
	wg.Wait()
	if err != nil && rivalErr == nil {
		*s.stats = Stats{Engine: aside.stats.Engine, Nodes: s.stats.Nodes + aside.stats.Nodes}
		return rivalFound, nil
	}
	return found, err
}
