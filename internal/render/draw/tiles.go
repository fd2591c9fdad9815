package draw

// The placed pieces of a tiling, for pictures of either kind.

import (
	"fmt"

	"github.com/xsolve/xsolve/exactcover"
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
	layers map[int]tiling.Shape
}

func layersOf(shape tiling.Shape) map[int]tiling.Shape {
	layers := map[int]tiling.Shape{}
	for _, c := range shape {
		layers[c.Layer] = append(layers[c.Layer], c)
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
			t.paint = freePaint(p.Grid(), t.paint, placed.Cells, painted)
		}
		for _, c := range placed.Cells {
			painted[c] = t.paint
		}
		tiles[i] = t
	}
	return tiles
}

func freePaint(g tiling.Grid, wanted int, cells tiling.Shape, painted map[tiling.Cell]int) int {
	var taken [len(paints)]bool
	for _, c := range cells {
		for _, beside := range g.Neighbors(c) {
			if paint, ok := painted[beside]; ok {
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

// labelSpots returns, for each connected part of some cells, the one with
// the most neighbors.
func labelSpots(g tiling.Grid, cells tiling.Shape) tiling.Shape {
	inside, seen := setOf(cells), map[tiling.Cell]bool{}
	var spots tiling.Shape
	for _, start := range cells {
		if seen[start] {
			continue
		}
		seen[start] = true
		best, most := start, 0
		for queue := (tiling.Shape{start}); len(queue) > 0; queue = queue[1:] {
			neighbors := 0
			for _, s := range g.Neighbors(queue[0]) {
				if inside[s] {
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
