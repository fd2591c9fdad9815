package lanes

import (
	"context"
	"errors"
	"math/bits"
	"sync/atomic"

	"github.com/xsolve/xsolve/internal/base/stop"
)

// Branching on cells is fast, but it can lose itself in a sparse grid whose
// contradiction lies in the places of a few digits. So a search that has guessed
// for long without a solution asks a slower one which of its nodes have any, and
// drops those that have none. That changes neither the solutions nor their order.
//
// The slower search branches on any of the 324 items of the exact-cover matrix:
// a cell, or a digit's places in a row, column or box. It takes the item with the
// fewest options for its weight, weighs an item each time all its options fail,
// and restarts at growing intervals to bring heavy items to the root (Boussemart,
// Hemery, Lecoutre and Sais, "Boosting systematic search by weighting
// constraints", 2004). A little noise in the weights gives every item its turn.

// patience is the number of guesses without a solution after which a search asks
// for help. The hardest known puzzles take fewer.
const patience = 2048

// firstRestart is the number of guesses before the first restart.
const firstRestart = 64

var (
	errEnough  = errors.New("lanes: the limit is reached")
	errRestart = errors.New("lanes: time to restart")
)

// A guard keeps a search from running on in vain.
type guard struct {
	ctx      context.Context
	patience int

	// When several threads count one puzzle, wanted is the number of solutions
	// still to find, and unreported what this thread has yet to take from it.
	wanted     *atomic.Int64
	unreported int64

	weight [4 * 81]uint32 // the cells, then the digits of each house
	noise  uint32         // a linear congruential generator, for breaking ties
	fuel   int64          // guesses until the next restart
}

// poll returns an error if the search should end.
func (g *guard) poll() error {
	if g.wanted != nil {
		left := g.wanted.Add(-g.unreported)
		g.unreported = 0
		if left <= 0 {
			return errEnough
		}
	}
	return stop.Poll(g.ctx)
}

// solvable reports whether b has a solution, and adds its guesses to *nodes.
func (g *guard) solvable(b *board, nodes *int64) (bool, error) {
	for i := range g.weight {
		g.weight[i] = 1
	}
	g.noise = 0
	for budget := int64(firstRestart); ; budget += budget / 2 {
		g.fuel = budget
		ok, err := g.decide(newNode(b))
		*nodes += budget - g.fuel
		if !errors.Is(err, errRestart) {
			return ok, err
		}
	}
}

// decide reports whether n has a solution, unless the fuel runs out.
func (g *guard) decide(n node) (bool, error) {
	var pairs cells
	if !n.propagate(&pairs) {
		return false, nil
	}
	if n.solved() {
		return true, nil
	}
	if g.fuel--; g.fuel == 0 {
		return false, errRestart
	}
	if g.fuel%(firstRestart/2) == 0 {
		if err := g.poll(); err != nil {
			return false, err
		}
	}
	it := g.chooseItem(&n)
	for band, places := range it.places {
		for ; places != 0; places &= places - 1 {
			for digits := it.digits; digits != 0; digits &= digits - 1 {
				child := n
				child.place(band, lowest(places), lowest(digits))
				if ok, err := g.decide(child); ok || err != nil {
					return ok, err
				}
			}
		}
	}
	g.weight[it.index]++
	return false, nil
}

// An item is a choice that every solution makes once: one of several digits for
// a place, or one of several places for a digit.
type item struct {
	index  int
	places cells
	digits uint32
}

// chooseItem returns the undecided item with the fewest options for its weight.
func (g *guard) chooseItem(n *node) item {
	var best item
	bestSize, bestWeight := uint64(1), uint64(0)
	better := func(index, options int) bool {
		g.noise = g.noise*1664525 + 1013904223
		size, weight := uint64(max(options-1, 0)), uint64(g.weight[index])*uint64(256+g.noise>>25)
		if size*bestWeight >= bestSize*weight {
			return false
		}
		bestSize, bestWeight = size, weight
		return true
	}
	for h := range houses {
		house := &houses[h]
		for d := range 9 {
			p := cells{n.board[0][d] & house[0], n.board[1][d] & house[1], n.board[2][d] & house[2]}
			options := bits.OnesCount32(p[0]) + bits.OnesCount32(p[1]) + bits.OnesCount32(p[2])
			placed := p[0]&^n.open[0]|p[1]&^n.open[1]|p[2]&^n.open[2] != 0
			if index := 81 + 9*h + d; !placed && better(index, options) {
				best = item{index, p, 1 << d}
			}
		}
	}
	for band, open := range n.open {
		for ; open != 0; open &= open - 1 {
			cell := lowest(open)
			if index, mark := 27*band+cell, n.candidates(band, cell); better(index, bits.OnesCount32(mark)) {
				best = item{index: index, digits: mark}
				best.places[band] = 1 << cell
			}
		}
	}
	return best
}

// houses lists the rows, the boxes and the columns.
var houses = func() (all [27]cells) {
	for i := range 9 {
		all[i][i/3] = firstRow << (i % 3 * 9)
		all[9+i][i/3] = firstBox << (i % 3 * 3)
		all[18+i] = cells{firstColumn << i, firstColumn << i, firstColumn << i}
	}
	return all
}()
