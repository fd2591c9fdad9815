package draw

// The cells of a tiling as polygons. Their corners have whole coordinates, so
// two cells share a side exactly when one runs along it the other way.

import (
	"math"
	"strings"

	"github.com/xsolve/xsolve/internal/base/svg"
	"github.com/xsolve/xsolve/tiling"
)

// A lattice places a tiling's grid on the page.
type lattice struct {
	grid   tiling.Grid
	origin svg.Point
	unit   svg.Point // the steps between corners
	width  float64   // about that of a cell at its center
}

func newLattice(g tiling.Grid, width float64) lattice {
	l := lattice{grid: g, unit: svg.Point{X: width, Y: width}, width: width}
	switch g {
	case tiling.Hexagonal:
		l.unit = svg.Point{X: width / 2, Y: width / 2 / math.Sqrt(3)}
	case tiling.Triangular:
		l.unit = svg.Point{X: width * 0.7, Y: width * 0.7 * math.Sqrt(3)}
	}
	return l
}

type (
	corner struct{ x, y int }
	side   struct{ from, to corner }
)

// corners returns those of a cell, clockwise.
func (l lattice) corners(c tiling.Cell) []corner {
	x, y := c.Column, c.Row
	switch {
	case l.grid == tiling.Hexagonal:
		y *= 3
		return []corner{{x + 1, y}, {x + 2, y + 1}, {x + 2, y + 3}, {x + 1, y + 4}, {x, y + 3}, {x, y + 1}}
	case l.grid == tiling.Triangular && (x+y)%2 == 0:
		return []corner{{x + 1, y}, {x + 2, y + 1}, {x, y + 1}}
	case l.grid == tiling.Triangular:
		return []corner{{x, y}, {x + 2, y}, {x + 1, y + 1}}
	}
	return []corner{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}
}

func (l lattice) at(c corner) svg.Point {
	return svg.Point{X: l.origin.X + float64(c.x)*l.unit.X, Y: l.origin.Y + float64(c.y)*l.unit.Y}
}

func (l lattice) center(c tiling.Cell) (center svg.Point) {
	corners := l.corners(c)
	for _, at := range corners {
		center = center.Plus(1/float64(len(corners)), l.at(at))
	}
	return center
}

// box returns the rectangle around some cells, from the origin.
func (l lattice) box(cells tiling.Shape) (topLeft, size svg.Point) {
	low, high := corner{math.MaxInt, math.MaxInt}, corner{}
	for _, c := range cells {
		for _, at := range l.corners(c) {
			low, high = corner{min(low.x, at.x), min(low.y, at.y)}, corner{max(high.x, at.x), max(high.y, at.y)}
		}
	}
	l.origin = svg.Point{}
	return l.at(low), l.at(high).Plus(-1, l.at(low))
}

// sides returns those on the border of some cells, and once each those between them.
func (l lattice) sides(cells tiling.Shape) (outer, inner []side) {
	var all []side
	for _, c := range cells {
		corners := l.corners(c)
		for i, from := range corners {
			all = append(all, side{from, corners[(i+1)%len(corners)]})
		}
	}
	present := setOf(all)
	for _, s := range all {
		if !present[side{s.to, s.from}] {
			outer = append(outer, s)
		} else if s.from.y < s.to.y || s.from.y == s.to.y && s.from.x < s.to.x {
			inner = append(inner, s)
		}
	}
	return outer, inner
}

// outline returns the border of some cells. Each loop has the inside on its
// right, so holes stay clear when it is filled.
func (l lattice) outline(cells tiling.Shape) svg.Path {
	outer, _ := l.sides(cells)
	onward := map[corner][]corner{}
	for _, s := range outer {
		onward[s.from] = append(onward[s.from], s.to)
	}
	var loops strings.Builder
	for _, s := range outer {
		var bends []svg.Point
		for at, heading := s.from, (corner{}); len(onward[at]) > 0; {
			to := onward[at][0]
			if step := (corner{to.x - at.x, to.y - at.y}); step != heading {
				bends, heading = append(bends, l.at(at)), step
			}
			onward[at], at = onward[at][1:], to
		}
		if len(bends) > 0 {
			loops.WriteString(string(svg.Line(bends...)) + "Z")
		}
	}
	return svg.Path(loops.String())
}

// seams returns the lines between neighbors among some cells.
func (l lattice) seams(cells tiling.Shape) []svg.Path {
	_, inner := l.sides(cells)
	lines := make([]svg.Path, len(inner))
	for i, s := range inner {
		lines[i] = svg.Line(l.at(s.from), l.at(s.to))
	}
	return lines
}
