// Package dlx searches exact-cover problems: it lists their solutions, counts
// them, and finds the cheapest.
//
// The reference engine is Knuth's Algorithm X on dancing links. A call uses one
// thread unless told otherwise, and returns soon after its context ends.
package dlx

import (
	"context"
	"iter"
	"math/big"

	"github.com/xsolve/xsolve/dlx/internal/links"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/exactcover"
)

// Solutions yields each solution of p once. They are safe to keep, and leaving
// the loop stops the search. If ctx ends first, the last pair holds its error.
func Solutions(ctx context.Context, p *exactcover.Problem, with ...Setting) iter.Seq2[exactcover.Solution, error] {
	return func(yield func(exactcover.Solution, error) bool) {
		m := matrix.New(p)
		err := visit(ctx, m, with, func(options []int32) bool { return yield(m.Solution(options), nil) })
		if err != nil {
			yield(nil, err)
		}
	}
}

// Count returns the number of solutions of p. If ctx ends first, it returns the
// number found so far with the context's error.
func Count(ctx context.Context, p *exactcover.Problem, with ...Setting) (*big.Int, error) {
	var n int64 // counted one at a time, so it cannot wrap in a lifetime
	err := visit(ctx, matrix.New(p), with, func([]int32) bool { n++; return true })
	return big.NewInt(n), err
}

// visit shows solutions of m to a function until it returns false.
func visit(ctx context.Context, m *matrix.Matrix, with []Setting, show func([]int32) bool) error {
	s := newSettings(with)
	if err := s.checkEngine("auto", "dlx"); err != nil {
		return err
	}
	search := links.New(m)
	defer func() { s.report(Stats{Engine: "dlx", Nodes: search.Nodes()}) }()
	for n := int64(0); s.limit <= 0 || n < s.limit; n++ {
		if found, err := search.Next(ctx); !found || !show(search.Chosen()) {
			return err
		}
	}
	return nil
}
