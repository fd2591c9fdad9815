package sudokupad

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/sudoku/meta"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
)

const (
	black = "#000000"
	gray  = "#cfcfcf"
	white = "#ffffff"
)

// A shape is a rectangle, perhaps rounded, with some text. Its sides are in cells.
type shape struct {
	Center    position `json:"center"`
	Width     float64  `json:"width"`
	Height    float64  `json:"height"`
	Rounded   bool     `json:"rounded,omitempty"`
	Angle     float64  `json:"angle,omitempty"`
	Fill      string   `json:"backgroundColor,omitempty"`
	Border    string   `json:"borderColor,omitempty"`
	Text      string   `json:"text,omitempty"`
	TextColor string   `json:"color,omitempty"`
	FontSize  int      `json:"fontSize,omitempty"`
}

// A stroke is a line or an arrow. Its thickness is in pixels, of which a cell has 64.
type stroke struct {
	Points    []position `json:"wayPoints"`
	Color     string     `json:"color"`
	Thickness float64    `json:"thickness"`
	Head      float64    `json:"headLength,omitempty"`
}

func add[T shape | stroke](layer *[]json.RawMessage, drawing T) {
	encoded, _ := json.Marshal(drawing) // strings and finite numbers cannot fail
	*layer = append(*layer, encoded)
}

func (w *writer) under(s shape) { add(&w.Underlays, s) }
func (w *writer) over(s shape)  { add(&w.Overlays, s) }

func (w *writer) line(color string, thickness float64, points ...position) {
	add(&w.Lines, stroke{Points: points, Color: color, Thickness: thickness})
}

func (p position) move(down, right float64) position {
	return position{math.Round(100*(p[0]+down)) / 100, math.Round(100*(p[1]+right)) / 100}
}

// center returns the middle of some cells.
func center(cells ...sudoku.Cell) position {
	f := around(cells)
	return position{float64(f.corner.Row) + float64(f.rows)/2, float64(f.corner.Column) + float64(f.columns)/2}
}

func centers(cells []sudoku.Cell) (all []position) {
	for _, c := range cells {
		all = append(all, center(c))
	}
	return all
}

// draw draws a rule's figure. A law is drawn on its groups, if it has any. The parts
// of an Or are not drawn, since they need not hold: the written rules name them.
func (w *writer) draw(r sudoku.Rule) {
	k, c := spec.Of(r)
	groups := [][]sudoku.Cell{c.Cells}
	if law, ok := r.(interface {
		Groups(*sudoku.Layout) [][]sudoku.Cell
	}); ok {
		groups = law.Groups(w.layout)
	}
	for _, c.Cells = range groups {
		if len(c.Cells) > 0 {
			w.area(k, c)
			w.path(k, c)
			w.sign(k, c)
		}
	}
}

// area draws the figures that cover whole cells.
func (w *writer) area(k *spec.Kind, c spec.Clue) {
	switch k.Style.Figure {
	case spec.Border:
		w.Cages = append(w.Cages, cage{Cells: positions(c.Cells), Value: meta.Text(k.Label(c, w.layout.Size()))})
		for i := 0; k.List == spec.Weights && i < len(c.List); i++ {
			w.over(shape{Center: center(c.Cells[i]).move(0.3, 0.22), Text: "×" + strconv.Itoa(c.List[i]), FontSize: 12})
		}
	case spec.Region:
		w.Cages = append(w.Cages, cage{Cells: positions(c.Cells), Unique: new(true)})
		fallthrough
	case spec.Shading, spec.Tags, spec.Twins, spec.Inward, spec.Outward:
		for _, at := range slices.Concat(c.Cells, c.Onward) {
			w.under(shape{Center: center(at), Width: 1, Height: 1, Fill: w.color(k, c)})
		}
	}
}

