// Lanes writes the assembly of package sudoku/internal/lanes.
//
// Start reading at sweep.go and fork.go, which state propagation and guessing
// once, as arithmetic on words. program.go records that arithmetic, and emit.go
// turns the record into AVX-512 or AVX2. load.go reads puzzles into boards.
package main

import "github.com/mmcloughlin/avo/build"

func main() {
	build.ConstraintExpr("!purego")
	for _, set := range []isa{avx512{}, avx2{}} {
		function(set, "sweep", "(alive, quiet, full uint32)", sweep)
		function(set, "fork", "", fork)
	}
	setDigits()
	setMarks()
	build.Generate()
}
