package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/dlx"
)

// ErrOutOfReach tells that solutions cannot be drawn uniformly within the
// memory allowed. It is the same value as dlx.ErrOutOfReach.
var ErrOutOfReach = dlx.ErrOutOfReach

// Sample returns n solutions, each drawn independently and exactly uniformly
// from all, so one may come more than once. The same Seed gives the same
// solutions on any number of threads. It returns all n or none: the error may be
// [ErrNoSolution], [ErrOutOfReach] or the context's. Costs and Engine play no part.
func Sample(ctx context.Context, p *Problem, n int, with ...Setting) ([][]int, error) {
	s := newSettings(with)
	if !is[coverKind](p) {
		// Its own engine lists a few solutions sooner than its lowering is counted.
		listable := 100_000
		puzzle, isSudoku := p.kind.(sudokuKind)
		if isSudoku {
			listable = listedPart
		}
		listing := s
		listing.limit = int64(listable)
		var all [][]int
		switch err := (autoEngine{}).each(ctx, p, listing, collect(&all)); {
		case err != nil:
			return nil, err
		case len(all) < listable:
			return drawFrom(p, all, n, s.seed)
		case isSudoku:
			if drawn, err := sampleSudoku(ctx, puzzle.p, n, s); !errors.Is(err, errTooMany) {
				return drawn, err
			}
		case !is[lowerable](p):
			return nil, ErrOutOfReach
		}
	}
	return sampleCover(ctx, p, n, s)
}

// sampleCover draws from a problem as an exact cover.
func sampleCover(ctx context.Context, p *Problem, n int, s settings) (drawn [][]int, _ error) {
	err := coverEngine("auto").run(ctx, p, s, func(c coverSearch) error {
		found, err := dlx.Sample(ctx, c.Problem, n, c.with...)
		drawn, err = decodeAll(found, err, c.Decode)
		return err
	})
	return drawn, err
}

// drawFrom draws from a whole list, whatever its order.
func drawFrom(p *Problem, all [][]int, n int, seed uint64) ([][]int, error) {
	if len(all) == 0 {
		return nil, ErrNoSolution
	}
	slices.SortFunc(all, func(a, b []int) int { return slices.Compare(p.Project(a), p.Project(b)) })
	rng, drawn := rand.New(rand.NewPCG(seed, 0)), make([][]int, max(n, 0))
	for i := range drawn {
		drawn[i] = slices.Clone(all[rng.IntN(len(all))])
	}
	return drawn, nil
}