// path draws the figures that run from cell to cell.
func (w *writer) path(k *spec.Kind, c spec.Clue) {
	color, points := w.color(k, c), centers(c.Cells)
	first, last := points[0], points[len(points)-1]
	switch figure := k.Style.Figure; figure {
	case spec.Hairline:
		down, right := math.Copysign(0.5, last[0]-first[0]), math.Copysign(0.5, last[1]-first[1])
		w.line(color, 2, first.move(-down, -right), last.move(down, right))
	case spec.Thermometer:
		w.under(shape{Center: first, Width: 0.8, Height: 0.8, Rounded: true, Fill: color})
		w.line(color, 18, points...)
	case spec.Stroke:
		w.line(color, 12, points...)
	case spec.Loop:
		w.line(color, 12, append(points, first)...)
	case spec.Trail:
		w.under(shape{Center: first, Width: 0.4, Height: 0.4, Rounded: true, Fill: color})
		w.line(color, 7, points...)
	case spec.Spokes:
		for _, p := range points[1:] {
			w.line(color, 2, first, p)
			w.under(shape{Center: p, Width: 0.15, Height: 0.15, Rounded: true, Fill: color})
		}
		w.over(shape{Center: first, Width: 0.8, Height: 0.8, Rounded: true, Fill: white, Border: color})
	case spec.Circles:
		for _, p := range points {
			w.under(shape{Center: p, Width: 0.8, Height: 0.8, Rounded: true, Border: color})
		}
	case spec.Rings, spec.Diamonds:
		w.line(color, 5, points...)
		end := shape{Width: 0.8, Height: 0.8, Rounded: true, Fill: white, Border: color}
		if figure == spec.Diamonds {
			end.Width, end.Height, end.Rounded, end.Angle = 0.62, 0.62, false, 45
		}
		for _, end.Center = range []position{first, last} {
			w.over(end)
		}
	case spec.Shaft:
		shaft, from := centers(c.Onward), last
		for _, p := range points {
			if math.Hypot(p[0]-shaft[0][0], p[1]-shaft[0][1]) < math.Hypot(from[0]-shaft[0][0], from[1]-shaft[0][1]) {
				from = p
			}
		}
		add(&w.Arrows, stroke{append([]position{from}, shaft...), color, 4, 0.3})
		bulb := around(c.Cells)
		w.over(shape{Center: center(c.Cells...), Width: float64(bulb.columns) - 0.2, Height: float64(bulb.rows) - 0.2, Rounded: true, Fill: white, Border: color})
	}
}

// sign draws the figures that stand at one point.
func (w *writer) sign(k *spec.Kind, c spec.Clue) {
	at, label := center(c.Cells...), k.Label(c, w.layout.Size())
	round := func(size float64, fill, border, ink string, font int) {
		w.over(shape{Center: at, Width: size, Height: size, Rounded: true, Fill: fill, Border: border, Text: label, TextColor: ink, FontSize: font})
	}
	switch figure := k.Style.Figure; figure {
	case spec.WhiteDot:
		round(0.3, white, black, black, 12)
	case spec.BlackDot:
		round(0.3, black, black, white, 12)
	case spec.Letter:
		round(0.3, white, white, black, 21)
	case spec.Listing:
		label = strings.Join(meta.Spell(w.layout, c.List, w.puzzle.Symbol), "")
		round(0.7, white, black, black, 14)
	case spec.Footnote:
		w.over(shape{Center: at.move(0.33, 0), Text: "{" + strings.Join(meta.Spell(w.layout, c.List, w.puzzle.Symbol), "") + "}", FontSize: 12})
	case spec.CircledNumeral:
		round(0.7, white, black, black, 22)
	case spec.BoxedNumeral:
		w.over(shape{Center: at, Width: 0.7, Height: 0.7, Fill: white, Border: black, Text: label, FontSize: 22})
	case spec.Numeral:
		w.over(shape{Center: at, Width: 0.25, Height: 0.25, Text: label, FontSize: 26})
		if c.Direction != nil {
			down, right := c.Direction.Step()
			add(&w.Arrows, stroke{[]position{at.move(0.28*float64(down), 0.28*float64(right)), at.move(0.48*float64(down), 0.48*float64(right))}, black, 2, 0.15})
		}
	case spec.Circle, spec.Square:
		w.under(shape{Center: at, Width: 0.7, Height: 0.7, Rounded: figure == spec.Circle, Fill: gray})
	case spec.Chevron:
		w.chevron(at, c.Cells[1].Row-c.Cells[0].Row, c.Cells[1].Column-c.Cells[0].Column)
	case spec.Inward, spec.Outward:
		w.extreme(k, c.Cells[0])
	}
}

// chevron draws an arrowhead that points some rows down and columns to the right.
func (w *writer) chevron(at position, rows, columns int) {
	scale := 0.1 / math.Hypot(float64(rows), float64(columns))
	down, right := scale*float64(rows), scale*float64(columns)
	w.line(black, 2, at.move(right-down/2, -down-right/2), at.move(down/2, right/2), at.move(-right-down/2, down-right/2))
}

// extreme draws an arrowhead toward or from each neighbor that lacks the same mark.
func (w *writer) extreme(k *spec.Kind, c sudoku.Cell) {
	for _, step := range [][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		next := c.Move(step[0], step[1])
		if !w.layout.Contains(next) || w.named[k.Make(spec.Clue{Cells: []sudoku.Cell{next}}).String()] {
			continue
		}
		at := center(c).move(0.4*float64(step[0]), 0.4*float64(step[1]))
		if k.Style.Figure == spec.Inward {
			step = [2]int{-step[0], -step[1]}
		}
		w.chevron(at, step[0], step[1])
	}
}
