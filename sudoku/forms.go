package sudoku

import (
	"context"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
)

// Option returns the number k that stands for a digit in cell number i: it is option
// k of a puzzle's Cover, and variable k+1 of its CNF, whatever the clues and rules.
func (l *Layout) Option(i, digit int) int { return i*l.size + digit - 1 }

// A Cover is a puzzle as an exact-cover problem.
type Cover struct {
	// Problem has one solution for each of the puzzle's. Its first options put a
	// digit in a cell, and are labelled as "r1c2=9"; see [Layout.Option]. Those that
	// a given or pencil marks rule out are forbidden.
	Problem *exactcover.Problem
	puzzle  *Puzzle
	lowered *csp.Cover
}

// Cover lowers the puzzle to exact cover. A classic one has 324 items and 729 options.
func (p *Puzzle) Cover(ctx context.Context) (*Cover, error) {
	m, err := p.Model()
	if err != nil {
		return nil, err
	}
	lowered, err := csp.ToCover(ctx, m)
	if err != nil {
		return nil, err
	}
	return &Cover{lowered.Problem, p, lowered}, nil
}

// Decode returns the grid that a solution stands for, verified by the direct checks.
func (c *Cover) Decode(s exactcover.Solution) ([]int, error) {
	return c.puzzle.decoded(c.lowered.Decode(s))
}

// A CNF is a puzzle as a formula.
type CNF struct {
	// Formula has one model for each solution. Its first variables, which it shows,
	// put a digit in a cell; see [Layout.Option].
	Formula *sat.Formula
	decode  func(sat.Model) ([]int, error)
}

// CNF lowers the puzzle to a formula, with the given encoding of "at most one";
// sat.Auto suits most uses.
func (p *Puzzle) CNF(ctx context.Context, encoding sat.Encoding) (*CNF, error) {
	if len(p.rules.inForce) == 0 {
		return p.plainCNF(ctx, encoding)
	}
	m, err := p.Model()
	if err != nil {
		return nil, err
	}
	lowered, err := csp.ToCNF(ctx, m, encoding)
	if err != nil {
		return nil, err
	}
	return &CNF{lowered.Formula, func(m sat.Model) ([]int, error) { return p.decoded(lowered.Decode(m)) }}, nil
}

// plainCNF goes by way of exact cover, whose encoding leaves out the digits that the givens rule out.
func (p *Puzzle) plainCNF(ctx context.Context, encoding sat.Encoding) (*CNF, error) {
	cover, err := p.Cover(ctx)
	if err != nil {
		return nil, err
	}
	encoded, err := sat.EncodeContext(ctx, cover.Problem, encoding)
	if err != nil {
		return nil, err
	}
	return &CNF{encoded.Formula, func(m sat.Model) ([]int, error) {
		s, err := encoded.Decode(m)
		if err != nil {
			return nil, err
		}
		return cover.Decode(s)
	}}, nil
}

// Decode returns the grid that a model of the formula stands for, verified by the direct checks.
func (c *CNF) Decode(m sat.Model) ([]int, error) { return c.decode(m) }

// decoded takes the grid from a solution of the puzzle's model.
func (p *Puzzle) decoded(values []int, err error) ([]int, error) {
	if err != nil {
		return nil, err
	}
	digits := values[:len(p.givens)]
	if err := p.Verify(digits); err != nil {
		return nil, err
	}
	return digits, nil
}
