package tiling

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/xsolve/xsolve/internal/base/text"
)

// ParseShape reads a drawing: one row a line, "#" for a cell and "." for a
// hole, with an empty line between layers. Any one letter, or "*", may stand
// for "#". A fault is an [*InputError].
func ParseShape(art string) (Shape, error) { return Square.ParseShape(art) }

// ParseShape is [ParseShape] on any grid. Hexagons have a space or a dot between
// them, and stand between those of the row above. Triangles may be written
// "^" and "v"; if none is, the drawing's top left corner points up.
func (g Grid) ParseShape(art string) (Shape, error) {
	d, err := g.parse(art, "", func(row, column int, format string, args ...any) error {
		return text.Errorf(row+1, column+1, format, args...)
	})
	return d.cells, err
}

// optionalSign is how a drawing writes a cell that may stay empty.
const optionalSign = '+'

// A drawing is a shape with the character of each cell.
type drawing struct {
	cells Shape
	signs []rune

	grid    Grid
	special string // the signs that say more of a cell than that it is there
	plain   rune   // the one that does not
	indent  int    // columns to add, so that the cells have their parity on the grid
	aligned bool   // some cell has told the indent
}

// parse places its errors with errorAt, which counts from 0.
func (g Grid) parse(art, special string, errorAt func(row, column int, format string, args ...any) error) (drawing, error) {
	d := drawing{grid: g, special: special}
	var at Cell
	for row, line := range strings.Split(art, "\n") {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		if line == "" {
			if at.Row > 0 {
				at = Cell{Layer: at.Layer + 1}
			}
			continue
		}
		at.Column = 0
		for _, r := range line {
			if r != '.' && (r != ' ' || g != Hexagonal) {
				if err := d.add(at, r); err != nil {
					return drawing{}, errorAt(row, at.Column, "%v", err)
				}
			}
			at.Column++
		}
		at.Row++
	}
	d.cells = d.cells.shifted(Cell{Column: d.indent})
	if err := g.check(d.cells); err != nil {
		return drawing{}, errorAt(0, 0, "%v", err)
	}
	return d, nil
}

func (d *drawing) add(at Cell, r rune) error {
	special := strings.ContainsRune(d.special, r)
	pointed := d.grid == Triangular && !special && strings.ContainsRune("^vV", r)
	switch {
	case len(d.cells) == MaxCells:
		return text.TooMany("cells", "MaxCells", MaxCells)
	case at.Layer > 0 && d.grid != Square:
		return fmt.Errorf("an empty line starts a layer, but a shape on the %v grid is flat", d.grid)
	case d.grid == Hexagonal && !d.align(at, false):
		return errors.New("this hexagon is half a cell off: put a space between the cells of a row, and each under a gap of the row above")
	case pointed && !d.align(at, r != '^'):
		return fmt.Errorf(`%q points the wrong way: "^" and "v" alternate along a row, and down a column`, r)
	case !special && !pointed:
		if err := d.setPlain(r); err != nil {
			return err
		}
	}
	d.cells, d.signs = append(d.cells, at), append(d.signs, r)
	return nil
}

// align reports whether one indent gives this cell, and those before, the parity that they need.
func (d *drawing) align(at Cell, odd bool) bool {
	indent := d.grid.parity(at)
	if odd {
		indent = 1 - indent
	}
	if !d.aligned {
		d.indent, d.aligned = indent, true
	}
	return indent == d.indent
}

func (d *drawing) setPlain(r rune) error {
	switch {
	case r == optionalSign:
		return fmt.Errorf("%q in a drawing: only a puzzle's board has cells that may stay empty", r)
	case r != '#' && r != '*' && !unicode.IsLetter(r):
		return fmt.Errorf(`%q in a drawing: write "#" for a cell and "." for a hole, with nothing between them`, r)
	case unicode.IsLetter(r) && strings.ContainsFunc(d.special, unicode.IsLetter):
		return fmt.Errorf(`%q is not among the letters of "colors" or "optional": write "#" for a plain cell`, r)
	case d.plain != 0 && r != d.plain:
		return fmt.Errorf(`%q after %q: a drawing is one shape, and has one mark for all its cells, unless "colors" gives the letters a meaning`, r, d.plain)
	}
	d.plain = r
	return nil
}
