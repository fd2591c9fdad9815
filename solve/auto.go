package solve

// The engine "auto" gives each kind of problem to its own best engine. But where
// only a solution or two are wanted, that engine can lose itself in a part of
// the tree that clause learning leaves at once, so a search that overruns a
// budget is shared with SAT. Budgets count work, not time: on one thread, runs
// repeat.

import (
	"context"
	"math/big"

	"github.com/xsolve/xsolve/sudoku"
)

type autoEngine struct{}

// few is the most solutions that are worth asking SAT for.
const few = 8

// The first budgets.
const (
	coverWork  = 1_000_000_000 // about a second
	rosterWork = coverWork / 8
	modelNodes = 400_000
	conflicts  = 2_000
)

// contenders returns the engine that lists and counts p best, and its rivals for
// a few solutions.
func contenders(p *Problem) (best contender, rivals []contender) {
	const largeGrid = 16 // above this, propagation alone seldom ends
	learner := contender{satEngine("cdcl"), conflicts}
	switch {
	case p.formula != nil:
		return contender{engine: learner.engine}, nil
	case p.hasMultiplicities():
		return contender{coverEngine("auto"), rosterWork}, []contender{{linearEngine{}, rosterWork}, learner}
	case p.cover != nil:
		return contender{coverEngine("auto"), coverWork}, []contender{learner}
	case p.puzzle != nil && p.puzzle.IsClassic():
		return contender{engine: puzzleEngine("lanes")}, nil
	case p.puzzle != nil && p.puzzle.Layout().Size() > largeGrid:
		return contender{modelEngine("propagate"), modelNodes / 200}, []contender{{learner.engine, 25 * conflicts}}
	}
	return modelContenders()
}

// modelContenders are those for a model, or a Sudoku that is solved as one.
func modelContenders() (best contender, rivals []contender) {
	return contender{modelEngine("propagate"), modelNodes}, []contender{{satEngine("cdcl"), conflicts}}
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
	best, rivals := contenders(p)
	if p.puzzle != nil && p.puzzle.IsClassic() && restsOnMarks(p.puzzle) {
		best, rivals = modelContenders()
	}
	wantsFew := s.limit > 0 && s.limit <= few
	if len(rivals) == 0 || !wantsFew && p.puzzle == nil {
		return nil, false, nil
	}
	if !wantsFew {
		s.limit = few
	}
	found, err = compete(ctx, p, s, best, rivals)
	return found, wantsFew || err != nil || len(found) < few, err
}

func (autoEngine) each(ctx context.Context, p *Problem, s settings, visit func([]int) bool) error {
	found, answered, err := tryFew(ctx, p, s)
	if !answered {
		best, _ := contenders(p)
		return best.each(ctx, p, s, visit)
	}
	if !visitAll(found, visit) {
		return nil
	}
	return err
}

// visitAll reports whether visit took every solution.
func visitAll(solutions [][]int, visit func([]int) bool) bool {
	for _, solution := range solutions {
		if !visit(solution) {
			return false
		}
	}
	return true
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
