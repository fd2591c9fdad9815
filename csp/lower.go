package csp

import (
	"context"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lower"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
)

// Limits on ToCover and ToCNF. A diagram's edge costs an option, or a variable
// and a few clauses; past these limits no solver would finish reading them.
// ToCNF needs a diagram only for a relation, a predicate, an automaton or a table.
const (
	// MaxTuples is the most tuples of a constraint that is tabulated, and the most
	// pairs of a state and a value in an automaton, a sum or an element constraint.
	MaxTuples = lower.MaxTuples
	// MaxEdges is the most edges in all the decision diagrams of a model.
	MaxEdges = lower.MaxEdges
	// MaxPaired is the most values of a range that is sure to have pairs; see [Model.Pair].
	MaxPaired = lower.MaxPaired
)

// Pair returns the number k that the lowerings give to "x has this value": it
// is option k of ToCover, and variable k+1 of ToCNF. Pairs are numbered from 0
// by variable and then by ascending declared value, the helpers' after all
// others. Narrowing does not change them. The result is false for a value that
// x was not declared with, and for a variable without pairs.
//
// A range of more than MaxPaired values has pairs only if a relation, a predicate
// or an automaton reads it, or if the model has nothing but those, tables,
// all-different, and sums and element constraints within MaxTuples and MaxEdges.
// Otherwise ToCNF states it in binary, and ToCover refuses the model.
func (m *Model) Pair(x Var, value int) (k int, ok bool) {
	key, err := m.numbered(context.Background())
	if err != nil {
		return 0, false
	}
	return key.Pair(int(x), value)
}

func (m *Model) numbered(ctx context.Context) (*lower.Key, error) {
	return m.key.get(func() (*lower.Key, error) { return lower.NewKey(ctx, m.net) })
}

// A Cover is a model as an exact-cover problem.
type Cover struct {
	// Problem has one solution for each of the model's, at the same cost. Its
	// first options are the pairs, labelled as "x=3"; see [Model.Pair].
	Problem *exactcover.Problem
	lowering
}

// ToCover lowers m to exact cover. Values that narrowing removed are forbidden
// options. A classic Sudoku becomes the usual 324 items and 729 options. A model
// with a wide variable or a large constraint gets an error that names it, and
// wraps ErrTooLarge.
func ToCover(ctx context.Context, m *Model) (*Cover, error) {
	key, err := m.numbered(ctx)
	if err != nil {
		return nil, err
	}
	p, err := m.cover.get(func() (*exactcover.Problem, error) { return key.Cover(ctx) })
	if err != nil {
		return nil, err
	}
	if p, err = p.Forbid(key.Excluded(m.narrowed)...); err != nil {
		return nil, err
	}
	return &Cover{p, lowering{m, key}}, nil
}

// Decode returns the model's solution that s stands for, verified.
func (c *Cover) Decode(s exactcover.Solution) ([]int, error) {
	chosen := slices.Sorted(slices.Values(s))
	return c.decode(func(k int) bool {
		_, found := slices.BinarySearch(chosen, k)
		return found
	})
}

// A CNF is a model as a formula.
type CNF struct {
	// Formula has one model for each solution. It shows the pairs (see
	// [Model.Pair]) and then the bits of the variables that have none, and its
	// comments name them all. It has no objective.
	Formula *sat.Formula
	lowering
}

// ToCNF lowers m to a formula, with the given encoding of "at most one";
// sat.Auto suits most uses. Values that narrowing removed are unit clauses. A
// formula past the limits of package sat is refused before it is built.
func ToCNF(ctx context.Context, m *Model, encoding sat.Encoding) (*CNF, error) {
	key, err := m.numbered(ctx)
	if err != nil {
		return nil, err
	}
	cache := &m.cnf
	if encoding != sat.Auto {
		cache = new(compiled[sat.Formula])
	}
	f, err := cache.get(func() (*sat.Formula, error) { return key.CNF(ctx, encoding) })
	if err == nil {
		f, err = key.Narrowed(ctx, f, m.narrowed)
	}
	if err != nil {
		return nil, err
	}
	return &CNF{f, lowering{m, key}}, nil
}

// Weighted returns the Formula with the objective as soft clauses, so that a
// model of it costs what its solution does.
func (c *CNF) Weighted(ctx context.Context) (*sat.Formula, error) {
	return c.key.Weighted(ctx, c.Formula)
}

// AtMost returns the Formula for the solutions that cost no more than a bound.
// A SAT solver confirms an optimum by refuting that for one less.
func (c *CNF) AtMost(ctx context.Context, cost int64) (*sat.Formula, error) {
	const unbounded = int64(network.Unbounded)
	return c.key.AtMost(ctx, c.Formula, int(min(max(cost, -unbounded), unbounded)))
}

// Variables returns the variables of the Formula that spell the value of x: its pairs, or its bits.
func (c *CNF) Variables(x Var) []sat.Lit { return lower.Lits(c.key.Span(int(x))) }

// Decode returns the solution that a model of the formula stands for,
// verified. Only the shown variables are read.
func (c *CNF) Decode(assignment sat.Model) ([]int, error) {
	return c.decode(func(k int) bool { return assignment.True(lower.Lit(k)) })
}

// A lowering is the way back to a model.
type lowering struct {
	model *Model
	key   *lower.Key
}

func (l lowering) decode(picked func(k int) bool) ([]int, error) {
	values, err := l.key.Decode(picked)
	if err != nil {
		return nil, err
	}
	if err := l.model.Verify(values); err != nil {
		return nil, err
	}
	return values, nil
}
