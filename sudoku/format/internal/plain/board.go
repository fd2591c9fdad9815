package plain

import (
	"slices"
	"strings"

	"github.com/xsolve/xsolve/sudoku"
)

// start picks the layout for a board with the given side, and fills in the grid.
func (g Grid) start(side int, regions string) (*sudoku.Builder, error) {
	layout, err := sudoku.Standard(side)
	if regions != "" {
		layout, err = Jigsaw(side, strings.Split(regions, ""))
	} else if cells, ok := samuraiCells(g.Cells); ok {
		layout, g.Cells = sudoku.Samurai(), cells
	}
	if err != nil {
		return nil, err
	}
	b := sudoku.NewBuilder(layout)
	return b, g.Fill(b, layout)
}

// Jigsaw returns the layout in which cells with the same name form a region. A dot is in none.
func Jigsaw(size int, names []string) (*sudoku.Layout, error) {
	return sudoku.Jigsaw(size, Labels(names))
}

// Labels numbers the regions that each cell names. A dot is in none.
func Labels(names []string) []int {
	regions := make([]int, len(names))
	for i, name := range names {
		if regions[i] = slices.Index(names, name); name == "." {
			regions[i] = -1
		}
	}
	return regions
}

// samuraiCells returns the cells on a samurai board, if that is what cells are:
// either those alone, or a 21x21 square of small digits that is blank off the board.
func samuraiCells(cells []string) ([]string, bool) {
	samurai := sudoku.Samurai()
	side := samurai.Rows()
	if len(cells) != side*side {
		return cells, len(cells) == samurai.NumCells()
	}
	var onBoard []string
	large := 0
	for i, cell := range cells {
		if isFilled(cell) && (len(cell) > 1 || !isNumber(cell)) {
			large++
		}
		if samurai.Contains(sudoku.Cell{Row: i / side, Column: i % side}) {
			onBoard = append(onBoard, cell)
		} else if isFilled(cell) {
			return nil, false
		}
	}
	return onBoard, large <= 2 // a slip of the finger, to be reported as one
}

// Spread places the cells of one row of text on row r of a board. The text may
// have a blank for each position off the board, or for those before its last cell, or for none.
// The result has one cell for each column.
func Spread(cells []string, layout *sudoku.Layout, r int) ([]string, bool) {
	var columns []int
	for c := range layout.Columns() {
		if layout.Contains(sudoku.Cell{Row: r, Column: c}) {
			columns = append(columns, c)
		}
	}
	spread := make([]string, layout.Columns())
	if len(cells) == len(columns) {
		for i, c := range columns {
			spread[c] = cells[i]
		}
		return spread, true
	}
	if len(cells) != len(spread) && (len(columns) == 0 || len(cells) != columns[len(columns)-1]+1) {
		return nil, false
	}
	copy(spread, cells)
	for c, cell := range spread {
		if isFilled(cell) && !slices.Contains(columns, c) {
			return nil, false
		}
	}
	return spread, true
}

// Row cuts a line that is known to be a row of a grid into cells. Borders and blank lines have none.
func Row(text string) (cells []string, packed bool) {
	l := classify(0, text)
	if l.kind == gap || l.kind == ornament || l.kind == ruler {
		return nil, false
	}
	l.split()
	return l.cells, l.packed
}
