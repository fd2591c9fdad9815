package draw

// What each rule looks like. Shapes and colors follow the custom of setters;
// since custom varies, the legend says what each one means.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/internal/base/svg"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

const (
	gray      = "#d0d3d9"
	darkGray  = "#8e95a2"
	paleGray  = "#e6e8ec"
	paleBlue  = "#dcebfb"
	paleGreen = "#dcf3dc"
	paleRed   = "#fbdfdf"
	paleGold  = "#fbf0cf"
	skyBlue   = "#7cc4f0"
)

// draw adds a rule to the sheet. One of an unknown type is named in the legend.
func (s *sheet) draw(r sudoku.Rule) {
	if !s.drawLaw(r) && !s.drawArea(r) && !s.drawLine(r) && !s.drawMark(r) && !s.drawOutside(r) {
		s.explain("", r.String())
	}
}

func (s *sheet) drawLaw(r sudoku.Rule) bool {
	switch r := r.(type) {
	case rule.Diagonal:
		for _, cells := range r.Groups(s.layout) {
			s.diagonal(cells[0], cells[len(cells)-1])
		}
		s.explain(skyBlue, "Diagonal: no digit repeats.")
	case rule.Hyper:
		for _, window := range r.Groups(s.layout) {
			s.shade(window, paleBlue)
		}
		s.explain(paleBlue, "Window: no digit repeats.")
	case rule.AntiKnight:
		s.explain("", "Anti-knight: cells a knight's move apart differ.")
	case rule.AntiKing:
		s.explain("", "Anti-king: cells that touch at a corner differ.")
	case rule.DisjointGroups:
		s.explain("", "Disjoint groups: cells at the same place in their regions differ.")
	case rule.NonConsecutive:
		if r.ExceptDots {
			s.explain("", "Neighbors without a dot are not consecutive.")
		} else {
			s.explain("", "Non-consecutive: neighbors do not differ by 1.")
		}
	case rule.NegativeDifference:
		s.explain("", "All white dots are given.")
	case rule.NegativeRatio:
		s.explain("", "All black dots are given.")
	case rule.NegativeXV:
		s.explain("", "All X and V are given.")
	default:
		return false
	}
	return true
}

func (s *sheet) drawArea(r sudoku.Rule) bool {
	switch r := r.(type) {
	case rule.Cage:
		s.cage(r.Cells, unless(r.Sum, 0))
		s.explain("", "Cage: digits do not repeat, and add up to its number.")
	case rule.Sum:
		s.cage(r.Cells, fmt.Sprint("Σ ", r.Total))
		s.weights(r.Cells, r.Weights)
		s.explain("", "Σ cage: digits may repeat, and add up to its number.")
	case rule.ExtraRegion:
		s.shading.Path(svg.Fill(paleGold)+svg.Stroke("#e2c25e", 1.5)+svg.Opacity(0.8), s.outline(r.Cells, 4))
		s.explain(paleGold, "Extra region: no digit repeats.")
	case rule.Clone:
		s.clone(r.Cells)
		s.clone(r.Copy)
		s.clones++
		s.explain("#ebe2f8", "Clones: cells with the same tag hold the same digit.")
	case rule.RowIndexer:
		s.shade([]square{r.Cell}, "#d3f0f2")
		s.explain("#d3f0f2", "Row indexer: digit v in row r puts r in row v of that column.")
	case rule.ColumnIndexer:
		s.shade([]square{r.Cell}, paleRed)
		s.explain(paleRed, "Column indexer: digit v in column c puts c in column v of that row.")
	case rule.BoxIndexer:
		s.shade([]square{r.Cell}, paleGreen)
		s.explain(paleGreen, "Box indexer: digit v at place p puts p at place v of that box.")
	default:
		return false
	}
	return true
}

func (s *sheet) drawLine(r sudoku.Rule) bool {
	size := s.layout.Size()
	switch r := r.(type) {
	case rule.Thermometer:
		s.thermometer(r.Line, gray)
		s.explain(gray, "Thermometer: digits rise from the bulb.")
	case rule.SlowThermometer:
		s.thermometer(r.Line, "#e3d5bf")
		s.explain("#e3d5bf", "Slow thermometer: digits never fall from the bulb.")
	case rule.Arrow:
		s.arrow(r.Bulb, r.Line)
		s.explain(darkGray, "Arrow: digits add up to the number in the circle.")
	case rule.Between:
		s.linked(r.Line, "#aab1bf", s.ring)
		s.explain("#aab1bf", "Between line: digits lie between those in the circles.")
	case rule.DoubleArrow:
		s.linked(r.Line, "#d9a066", s.ring)
		s.explain("#d9a066", "Double arrow: digits add up to the sum of the circles.")
	case rule.Lockout:
		s.linked(r.Line, "#8aa6ea", s.diamond)
		s.explain("#8aa6ea", fmt.Sprintf("Lockout: the diamonds differ by at least %d, and the line avoids their range.", cmp.Or(r.Gap, size/2)))
	case rule.Whispers:
		// German whispers are green, and Dutch, whose gap is one less, orange.
		gap := cmp.Or(r.Gap, (size+1)/2)
		color := []string{"#8fdc8a", "#ffbe73", "#c5d96b", "#6fcfb0"}[((size+1)/2-gap)&3]
		s.line(r.Line, color, fmt.Sprintf("Whispers: neighbors differ by at least %d.", gap))
	case rule.Palindrome:
		s.line(r.Line, "#bcc1cb", "Palindrome: reads the same both ways.")
	case rule.Renban:
		s.line(r.Line, "#eba9ee", "Renban: consecutive digits in any order.")
	case rule.RegionSum:
		s.line(r.Line, "#8ccbfa", "Region sum: the same sum in each region.")
	case rule.Entropic:
		s.line(r.Line, "#ffc4a8", "Entropic: any three in a row are low, middle and high.")
	case rule.Modular:
		s.line(r.Line, "#79d6d2", fmt.Sprintf("Modular: any %d in a row differ modulo %[1]d.", cmp.Or(r.Modulus, 3)))
	case rule.Nabner:
		s.line(r.Line, "#f3dc6b", "Nabner: no two digits are equal or consecutive.")
	case rule.Zipper:
		s.line(r.Line, "#c3b4f5", "Zipper: pairs equally far from the middle have the same sum.")
	case rule.Relation:
		s.relation(r)
	default:
		return false
	}
	return true
}

