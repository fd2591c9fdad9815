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

// tileSide is the width of a square in the picture of a tiling.
const tileSide = 40

// layerLattices places each layer in a tiling's picture, and returns the size of one.
func layerLattices(p *tiling.Puzzle) (lattices []lattice, size svg.Point) {
	const labelHeight = 24
	_, _, layers := p.Size()
	l := newLattice(p.Grid(), tileSide)
	topLeft, size := l.box(p.Board())
	room := shelf{width: 20 * tileSide, gap: 24}
	for range layers {
		l.origin = room.place(size.X, size.Y+labelHeight).Plus(-1, topLeft)
		lattices = append(lattices, l)
	}
	return lattices, size
}

// drawBoard draws the empty layers, and returns their bottom right corner. Optional
// cells are left white, with a plus sign.
func drawBoard(page *svg.Layer, p *tiling.Puzzle) (end svg.Point) {
	lattices, size := layerLattices(p)
	board := layersOf(p.Board())
	topLeft, _ := lattices[0].box(p.Board())
	allOptional := !slices.ContainsFunc(p.Board(), func(c tiling.Cell) bool { return !p.IsOptional(c) })
	for n, l := range lattices {
		page.Path(svg.Fill("#f1f3f6"), l.outline(board[n]))
		for _, c := range board[n] {
			if color := p.Color(c); color != "" {
				page.Path(svg.Fill(rgbOf(color))+svg.Opacity(0.7), l.outline(tiling.Shape{c}))
			} else if p.IsOptional(c) && !allOptional {
				page.Path(svg.Fill(svg.Paper), l.outline(tiling.Shape{c}))
			}
			if p.IsOptional(c) && !allOptional {
				page.Text(l.center(c), 16, svg.Muted, "", "+")
			}
		}
		page.Path(svg.Stroke("#dde1e8", 1), l.seams(board[n])...)
		page.Path(svg.Stroke(svg.Faint, 1.5), l.outline(board[n]))
		corner := l.origin.Plus(1, topLeft).Plus(1, size)
		if len(lattices) > 1 {
			page.Text(svg.Point{X: corner.X - size.X/2, Y: corner.Y + 16}, 13, svg.Muted, "", fmt.Sprint("layer ", n+1))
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
	lattices, _ := layerLattices(p)
	end, colors := drawBoard(&page, p), shownColors(p, s)
	unnamed := len(lattices) == 1 && len(p.Pieces()) == 1 // Labels would all be the same.
	for _, t := range tilesOf(p, s, true) {
		if unnamed {
			t.label = ""
		}
		for _, l := range slices.Sorted(maps.Keys(t.layers)) {
			lattices[l].tile(&page, t.layers[l], colorOf(t.paint), t.label, colors)
		}
	}
	if s == nil {
		end = drawPieces(&page, p, end)
	}
	// A title needs some width, even over a narrow board.
	spare := max(0, min(svg.Width(p.Title(), 19), 320)-end.X) / 2
	top := caption(&page, p.Title(), "", -spare, end.X+spare, 0)
	return page.Write(w, cmp.Or(p.Title(), "Tiling"), svg.Point{X: -spare - margin, Y: top - margin}, svg.Point{X: end.X + spare + margin, Y: end.Y + margin})
}

// shownColors returns the color on each covered cell: the piece's, or else the board's.
func shownColors(p *tiling.Puzzle, s exactcover.Solution) map[tiling.Cell]string {
	colors := map[tiling.Cell]string{}
	for _, k := range s {
		own := p.PlacementColors(k)
		for i, c := range p.Placement(k).Cells {
			colors[c] = cmp.Or(own[i], p.Color(c))
		}
	}
	return colors
}

// tile draws a piece's cells in one layer, with a dot on those that have a color.
func (l lattice) tile(page *svg.Layer, cells tiling.Shape, paint, label string, colors map[tiling.Cell]string) {
	outline := l.outline(cells)
	page.Path(svg.Fill(paint), outline)
	page.Path(svg.Stroke(svg.Paper, 1)+svg.Opacity(0.45), l.seams(cells)...)
	page.Path(svg.Stroke(svg.Ink, l.width/20), outline)
	for _, c := range cells {
		if colors[c] != "" {
			page.Circle(l.center(c), l.width*0.3, svg.Fill(rgbOf(colors[c]))+svg.Stroke(svg.Ink, l.width/60))
		}
	}
	if label == "" {
		return
	}
	label = svg.Shorten(label, 8)
	for _, spot := range labelSpots(l.grid, cells) {
		ink, room := svg.Ink, l.width-5
		if colors[spot] != "" {
			ink, room = inkOn(rgbOf(colors[spot])), l.width*0.55
		}
		page.Text(l.center(spot), min(16, room/svg.Width(label, 1)), ink, svg.Bold, label)
	}
}

// drawPieces lays the pieces out below a picture, and returns its new end.
func drawPieces(page *svg.Layer, p *tiling.Puzzle, end svg.Point) svg.Point {
	const side, lettering = 14, 12
	room := shelf{width: max(end.X, 320), gap: 18, next: svg.Point{Y: end.Y + 24}, end: end}
	for i, piece := range p.Pieces() {
		colors := map[tiling.Cell]string{}
		for n, color := range p.PieceColors(i) {
			colors[piece.Shape[n]] = color
		}
		l, layers, depth := newLattice(p.Grid(), side), layersOf(piece.Shape), piece.Shape[len(piece.Shape)-1].Layer+1
		topLeft, size := l.box(piece.Shape)
		label, pitch := svg.Shorten(piece.Name, 16)+countOf(piece), size.X+6
		at := room.place(max(pitch*float64(depth)-6, svg.Width(label, lettering)), size.Y+20)
		page.Text(at.Plus(1, point(0, 6)), lettering, svg.Muted, svg.FromLeft, label)
		for n := range depth {
			corner := svg.Point{X: at.X + float64(n)*pitch, Y: at.Y + 20}
			if depth > 1 {
				page.Box(corner.Plus(0.5, size), size.X, size.Y, 0, svg.Fill("#e9ecf1"))
			}
			l.origin = corner.Plus(-1, topLeft)
			l.tile(page, layers[n], colorOf(i), "", colors)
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
	lattices, _ := layerLattices(p)
	alone := len(p.Pieces()) == 1
	for k := range p.Cover().NumOptions() {
		placed := p.Placement(k)
		layers, paint := layersOf(placed.Cells), placed.Piece
		if alone {
			paint = k * paintStride
		}
		var outline svg.Path
		for _, l := range slices.Sorted(maps.Keys(layers)) {
			outline += lattices[l].outline(layers[l])
		}
		outlines, colors = append(outlines, outline), append(colors, colorOf(paint))
	}
	return outlines, colors
}
