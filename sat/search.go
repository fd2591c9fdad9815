package sat

// Enumeration by blocking clauses: after each model the engine gets a clause
// that excludes its values of the shown variables. The clause leaves out those
// that unit propagation derives from the others, so for an exact-cover problem
// it is shorter than the list of chosen options. Shown variables that no clause
// constrains never reach the engine: each doubles the count.

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/stop"
)

// Solutions yields the models of f; if f is projected, one model for each
// assignment of the shown variables that has any. An error comes last, and
// means that there may be more.
func Solutions(ctx context.Context, f *Formula, settings ...Setting) iter.Seq2[Model, error] {
	return func(yield func(Model, error) bool) {
		s := newSettings(settings)
		defer s.report()
		limited(s.models(ctx, f), s.limit)(yield)
	}
}

func unlessExhausted(err error) error {
	if errors.Is(err, ErrNoSolution) {
		return nil
	}
	return err
}

// limited ends a sequence after so many elements, if the limit is positive.
func limited[T any](seq iter.Seq2[T, error], limit int64) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		n := int64(0)
		for x, err := range seq {
			if n++; !yield(x, err) || n == limit {
				return
			}
		}
	}
}

// models is Solutions without a limit.
func (s *settings) models(ctx context.Context, f *Formula) iter.Seq2[Model, error] {
	return func(yield func(Model, error) bool) {
		e, err := s.enumerate(ctx, f)
		if err == nil {
			defer e.engine.close()
		}
		for err == nil {
			var m Model
			for m, err = e.next(ctx); err == nil; err = stop.Poll(ctx) {
				if !yield(slices.Clone(m), nil) {
					return
				}
				if !advance(m, e.free) {
					break
				}
			}
		}
		if unlessExhausted(err) != nil {
			yield(nil, err)
		}
	}
}

// advance counts in binary on the given variables, and reports false when it wraps to zero.
func advance(m Model, variables []Lit) bool {
	for _, v := range variables {
		if m[v-1] = -m[v-1]; m[v-1] > 0 {
			return true
		}
	}
	return false
}

// An enumerator finds the models of a formula in which its free variables are false.
type enumerator struct {
	*reduction
	formula    *Formula
	settings   *settings
	engine     engine
	propagator *native // shortens blocking clauses; made when first needed
	last       Model   // the engine's last model
}

func (s *settings) enumerate(ctx context.Context, f *Formula) (*enumerator, error) {
	e := &enumerator{formula: f, settings: s}
	var err error
	if strings.HasPrefix(s.engine, programPrefix) {
		e.reduction = unchanged(f) // a second opinion should see the whole question
	} else if e.reduction, err = simplify(ctx, f); err != nil {
		return nil, err
	}
	if e.engine, err = s.open(e.rest.variables); err != nil {
		return nil, err
	}
	if err := load(ctx, e.engine, e.rest); err != nil {
		e.engine.close()
		return nil, err
	}
	e.propagator, _ = e.engine.(*native)
	return e, nil
}

// next returns another model, or ErrNoSolution if there is none.
func (e *enumerator) next(ctx context.Context) (Model, error) {
	if err := stop.Poll(ctx); err != nil {
		return nil, err
	}
	if e.last != nil {
		if err := e.blockLast(ctx); err != nil {
			return nil, err
		}
	}
	m, conflicts, err := e.engine.solve(ctx)
	e.settings.stats.Nodes += conflicts
	if err != nil {
		return nil, err
	}
	e.last = m
	return e.settings.accept(e.formula, e.expand(m))
}

// accept verifies a model and takes note of it.
func (s *settings) accept(f *Formula, m Model) (Model, error) {
	if err := f.Verify(m); err != nil {
		return nil, fmt.Errorf("%s: %w: %w", s.engine, ErrWrongAnswer, err)
	}
	s.stats.Models++
	if s.progress != nil {
		s.progress(s.stats)
	}
	return m, nil
}

func (e *enumerator) blockLast(ctx context.Context) error {
	if e.propagator == nil {
		e.propagator = newNative(e.rest.variables, e.settings)
		if err := load(ctx, e.propagator, e.rest); err != nil {
			return err
		}
	}
	values := make([]Lit, 0, len(e.shown))
	for _, sign := range []Lit{1, -1} { // true variables first: they tend to imply the false ones
		for _, v := range e.shown {
			if e.last[v-1] == sign*v {
				values = append(values, sign*v)
			}
		}
	}
	e.engine.add(negated(e.propagator.Essential(values)))
	return nil
}
