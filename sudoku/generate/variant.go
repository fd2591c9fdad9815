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

// Limits on one search, in nodes. They count work and not time, so that they
// strike at the same point on every machine.
const (
	fillBudget  = 5_000      // past it, a new attempt is likelier to succeed
	proofBudget = 20_000_000 // past it, the run ends
)

// attempt makes one puzzle of any kind, with the constraint solver.
func (pl *plan) attempt(ctx context.Context, k uint64) outcome {
	random := pl.random(k)
	blank, solution, err := pl.fill(ctx, random)
	switch {
	case errors.Is(err, csp.ErrNoSolution) && !pl.Jigsaw:
		return outcome{err: fmt.Errorf("no %dx%[1]d grid obeys these rules", pl.Size)}
	case errors.Is(err, csp.ErrNoSolution) || errors.Is(err, csp.ErrBudget):
		return outcome{unfilled: true}
	case err != nil:
		return outcome{err: err}
	}
	d := draft{blank: blank, solution: solution, digger: digger{orbits: shuffled(random, pl.orbits)}}
	if pl.Killer {
		d.addCages(random, pl.images)
	}
	p, err := d.dig(ctx)
	if errors.Is(err, sudoku.ErrBudget) {
		err = fmt.Errorf("%w: %d nodes did not show whether a clue of a %s is needed", ErrGaveUp, proofBudget, pl.wanted())
	}
	if err != nil {
		return outcome{err: err}
	}
	return pl.judge(ctx, p)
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
	m, err := blank.Model()
	if err != nil {
		return nil, nil, err
	}
	values, err := csp.First(ctx, m, csp.Seed(random.Uint64()|1), csp.Budget(fillBudget))
	if err != nil {
		return nil, nil, err
	}
	return blank, values[:pl.Size*pl.Size], nil
}

// A draft is a puzzle being dug. Its clues are numbered: a given for each cell, then the cages.
type draft struct {
	digger
	blank    *sudoku.Puzzle
	solution []int
	cages    []sudoku.Rule
	spare    []bool         // by clue
	caged    *sudoku.Puzzle // blank with the cages that are not spare; nil when out of date
}

// dig returns the minimal puzzle.
func (d *draft) dig(ctx context.Context) (*sudoku.Puzzle, error) {
	d.spare = make([]bool, len(d.solution)+len(d.cages))
	for !d.done() {
		d.setSpare(d.clue(), true)
		unique, err := d.uniqueWithout(ctx, d.clue())
		if err != nil {
			return nil, err
		}
		for _, clue := range d.decide(unique) {
			d.setSpare(clue, false)
		}
	}
	b, err := d.builder()
	if err != nil {
		return nil, err
	}
	return b.Build()
}

func (d *draft) setSpare(clue int, spare bool) {
	if d.spare[clue] = spare; clue >= len(d.solution) {
		d.caged = nil
	}
}

// builder returns the puzzle as it stands. Until a cage changes, these share one compiled model.
func (d *draft) builder() (*sudoku.Builder, error) {
	if d.caged == nil {
		b := d.blank.Builder()
		for k, cage := range d.cages {
			if !d.spare[len(d.solution)+k] {
				b.Add(cage)
			}
		}
		var err error
		if d.caged, err = b.Build(); err != nil {
			return nil, err
		}
	}
	b := d.caged.Builder()
	for i, digit := range d.solution {
		if !d.spare[i] {
			b.Given(d.blank.Layout().Cell(i), digit)
		}
	}
	return b, nil
}

// uniqueWithout reports whether the clue just dropped was spare. If it was a
// given, only solutions that differ from it need looking for.
func (d *draft) uniqueWithout(ctx context.Context, clue int) (bool, error) {
	b, err := d.builder()
	if err != nil {
		return false, err
	}
	known := int64(1)
	if l := d.blank.Layout(); clue < len(d.solution) {
		b.Allow(l.Cell(clue), digitsBut(l.Size(), d.solution[clue])...)
		known = 0
	}
	p, err := b.Build()
	if err != nil {
		return false, err
	}
	count, err := sudoku.Count(ctx, p, sudoku.Limit(known+1), sudoku.Budget(proofBudget))
	return count.Int64() == known, err
}

func digitsBut(size, digit int) []int {
	digits := make([]int, size)
	for k := range digits {
		digits[k] = k + 1
	}
	return slices.Delete(digits, digit-1, digit)
}
