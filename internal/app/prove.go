package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
)

// ErrSeveral tells that there is nothing to prove.
var ErrSeveral = errors.New(`there is more than one solution, so there is nothing to prove; "xsolve why" shows two`)

// A ProveRequest asks for a proof that there is no solution, or no second one.
type ProveRequest struct {
	Request
	// Store calls the functions that write a proof, and then its formula. If either
	// fails, it keeps neither and returns that error. It may be called twice.
	Store func(proof, formula func(io.Writer) error) error
}

// Prove returns the only solution, or that there is none.
func Prove(ctx context.Context, r ProveRequest) (Record, error) {
	c, err := begin(r.Request)
	var solution []int
	if err == nil {
		solution, err = c.prove(ctx, r)
	}
	switch {
	case err != nil:
		return c.failure(err), err
	case solution == nil:
		none := c.record(kind.None)
		none.Closing = c.Problem.Kind.ClosingLine(kind.Outcome{Status: kind.None})
		return none, nil
	}
	only := c.solved(solution)
	only.Unique = new(true)
	return only, nil
}

func (c *call) prove(ctx context.Context, r ProveRequest) ([]int, error) {
	form, err := c.asCNF(ctx)
	if err != nil {
		return nil, err
	}
	var model sat.Model
	refute := func(f *sat.Formula) error {
		return r.Store(func(proof io.Writer) (err error) {
			var stats sat.Stats
			model, err = sat.Refute(ctx, f, proof, sat.Seed(c.Seed), sat.Record(&stats))
			c.searched = solve.Stats{Engine: stats.Engine, Nodes: c.searched.Nodes + stats.Nodes}
			return err
		}, func(w io.Writer) error { return f.Write(w) })
	}
	if err := refute(form.Problem); !errors.Is(err, sat.ErrSatisfiable) {
		return nil, err
	}
	solution, err := form.Decode(model)
	if err != nil {
		return nil, err
	}
	others, err := form.Problem.Without(model)
	if err != nil {
		return nil, err
	}
	if err = refute(others); errors.Is(err, sat.ErrSatisfiable) {
		err = ErrSeveral
	}
	return solution, err
}

// A Document is a text besides the problem, with its name for messages.
type Document struct {
	Name string
	io.Reader
}

// blame names the document in an error, unless the verb was stopped.
func (d Document) blame(ctx context.Context, err error) error {
	if err == nil {
		return nil
	}
	return cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", d.Name, err))
}

// A ProofRequest asks whether a DRAT proof, text or binary, refutes a formula.
type ProofRequest struct {
	Request
	Proof Document
}

// VerifyProof checks the proof.
func VerifyProof(ctx context.Context, r ProofRequest) (Verification, error) {
	c, err := begin(r.Request)
	if f := kind.AsFormula(c.instance); f != nil {
		err = r.Proof.blame(ctx, sat.CheckProof(ctx, f, r.Proof))
		if _, malformed := errors.AsType[*sat.InputError](err); err == nil || malformed || errors.Is(err, sat.ErrBadProof) {
			return c.verification(kind.None, err), nil
		}
	} else if err == nil {
		err = fmt.Errorf("%w; give the problem.cnf that was written with the proof", c.refuse("verify --proof"))
	}
	return Verification{Record: c.failure(err)}, err
}
