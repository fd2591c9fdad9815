package main

// A slot is the number of a vector in the block of package lanes.
type slot int

// vectorBytes is the size of a slot: sixteen lanes, under either instruction set.
const vectorBytes = 64

// The slots that Go reads and writes: the current board of every lane, and the
// branch that a fork has postponed.
func places(band, digit int) slot { return slot(9*band + digit) }
func rest(band, digit int) slot   { return slot(27 + 9*band + digit) }

// What a sweep leaves for a fork: the cells with two candidates or more, and a
// word that is 0 only in lanes that neither died nor moved.
func open(band int) slot { return slot(54 + band) }

const restless slot = 57

// The sweep's own slots. It borrows rest, which Go has read by then.
func placed(band, digit int) slot { return rest(band, digit) }
func folded(digit int) slot       { return slot(58 + digit) }
func taken(band int) slot         { return slot(67 + band) }

// The fork's own slots, one for each bit of a number.
const sizeBits, scoreBits = 4, 5

func size(band, bit int) slot         { return slot(58 + sizeBits*band + bit) }
func score(band, bit int) slot        { return slot(70 + scoreBits*band + bit) }
func openInColumn(band, bit int) slot { return slot(85 + 2*band + bit) }
