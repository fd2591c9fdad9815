package app

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/solve"
)

// A SampleRequest asks for solutions drawn independently and uniformly.
type SampleRequest struct {
	Request
	Draws int
	// Each gets the solutions. Its error ends the verb.
	Each func(Record) error
}

// Sample draws the solutions, and returns the closing object.
func Sample(ctx context.Context, r SampleRequest) (Record, error) {
	c, err := begin(r.Request)
	if err != nil {
		return c.failure(err), err
	}
	drawn, err := solve.Sample(ctx, c.solvable, r.Draws, c.settings()...)
	if errors.Is(err, solve.ErrOutOfReach) {
		err = fmt.Errorf("%w; a larger --memory may help", err)
		return c.failure(err), err
	} else if err != nil {
		return c.ended(0, err)
	}
	for _, solution := range drawn {
		if err := r.Each(c.solved(solution)); err != nil {
			return c.failure(err), err
		}
	}
	closing := c.record(kind.Solved)
	closing.Count, closing.Complete = strconv.Itoa(r.Draws), new(false)
	return closing, nil
}
