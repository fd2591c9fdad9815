package tiling

// The geometry of the three grids.
//
// On every grid a cell's row and column are those of its character in a drawing:
//
//	###      # # #      ^v^v^
//	###       # # #     v^v^v
//
// So hexagons stand only where the row and the column add up to an even number, and
// that is where triangles point up. A shift must keep the parity of that sum.

import (
	"errors"
	"fmt"
	"slices"
)

// A Grid is the way that the plane is cut into cells.
type Grid int

const (
	// Square has squares, or cubes in a puzzle with layers.
	Square Grid = iota
	// Hexagonal has rows of hexagons. Columns count half cells, so neighbors in
	// a row are two columns apart, and a cell's row and column have an even sum.
	Hexagonal
	// Triangular has rows of triangles. A cell points up if its row and column
	// have an even sum, and otherwise down.
	Triangular
)

var gridNames = [...]string{Square: "square", Hexagonal: "hexagonal", Triangular: "triangular"}

// String returns the grid's name in a file.
func (g Grid) String() string {
	if g < Square || g > Triangular {
		return fmt.Sprintf("Grid(%d)", int(g))
	}
	return gridNames[g]
}

// Neighbors returns the cells of c's layer that share a side with it.
func (g Grid) Neighbors(c Cell) Shape {
	steps := Shape{{Row: 1}, {Row: -1}, {Column: 1}, {Column: -1}}
	switch g {
	case Hexagonal:
		steps = Shape{{0, 1, 1}, {0, 1, -1}, {0, -1, 1}, {0, -1, -1}, {Column: 2}, {Column: -2}}
	case Triangular:
		steps = Shape{{Row: 1 - 2*g.parity(c)}, {Column: 1}, {Column: -1}}
	}
	return steps.shifted(c)
}

// Parallelogram returns the shape with sides of the given lengths: a rectangle, or rows of
// hexagons or of pairs of triangles that each start half a side further right. See [Box].
func (g Grid) Parallelogram(rows, columns int) Shape {
	var s Shape
	for _, c := range Rectangle(rows, columns) {
		switch first := (Cell{Row: c.Row, Column: c.Row + 2*c.Column}); g {
		case Hexagonal:
			s = append(s, first)
		case Triangular:
			s = append(s, first.plus(Cell{Column: 1}), first.plus(Cell{Column: 2}))
		default:
			s = append(s, c)
		}
	}
	return s
}

// parity is 0 for the shifts that carry the grid onto itself, and otherwise 1.
func (g Grid) parity(c Cell) int {
	if g == Square {
		return 0
	}
	return (c.Row + c.Column) & 1
}

// toOrigin returns the shift that takes c to the origin or, if only the next
// column has a cell like it, there.
func (g Grid) toOrigin(c Cell) Cell { return Cell{Column: g.parity(c)}.minus(c) }

// inCorner shifts a shape as near to the origin as it goes.
func (g Grid) inCorner(s Shape) Shape {
	low, _ := s.bounds()
	return s.sorted().shifted(g.toOrigin(low))
}

// center returns the middle of a cell, in coordinates on which motions are linear.
// Off the square grid they count thirds of a row.
func (g Grid) center(c Cell) [3]int {
	switch g {
	case Hexagonal:
		c.Row *= 3
	case Triangular:
		c.Row = 3*c.Row + 2 - g.parity(c)
	}
	return [3]int{c.Layer, c.Row, c.Column}
}

// cellAt reverses center.
func (g Grid) cellAt(x [3]int) Cell {
	if g != Square {
		x[1] = (x[1] - (x[1]%3+3)%3) / 3
	}
	return Cell{x[0], x[1], x[2]}
}

// check returns an error unless s is a shape on the grid.
func (g Grid) check(s Shape) error {
	switch {
	case g < Square || g > Triangular:
		return fmt.Errorf("unknown grid %d", int(g))
	case g != Square && slices.ContainsFunc(s, func(c Cell) bool { return c.Layer != 0 }):
		return fmt.Errorf("a shape on the %v grid is flat, and cannot have layers", g)
	case g == Hexagonal && slices.ContainsFunc(s, func(c Cell) bool { return g.parity(c) != 0 }):
		return errors.New("on the hexagonal grid a cell's row and column must have an even sum")
	}
	return s.check()
}
