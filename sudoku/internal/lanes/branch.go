package lanes

import "math/bits"

// A fork is a cell to branch on, with its candidates as a mark. Every search
// tries the lowest candidate first, and keeps the others for later.
type fork struct {
	band, cell int
	candidates uint32
}

// chooseFork picks, among the open cells with the fewest candidates, the first
// with the best score. Open cells have two candidates or more, and there must be
// one; pairs have exactly two.
//
// The score counts the open cells that a cell sees, since that is where a guess
// has its consequences: 1 for each in its row or column beyond its box, and 2 for
// each in its box off its row and column. Those in both count for nothing; giving
// them weight makes the search larger.
func (b *board) chooseFork(open, pairs *cells) fork {
	if pairs[0]|pairs[1]|pairs[2] == 0 {
		narrowest := b.narrowest(open)
		pairs = &narrowest
	}
	best := max(
		bestScore(pairs[0], open[0], open[1], open[2])|2<<5,
		bestScore(pairs[1], open[1], open[2], open[0])|1<<5,
		bestScore(pairs[2], open[2], open[0], open[1]),
	)
	band, cell := 2-best>>5&3, ^best&31
	return fork{band, cell, b.candidates(band, cell)}
}

// bestScore rates the cells of choice, given the open cells of their own band and
// the two others. It returns the highest (score+1)<<7 | 31-cell, or 0.
func bestScore(choice, own, second, third uint32) int {
	twice, others := uint64(own)<<32|uint64(own), uint64(second)<<32|uint64(third)
	best := 0
	for ; choice != 0; choice &= choice - 1 {
		cell := lowest(choice) & 31
		sees := &neighborsOf[cell]
		score := bits.OnesCount64(twice&sees.band) + bits.OnesCount64(others&sees.columns)
		best = max(best, (score+1)<<7|(31-cell))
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
