package draw

import (
	"cmp"
	"io"
	"math"
	"slices"

	"github.com/xsolve/xsolve/internal/base/svg"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
)

// CellSide is the side of a Sudoku's cell in its picture. The top left corner
// of r1c1 is the origin.
const CellSide = 48

// Marks are what is written in a Sudoku's cells beside the givens, by cell.
type Marks struct {
	Digits     []int   // the layout's Blank leaves a cell empty
	Candidates [][]int // for the cells that are still blank
	Untitled   bool    // leaves out the title and the author
	NoLegend   bool
}

// Lettering says how digits are set in the cells of one puzzle.
type Lettering struct {
	DigitSize float64     `json:"digitSize"`
	MarkSize  float64     `json:"markSize"`
	Offsets   []svg.Point `json:"offsets"` // of each candidate from the cell's center
}

// LetteringOf puts the candidates in rows, clear of any cage's border and sum.
func LetteringOf(p *sudoku.Puzzle) Lettering {
	size := p.Layout().Size()
	across := int(math.Ceil(math.Sqrt(float64(size))))
	down := (size + across - 1) / across
	width, height, drop := 42.0, 42.0, 0.0
	if slices.ContainsFunc(p.Rules(), isCage) {
		width, height, drop = 33, 29, 4
	}
	step := svg.Point{X: width / float64(across), Y: height / float64(down)}
	l := Lettering{DigitSize: 29, MarkSize: min(step.X, step.Y) * 0.875}
	if symbol := p.Symbol(p.Layout().Highest()); svg.Width(symbol, 1) > 1 {
		l.DigitSize, l.MarkSize = 24, l.MarkSize*0.8125
	}
	for d := range size {
		l.Offsets = append(l.Offsets, svg.Point{
			X: (float64(d%across)+0.5)*step.X - width/2,
			Y: (float64(d/across)+0.5)*step.Y - height/2 + drop,
		})
	}
	return l
}

func isCage(r sudoku.Rule) bool {
	k, _ := spec.Of(r)
	return k != nil && k.Style.Figure == spec.Border
}

// A sheet is the picture of a Sudoku in the making.
type sheet struct {
	frame
	puzzle *sudoku.Puzzle
	layout *sudoku.Layout

	// From the bottom up; the grid comes between figures and marks.
	shading, lines, figures, marks svg.Layer

	topLeft, bottomRight        svg.Point
	legend                      []legendEntry
	caged                       map[square]int     // how many cages hold a cell
	summed                      map[square]float64 // the width of the sums written in a cell
	outside                     map[square]int     // how many clues stand at a place
	noted                       map[square]int     // how many footnotes a cell has
	marked                      map[mark]bool
	clones, circleSets, choices int      // how many are drawn
	branch                      string   // the tag of the part of an Or that is being drawn
	relations                   []string // the different tables so far
}

func newSheet(p *sudoku.Puzzle) *sheet {
	l := p.Layout()
	s := &sheet{
		frame: frame{side: CellSide}, puzzle: p, layout: l,
		bottomRight: point(l.Columns()*CellSide, l.Rows()*CellSide),
		caged:       map[square]int{}, summed: map[square]float64{}, outside: map[square]int{},
		noted: map[square]int{}, marked: map[mark]bool{},
	}
	for _, r := range p.Rules() {
		if k, c := spec.Of(r); k != nil && k.Shape == spec.Mark {
			s.marked[mark{c.Cells[0], k.Style.Figure}] = true
		}
	}
	return s
}

// Sudoku writes the picture of a puzzle as SVG, with a legend of its rules.
func Sudoku(w io.Writer, p *sudoku.Puzzle, marks Marks) error {
	s := newSheet(p)
	for _, r := range p.Rules() {
		s.draw(r)
	}
	var page svg.Layer
	page.Add(&s.shading, &s.lines, &s.figures)
	s.grid(&page)
	page.Add(&s.marks)
	s.digits(&page, marks)
	if !marks.NoLegend {
		s.writeLegend(&page)
	}
	byline := p.Author()
	if byline != "" {
		byline = "by " + byline
	}
	if !marks.Untitled {
		s.topLeft.Y = caption(&page, p.Title(), byline, 0, float64(s.layout.Columns()*CellSide), s.topLeft.Y)
	}
	return page.Write(w, cmp.Or(p.Title(), "Sudoku"), s.topLeft.Plus(-margin, point(1, 1)), s.bottomRight.Plus(margin, point(1, 1)))
}

func (s *sheet) grid(page *svg.Layer) {
	cells := s.layout.Cells()
	page.Path(svg.Stroke("#98a0ae", 1), s.seams(cells, 0)...)
	borders := []svg.Path{s.outline(cells, 0)}
	for _, region := range s.layout.Regions() {
		borders = append(borders, s.outline(region, 0))
	}
	page.Path(svg.Stroke(svg.Ink, 3), borders...)
}

func (s *sheet) digits(page *svg.Layer, marks Marks) {
	p, lettering := s.puzzle, LetteringOf(s.puzzle)
	for i, at := range s.centers(s.layout.Cells()) {
		candidates := p.Allowed(i)
		if marks.Candidates != nil {
			candidates = marks.Candidates[i]
		}
		switch {
		case p.Given(i) != s.layout.Blank():
			page.Text(at, lettering.DigitSize, svg.Ink, svg.Bold, p.Symbol(p.Given(i)))
		case marks.Digits != nil && marks.Digits[i] != s.layout.Blank():
			page.Text(at, lettering.DigitSize, svg.Accent, "", p.Symbol(marks.Digits[i]))
		default:
			for _, d := range candidates {
				page.Text(at.Plus(1, lettering.Offsets[d-s.layout.Lowest()]), lettering.MarkSize, svg.Accent, "", p.Symbol(d))
			}
		}
	}
}

// A legendEntry explains one kind of rule.
type legendEntry struct {
	color string // of its swatch; "" for none
	text  string
}

// maxLegend bounds the entries of a legend.
const maxLegend = 60

func (s *sheet) explain(color, text string) {
	if len(s.legend) == maxLegend {
		color, text = "", "… and more rules"
	}
	if entry := (legendEntry{color, text}); len(s.legend) <= maxLegend && !slices.Contains(s.legend, entry) {
		s.legend = append(s.legend, entry)
	}
}

func (s *sheet) writeLegend(page *svg.Layer) {
	const size, leading, indent = 12, 17, 24
	if len(s.legend) > 0 {
		s.bottomRight.Y += 12
	}
	for _, entry := range s.legend {
		swatch := svg.Point{X: 8, Y: s.bottomRight.Y + leading/2}
		if entry.color == "" {
			page.Circle(swatch, 2, svg.Fill(svg.Muted))
		} else {
			page.Box(swatch, 16, 8, 4, svg.Fill(entry.color))
		}
		for _, line := range wrap(svg.Shorten(entry.text, 300), s.bottomRight.X-indent, size) {
			page.Text(svg.Point{X: indent, Y: s.bottomRight.Y + leading/2}, size, "#475063", svg.FromLeft, line)
			s.bottomRight.Y += leading
		}
	}
}
