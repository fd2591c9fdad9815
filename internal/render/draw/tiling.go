package draw

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/svg"
	"github.com/xsolve/xsolve/tiling"
)

// A paint is a color for a piece, light enough for dark lettering.
type paint struct {
	rgb      string
	terminal int // the nearest of xterm's 256 colors
}

var paints = [...]paint{
	{"#f2877d", 210}, {"#7db8f0", 111}, {"#f6cf62", 221}, {"#86cf94", 114}, {"#bf9ff0", 141}, {"#f8ab6b", 215},
	{"#6fd1cf", 80}, {"#f4a6cd", 218}, {"#c2d96e", 149}, {"#a3aec6", 146}, {"#d2b08c", 180}, {"#b9e4f7", 153},
}

// paintStride steps through all the paints, for the copies of a puzzle's only piece.
const paintStride = 5

func colorOf(paint int) string { return paints[paint%len(paints)].rgb }

// A tile is a placed piece, ready to be drawn.
type tile struct {
	label  string
	paint  int
	layers map[int][]square
}

func layersOf(shape tiling.Shape) map[int][]square {
	layers := map[int][]square{}
	for _, c := range shape {
		layers[c.Layer] = append(layers[c.Layer], square{Row: c.Row, Column: c.Column})
	}
	return layers
}

// tilesOf gives each piece its own color. Where no borders are drawn, or there
// is only one piece, a tile takes the next color that no neighbor has. On a board
// with layers the copies of a piece are numbered, so that their parts can be matched.
func tilesOf(p *tiling.Puzzle, s exactcover.Solution, bordered bool) []tile {
	_, _, layers := p.Size()
	pieces, copies, painted := p.Pieces(), map[int]int{}, map[tiling.Cell]int{}
	tiles := make([]tile, len(s))
	for i, k := range s {
		placed := p.Placement(k)
		t := tile{label: placed.Name, paint: placed.Piece, layers: layersOf(placed.Cells)}
		copies[placed.Piece]++
		switch {
		case layers > 1 && len(pieces) == 1:
			t.label = fmt.Sprint(i + 1)
		case layers > 1 && pieces[placed.Piece].Max > 1:
			t.label = fmt.Sprint(placed.Name, ".", copies[placed.Piece])
		}
		if len(pieces) == 1 {
			t.paint = i * paintStride
		}
		if len(pieces) == 1 || !bordered {
			t.paint = freePaint(t.paint, placed.Cells, painted)
		}
		for _, c := range placed.Cells {
			painted[c] = t.paint
		}
		tiles[i] = t
	}
	return tiles
}

func freePaint(wanted int, cells tiling.Shape, painted map[tiling.Cell]int) int {
	var taken [len(paints)]bool
	for _, c := range cells {
		for _, step := range headings {
			if paint, ok := painted[tiling.Cell{Layer: c.Layer, Row: c.Row + step.Row, Column: c.Column + step.Column}]; ok {
				taken[paint] = true
			}
		}
	}
	for try := range paints {
		if paint := (wanted + try) % len(paints); !taken[paint] {
			return paint
		}
	}
	return wanted % len(paints)
}

// labelSpots returns, for each connected part of some squares, the one with
// the most neighbors.
func labelSpots(squares []square) []square {
	inside, seen := setOf(squares), map[square]bool{}
	var spots []square
	for _, start := range squares {
		if seen[start] {
			continue
		}
		seen[start] = true
		best, most := start, 0
		for queue := []square{start}; len(queue) > 0; queue = queue[1:] {
			neighbors := 0
			for heading := range headings {
				if s := next(queue[0], heading); inside[s] {
					if neighbors++; !seen[s] {
						seen[s], queue = true, append(queue, s)
					}
				}
			}
			if neighbors > most {
				best, most = queue[0], neighbors
			}
		}
		spots = append(spots, best)
	}
	return spots
}

// A shelf sets boxes from left to right, and starts a new row when it is full.
type shelf struct {
	width, gap float64
	next, end  svg.Point // where the next box goes; the bottom right of all so far
}

func (s *shelf) place(width, height float64) svg.Point {
	if s.next.X > 0 && s.next.X+width > s.width {
		s.next = svg.Point{Y: s.end.Y + s.gap}
	}
	at := s.next
	s.next.X += width + s.gap
	s.end = svg.Point{X: max(s.end.X, at.X+width), Y: max(s.end.Y, at.Y+height)}
	return at
}

// tileSide is the side of a cell in the picture of a tiling.
const tileSide = 40

// layerOrigins returns the top left corner of each layer in a tiling's picture.
func layerOrigins(p *tiling.Puzzle) []svg.Point {
	const labelHeight = 24
	rows, columns, layers := p.Size()
	origins := make([]svg.Point, layers)
	room := shelf{width: 20 * tileSide, gap: 24}
	for l := range origins {
		origins[l] = room.place(float64(columns*tileSide), float64(rows*tileSide+labelHeight))
	}
	return origins
}

