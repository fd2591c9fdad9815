package sudoku

import (
	"fmt"
	"slices"
)

// This file holds what a setter states beside the clues. None of it bears on the solutions.

// Instructions returns the rules as the setter wrote them for solvers, or "".
func (p *Puzzle) Instructions() string { return p.instructions }

// StatedSolution returns the solution that came with the puzzle, or nil. It is a
// claim and no clue: it may break the rules, and may have blanks.
func (p *Puzzle) StatedSolution() []int { return slices.Clone(p.stated) }

// Instructions sets the rules as they are written for solvers.
func (b *Builder) Instructions(prose string) { b.puzzle.instructions = prose }

// StatedSolution sets the solution that goes with the puzzle: a digit, or the
// layout's Blank, for each cell in reading order. Nil removes it.
func (b *Builder) StatedSolution(digits []int) {
	if b.puzzle.stated = slices.Clone(digits); digits == nil || b.err != nil {
		return
	}
	l := b.puzzle.layout
	if len(digits) != l.NumCells() {
		b.err = fmt.Errorf("the grid has %d cells, but the solution has %d digits", l.NumCells(), len(digits))
	}
	for i, d := range digits {
		if b.err == nil && d != l.Blank() {
			b.locate(l.cells[i], d)
		}
	}
}
