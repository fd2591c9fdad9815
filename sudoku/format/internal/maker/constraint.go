package maker

import (
	"encoding/json"
	"fmt"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/sudoku/meta"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// A constraint is all the clues of one tool. Each type uses a few of the fields.
// A key that is not here could change the meaning, and makes the rule an unknown one.
type constraint struct {
	Type                                     int
	ID, Name, Style, Disabled, SolverIgnored json.RawMessage

	Regions, Cells      []int
	Lines, Thermometers [][]int
	Groups              json.RawMessage // of cells for clones, and else of digits, as bits
	Cages               []struct {
		Cells []int
		Value meta.Text
	}
	BulbsWithArrows []struct {
		BulbCells []int
		Arrows    [][]int
	}
	Clues []clue

	Slow, SingleRegionTotals bool
	MinDifference            *int

	Negative                                            []int
	OverrideNegativeRatios, OverrideNegativeDifferences bool

	label string // for messages
}

// A clue stands on an edge, on a corner, or outside the grid.
type clue struct {
	Edge, Corner, OuterCell *int
	Value                   *int
	Digits                  []int
	Diagonal                int // 1 rises to the right, and -1 falls
}

// Places are numbered in reading order, from 0. With W columns, each row has W
// cells, W+1 corners and 2W edges; the grid with its ring of outer cells has W+2.

func (r *reader) failf(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

func (r *reader) cells(numbers []int) (cells []sudoku.Cell) {
	if len(numbers) > rule.MaxCells {
		r.failf("%w", text.TooMany("cells", "MaxCells", rule.MaxCells))
		return nil
	}
	for _, n := range numbers {
		cells = append(cells, r.place(&n, "cell", r.Height, r.Width))
	}
	return cells
}

// place returns the row and column of a number in a table.
func (r *reader) place(number *int, what string, rows, columns int) sudoku.Cell {
	switch {
	case number == nil:
		r.failf("a clue has no %s", what)
	case *number < 0 || *number >= rows*columns:
		r.failf("this grid has no %s %d", what, *number)
	default:
		return cell.At(*number, columns)
	}
	return sudoku.Cell{}
}

// An edge is two neighbors, in reading order.
type edge [2]sudoku.Cell

// edge counts the edges on the left of a row's cells, and then those below them.
func (r *reader) edge(c clue) edge {
	at := r.place(c.Edge, "edge", 2*r.Height, r.Width)
	below := at.Row%2 == 1
	if at.Row /= 2; below {
		return edge{at, at.Move(1, 0)}
	}
	return edge{at.Move(0, -1), at}
}

// corner returns the cells of the grid that touch a corner.
func (r *reader) corner(c clue) (cells []sudoku.Cell) {
	at := r.place(c.Corner, "corner", r.Height+1, r.Width+1)
	for _, near := range []sudoku.Cell{at.Move(-1, -1), at.Move(-1, 0), at.Move(0, -1), at} {
		if r.layout.Contains(near) {
			cells = append(cells, near)
		}
	}
	return cells
}

// outside returns an outer cell, and the way along its diagonal that leads into the grid.
func (r *reader) outside(c clue) (sudoku.Cell, rule.Direction) {
	at := r.place(c.OuterCell, "outer cell", r.Height+2, r.Width+2).Move(-1, -1)
	for _, d := range []rule.Direction{rule.UpLeft, rule.UpRight, rule.DownLeft, rule.DownRight} {
		if down, right := d.Step(); down*right == -c.Diagonal && r.layout.Contains(at.Move(down, right)) {
			return at, d
		}
	}
	return at, 0
}
