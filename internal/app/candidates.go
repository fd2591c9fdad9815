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
	Found solve.Possibilities `json:"-"`
}

// Candidates finds what is still possible. If it is stopped, its lists are true but may be short.
func Candidates(ctx context.Context, r Request) (p Possibilities, _ error) {
	c, lister, err := beginAs[kind.CandidateLister](r, "candidates")
	if err != nil {
		return Possibilities{Record: c.failure(err)}, err
	}
	switch p.Found, err = solve.Candidates(ctx, c.solvable, c.settings()...); {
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
