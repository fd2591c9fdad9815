package draw

// The figures that rules are drawn with.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/svg"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
)

const bulbRadius = 18

func compareSquares(a, b square) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Column, b.Column))
}

func (s *sheet) shade(cells []square, color string) {
	s.shading.Path(svg.Fill(color), s.outline(cells, 0))
}

func (s *sheet) diagonal(first, last square, color string) {
	from, to := s.center(first), s.center(last)
	half := to.Plus(-1, from)
	share := 0.5 / float64(max(last.Column-first.Column, 1))
	s.lines.Path(svg.Stroke(color, 2), svg.Line(from.Plus(-share, half), to.Plus(share, half)))
}

// cage draws a dashed border, further in where cages overlap, with a label in
// its first cell.
func (s *sheet) cage(cells []square, label string) {
	depth := 0
	for _, c := range cells {
		depth = max(depth, s.caged[c])
	}
	for _, c := range cells {
		s.caged[c] = depth + 1
	}
	color := []string{svg.Ink, "#c2410c", "#0f766e"}[depth%3]
	s.figures.Path(svg.Stroke(color, 1)+svg.Dashed, s.outline(cells, float64(5+depth%3*2)))
	if label == "" {
		return
	}
	const size = 10.5
	first, width := slices.MinFunc(cells, compareSquares), svg.Width(label, size)+1.5
	at := s.center(first).Plus(1, svg.Point{X: 2.5 - CellSide/2 + s.summed[first] + width/2, Y: 8 - CellSide/2})
	s.summed[first] += width + 2
	s.marks.Box(at, width, size, 1, svg.Fill(svg.Paper))
	s.marks.Text(at, size, color, "", label)
}

// footnote writes in the bottom right corner of a cell, above any earlier note.
func (s *sheet) footnote(c square, text string) {
	s.noted[c]++
	s.marks.Text(s.center(c).Plus(1, point(19, 23-8*s.noted[c])), 8, svg.Muted, svg.FromRight, text)
}

func (s *sheet) weights(cells []square, weights []int) {
	for i, weight := range weights {
		if weight != 1 {
			s.footnote(cells[i], fmt.Sprint("×", weight))
		}
	}
}

// clone shades one copy and numbers its cells, so that they can be paired.
func (s *sheet) clone(cells []square, color string) {
	s.shading.Path(svg.Fill(color), s.outline(cells, 2))
	for i, c := range cells {
		s.footnote(c, fmt.Sprintf("%c%d", 'a'+s.clones%26, s.clones/26*len(cells)+i+1))
	}
}

// twins shades two groups, and gives the cells of one a letter, and those of the other the same with a prime.
func (s *sheet) twins(first, second []square, color string) {
	for i, cells := range [][]square{first, second} {
		s.shading.Path(svg.Fill(color), s.outline(cells, 2))
		for _, c := range cells {
			s.footnote(c, fmt.Sprintf("%c%s", 'A'+s.clones%26, strings.Repeat("′", i)))
		}
	}
	s.clones++
}

// circles rings each cell. Sets after the first get a number.
func (s *sheet) circles(cells []square, color string) {
	s.circleSets++
	for _, c := range cells {
		s.ring(s.center(c), svg.Stroke(color, 2))
		if s.circleSets > 1 {
			s.footnote(c, fmt.Sprint("○", s.circleSets))
		}
	}
}

func (s *sheet) spokes(hub square, cells []square, color string) {
	for _, at := range s.centers(cells) {
		s.lines.Path(svg.Stroke(color, 1.25)+svg.Dashed, svg.Line(s.center(hub), at))
		s.lines.Circle(at, 4, svg.Fill(color))
	}
	s.ring(s.center(hub), svg.Fill(svg.Paper)+svg.Stroke(color, 2.5))
}

func (s *sheet) symbols(digits []int) string {
	var symbols []string
	for _, d := range digits {
		symbols = append(symbols, s.puzzle.Symbol(d))
	}
	return strings.Join(symbols, " ")
}

func (s *sheet) thermometer(cells []square, color string) {
	s.lines.Path(svg.Stroke(color, 14), svg.Line(s.centers(cells)...))
	s.lines.Circle(s.center(cells[0]), bulbRadius, svg.Fill(color))
}

// linked draws a thin line with a figure at each end.
func (s *sheet) linked(cells []square, color string, end func(at svg.Point, style svg.Style)) {
	points := s.centers(cells)
	s.lines.Path(svg.Stroke(color, 4), svg.Line(points...))
	for _, at := range []svg.Point{points[0], points[len(points)-1]} {
		end(at, svg.Fill(svg.Paper)+svg.Stroke(color, 2.5))
	}
}

func (s *sheet) ring(at svg.Point, style svg.Style) { s.figures.Circle(at, bulbRadius, style) }

func (s *sheet) diamond(at svg.Point, style svg.Style) {
	var corners []svg.Point
	for heading := range 4 {
		corners = append(corners, at.Plus(21, direction(heading)))
	}
	s.figures.Path(style, svg.Line(corners...)+"Z")
}

// chevron returns the head of an arrow.
func chevron(tip, toward svg.Point, size float64) svg.Path {
	back := tip.Plus(-size, toward)
	return svg.Line(back.Plus(size*0.8, toward.Right()), tip, back.Plus(-size*0.8, toward.Right()))
}

