package dlx_test

import (
	"context"
	"testing"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
)

// sudokuMatrix returns the textbook matrix with the givens of a grid required.
func sudokuMatrix(b *testing.B, grid string) *exactcover.Problem {
	s := new(sketch)
	for _, kind := range []string{"p", "r", "c", "b"} {
		s.primary = append(s.primary, numbered(kind, 81)...)
	}
	var givens []int
	for k := range 729 {
		cell, digit := k/9, k%9
		s.option("p%d r%d c%d b%d", cell, cell/9*9+digit, cell%9*9+digit, (cell/27*3+cell%9/3)*9+digit)
		if int(grid[cell]) == '1'+digit {
			givens = append(givens, k)
		}
	}
	p, err := s.problem().Require(givens...)
	if err != nil {
		b.Fatal(err)
	}
	return p
}

// Auto must cost no more to start than dancing links, and win on anything larger.
func BenchmarkCount(b *testing.B) {
	for _, test := range []struct {
		name string
		p    *exactcover.Problem
	}{
		{"queens4", queensProblem(4)},
		{"queens8", queensProblem(8)},
		{"queens11", queensProblem(11)},
		{"easy-sudoku", sudokuMatrix(b, "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")},
		{"hard-sudoku", sudokuMatrix(b, "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")},
	} {
		for _, engine := range []string{"auto", "dlx", "bits", "sparse"} {
			b.Run(test.name+"/"+engine, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := dlx.Count(context.Background(), test.p, dlx.Engine(engine)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
