package sudoku

import (
	"strconv"
	"strings"
)

// A Cell is a position on the board, counted from 0 with row 0 at the top.
// Clues outside the grid stand in row or column -1, or one past the last.
type Cell struct {
	Row, Column int
}

// String names the cell as solvers do, counting from 1: "r1c2".
func (c Cell) String() string {
	return "r" + strconv.Itoa(c.Row+1) + "c" + strconv.Itoa(c.Column+1)
}

// Move returns the cell that lies the given numbers of rows down and columns to the right.
func (c Cell) Move(down, right int) Cell {
	return Cell{c.Row + down, c.Column + right}
}

// holding labels a cell with a digit in it: "r1c2=9".
func (c Cell) holding(digit int) string {
	return c.String() + "=" + strconv.Itoa(digit)
}

// labelDigits labels each cell with its digit: "r1c1=4 r1c2=9".
func labelDigits(cells []Cell, digits []int) string {
	labels := make([]string, len(cells))
	for i, c := range cells {
		labels[i] = c.holding(digits[i])
	}
	return strings.Join(labels, " ")
}
