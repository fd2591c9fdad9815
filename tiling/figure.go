package tiling

import (
	"encoding/binary"
	"slices"
)

// A figure is a shape whose cells have marks, which a motion carries along.
type figure []markedCell

type markedCell struct {
	Cell
	mark
}

// A mark is what sets a cell of the board, or of a piece, apart.
type mark struct {
	color    int32 // the position in the palette; 0 is none
	optional bool  // the cell may stay empty
}

func figureOf(s Shape, marks map[Cell]mark) figure {
	f := make(figure, len(s))
	for i, c := range s {
		f[i] = markedCell{c, marks[c]}
	}
	return f
}

func (f figure) shape() Shape {
	s := make(Shape, len(f))
	for i, c := range f {
		s[i] = c.Cell
	}
	return s
}

// moved returns the image of the figure in its normal form: sorted, and shifted
// so that its first cell is at the origin, or beside it if that is a triangle that points down.
func (f figure) moved(m motion) figure {
	image := make(figure, len(f))
	for i, c := range f {
		image[i] = markedCell{m.apply(c.Cell), c.mark}
	}
	slices.SortFunc(image, func(c, d markedCell) int { return compareCells(c.Cell, d.Cell) })
	shift := m.grid.toOrigin(image[0].Cell)
	for i, c := range image {
		image[i].Cell = c.plus(shift)
	}
	return image
}

// firstUnder returns the cell whose image under m comes first in reading order.
func (f figure) firstUnder(m motion) Cell {
	return slices.MinFunc(f, func(c, d markedCell) int { return compareCells(m.apply(c.Cell), m.apply(d.Cell)) }).Cell
}

// key is equal for equal pieces in normal form.
func (f figure) key() string {
	var key []byte
	for _, c := range f {
		for _, x := range [...]int{c.Layer, c.Row, c.Column, int(c.color)} {
			key = binary.AppendVarint(key, int64(x))
		}
	}
	return string(key)
}

// orientations returns the different images of the figure, in normal form.
func (f figure) orientations(motions []motion) []figure {
	var images []figure
	for _, m := range motions {
		image := f.moved(m)
		if !slices.ContainsFunc(images, func(seen figure) bool { return slices.Equal(seen, image) }) {
			images = append(images, image)
		}
	}
	return images
}

// freeKey is equal for pieces that the motions, a group, carry onto each other.
func (f figure) freeKey(motions []motion) string {
	least := f.moved(motions[0]).key()
	for _, m := range motions[1:] {
		least = min(least, f.moved(m).key())
	}
	return least
}
