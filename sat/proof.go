package sat

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/xsolve/xsolve/sat/internal/drat"
)

var (
	// ErrSatisfiable says that a formula cannot be refuted, because it has a model.
	ErrSatisfiable = errors.New("the formula is satisfiable")
	// ErrBadProof is wrapped by the error for a proof that does not refute its formula.
	ErrBadProof = errors.New("the proof does not hold")
)

// Without returns f with one more clause, which excludes m and every model that
// agrees with it on the shown variables. To refute that is to prove m the only solution.
func (f *Formula) Without(m Model) (*Formula, error) {
	if err := f.Verify(m); err != nil {
		return nil, err
	}
	values := m
	if f.shown != nil {
		values = make([]Lit, len(f.shown))
		for i, v := range f.shown {
			values[i] = m[v-1]
		}
	}
	b := f.Extend()
	b.Add(negated(values)...)
	return b.Build()
}

// Refute writes a DRAT proof, as text, that f has no model. It uses the engine
// "cdcl" and heeds the settings of a [Session]. If there is a model, it returns
// one with [ErrSatisfiable]. After any error, what has been written is no proof.
func Refute(ctx context.Context, f *Formula, proof io.Writer, settings ...Setting) (Model, error) {
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	out := bufio.NewWriterSize(alarm{proof, abandon}, 64<<10)
	s := NewSession(f, settings...)
	s.solver.Log(out)
	m, err := s.Solve(ctx)
	if err == nil {
		return m, ErrSatisfiable
	}
	if err := out.Flush(); err != nil {
		return nil, err
	}
	return nil, unlessExhausted(err)
}

// An alarm is a writer that calls for help when a write fails.
type alarm struct {
	w    io.Writer
	ring func()
}

func (a alarm) Write(p []byte) (int, error) {
	n, err := a.w.Write(p)
	if err != nil {
		a.ring()
	}
	return n, err
}

// CheckProof returns nil if a DRAT proof, text or binary, shows that f has no
// model. The error wraps [ErrBadProof] if the proof does not, and is an
// [*InputError] if it is not DRAT. The checker shares no code with any solver.
func CheckProof(ctx context.Context, f *Formula, proof io.Reader) error {
	checker := drat.NewChecker()
	var clause []int32
	for i := range f.ends {
		if err := poll(ctx, i); err != nil {
			return err
		}
		clause = clause[:0]
		for _, l := range f.Clause(i) {
			clause = append(clause, int32(l))
		}
		checker.Assert(clause)
	}
	for step, err := range drat.Steps(proof) {
		switch {
		case err != nil:
			return err
		case ctx.Err() != nil:
			return ctx.Err()
		case step.Delete:
			checker.Delete(step.Clause)
		case !checker.Derive(step.Clause):
			return fmt.Errorf("%w: the clause on its line %d does not follow from those before it", ErrBadProof, step.Place)
		}
	}
	if !checker.Refuted() {
		return fmt.Errorf("%w: it ends without a contradiction", ErrBadProof)
	}
	return nil
}
