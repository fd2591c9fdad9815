package iss

// The types that speak of the rows, columns and boxes of a grid with digits to spare.

import (
	"slices"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// lines returns the rows and the columns.
func (r *reader) lines() (rows, columns [][]sudoku.Cell) {
	s := r.shape
	if s.Repeats {
		r.failf("this rule needs a grid of the type Sudoku")
	}
	rows, columns = make([][]sudoku.Cell, s.Rows), make([][]sudoku.Cell, s.Columns)
	for i := range s.Rows * s.Columns {
		c := cell.At(i, s.Columns)
		rows[c.Row], columns[c.Column] = append(rows[c.Row], c), append(columns[c.Column], c)
	}
	return rows, columns
}

// regionSameValues gives the largest of the rows, columns, boxes and pieces the same digits.
func (r *reader) regionSameValues() {
	rows, columns := r.lines()
	houses := slices.Concat(r.layout.Regions(), rows, columns)
	if !r.noBoxes {
		houses = append(houses, cell.Groups(r.pieces(), r.shape.Columns)...)
	}
	most := len(slices.MaxFunc(houses, func(a, b []sudoku.Cell) int { return len(a) - len(b) }))
	if most < r.numDigits() {
		r.sameDigits(slices.DeleteFunc(houses, func(cells []sudoku.Cell) bool { return len(cells) < most }))
	}
}

// lackingNames name the extra cells for what the rows, the columns and the boxes lack.
var lackingNames = [3]string{"DGC", "DGR", "DGB"}

// zeroName names an extra cell that holds 0. With it, the digits that are lacking make a full house.
const zeroName = "DGZ"

// doppelganger has the digits 0 to N on a grid of side N. Each row, column and box lacks a digit
// other than 0, and no two of one kind the same. The three that meet at a 0 lack different digits.
func (r *reader) doppelganger() {
	s := r.shape
	if s.Rows < 2 || s.Rows != s.Columns || s.Lowest != 0 || s.Highest != s.Rows || r.inRegion() != s.Rows {
		r.failf("this rule needs a grid of side N with the digits 0 to N, and regions of N cells")
		return
	}
	var positive []int
	for digit := range s.Highest {
		positive = append(positive, digit+1)
	}
	rows, columns := r.lines()
	families := [][][]sudoku.Cell{rows, columns}
	if !r.noBoxes {
		families = append(families, r.layout.Regions())
	}
	zero := r.layout.Cell(r.variables[zeroName])
	r.allow(zero, []int{0})
	meeting := make(map[sudoku.Cell][]sudoku.Cell)
	for family, houses := range families {
		lacking := r.layout.Cells()[r.variables[lackingNames[family]+"1"]:][:len(houses)]
		r.add(rule.ExtraRegion{Cells: append(slices.Clip(lacking), zero)})
		for k, house := range houses {
			r.add(rule.ExtraRegion{Cells: append(slices.Clip(house), lacking[k])})
			for _, c := range house {
				meeting[c] = append(meeting[c], lacking[k])
			}
		}
	}
	for _, c := range slices.Concat(rows...) {
		r.add(rule.Or{Rules: []sudoku.Rule{rule.OneOf{Cell: c, Digits: positive}, rule.ExtraRegion{Cells: meeting[c]}}})
	}
}
