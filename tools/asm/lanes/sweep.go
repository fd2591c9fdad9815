package main

// One sweep applies singles and locked candidates to every lane, without a branch.
//
// A word holds the 27 cells of a band where one digit may go. Think of it as a
// 3x3x3 cube: the cell in row r, box b and column c of that box is bit 9r+3b+c.
// In octal, each figure is a triad, the three cells that a row shares with a box.
//
// The sweep is a series of short stages, each of which passes over all nine
// digits. The digits of a stage do not depend on one another, so the processor
// overlaps them, and few values are live at a time, so 16 registers are enough.

const (
	wholeBand   = 0o777_777_777
	firstColumn = 0o001_001_001
	lastColumn  = 0o400_400_400
)

// An axis of the cube is named by the distance between neighbors along it.
type axis int

const (
	column axis = 1
	box    axis = 3
	row    axis = 9
)

// plane returns the cells at position i along a.
func (a axis) plane(i int) uint32 {
	var cells uint32
	for bit := range 27 {
		if bit/int(a)%3 == i {
			cells |= 1 << bit
		}
	}
	return cells
}

// bands holds a set of cells, one word for each band.
type bands [3]*word

// sweep records the whole propagation.
func sweep(p *program) {
	p.stage("Find the open cells.")
	for band := range 3 {
		_, two := census(func(digit int) *word { return p.load(places(band, digit)) })
		p.store(open(band), two)
	}

	p.stage("A cell with one candidate takes that digit from its row.")
	for digit := range 9 {
		x := update(p, digit, func(band int, x *word) *word {
			isOpen := p.load(open(band))
			return x.andNot(isOpen.and(rowsOf(x.andNot(isOpen))))
		})
		p.store(folded(digit), fold(x, column))
	}

	p.stage("In a band, a digit takes one triad in each row and each box.")
	for digit := range 9 {
		p.store(folded(digit), viable(p.load(folded(digit)), row, box))
	}
	p.stage("Keep the cells of those triads.")
	for digit := range 9 {
		triads := p.load(folded(digit))
		x := update(p, digit, func(band int, x *word) *word { return x.and(unfold(triads, column, band)) })
		p.store(folded(digit), fold(x, row))
	}

	p.stage("In a stack, a digit takes one column in each band, and each column once.")
	for digit := range 9 {
		p.store(folded(digit), viable(p.load(folded(digit)), row, column))
	}
	findPlaced(p)
	conclude(p)
}

// findPlaced applies the viable columns, and notes the hidden singles. By now, a
// digit's only place in a box or column is, or soon will be, its only one in a row.
func findPlaced(p *program) {
	for band := range 3 {
		p.stage("Keep the cells of those columns. A digit alone in a row is placed.")
		var all *word
		for digit := range 9 {
			x := p.load(places(band, digit)).and(unfold(p.load(folded(digit)), row, band))
			alone := aloneInRow(x)
			p.store(places(band, digit), x)
			p.store(placed(band, digit), alone)
			all = union(all, alone)
		}
		p.store(taken(band), all)
	}
}

// conclude clears the cells of placed digits, and reports each lane's state.
func conclude(p *program) {
	p.stage("A placed digit takes its cell from the others.")
	var wrong, settled, unsettled *word
	for band := range 3 {
		isTaken := p.load(taken(band))
		one, two := census(func(digit int) *word {
			x := p.load(places(band, digit)).andNot(isTaken).or(p.load(placed(band, digit)))
			p.store(places(band, digit), x)
			return x
		})
		wasOpen := p.load(open(band))
		p.store(open(band), two)

		// A cell that had one candidate must be placed by now. If it is not, its
		// digit is given twice in the row.
		sound := one.and(wasOpen.or(isTaken)).andNot(two.and(isTaken))
		wrong = union(wrong, p.constant(wholeBand).andNot(sound))
		settled = union(settled, wasOpen.andNot(two))
		unsettled = union(unsettled, two)
	}

	// A digit with no room in some band or stack has lost all of the first band,
	// or all of that stack.
	least := p.load(places(0, 0))
	for digit := 1; digit < 9; digit++ {
		least = least.min(p.load(places(0, digit)))
	}
	wrong = wrong.or(p.constant(1).andNot(least.nonzero()))

	p.store(restless, wrong.or(settled))
	p.reportZero("alive", wrong)
	p.reportZero("quiet", settled)
	p.reportZero("full", unsettled)
}

// update replaces each word of a digit by f of it.
func update(p *program, digit int, f func(band int, x *word) *word) (x bands) {
	for band := range x {
		x[band] = f(band, p.load(places(band, digit)))
		p.store(places(band, digit), x[band])
	}
	return x
}

// census returns the cells that allow at least one digit, and at least two.
func census(placesOf func(digit int) *word) (one, two *word) {
	for digit := range 9 {
		x := placesOf(digit)
		if one != nil {
			two = union(two, one.and(x))
		}
		one = union(one, x)
	}
	return one, two
}

// union adds x to a set, which is nil while empty.
func union(set, x *word) *word {
	if set == nil {
		return x
	}
	return set.or(x)
}

// rowsOf returns every row in which x has a cell. Adding ones to a row's first
// eight cells carries into the ninth if any is set.
func rowsOf(x *word) *word {
	eight := x.constant(wholeBand &^ lastColumn)
	last := x.and(eight).plus(eight).or(x).and(x.constant(lastColumn))
	return last.plus(last).minus(last.shift(-8))
}

// aloneInRow returns the cells of x that share their row with no other. An empty
// row spoils the result, but then the lane is lost anyway.
func aloneInRow(x *word) *word {
	others := x.and(x.minus(x.constant(firstColumn))) // each row without its lowest cell
	crowded := others.plus(x.constant(wholeBand &^ firstColumn)).and(x.constant(firstColumn << 9))
	return x.andNot(crowded.minus(crowded.shift(-9)))
}

// fold flattens each band's cube along a, and stacks the three squares into one
// cube, in which a counts the bands. One operation then serves all three.
func fold(x bands, a axis) *word {
	flat := func(band int) *word {
		from := func(i int) *word { return x[band].shift((band - i) * int(a)) }
		return from(0).or(from(1)).or(from(2))
	}
	return pick(a.plane(2), flat(2), pick(a.plane(1), flat(1), flat(0)))
}

// unfold takes one band's square from a folded cube, and repeats it along a.
func unfold(cube *word, a axis, band int) *word {
	square := cube.shift(-band * int(a)).and(cube.constant(a.plane(0)))
	return square.times(cube.constant(1 | 1<<a | 1<<(2*a)))
}

// viable reads m as three 3x3 matrices with the axes a and b, and returns the
// entries that can be part of a permutation: those whose 2x2 minor has a diagonal.
func viable(m *word, a, b axis) *word {
	next := rotate(m, a)
	diagonal := m.and(rotate(next, b)).or(next.and(rotate(m, b)))
	return rotate(rotate(diagonal, a), b)
}

// rotate gives each cell the value of its successor along a, cyclically. It
// leaves rubbish above the 27 cells, and ignores what it finds there.
func rotate(x *word, a axis) *word {
	return pick(a.plane(2), x.shift(2*int(a)), x.shift(-int(a)))
}

// pick returns x in the given cells and y elsewhere.
func pick(cells uint32, x, y *word) *word {
	mask := x.constant(cells)
	return x.and(mask).or(y.andNot(mask))
}
