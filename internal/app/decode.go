package app

import (
	"context"
	"errors"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
)

// A DecodeRequest brings what a SAT solver printed for the problem's export.
type DecodeRequest struct {
	Request
	Model Document
}

// Decode turns the model into a verified solution.
func Decode(ctx context.Context, r DecodeRequest) (Record, error) {
	c, err := begin(r.Request)
	if err != nil {
		return c.failure(err), err
	}
	form, err := c.solvable.AsCNF(ctx, sat.Auto) // Only the problem's own variables are read.
	if err != nil {
		return c.failure(err), err
	}
	model, err := sat.ReadModel(r.Model, form.Problem.NumVariables())
	if errors.Is(err, sat.ErrNoSolution) {
		c.warn(text.Warningf("unchecked", `that there is no solution is the solver's word; "xsolve prove" shows it`))
		return c.ended(0, nil)
	}
	var solution []int
	if err == nil {
		solution, err = form.Decode(model)
	}
	if err != nil {
		return c.ended(0, r.Model.blame(ctx, err))
	}
	return c.solved(solution), nil
}
