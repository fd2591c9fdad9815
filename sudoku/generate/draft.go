package generate

import (
	"context"
	"errors"
	"fmt"

	"github.com/xsolve/xsolve/sudoku"
)

// A draft is a puzzle being dug. Its clues are numbered: a given for each cell, then the cages.
type draft struct {
	blank    *sudoku.Puzzle
	solution []int
	cages    []sudoku.Rule
	orbits   [][]int        // of the clues, in the order in which they are first dug
	spare    []bool         // by clue
	caged    *sudoku.Puzzle // blank with the cages that are not spare; nil when out of date
	needless bool           // blank is known to have one solution without these clues
}

func newDraft(blank *sudoku.Puzzle, solution []int, orbits [][]int) *draft {
	return &draft{blank: blank, solution: solution, orbits: orbits, spare: make([]bool, len(solution))}
}

// A test tells whether a draft is still good enough, now that a clue has been dropped.
type test func(ctx context.Context, dropped int) (bool, error)

// dig drops each of the orbits in turn, unless that fails the test.
func (d *draft) dig(ctx context.Context, orbits [][]int, good test) error {
	for g := (digger{orbits: orbits}); !g.done(); {
		d.setSpare(true, g.clue())
		ok, err := good(ctx, g.clue())
		if err != nil {
			return err
		}
		d.setSpare(false, g.decide(ok)...)
	}
	return nil
}

func (d *draft) setSpare(spare bool, clues ...int) {
	for _, clue := range clues {
		if d.spare[clue] = spare; clue >= len(d.solution) {
			d.caged = nil
		}
	}
}

// puzzle returns the puzzle as it stands. Until a cage changes, these share one compiled model.
func (d *draft) puzzle() (*sudoku.Puzzle, error) {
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
	return b.Build()
}

// uniqueWithout reports whether the clue just dropped was spare. If it was a
// given, only solutions that differ from it need looking for.
func (d *draft) uniqueWithout(ctx context.Context, clue int) (bool, error) {
	p, err := d.puzzle()
	known := int64(1)
	if err == nil && clue < len(d.solution) {
		p, err = p.Forbid(p.Layout().Option(clue, d.solution[clue]))
		known = 0
	}
	if err != nil {
		return false, err
	}
	budget := int64(proofNodes)
	if p.Layout().Size() > 9 && len(d.cages) == 0 {
		budget = largeProofNodes
	}
	count, err := sudoku.Count(ctx, p, sudoku.Limit(known+1), sudoku.Budget(budget))
	if errors.Is(err, sudoku.ErrBudget) {
		return false, fmt.Errorf("%w: it takes too much search to tell whether a clue is needed", ErrGaveUp)
	}
	return err == nil && count.Int64() == known, err
}
