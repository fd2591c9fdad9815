package tiling

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/xsolve/xsolve/internal/base/text"
)

// ParseShape reads a drawing: one row a line, "#" for a cell and "." for a
// hole, with an empty line between layers. Any one letter, or "*", may stand
// for "#". A fault is an [*InputError].
func ParseShape(art string) (Shape, error) {
	return parseShape(art, func(row, column int, format string, args ...any) error {
		return text.Errorf(row+1, column+1, format, args...)
	})
}

// parseShape places its errors with errorAt, which counts from 0.
func parseShape(art string, errorAt func(row, column int, format string, args ...any) error) (Shape, error) {
	var (
		shape Shape
		at    Cell
		mark  rune // what this drawing writes for a cell
	)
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
			if r != '.' {
				if err := checkMark(r, mark); err != nil {
					return nil, errorAt(row, at.Column, "%v", err)
				}
				if len(shape) == MaxCells {
					return nil, errorAt(row, at.Column, "%v", text.TooMany("cells", "MaxCells", MaxCells))
				}
				shape, mark = append(shape, at), r
			}
			at.Column++
		}
		at.Row++
	}
	if err := shape.check(); err != nil {
		return nil, errorAt(0, 0, "%v", err)
	}
	return shape, nil
}

func checkMark(r, earlier rune) error {
	switch {
	case r != '#' && r != '*' && !unicode.IsLetter(r):
		return fmt.Errorf(`%q in a drawing: write "#" for a cell and "." for a hole, with nothing between them`, r)
	case earlier != 0 && r != earlier:
		return fmt.Errorf("%q after %q: a drawing is one shape, and has one mark for all its cells", r, earlier)
	}
	return nil
}
