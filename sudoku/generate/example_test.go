package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/generate"
)

func ExamplePuzzles() {
	request := generate.Request{Symmetry: generate.Rotate180, Difficulty: sudoku.Medium}
	for p, err := range generate.Puzzles(context.Background(), request, generate.Seed(1), generate.Limit(2)) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(p.Line(p.Givens()))
	}
	// Output:
	// 4..2.8.5...1.....88...9..3..548..2.....7.6.....6..257..4..2...59.....6...3.9.1..4
	// ......21.2.6..8..5.83..5.....1...75.6..5.7..1.72...4.....6..19.9..8..5.2.67......
}
