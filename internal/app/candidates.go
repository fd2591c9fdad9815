package app

import (
	"context"
	"errors"
	"fmt"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/solve"
)

// Possibilities tells what occurs in some solution.
type Possibilities struct {
	Record
	kind.Candidates
	Open   []OpenClue          `json:"open,omitzero"`
	Counts [][]Choice          `json:"counts,omitzero"` // by cell
	Found  solve.Possibilities `json:"-"`
}

// Candidates finds what is still possible. If it is stopped, its lists are true but may be short.
func Candidates(ctx context.Context, r Request) (Possibilities, error) {
	return CountCandidates(ctx, r, 0)
}

// CountCandidates is Candidates that, for a Sudoku, also counts the solutions
// with each candidate up to a limit, unless that is 0.
func CountCandidates(ctx context.Context, r Request, limit int64) (p Possibilities, _ error) {
	c, lister, err := beginAs[kind.CandidateLister](r, "candidates")
	if err == nil && limit > 0 && c.sudoku() == nil {
		err = c.refuse("--counts")
	}
	if err != nil {
		return Possibilities{Record: c.failure(err)}, err
	}
	p.Found, err = solve.Candidates(ctx, c.solvable, c.settings()...)
	if err == nil && c.sudoku() != nil {
		p.Open, err = c.openClues(ctx, max(limit, 2))
	}
	if err == nil && limit > 0 {
		p.Counts, err = c.countDigits(ctx, p.Found.Digits, limit)
	}
	switch {
	case errors.Is(err, solve.ErrNoSolution):
		p.Record = c.record(kind.None)
	case solve.Stopped(err):
		p.Record = c.record(kind.Unknown)
		p.Stopped = tellStop(err, fmt.Sprintf("so far %d are known to be possible and %d to be impossible", len(p.Found.Possible), len(p.Found.Never)))
	case err != nil:
		return Possibilities{Record: c.failure(err)}, err
	default:
		p.Record = c.record(kind.Solved)
	}
	p.Complete, p.Candidates = new(p.Status != kind.Unknown), lister.Candidates(p.Found)
	p.Closing = c.Problem.Kind.ClosingLine(kind.Outcome{Status: p.Status})
	return p, nil
}
