package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sudoku"
)

// Limits on one search. They count work and not time, so that they strike at the
// same point on every machine.
const (
	fillNodes       = 5_000      // past it, a new attempt is likelier to find a full grid
	proofNodes      = 20_000_000 // past it, the run ends
	largeProofNodes = 1_000_000  // likewise on a large grid, where most are conflicts, which take longer
)

// attempt makes one puzzle of any kind, with the constraint solver.
func (pl *plan) attempt(ctx context.Context, k uint64) outcome {
	random := pl.random(k)
	if pl.start != nil {
		return pl.complete(ctx, random)
	}
	blank, solution, err := pl.fill(ctx, random)
	switch {
	case errors.Is(err, csp.ErrNoSolution) && !pl.Jigsaw:
		return outcome{err: fmt.Errorf("no %dx%[1]d grid obeys these rules", pl.Size)}
	case errors.Is(err, csp.ErrNoSolution) || errors.Is(err, csp.ErrBudget):
		return outcome{unfilled: true}
	case err != nil:
		return outcome{err: err}
	}
	d := newDraft(blank, solution, shuffled(random, pl.orbits))
	if pl.Killer {
		d.addCages(random, pl.images)
	}
	return pl.finish(ctx, random, d)
}

// finish makes a draft minimal, and judges it.
func (pl *plan) finish(ctx context.Context, random *rand.Rand, d *draft) outcome {
	var rounds int
	var err error
	if pl.Difficulty == sudoku.Easy || pl.Difficulty == sudoku.Medium {
		var minimal bool
		if minimal, rounds, err = d.ease(ctx, random, pl.Difficulty); !minimal {
			return outcome{err: err, rounds: rounds}
		}
	} else if d.needless {
		d.setSpare(true, slices.Concat(d.orbits...)...)
	} else if err = d.dig(ctx, d.orbits, d.uniqueWithout); err != nil {
		return outcome{err: err}
	}
	if pl.ratings != (ratings{}) {
		within, tries, err := d.soften(ctx, random, pl.ratings)
		if rounds += tries; !within {
			return outcome{err: err, rounds: rounds}
		}
	}
	p, err := d.puzzle()
	if err != nil {
		return outcome{err: err}
	}
	o := pl.judge(ctx, p)
	o.rounds = rounds
	return o
}

// fill returns an empty puzzle and a random solution of it.
func (pl *plan) fill(ctx context.Context, random *rand.Rand) (blank *sudoku.Puzzle, solution []int, err error) {
	if blank = pl.blank; pl.Jigsaw {
		layout, err := randomJigsaw(random, blank.Layout())
		if err != nil {
			return nil, nil, err
		}
		if blank, err = sudoku.New(layout, nil, pl.Rules...); err != nil {
			return nil, nil, err
		}
	}
	solution, err = randomSolution(ctx, blank, random, fillNodes)
	return blank, solution, err
}

func randomSolution(ctx context.Context, p *sudoku.Puzzle, random *rand.Rand, budget int64) ([]int, error) {
	m, err := p.Model()
	if err != nil {
		return nil, err
	}
	values, err := csp.First(ctx, m, csp.Seed(random.Uint64()|1), csp.Budget(budget))
	if err != nil {
		return nil, err
	}
	return values[:p.Layout().NumCells()], nil
}
