package tiling

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A Cell is a square, a cube, or a cell of another [Grid]. Flat shapes lie in layer 0.
type Cell struct{ Layer, Row, Column int }

func (c Cell) plus(d Cell) Cell { return Cell{c.Layer + d.Layer, c.Row + d.Row, c.Column + d.Column} }

func (c Cell) minus(d Cell) Cell { return Cell{c.Layer - d.Layer, c.Row - d.Row, c.Column - d.Column} }

// compareCells is reading order, layer by layer. Shifting a shape preserves it.
func compareCells(c, d Cell) int {
	return cmp.Or(cmp.Compare(c.Layer, d.Layer), cmp.Compare(c.Row, d.Row), cmp.Compare(c.Column, d.Column))
}

// A Shape is a set of cells, connected or not: a board or a piece.
type Shape []Cell

// Rectangle returns a flat shape without holes. See [Box].
func Rectangle(rows, columns int) Shape { return Box(rows, columns, 1) }

// Box returns a solid shape without holes. It is empty, which [Builder.Build] refuses,
// if a side is below 1 or it would have more than [MaxCells] cells.
func Box(rows, columns, layers int) Shape {
	if min(rows, columns, layers) < 1 || rows > MaxCells/columns/layers {
		return nil
	}
	s := make(Shape, rows*columns*layers)
	for i := range s {
		s[i] = Cell{i / columns / rows, i / columns % rows, i % columns}
	}
	return s
}

// Without returns the shape less some cells.
func (s Shape) Without(holes ...Cell) Shape {
	isHole := make(map[Cell]bool, len(holes))
	for _, c := range holes {
		isHole[c] = true
	}
	return slices.DeleteFunc(slices.Clone(s), func(c Cell) bool { return isHole[c] })
}

// bounds returns the least and the greatest coordinates of a shape with cells.
func (s Shape) bounds() (low, high Cell) {
	low, high = s[0], s[0]
	for _, c := range s {
		low = Cell{min(low.Layer, c.Layer), min(low.Row, c.Row), min(low.Column, c.Column)}
		high = Cell{max(high.Layer, c.Layer), max(high.Row, c.Row), max(high.Column, c.Column)}
	}
	return low, high
}

// extent returns the sides of the smallest box around the shape.
func (s Shape) extent() Cell {
	low, high := s.bounds()
	return high.minus(low).plus(Cell{1, 1, 1})
}

func (s Shape) sorted() Shape { return slices.SortedFunc(slices.Values(s), compareCells) }

func (s Shape) shifted(by Cell) Shape {
	image := make(Shape, len(s))
	for i, c := range s {
		image[i] = c.plus(by)
	}
	return image
}

func (s Shape) check() error {
	if len(s) == 0 || len(s) > MaxCells {
		return fmt.Errorf("a shape has 1 to %d cells (MaxCells), not %d", MaxCells, len(s))
	}
	low, high := s.bounds()
	if min(low.Layer, low.Row, low.Column) < 0 {
		return fmt.Errorf("layers, rows and columns count from 0, but the shape reaches %+v", low)
	}
	if max(high.Layer, high.Row, high.Column) >= MaxCells || (high.Layer+1)*(high.Row+1)*(high.Column+1) > MaxCells {
		return fmt.Errorf("with its holes the shape spans more than %d cells (MaxCells)", MaxCells)
	}
	if len(slices.Compact(s.sorted())) < len(s) {
		return errors.New("a shape lists a cell twice")
	}
	return nil
}
