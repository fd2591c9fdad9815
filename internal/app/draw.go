package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/solve"
)

// What a picture can show.
const (
	ShowPuzzle     = "puzzle"
	ShowSolution   = "solution"
	ShowCandidates = "candidates"
)

// A DrawRequest asks for a picture in SVG.
type DrawRequest struct {
	Request
	Show string // by default the puzzle for a Sudoku, and otherwise a solution
	To   io.Writer
}

// Draw writes the picture. A problem that has no solution is drawn without one.
func Draw(ctx context.Context, r DrawRequest) (Record, error) {
	c, drawer, err := beginAs[kind.Drawer](r.Request, "draw")
	if err == nil {
		if err = drawer.Drawable(); err != nil {
			err = fmt.Errorf("%s: %w", c.Problem.Place(), err)
		}
	}
	var solution []int
	var possible solve.Possibilities
	switch {
	case err != nil:
	case r.Show == ShowCandidates && c.sudoku() == nil:
		err = c.refuse("--show candidates")
	case r.Show == ShowCandidates:
		possible, err = solve.Candidates(ctx, c.solvable, c.settings()...)
	case r.Show == ShowSolution || r.Show == "" && c.sudoku() == nil:
		solution, err = c.solutionToDraw(ctx)
	}
	var record Record
	switch {
	case errors.Is(err, solve.ErrNoSolution):
		record, _ = c.ended(0, nil)
		record.Note, possible = "there is no solution, so the picture shows none", solve.Possibilities{}
	case err != nil:
		return c.failure(err), err
	default:
		record = c.record(kind.Solved)
	}
	if err := drawer.Draw(r.To, solution, possible); err != nil {
		return record.Failed(err), err
	}
	return record, nil
}

// solutionToDraw returns the solution that Solve would, but only after a whole search.
func (c *call) solutionToDraw(ctx context.Context) ([]int, error) {
	if c.sudoku() == nil {
		best, err := solve.Cheapest(ctx, c.solvable, c.settings()...)
		return best.Solution, err
	}
	found, err := c.firstTwo(ctx)
	switch {
	case err != nil || len(found) == 0:
		return nil, cmp.Or(err, solve.ErrNoSolution)
	case len(found) > 1:
		c.warn(severalSolutions)
	}
	return found[0], nil
}
