package yaml

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// parseRun reads a cell, or the corners of a path: r1c1-r1c3-r3c3. Only a line
// may run along a diagonal, since in a set of cells that looks like a rectangle.
func parseRun(s string, form spec.Shape) (cells []sudoku.Cell, err error) {
	for name := range strings.SplitSeq(s, "-") {
		if name == "" {
			return nil, errors.New("a path has no spaces round its dashes, as in r1c1-r1c4")
		}
		to, err := cell.Parse(name)
		if err != nil {
			return nil, err
		}
		if cells == nil {
			cells = append(cells, to)
		}
		from := cells[len(cells)-1]
		if isSet(form) && from.Row != to.Row && from.Column != to.Column {
			return nil, cornersError{from, to}
		}
		between, straight := walk(from, to)
		if !straight {
			return nil, fmt.Errorf("%v and %v are not in one row, column or diagonal", from, to)
		}
		if cells = append(cells, between[1:]...); len(cells) > rule.MaxCells {
			break
		}
	}
	return cells, nil
}

// walk returns the cells from one to another, if those share a row, a column or a diagonal.
func walk(from, to sudoku.Cell) (path cells, straight bool) {
	down, right := to.Row-from.Row, to.Column-from.Column
	if down != 0 && right != 0 && down != right && down != -right {
		return nil, false
	}
	path, steps := cells{from}, max(down, -down, right, -right)
	for i := 1; i <= steps; i++ {
		path = append(path, from.Move(i*down/steps, i*right/steps))
	}
	return path, true
}

// A cornersError refuses a run between opposite corners of a rectangle, and
// spells out what it may have meant.
type cornersError struct{ from, to sudoku.Cell }

func (e cornersError) Error() string {
	starts, _ := walk(e.from, sudoku.Cell{Row: e.to.Row, Column: e.from.Column})
	rows := spell(starts, func(c sudoku.Cell) string { return fmt.Sprintf("%v-%v", c, c.Move(0, e.to.Column-c.Column)) })
	diagonal, straight := walk(e.from, e.to)
	if !straight {
		return fmt.Sprintf("%v and %v are not in one row or column: write a rectangle row by row, as %q", e.from, e.to, rows)
	}
	return fmt.Sprintf("%v-%v could be a rectangle or a diagonal: write the rectangle row by row, as %q, or the diagonal cell by cell, as %q",
		e.from, e.to, rows, spell(diagonal, sudoku.Cell.String))
}

// spell joins a word for each cell, and leaves out the middle of a long list.
func spell(list cells, word func(sudoku.Cell) string) string {
	const most = 5
	var parts []string
	for _, c := range list {
		parts = append(parts, word(c))
	}
	if len(parts) > most {
		parts = slices.Replace(parts, 2, len(parts)-1, "...")
	}
	return strings.Join(parts, " ")
}