// drawBoard draws the empty layers, and returns their bottom right corner.
func drawBoard(page *svg.Layer, p *tiling.Puzzle) (end svg.Point) {
	rows, columns, layers := p.Size()
	board := layersOf(p.Board())
	for l, origin := range layerOrigins(p) {
		f := frame{origin, tileSide}
		page.Path(svg.Fill("#f1f3f6")+svg.Stroke(svg.Faint, 1.5), f.outline(board[l], 0))
		page.Path(svg.Stroke("#dde1e8", 1), f.seams(board[l], 0)...)
		corner := origin.Plus(tileSide, point(columns, rows))
		if layers > 1 {
			page.Text(svg.Point{X: (origin.X + corner.X) / 2, Y: corner.Y + 16}, 13, svg.Muted, "", fmt.Sprint("layer ", l+1))
			corner.Y += 24
		}
		end = svg.Point{X: max(end.X, corner.X), Y: corner.Y}
	}
	return end
}

// Board writes just the empty board as SVG, for [Outlines] to be laid on.
func Board(w io.Writer, p *tiling.Puzzle) error {
	var page svg.Layer
	end := drawBoard(&page, p)
	return page.Write(w, "Board", point(-margin, -margin), end.Plus(margin, point(1, 1)))
}

// Tiling writes the picture of a solution as SVG, layer beside layer. With a
// nil solution it shows the empty board, and the pieces below it.
func Tiling(w io.Writer, p *tiling.Puzzle, s exactcover.Solution) error {
	var page svg.Layer
	origins, end := layerOrigins(p), drawBoard(&page, p)
	unnamed := len(origins) == 1 && len(p.Pieces()) == 1 // Labels would all be the same.
	for _, t := range tilesOf(p, s, true) {
		if unnamed {
			t.label = ""
		}
		for _, l := range slices.Sorted(maps.Keys(t.layers)) {
			frame{origins[l], tileSide}.tile(&page, t.layers[l], colorOf(t.paint), t.label)
		}
	}
	if s == nil {
		end = drawPieces(&page, p.Pieces(), end)
	}
	// A title needs some width, even over a narrow board.
	spare := max(0, min(svg.Width(p.Title(), 19), 320)-end.X) / 2
	top := caption(&page, p.Title(), "", -spare, end.X+spare, 0)
	return page.Write(w, cmp.Or(p.Title(), "Tiling"), svg.Point{X: -spare - margin, Y: top - margin}, svg.Point{X: end.X + spare + margin, Y: end.Y + margin})
}

func (f frame) tile(page *svg.Layer, squares []square, color, label string) {
	page.Path(svg.Fill(color), f.outline(squares, 0))
	page.Path(svg.Stroke(svg.Paper, 1)+svg.Opacity(0.45), f.seams(squares, 0)...)
	page.Path(svg.Stroke(svg.Ink, f.side/20), f.outline(squares, 0))
	if label == "" {
		return
	}
	label = svg.Shorten(label, 8)
	for _, spot := range labelSpots(squares) {
		page.Text(f.center(spot), min(16, (f.side-5)/svg.Width(label, 1)), svg.Ink, svg.Bold, label)
	}
}

// drawPieces lays the pieces out below a picture, and returns its new end.
func drawPieces(page *svg.Layer, pieces []tiling.Piece, end svg.Point) svg.Point {
	const side, size = 14, 12
	room := shelf{width: max(end.X, 320), gap: 18, next: svg.Point{Y: end.Y + 24}, end: end}
	for i, piece := range pieces {
		var rows, columns, depth int
		for _, c := range piece.Shape {
			rows, columns, depth = max(rows, c.Row+1), max(columns, c.Column+1), max(depth, c.Layer+1)
		}
		label, pitch := svg.Shorten(piece.Name, 16)+countOf(piece), float64(columns*side+6)
		at := room.place(max(pitch*float64(depth)-6, svg.Width(label, size)), float64(rows*side+20))
		page.Text(at.Plus(1, point(0, 6)), size, svg.Muted, svg.FromLeft, label)
		layers := layersOf(piece.Shape)
		for l := range depth {
			f := frame{svg.Point{X: at.X + float64(l)*pitch, Y: at.Y + 20}, side}
			if depth > 1 {
				page.Box(f.origin.Plus(side/2, point(columns, rows)), float64(columns*side), float64(rows*side), 0, svg.Fill("#e9ecf1"))
			}
			f.tile(page, layers[l], colorOf(i), "")
		}
	}
	return room.end
}

func countOf(piece tiling.Piece) string {
	switch {
	case piece.Min == 1 && piece.Max == 1:
		return ""
	case piece.Min == piece.Max:
		return fmt.Sprint(" ×", piece.Min)
	case piece.Max == tiling.Unlimited && piece.Min == 0:
		return " ×any"
	case piece.Max == tiling.Unlimited:
		return fmt.Sprint(" ×", piece.Min, "+")
	}
	return fmt.Sprint(" ×", piece.Min, "–", piece.Max)
}

// Outlines returns, for each option of a tiling, the outline that it has in the
// picture and the color of its piece.
func Outlines(p *tiling.Puzzle) (outlines []svg.Path, colors []string) {
	origins, alone := layerOrigins(p), len(p.Pieces()) == 1
	for k := range p.Cover().NumOptions() {
		placed := p.Placement(k)
		layers, paint := layersOf(placed.Cells), placed.Piece
		if alone {
			paint = k * paintStride
		}
		var outline svg.Path
		for _, l := range slices.Sorted(maps.Keys(layers)) {
			outline += frame{origins[l], tileSide}.outline(layers[l], 0)
		}
		outlines, colors = append(outlines, outline), append(colors, colorOf(paint))
	}
	return outlines, colors
}