// relation gives each different table a color of its own.
func (s *sheet) relation(r rule.Relation) {
	colors := []string{"#f29db0", "#a9c99a", "#d3b58d", "#9fb6cd", "#d6a5d0"}
	key := fmt.Sprint(r.Name, r.AllPairs, r.Pairs)
	if !slices.Contains(s.relations, key) && len(s.relations) < maxLegend {
		s.relations = append(s.relations, key)
	}
	meaning := "each digit and the next"
	if r.AllPairs {
		meaning = "any two digits"
	}
	color := colors[max(slices.Index(s.relations, key), 0)%len(colors)]
	s.line(r.Cells, color, fmt.Sprintf("%s: %s form an allowed pair.", cmp.Or(r.Name, "Relation"), meaning))
}

func (s *sheet) drawMark(r sudoku.Rule) bool {
	switch r := r.(type) {
	case rule.Difference:
		s.dot(r.A, r.B, svg.Paper, svg.Ink, unless(cmp.Or(r.Value, 1), 1))
		s.explain("", "White dot: the digits differ by 1, or by its number.")
	case rule.Ratio:
		s.dot(r.A, r.B, svg.Ink, svg.Paper, unless(cmp.Or(r.Value, 2), 2))
		s.explain("", "Black dot: one digit is the other times 2, or times its number.")
	case rule.XV:
		at := s.between(r.A, r.B)
		s.marks.Circle(at, 8, svg.Fill(svg.Paper))
		s.marks.Text(at, 15, svg.Ink, svg.Bold, cmp.Or(map[int]string{rule.X: "X", rule.V: "V"}[r.Sum], strconv.Itoa(r.Sum)))
		s.explain("", "X and V: the digits add up to 10 and to 5.")
	case rule.GreaterThan:
		at, toward := s.between(r.A, r.B), s.center(r.A).Toward(s.center(r.B))
		s.marks.Circle(at, 7, svg.Fill(svg.Paper))
		s.marks.Path(svg.Stroke(svg.Ink, 2), chevron(at.Plus(3, toward), toward, 6))
		s.explain("", "An inequality sign points at the smaller digit.")
	case rule.Odd:
		s.figures.Circle(s.center(r.Cell), 18, svg.Fill(gray))
		s.explain("", "Gray circle: odd.")
	case rule.Even:
		s.figures.Box(s.center(r.Cell), 35, 35, 1, svg.Fill(gray))
		s.explain("", "Gray square: even.")
	case rule.Minimum:
		s.extreme(r.Cell, -1)
		s.explain(paleGray, "Arrows pointing in: less than the cells they come from.")
	case rule.Maximum:
		s.extreme(r.Cell, +1)
		s.explain(paleGray, "Arrows pointing out: greater than the cells they point at.")
	case rule.Quadruple:
		s.quadruple(r.Cells, r.Digits)
		s.explain("", "Quadruple: its digits occur in the cells around it.")
	default:
		return false
	}
	return true
}

func (s *sheet) drawOutside(r sudoku.Rule) bool {
	edge := svg.Stroke(svg.Muted, 1.25)
	switch r := r.(type) {
	case rule.Sandwich:
		s.clue(r.Clue, r.Sum)
		s.explain("", fmt.Sprintf("Sandwich: a number outside is the sum between %s and %s.", s.puzzle.Symbol(1), s.puzzle.Symbol(s.layout.Size())))
	case rule.XSum:
		s.marks.Circle(s.clue(r.Clue, r.Sum), 16, edge)
		s.explain("", "X-sum: a circle outside is the sum of the first X digits, X being the first.")
	case rule.Skyscraper:
		s.marks.Box(s.clue(r.Clue, r.Count), 28, 28, 2, edge)
		s.explain("", "Skyscraper: a square outside counts the digits higher than all before.")
	case rule.LittleKiller:
		down, right := r.Direction.Step()
		s.pointer(s.clue(r.Clue, r.Sum), point(right, down))
		s.explain("", "Little killer: the sum along the arrow's diagonal; digits may repeat.")
	default:
		return false
	}
	return true
}

// unless writes a number, or nothing if it is the one that goes without saying.
func unless(n, usual int) string {
	if n == usual {
		return ""
	}
	return strconv.Itoa(n)
}
