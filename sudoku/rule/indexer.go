package rule

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/sudoku"
)

// ColumnIndexer is the "159" rule: digit v in row r and column c puts c in column v of row r.
type ColumnIndexer struct {
	Cell sudoku.Cell
}

func (r ColumnIndexer) String() string { return describe("column indexer", r.Cell) }

func (r ColumnIndexer) house(b *sudoku.Board) []sudoku.Cell {
	return rectangle(sudoku.Cell{Row: r.Cell.Row}, 1, b.Size())
}

// Conditions implements sudoku.Rule.
func (r ColumnIndexer) Conditions(b *sudoku.Board) ([]sudoku.Condition, error) {
	return indexConditions(b, r.Cell, r.house(b))
}

// Lower implements sudoku.Rule.
func (r ColumnIndexer) Lower(m *sudoku.Model) { lowerIndex(m, r.Cell, r.house(m.Board)) }

// RowIndexer says that digit v in row r and column c puts r in row v of column c.
type RowIndexer struct {
	Cell sudoku.Cell
}

func (r RowIndexer) String() string { return describe("row indexer", r.Cell) }

func (r RowIndexer) house(b *sudoku.Board) []sudoku.Cell {
	return rectangle(sudoku.Cell{Column: r.Cell.Column}, b.Size(), 1)
}

// Conditions implements sudoku.Rule.
func (r RowIndexer) Conditions(b *sudoku.Board) ([]sudoku.Condition, error) {
	return indexConditions(b, r.Cell, r.house(b))
}

// Lower implements sudoku.Rule.
func (r RowIndexer) Lower(m *sudoku.Model) { lowerIndex(m, r.Cell, r.house(m.Board)) }

// BoxIndexer says that digit v at position p of a region, in reading order, puts p at its position v.
type BoxIndexer struct {
	Cell sudoku.Cell
}

func (r BoxIndexer) String() string { return describe("box indexer", r.Cell) }

func (r BoxIndexer) house(b *sudoku.Board) []sudoku.Cell { return b.Regions()[b.Region(r.Cell)] }

// Conditions implements sudoku.Rule.
func (r BoxIndexer) Conditions(b *sudoku.Board) ([]sudoku.Condition, error) {
	if b.Region(r.Cell) < 0 {
		return nil, cmp.Or(checkCells(b, 1, r.Cell), fmt.Errorf("%v is in no region", r.Cell))
	}
	return indexConditions(b, r.Cell, r.house(b))
}

// Lower implements sudoku.Rule.
func (r BoxIndexer) Lower(m *sudoku.Model) { lowerIndex(m, r.Cell, r.house(m.Board)) }

// indexConditions says that if the indexer points at a cell of its house, that cell points back.
func indexConditions(b *sudoku.Board, indexer sudoku.Cell, house []sudoku.Cell) ([]sudoku.Condition, error) {
	position := slices.Index(house, indexer) + 1
	var conditions []sudoku.Condition
	for k, c := range house {
		holds := func(index, digit int) bool { return index != k+1 || digit == position }
		conditions = append(conditions, pairwise(holds, pair{indexer, c})...)
	}
	return conditions, cmp.Or(checkSingle(b), checkCells(b, 1, indexer))
}

// lowerIndex adds the converse too, which follows since a house holds each digit once.
func lowerIndex(m *sudoku.Model, indexer sudoku.Cell, house []sudoku.Cell) {
	position := slices.Index(house, indexer) + 1
	for k, c := range house {
		if c != indexer {
			relate(m, func(index, digit int) bool { return (index == k+1) == (digit == position) }, pair{indexer, c})
		}
	}
}
