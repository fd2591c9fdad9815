package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/sudoku"
)

// Nearly all minimal puzzles of a variant, or of a large grid, are hard, so easier
// ones are sought by local search. A draft is dug only as far as simple reasoning
// still solves it. That leaves surplus clues, which such reasoning needs but
// uniqueness does not. Each round puts back a few clues, digs again in another
// order, and keeps the result unless its surplus is larger. At none, it is minimal.

const (
	maxRounds = 1000
	putBack   = 3 // orbits a round
)

// ease tries to make the draft minimal, and no more difficult than a level.
func (d *draft) ease(ctx context.Context, random *rand.Rand, level sudoku.Difficulty) (minimal bool, rounds int, err error) {
	simple := func(ctx context.Context, _ int) (bool, error) {
		p, err := d.puzzle()
		if err != nil {
			return false, err
		}
		rating, err := sudoku.Rate(ctx, p)
		return rating <= level, err
	}
	least, best := len(d.orbits), slices.Clone(d.spare)
	for order := d.orbits; rounds < maxRounds; rounds++ {
		if err := d.dig(ctx, order, simple); err != nil {
			return false, rounds, err
		}
		n, err := d.surplus(ctx, least+1)
		if n == 0 || err != nil {
			return err == nil, rounds, err
		}
		if n <= least {
			least, best = n, slices.Clone(d.spare)
		}
		d.spare, d.caged = slices.Clone(best), nil
		order = d.putBack(random)
	}
	return false, rounds, nil
}

// putBack restores a few orbits, and returns an order for digging that has them last.
func (d *draft) putBack(random *rand.Rand) [][]int {
	var present, restored [][]int
	for _, orbit := range shuffled(random, d.orbits) {
		if !d.spare[orbit[0]] {
			present = append(present, orbit)
		} else if len(restored) < putBack {
			restored = append(restored, orbit)
			d.setSpare(false, orbit...)
		}
	}
	return append(present, restored...)
}

// surplus counts, up to a limit, the orbits that could each be dropped without a second solution.
func (d *draft) surplus(ctx context.Context, limit int) (int, error) {
	n := 0
	for _, orbit := range d.orbits {
		if d.spare[orbit[0]] || n == limit {
			continue
		}
		if err := d.dig(ctx, [][]int{orbit}, d.uniqueWithout); err != nil {
			return 0, err
		}
		if d.spare[orbit[0]] {
			n++
			d.setSpare(false, orbit...)
		}
	}
	return n, nil
}
