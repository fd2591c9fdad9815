package input

import (
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/sudoku"
)

// A Run is a stretch of classic 9x9 puzzles on consecutive lines, as plain
// arrays. One of Givens and Marks is empty. The zero value is ready to read into.
type Run struct {
	Givens []sudoku.Digits81
	Marks  []sudoku.Marks81

	// Those of the first puzzle, as in a Problem.
	Input       string
	Index, Line int
}

// NextRun reads into r as many of the next problems as are bare lines that have
// arrived already, up to most, and reports whether there were any. It never waits,
// and once r has been used it allocates nothing.
func (s *Source) NextRun(r *Run, most int) bool {
	if s.puzzles == nil || s.settings.Problem > 0 || s.settings.changesProblems() {
		return false
	}
	r.Givens, r.Marks = fill(r.Givens, most, s.puzzles.Plain), r.Marks[:0]
	if len(r.Givens) == 0 {
		const givensLinesPerMarksLine = 9
		r.Marks = fill(r.Marks, most/givensLinesPerMarksLine+1, s.puzzles.PlainMarks)
	}
	r.Input, r.Index, r.Line = s.name, s.index+1, s.puzzles.Line()-r.Len()+1
	s.index += r.Len()
	return r.Len() > 0
}

// fill lets read fill up to n elements of a buffer, and returns those.
func fill[T any](buffer []T, n int, read func([]T) int) []T {
	if cap(buffer) < n {
		buffer = make([]T, n)
	}
	return buffer[:read(buffer[:n])]
}

// Len returns the number of puzzles.
func (r *Run) Len() int { return len(r.Givens) + len(r.Marks) }

// Problem returns puzzle i as [Source.Next] would have.
func (r *Run) Problem(i int) *Problem {
	p := &Problem{Input: r.Input, Index: r.Index + i, Line: r.Line + i, Kind: kind.Sudoku}
	layout, err := sudoku.Standard(9)
	if p.Err = err; err != nil {
		return p
	}
	b := sudoku.NewBuilder(layout)
	for cell := range layout.NumCells() {
		if len(r.Marks) > 0 {
			b.Allow(layout.Cell(cell), markedDigits(r.Marks[i][cell])...)
		} else if digit := r.Givens[i][cell]; digit != 0 {
			b.Given(layout.Cell(cell), int(digit))
		}
	}
	puzzle, err := b.Build()
	if p.Err = err; err == nil {
		p.Instance = kind.OfSudoku(puzzle)
	}
	return p
}

func markedDigits(mark uint16) []int {
	digits := make([]int, 0, 9)
	for d := range 9 {
		if mark>>d&1 != 0 {
			digits = append(digits, d+1)
		}
	}
	return digits
}
