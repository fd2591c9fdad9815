// Package draw makes pictures of Sudoku, tilings and exact-cover matrices: as
// SVG, and as text for a terminal.
package draw

import (
	"strings"

	"github.com/xsolve/xsolve/internal/base/svg"
	"github.com/xsolve/xsolve/sudoku"
)

// A square is a position in a flat grid, of a Sudoku or of a terminal's picture.
type square = sudoku.Cell

// headings are the four steps in clockwise order, from eastwards.
var headings = [4]square{{Column: 1}, {Row: 1}, {Column: -1}, {Row: -1}}

func next(s square, heading int) square {
	step := headings[heading%4]
	return square{Row: s.Row + step.Row, Column: s.Column + step.Column}
}

func direction(heading int) svg.Point {
	return point(headings[heading%4].Column, headings[heading%4].Row)
}

func point(x, y int) svg.Point { return svg.Point{X: float64(x), Y: float64(y)} }

// A frame places a grid on the page.
type frame struct {
	origin svg.Point // the top left corner of square 0, 0
	side   float64
}

func (f frame) center(s square) svg.Point {
	return f.origin.Plus(f.side, point(s.Column, s.Row)).Plus(f.side/2, point(1, 1))
}

func (f frame) centers(squares []square) []svg.Point {
	points := make([]svg.Point, len(squares))
	for i, s := range squares {
		points[i] = f.center(s)
	}
	return points
}

func setOf[T comparable](members []T) map[T]bool {
	set := make(map[T]bool, len(members))
	for _, s := range members {
		set[s] = true
	}
	return set
}

// outline returns the border of some squares, drawn a little inside them. It
// walks round each loop with the inside on its right, so holes stay clear when
// it is filled, and squares that meet at a corner stay apart.
func (f frame) outline(squares []square, inset float64) svg.Path {
	// An edge is the side of a square that lies to the left of a heading.
	type edge struct {
		square
		heading int
	}
	inside, walked, reach := setOf(squares), map[edge]bool{}, f.side/2-inset
	var loops strings.Builder
	for _, start := range squares {
		var corners []svg.Point
		for e := (edge{start, 0}); !inside[next(start, 3)] && !walked[e]; {
			walked[e] = true
			beside, forward := f.center(e.square).Plus(reach, direction(e.heading+3)), direction(e.heading)
			switch ahead := next(e.square, e.heading); {
			case !inside[ahead]:
				corners = append(corners, beside.Plus(reach, forward))
				e.heading = (e.heading + 1) % 4
			case inside[next(ahead, e.heading+3)]:
				corners = append(corners, beside.Plus(f.side-reach, forward))
				e = edge{next(ahead, e.heading+3), (e.heading + 3) % 4}
			default:
				e.square = ahead
			}
		}
		if len(corners) > 0 {
			loops.WriteString(string(svg.Line(corners...)) + "Z")
		}
	}
	return svg.Path(loops.String())
}

// seams returns the lines between neighbors among some squares, each stopping
// short of its ends by a gap.
func (f frame) seams(squares []square, gap float64) []svg.Path {
	var lines []svg.Path
	inside, reach := setOf(squares), f.side/2-gap
	for _, s := range squares {
		for heading := range 2 {
			if inside[next(s, heading)] {
				middle, along := f.center(s).Plus(f.side/2, direction(heading)), direction(heading+1)
				lines = append(lines, svg.Line(middle.Plus(-reach, along), middle.Plus(reach, along)))
			}
		}
	}
	return lines
}

// margin is the paper around a picture.
const margin = 16

// caption writes a title and a byline, either of which may be empty, above a
// picture that spans from left to right. It returns the new top.
func caption(page *svg.Layer, title, byline string, left, right, top float64) float64 {
	for _, line := range []struct {
		text  string
		size  float64
		color string
		style svg.Style
	}{{byline, 13, svg.Muted, ""}, {title, 19, svg.Ink, svg.Bold}} {
		rows := wrap(svg.Shorten(line.text, 200), right-left, line.size)
		for i := range rows {
			top -= line.size * 1.4
			page.Text(svg.Point{X: (left + right) / 2, Y: top + line.size*0.7 - 8}, line.size, line.color, line.style, rows[len(rows)-1-i])
		}
	}
	if title+byline != "" {
		top -= 8
	}
	return top
}

// wrap breaks text into lines that fit a width, and cuts words that do not.
func wrap(text string, width, size float64) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && svg.Width(lines[last]+" "+word, size*0.9) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, svg.Shorten(word, int(width/svg.Width("m", size))))
		}
	}
	return lines
}
