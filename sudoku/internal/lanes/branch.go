package lanes

import "math/bits"

// A fork is a cell to branch on, with its candidates as a mark. Every search
// tries the lowest candidate first, and keeps the others for later.
type fork struct {
	band, cell int
	candidates uint32
}

// chooseFork picks, among the cells with the fewest candidates, the one that
// sees the most open cells, where a guess has the most consequences. Open cells
// have two candidates or more, and there must be one; pairs have exactly two.
func (b *board) chooseFork(open, pairs *cells) fork {
	if pairs[0]|pairs[1]|pairs[2] == 0 {
		narrowest := b.narrowest(open)
		pairs = &narrowest
	}
	best := max(
		busiest(pairs[0], open[0], open[1], open[2]),
		busiest(pairs[1], open[1], open[2], open[0])|1<<5,
		busiest(pairs[2], open[2], open[0], open[1])|2<<5,
	)
	band, cell := best>>5&3, best&31
	return fork{band, cell, b.candidates(band, cell)}
}

// busiest finds the cell of choice that sees the most open cells, in its own
// band and the two others. It returns that number<<7 | the cell, or 0.
func busiest(choice, own, second, third uint32) int {
	others := uint64(second)<<32 | uint64(third)
	best := 0
	for ; choice != 0; choice &= choice - 1 {
		cell := lowest(choice) & 31
		sees := &neighborsOf[cell]
		best = max(best, (bits.OnesCount32(own&sees.band)+bits.OnesCount64(others&sees.columns))<<7|cell)
	}
	return best
}

// narrowest returns the open cells with the fewest candidates.
func (b *board) narrowest(open *cells) cells {
	// Count in binary, all cells at once: tally[i] is bit i of every count.
	var tally [4]cells
	for band := range b {
		for _, carry := range &b[band] {
			for i := range tally {
				tally[i][band], carry = tally[i][band]^carry, tally[i][band]&carry
			}
		}
	}
	least := *open
	for i := len(tally) - 1; i >= 0; i-- {
		lower := cells{least[0] &^ tally[i][0], least[1] &^ tally[i][1], least[2] &^ tally[i][2]}
		if lower != (cells{}) {
			least = lower
		}
	}
	return least
}
