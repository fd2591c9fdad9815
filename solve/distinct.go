package solve

import (
	"context"
	"iter"
	"math"
	"math/big"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/tiling"
)

// Distinct is [Solutions] for a tiling, but yields only one of the solutions
// that a turn or a reflection of the board carries onto each other. Where pieces
// have costs, a [Limit] picks the cheapest classes.
func Distinct(ctx context.Context, p *tiling.Puzzle, with ...Setting) iter.Seq2[[]int, error] {
	return distinctTilings(ctx, p, p.Cover().HasCosts(), with)
}

func distinctTilings(ctx context.Context, p *tiling.Puzzle, ranked bool, with []Setting) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		s, n := newSettings(with), int64(0)
		var solver exactcover.Solver = subsearches{with, s.stats}
		if ranked && s.limit > 0 {
			const largestClass = 48 // the symmetries of a cube
			solver = cheapestFirst{with, largestClass * int(min(s.limit, math.MaxInt/largestClass))}
		}
		for solution, err := range p.Distinct(ctx, solver) {
			if err == nil {
				solution, err = checked(Tiling(p).kind, solution)
			}
			if n++; !yield(solution, err) || err != nil || n == s.limit {
				return
			}
		}
	}
}

// CountDistinct returns the number of solutions that [Distinct] yields, mostly
// without listing them. If it cannot finish, it returns a lower bound with the error.
func CountDistinct(ctx context.Context, p *tiling.Puzzle, with ...Setting) (*big.Int, error) {
	s := newSettings(with)
	if s.limit == 0 {
		return p.CountDistinct(ctx, subsearches{with, s.stats})
	}
	var n int64
	for _, err := range distinctTilings(ctx, p, false, with) {
		if err != nil {
			return big.NewInt(n), err
		}
		n++
	}
	return big.NewInt(n), nil
}

// cheapestFirst lists so many solutions, by cost.
type cheapestFirst struct {
	with []Setting
	most int
}

func (c cheapestFirst) Solutions(ctx context.Context, p *exactcover.Problem) iter.Seq2[exactcover.Solution, error] {
	return func(yield func(exactcover.Solution, error) bool) {
		best, err := ByCost(ctx, Cover(p), c.most, append(slices.Clip(c.with), Limit(0))...)
		if err != nil { // These may not be the cheapest.
			yield(nil, err)
			return
		}
		for _, solution := range best {
			if !yield(solution, nil) {
				return
			}
		}
	}
}

// subsearches runs the searches that a tiling asks for, each without a limit,
// and adds up their work. The first is that of the whole puzzle.
type subsearches struct {
	with  []Setting
	total *Stats
}

func (s subsearches) start() (with []Setting, done func()) {
	var stats Stats
	return append(slices.Clip(s.with), Limit(0), Record(&stats)), func() {
		if s.total.Engine == "" {
			*s.total = stats
		} else {
			s.total.Nodes += stats.Nodes
			s.total.Steps += stats.Steps
		}
	}
}

func (s subsearches) Count(ctx context.Context, p *exactcover.Problem) (*big.Int, error) {
	with, done := s.start()
	defer done()
	return Count(ctx, Cover(p), with...)
}

func (s subsearches) Solutions(ctx context.Context, p *exactcover.Problem) iter.Seq2[exactcover.Solution, error] {
	return func(yield func(exactcover.Solution, error) bool) {
		with, done := s.start()
		defer done()
		for solution, err := range Solutions(ctx, Cover(p), with...) {
			if !yield(solution, err) {
				return
			}
		}
	}
}