// arrow starts from the cell of the bulb that is nearest to the line.
func (s *sheet) arrow(bulb, line []square, color string) {
	distance := func(c square) int {
		down, right := c.Row-line[0].Row, c.Column-line[0].Column
		return down*down + right*right
	}
	start := slices.MinFunc(bulb, func(a, b square) int { return distance(a) - distance(b) })
	points := s.centers(append([]square{start}, line...))
	last := len(points) - 1
	toward := points[last-1].Toward(points[last])
	points[last] = points[last].Plus(-4, toward)
	s.lines.Path(svg.Stroke("#a6acb8", 2.5), svg.Line(points...), chevron(points[last], toward, 9))
	if len(bulb) == 1 {
		s.ring(points[0], svg.Fill(svg.Paper)+svg.Stroke(color, 2.5))
		return
	}
	pill := svg.Line(s.centers(bulb)...)
	s.figures.Path(svg.Stroke(color, 2*bulbRadius+2.5), pill)
	s.figures.Path(svg.Stroke(svg.Paper, 2*bulbRadius-2.5), pill)
}

// between returns where a mark on some cells goes. If they are neither a pair
// of neighbors nor four around a corner, it ties them to that point.
func (s *sheet) between(cells ...square) svg.Point {
	var sum svg.Point
	points := s.centers(cells)
	for _, p := range points {
		sum = sum.Plus(1, p)
	}
	middle := svg.Point{}.Plus(1/float64(len(points)), sum)
	neighbors := len(cells) == 2 && len(s.seams(cells, 0)) == 1
	if around := len(cells) == 4 && len(s.seams(cells, 0)) == 4; !neighbors && !around {
		for _, p := range points {
			s.lines.Path(svg.Stroke(darkGray, 1.25)+svg.Dashed, svg.Line(p, middle))
			s.lines.Circle(p, 2.5, svg.Fill(darkGray))
		}
	}
	return middle
}

func (s *sheet) dot(cells []square, fill, ink, label string) {
	at, radius := s.between(cells...), 5.5
	if label != "" {
		radius = 7.5
	}
	s.marks.Circle(at, radius, svg.Fill(fill)+svg.Stroke(svg.Ink, 1.25)+svg.Literal)
	if label != "" {
		s.marks.Text(at, 10, ink, svg.Bold+svg.Literal, label)
	}
}

func (s *sheet) letter(cells []square, label string) {
	at := s.between(cells...)
	s.marks.Circle(at, 8, svg.Fill(svg.Paper))
	s.marks.Text(at, 15, svg.Ink, svg.Bold, label)
}

func (s *sheet) inequality(greater, less square) {
	at, toward := s.between(greater, less), s.center(greater).Toward(s.center(less))
	s.marks.Circle(at, 7, svg.Fill(svg.Paper))
	s.marks.Path(svg.Stroke(svg.Ink, 2), chevron(at.Plus(3, toward), toward, 6))
}

// A mark is a figure in one cell.
type mark struct {
	cell   square
	figure spec.Figure
}

// extreme shades a cell, with an arrowhead on each side that has no like mark:
// pointing out for the sign +1, and in for -1.
func (s *sheet) extreme(m mark, sign float64, color string) {
	c := m.cell
	s.shade([]square{c}, color)
	for heading := range 4 {
		if out, beside := direction(heading), next(c, heading); s.layout.Contains(beside) && !s.marked[mark{beside, m.figure}] {
			s.figures.Path(svg.Stroke(svg.Muted, 1.5), chevron(s.center(c).Plus(19+2*sign, out), svg.Point{}.Plus(sign, out), 4))
		}
	}
}

func (s *sheet) quadruple(cells []square, digits []int) {
	at, across := s.between(cells...), 2
	if len(digits) > 4 {
		across = 3
	}
	rows := slices.Collect(slices.Chunk(digits, across))
	size := 20 / float64(across)
	s.marks.Circle(at, 13.5, svg.Fill(svg.Paper)+svg.Stroke(svg.Ink, 1.25))
	for i, row := range rows {
		down := (float64(i) - float64(len(rows)-1)/2) * size
		s.marks.Text(at.Plus(down, point(0, 1)), size, svg.Ink, "", s.symbols(row))
	}
}

// clue writes a number outside the grid, beyond any that is there already, and
// returns where.
func (s *sheet) clue(c square, label string) svg.Point {
	var out svg.Point
	switch {
	case c.Row < 0:
		out = direction(3)
	case c.Row >= s.layout.Rows():
		out = direction(1)
	case c.Column < 0:
		out = direction(2)
	default:
		out = direction(0)
	}
	const room = 18
	at := s.center(c).Plus(float64(s.outside[c])*2*room, out)
	s.outside[c]++
	s.topLeft = svg.Point{X: min(s.topLeft.X, at.X-room), Y: min(s.topLeft.Y, at.Y-room)}
	s.bottomRight = svg.Point{X: max(s.bottomRight.X, at.X+room), Y: max(s.bottomRight.Y, at.Y+room)}
	s.marks.Text(at, min(17, 44/float64(len([]rune(label)))), svg.Ink, "", label)
	return at
}

// pointer draws the short diagonal arrow of a clue that stands at a point, if it has a direction.
func (s *sheet) pointer(at svg.Point, d spec.Direction) {
	if d == nil {
		return
	}
	down, right := d.Step()
	diagonal := point(right, down)
	tip := at.Plus(20, diagonal)
	s.marks.Path(svg.Stroke(svg.Ink, 1.5), svg.Line(at.Plus(11, diagonal), tip), chevron(tip, at.Toward(tip), 4.5))
}
