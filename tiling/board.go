package tiling

import (
	"fmt"
	"slices"
)

// A board numbers its cells in reading order.
type board struct {
	cells figure
	size  Cell    // one more than the greatest coordinates
	index []int32 // by position in that box: the cell's number, or none
	left  int     // the column that names call the first
}

const none = -1

func newBoard(g Grid, sorted figure) board {
	low, high := sorted.shape().bounds()
	b := board{cells: sorted, size: high.plus(Cell{1, 1, 1})}
	if g != Square {
		b.left = low.Column
	}
	b.index = slices.Repeat([]int32{none}, b.size.Layer*b.size.Row*b.size.Column)
	for i, c := range sorted {
		b.index[b.position(c.Cell)] = int32(i)
	}
	return b
}

func (b *board) position(c Cell) int { return (c.Layer*b.size.Row+c.Row)*b.size.Column + c.Column }

// spans reports whether c lies in the board's box, as a cell or as a hole.
func (b *board) spans(c Cell) bool {
	return min(c.Layer, c.Row, c.Column) >= 0 && c.Layer < b.size.Layer && c.Row < b.size.Row && c.Column < b.size.Column
}

// find returns the number of a cell in the board's box, or none for a hole.
func (b *board) find(c Cell) int32 { return b.index[b.position(c)] }

// markAt returns the mark of any cell; off the board there is none.
func (b *board) markAt(c Cell) mark {
	if !b.spans(c) || b.find(c) == none {
		return mark{}
	}
	return b.cells[b.find(c)].mark
}

func (b *board) name(c Cell) string {
	if b.size.Layer > 1 {
		return fmt.Sprintf("l%dr%dc%d", c.Layer+1, c.Row+1, c.Column+1)
	}
	return fmt.Sprintf("r%dc%d", c.Row+1, c.Column-b.left+1)
}
