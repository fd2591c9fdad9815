package lanes

import (
	"encoding/binary"
	"math/bits"
)

// The representation is that of JCZSolve, by zhouyundong, champagne and
// JasonLion of the Enjoy Sudoku forum. A band is three rows, and a set of its
// cells is a word of 27 bits, in reading order:
//
//	 0  1  2 |  3  4  5 |  6  7  8
//	 9 10 11 | 12 13 14 | 15 16 17
//	18 19 20 | 21 22 23 | 24 25 26
//
// In octal, each figure of such a word is a triad: the three cells that a row
// shares with a box.
const (
	wholeBand   = 0o777_777_777
	firstRow    = 0o000_000_777
	firstBox    = 0o007_007_007
	firstColumn = 0o001_001_001
)

// Digits holds a grid's cells in reading order: 1 to 9, or 0 for a blank.
type Digits = [81]uint8

// Marks holds each cell's candidates in reading order: bit d-1 allows digit d.
type Marks = [81]uint16

// cells is a set of cells, one word for each band.
type cells [3]uint32

// A board is a node of the search: board[band][d] holds the cells of the band
// where digit d+1 may still go.
type board [3][9]uint32

// setDigits makes b allow each given in its cell, and everything in a blank.
func (b *board) setDigits(givens *Digits) {
	for band := range b {
		var holds [16]uint32
		for cell, digit := range givens[27*band:][:27] {
			holds[digit&15] |= 1 << (cell & 31)
		}
		for d := range b[band] {
			b[band][d] = holds[d+1] | holds[0]
		}
	}
}

// setMarks makes b allow exactly the marks.
func (b *board) setMarks(marks *Marks) {
	for band := range b {
		b[band] = [9]uint32{}
		for row := range 3 {
			// Byte d of the sum gathers bit d of the row's first eight marks.
			nine := marks[27*band+9*row:][:9]
			var sum uint64
			var nines uint32
			for column, mark := range nine[:8] {
				sum |= byteOfBit[uint8(mark)] << column
				nines |= uint32(mark>>8&1) << column
			}
			for d := range b[band] {
				eight := nines
				if d < 8 {
					eight = uint32(uint8(sum >> (8 * d)))
				}
				b[band][d] |= (eight | uint32(nine[8]>>d&1)<<8) << (9 * row)
			}
		}
	}
}

// digits writes out a solved board.
func (b *board) digits(out *Digits) {
	var padded [88]uint8
	for band := range b {
		// These are the cells whose digit has each of its four bits.
		w := &b[band]
		ones := w[0] | w[2] | w[4] | w[6] | w[8]
		twos := w[1] | w[2] | w[5] | w[6]
		fours := w[3] | w[4] | w[5] | w[6]
		eights := w[7] | w[8]
		to := (*[32]uint8)(padded[27*band:])
		write := func(cell int) {
			binary.LittleEndian.PutUint64(to[cell:], byteOfBit[uint8(ones>>cell)]+2*byteOfBit[uint8(twos>>cell)]+
				4*byteOfBit[uint8(fours>>cell)]+8*byteOfBit[uint8(eights>>cell)])
		}
		write(0)
		write(8)
		write(16)
		write(24)
	}
	*out = Digits(padded[:81])
}

// candidates returns the digits that a cell allows, as a mark.
func (b *board) candidates(band, cell int) uint32 {
	w, c := &b[band], uint(cell)&31
	return w[0]>>c&1 | w[1]>>c&1<<1 | w[2]>>c&1<<2 | w[3]>>c&1<<3 | w[4]>>c&1<<4 |
		w[5]>>c&1<<5 | w[6]>>c&1<<6 | w[7]>>c&1<<7 | w[8]>>c&1<<8
}

// byCandidateCount returns the cells of a band with at least one, two and three
// candidates.
func byCandidateCount(w *[9]uint32) (one, two, three uint32) {
	add := func(x uint32) {
		three |= two & x
		two |= one & x
		one |= x
	}
	add(w[0])
	add(w[1])
	add(w[2])
	add(w[3])
	add(w[4])
	add(w[5])
	add(w[6])
	add(w[7])
	add(w[8])
	return one, two, three
}

// lowest returns the position of the lowest bit of x.
func lowest(x uint32) int { return bits.TrailingZeros32(x) }
