package lanes

// A node is a board under scalar propagation. Where the vector kernel sweeps
// all 27 words every time, a node revisits only the words that have changed.
type node struct {
	board
	open  cells  // cells whose digit has not yet been struck from the rest
	stale uint32 // bit 9*band+d: that word has changed since its last visit
}

// newNode returns a node of which nothing is known yet.
func newNode(b *board) node {
	return node{board: *b, open: cells{wholeBand, wholeBand, wholeBand}, stale: wholeBand}
}

// solved reports whether a propagated node is a solution.
func (n *node) solved() bool { return n.open[0]|n.open[1]|n.open[2] == 0 }

// place confines digit d to one cell of its row. Propagation does the rest.
func (n *node) place(band, cell, d int) {
	n.board[band][d] &^= neighborsOf[cell&31].row
	n.stale |= 1 << (uint(9*band+d) & 31)
}

// strike removes digit d from a cell.
func (n *node) strike(band, cell, d int) {
	n.board[band][d] &^= 1 << (uint(cell) & 31)
	n.stale |= 1 << (uint(9*band+d) & 31)
}

// split makes first the first branch of f, and leaves n with all the others.
func (n *node) split(f fork, first *node) {
	*first = *n
	d, others := lowest(f.candidates), f.candidates&(f.candidates-1)
	first.place(f.band, f.cell, d)
	n.strike(f.band, f.cell, d)
	if others&(others-1) == 0 {
		n.place(f.band, f.cell, lowest(others))
	}
}

// propagate applies singles and locked candidates until nothing changes, and
// reports whether the node survives. If so, pairs receives the cells with two
// candidates.
func (n *node) propagate(pairs *cells) bool {
	for n.revise() {
		for band := range n.board {
			one, two, three := byCandidateCount(&n.board[band])
			if one != wholeBand {
				return false
			}
			pairs[band] = two &^ three
			for naked := n.open[band] &^ two; naked != 0; naked &= naked - 1 {
				cell := lowest(naked)
				mark := n.candidates(band, cell)
				if mark == 0 {
					return false
				}
				n.place(band, cell, lowest(mark))
			}
		}
		if n.stale == 0 {
			return true
		}
	}
	return false
}

// revise visits stale words until none is left, and reports whether every digit
// still has room in every band.
func (n *node) revise() bool {
	stale, ahead := n.stale, ^uint32(0)
	for stale != 0 {
		// Go round in circles, so that changes to a word pile up before its visit.
		next := stale & ahead
		if next == 0 {
			next = stale
		}
		i := uint(lowest(next)) & 31
		ahead = ^uint32(1) << i
		band := i * 57 >> 9 // i / 9
		d := i - 9*band

		x := n.board[band][d]
		x &= viableCells[(uint(triadsOfRow[x&firstRow])|uint(triadsOfRow[x>>9&firstRow])<<3|uint(triadsOfRow[x>>18&firstRow])<<6)&511]
		if x == 0 {
			return false
		}

		claimed := claimedColumns[(x|x>>9|x>>18)&firstRow]
		stale |= (remove(&n.board[0][d], claimed) | remove(&n.board[1][d], claimed)<<9 | remove(&n.board[2][d], claimed)<<18) << (d & 31)

		if placed := aloneInRow(x) & n.open[band]; placed != 0 {
			n.open[band] &^= placed
			w := &n.board[band]
			stale |= (remove(&w[0], placed) | remove(&w[1], placed)<<1 | remove(&w[2], placed)<<2 |
				remove(&w[3], placed)<<3 | remove(&w[4], placed)<<4 | remove(&w[5], placed)<<5 |
				remove(&w[6], placed)<<6 | remove(&w[7], placed)<<7 | remove(&w[8], placed)<<8) << (9 * band & 31)
		}

		// Both removals struck the word itself too, which is cheaper than sparing it.
		n.board[band][d] = x
		stale &^= 1 << i
	}
	n.stale = 0
	return true
}

// remove takes cells from a word, and returns 1 if it had any of them.
func remove(word *uint32, gone uint32) uint32 {
	had := *word & gone
	*word ^= had
	return -had >> 31
}

// aloneInRow returns the cells of x that share their row with no other. Every
// row must have a cell.
func aloneInRow(x uint32) uint32 {
	others := x & (x - firstColumn) // each row without its lowest cell
	crowded := (others + (wholeBand &^ firstColumn)) & (firstColumn << 9)
	return x &^ (crowded - crowded>>9)
}
