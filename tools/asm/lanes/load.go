package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A puzzle arrives cell by cell, and a board is digit by digit. These functions
// turn one into the other with VPMOVMSKB, which gathers the top bits of 32 bytes.
// AVX2 is wide enough for a band, so both kernels use them.

// window returns the first of 32 cells that take in a band and stay in the grid.
func window(band int) int { return min(27*band, 81-32) }

// storePlaces writes the top bits of a band's window to one word of the board.
func storePlaces(bytes, board reg.Register, band, digit int) {
	bits := build.GP32()
	build.VPMOVMSKB(bytes, bits)
	if before := 27*band - window(band); before > 0 {
		build.SHRL(operand.U8(before), bits)
	} else {
		build.ANDL(operand.U32(wholeBand), bits)
	}
	build.MOVL(bits, operand.Mem{Base: board, Disp: 4 * (9*band + digit)})
}

// setDigits writes the function that reads givens.
func setDigits() {
	build.TEXT("setDigitsAVX2", attr.NOSPLIT, "func(b *uint32, givens *uint8)")
	board, givens := pointer("b"), pointer("givens")
	for band := range 3 {
		build.Commentf("Band %d: count the cells down; each reaches 0 at its digit.", band)
		cells, zero, minusOne, blank := build.YMM(), build.YMM(), build.YMM(), build.YMM()
		build.VMOVDQU(operand.Mem{Base: givens, Disp: window(band)}, cells)
		build.VPXOR(cells, cells, zero)
		build.VPCMPEQB(cells, cells, minusOne)
		build.VPCMPEQB(cells, zero, blank)
		for digit := range 9 {
			allowed := build.YMM()
			build.VPADDB(minusOne, cells, cells)
			build.VPCMPEQB(cells, zero, allowed)
			build.VPOR(blank, allowed, allowed)
			storePlaces(allowed, board, band, digit)
		}
	}
	build.VZEROUPPER()
	build.RET()
}

// setMarks writes the function that reads pencil marks.
func setMarks() {
	build.TEXT("setMarksAVX2", attr.NOSPLIT, "func(b *uint32, marks *uint16)")
	board, marks := pointer("b"), pointer("marks")
	for band := range 3 {
		build.Commentf("Band %d: move each digit's bit to the sign, which packing keeps.", band)
		low, high := build.YMM(), build.YMM()
		build.VMOVDQU(operand.Mem{Base: marks, Disp: 2 * window(band)}, low)
		build.VMOVDQU(operand.Mem{Base: marks, Disp: 2*window(band) + 32}, high)
		for digit := range 9 {
			allowed, rest := build.YMM(), build.YMM()
			build.VPSLLW(operand.U8(15-digit), low, allowed)
			build.VPSLLW(operand.U8(15-digit), high, rest)
			build.VPACKSSWB(rest, allowed, allowed)
			build.VPERMQ(operand.U8(0b11_01_10_00), allowed, allowed) // packing interleaves the halves
			storePlaces(allowed, board, band, digit)
		}
	}
	build.VZEROUPPER()
	build.RET()
}
