package main

// A fork makes a guess in every lane that the last sweep left stuck. It chooses
// a cell as chooseFork does in package lanes: of those with the fewest candidates,
// the one with the best score. All 81 cells are scored at once, in binary numbers
// that lie across words: word i holds bit i of every cell's number.

// fork records the choice of a cell, and the split into two boards.
func fork(p *program) {
	p.stage("Count each cell's candidates, and the open cells of its column in the band.")
	for band := range 3 {
		var candidates, upright counter
		for digit := range 9 {
			candidates.add(0, p.load(places(band, digit)))
		}
		for i, bit := range candidates.total() {
			p.store(size(band, i), bit)
		}
		isOpen := p.load(open(band))
		upright.add(0, isOpen)
		upright.addOthers(0, isOpen, row)
		for i, bit := range upright.total() {
			p.store(openInColumn(band, i), bit)
		}
	}
	for band := range 3 {
		p.stage("Score a band's cells.")
		for i, bit := range scoreCells(p, band) {
			p.store(score(band, i), bit)
		}
	}
	split(p, chooseCell(p))
}

// scoreCells counts the open cells that each cell sees: once for those of its row
// and column beyond its box, twice for those of its box off its row and column.
func scoreCells(p *program, band int) []*word {
	isOpen := p.load(open(band))
	var beside, sum counter
	beside.addOthers(0, isOpen, column)
	for i, bit := range beside.total() {
		sum.addOthers(i+1, bit, row)
	}
	beside.add(0, isOpen) // now the whole triad
	for i, bit := range beside.total()[:2] {
		sum.addOthers(i, bit, box)
		sum.add(i, p.load(openInColumn((band+1)%3, i)))
		sum.add(i, p.load(openInColumn((band+2)%3, i)))
	}
	return sum.total()[:scoreBits]
}

// chooseCell returns one cell in each stuck lane, and none in the others. It
// narrows the field by one bit of size or score at a time, from the highest.
func chooseCell(p *program) (choice bands) {
	p.stage("Choose the cell.")
	for band := range choice {
		choice[band] = p.load(open(band)).andNot(p.load(restless).nonzero())
	}
	prefer := func(among func(band int, x *word) *word) {
		var better bands
		for band, x := range choice {
			better[band] = among(band, x)
		}
		found := better[0].or(better[1]).or(better[2]).nonzero()
		for band, x := range choice {
			choice[band] = better[band].or(x.andNot(found))
		}
	}
	for i := sizeBits - 1; i >= 0; i-- {
		prefer(func(band int, x *word) *word { return x.andNot(p.load(size(band, i))) })
	}
	for i := scoreBits - 1; i >= 0; i-- {
		prefer(func(band int, x *word) *word { return x.and(p.load(score(band, i))) })
	}

	// Of equals, take the first in reading order.
	earlier := p.constant(0)
	for band, x := range choice {
		choice[band] = x.andNot(x.minus(p.constant(1))).andNot(earlier)
		earlier = earlier.or(x.nonzero())
	}
	return choice
}

// split leaves the chosen cell its lowest digit, and writes the board with its
// other digits to the block's rest.
func split(p *program, choice bands) {
	p.stage("Split the board.")
	for band, cell := range choice {
		guessed := p.constant(0) // the cell, once its lowest digit has been seen
		for digit := range 9 {
			x := p.load(places(band, digit))
			p.store(places(band, digit), x.andNot(guessed))
			p.store(rest(band, digit), x.andNot(cell.andNot(guessed)))
			guessed = guessed.or(x.and(cell))
		}
	}
}

// A counter adds up one number for each cell. It is a carry-save adder: entry i
// holds up to two words whose bits are worth 1<<i.
type counter [][]*word

// add adds 1<<i to the numbers of the cells of x.
func (c *counter) add(i int, x *word) {
	for len(*c) <= i {
		*c = append(*c, nil)
	}
	held := (*c)[i]
	if len(held) < 2 {
		(*c)[i] = append(held, x)
		return
	}
	a, b := held[0], held[1]
	(*c)[i] = []*word{a.xor(b).xor(x)}
	c.add(i+1, a.and(b).or(a.or(b).and(x)))
}

// addOthers adds 1<<i for each of a cell's two neighbors along a that is in x.
func (c *counter) addOthers(i int, x *word, a axis) {
	next := rotate(x, a)
	c.add(i, next)
	c.add(i, rotate(next, a))
}

// total resolves the carries, and returns the bits of the sum from the lowest.
func (c *counter) total() (bits []*word) {
	for len(bits) < len(*c) { // a carry can lengthen c
		i := len(bits)
		if held := (*c)[i]; len(held) == 2 {
			(*c)[i] = []*word{held[0].xor(held[1])}
			c.add(i+1, held[0].and(held[1]))
		}
		bits = append(bits, (*c)[i][0])
	}
	return bits
}
