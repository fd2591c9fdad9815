// Lanes writes the assembly of package sudoku/internal/lanes.
//
// Start reading at sweep.go, which states the propagation once, as arithmetic on
// words. program.go records that arithmetic, and emit.go turns the record into
// AVX-512 or AVX2. load.go reads puzzles into boards.
package main

import "github.com/mmcloughlin/avo/build"

func main() {
	build.ConstraintExpr("!purego")
	sweepFunction(avx512{}, "sweepAVX512", "func(b *uint32) (alive, quiet, full uint32)")
	sweepFunction(avx2{}, "sweepAVX2", "func(b *uint32, first int) (alive, quiet, full uint32)")
	setDigits()
	setMarks()
	build.Generate()
}
