package csp

import (
	"context"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lower"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
)

// Limits on ToCover and ToCNF. A diagram's edge costs an option, or a variable
// and a few clauses; past these limits no solver would finish reading them.
const (
	// MaxTuples is the most tuples of a predicate, and the most pairs of a
	// state and a value in an automaton, a sum or an element constraint.
	MaxTuples = lower.MaxTuples
	// MaxEdges is the most edges in all the decision diagrams of a model.
	MaxEdges = lower.MaxEdges
)

// Pair returns the number k that the lowerings give to "x has this value": it
// is option k of ToCover, and variable k+1 of ToCNF. Pairs are numbered from 0
// by variable and then by ascending declared value, the helpers' after all
// others. Narrowing does not change them. The result is false for a value that
// x was not declared with.
func (m *Model) Pair(x Var, value int) (k int, ok bool) {
	pairs, err := m.numbered()
	if err != nil {
		return 0, false
	}
	return pairs.Number(int(x), value)
}

func (m *Model) numbered() (*lower.Pairs, error) {
	return m.pairs.get(func() (*lower.Pairs, error) {
		net, err := m.listed()
		if err != nil {
			return nil, fmt.Errorf("csp: %w", err)
		}
		return lower.NewPairs(net), nil
	})
}

// A Cover is a model as an exact-cover problem.
type Cover struct {
	// Problem has one solution for each of the model's, at the same cost. Its
	// first options are the pairs, labelled as "x=3"; see [Model.Pair].
	Problem *exactcover.Problem
	model   *Model
}

// ToCover lowers m to exact cover. Values that narrowing removed are forbidden
// options. A classic Sudoku becomes the usual 324 items and 729 options.
func ToCover(ctx context.Context, m *Model) (*Cover, error) {
	pairs, err := m.numbered()
	if err != nil {
		return nil, err
	}
	p, err := m.cover.get(func() (*exactcover.Problem, error) { return pairs.Cover(ctx) })
	if err != nil {
		return nil, err
	}
	if p, err = p.Forbid(pairs.Excluded(m.bits())...); err != nil {
		return nil, err
	}
	return &Cover{Problem: p, model: m}, nil
}

// Decode returns the model's solution that s stands for, verified.
func (c *Cover) Decode(s exactcover.Solution) ([]int, error) {
	chosen := slices.Sorted(slices.Values(s))
	return c.model.decode(func(k int) bool {
		_, found := slices.BinarySearch(chosen, k)
		return found
	})
}

// A CNF is a model as a formula.
type CNF struct {
	// Formula has one model for each solution, and shows the pairs; see
	// [Model.Pair]. It has no objective.
	Formula *sat.Formula
	model   *Model
}

// ToCNF lowers m to a formula, with the given encoding of "at most one";
// sat.Auto suits most uses. Values that narrowing removed are unit clauses.
func ToCNF(ctx context.Context, m *Model, encoding sat.Encoding) (*CNF, error) {
	pairs, err := m.numbered()
	if err != nil {
		return nil, err
	}
	cache := &m.cnf
	if encoding != sat.Auto {
		cache = new(compiled[sat.Formula])
	}
	f, err := cache.get(func() (*sat.Formula, error) { return pairs.CNF(ctx, encoding) })
	if err != nil {
		return nil, err
	}
	if excluded := pairs.Excluded(m.bits()); len(excluded) > 0 {
		b := f.Extend()
		for _, k := range excluded {
			b.Add(-lower.Lit(k))
		}
		if f, err = b.Build(); err != nil {
			return nil, err
		}
	}
	return &CNF{Formula: f, model: m}, nil
}

// Decode returns the solution that a model of the formula stands for,
// verified. Only the variables of the pairs are read.
func (c *CNF) Decode(assignment sat.Model) ([]int, error) {
	return c.model.decode(func(k int) bool { return k < len(assignment) && assignment.True(lower.Lit(k)) })
}

func (m *Model) decode(picked func(k int) bool) ([]int, error) {
	pairs, err := m.numbered()
	if err != nil {
		return nil, err
	}
	values, err := pairs.Decode(picked)
	if err != nil {
		return nil, err
	}
	if err := m.Verify(values); err != nil {
		return nil, err
	}
	return values, nil
}
