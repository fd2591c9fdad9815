package tiling

import "slices"

// A motion is a symmetry of the grid that keeps the origin: one of the cube's 48, or
// of the hexagon's 12. Its matrix acts on the centers of cells, and counts halves.
type motion struct {
	grid   Grid
	halves [3][3]int
}

func (g Grid) identity() motion { return motion{g, [3][3]int{{2, 0, 0}, {0, 2, 0}, {0, 0, 2}}} }

// mirror swaps left and right.
func (g Grid) mirror() motion { return motion{g, [3][3]int{{2, 0, 0}, {0, 2, 0}, {0, 0, -2}}} }

// turn is the least turn within the layers: a quarter, or a sixth.
func (g Grid) turn() motion {
	if g == Square {
		return motion{g, [3][3]int{{2, 0, 0}, {0, 0, 2}, {0, -2, 0}}}
	}
	return motion{g, [3][3]int{{2, 0, 0}, {0, 1, 3}, {0, -1, 1}}}
}

// tilt is a quarter turn out of the layers.
var tilt = motion{Square, [3][3]int{{0, 2, 0}, {-2, 0, 0}, {0, 0, 2}}}

func (m motion) apply(c Cell) Cell { return m.grid.cellAt(m.times(m.grid.center(c))) }

func (m motion) times(x [3]int) (y [3]int) {
	for i, row := range m.halves {
		y[i] = (row[0]*x[0] + row[1]*x[1] + row[2]*x[2]) / 2
	}
	return y
}

// then returns m followed by n.
func (m motion) then(n motion) motion {
	for j := range 3 {
		column := n.times([3]int{m.halves[0][j], m.halves[1][j], m.halves[2][j]})
		m.halves[0][j], m.halves[1][j], m.halves[2][j] = column[0], column[1], column[2]
	}
	return m
}

// generate returns the group of the generators, the identity first.
func (g Grid) generate(generators ...motion) []motion {
	group := []motion{g.identity()}
	for i := 0; i < len(group); i++ {
		for _, step := range generators {
			if m := group[i].then(step); !slices.Contains(group, m) {
				group = append(group, m)
			}
		}
	}
	return group
}

// Moves says how a piece may be moved, apart from sliding.
type Moves int

const (
	// Natural is what a hand can do: TurnAndFlip in a flat puzzle, and Turn in
	// a solid one.
	Natural Moves = iota
	// Fixed keeps the piece as it is drawn.
	Fixed
	// Turn allows the turns that fit the grid: in the plane, or about any axis in a solid puzzle.
	Turn
	// Flip allows the piece as drawn and its mirror image, left for right.
	Flip
	// TurnAndFlip allows every turn of the piece and of its mirror image.
	TurnAndFlip
)

func (m Moves) group(g Grid, solid bool) []motion {
	var generators []motion
	if m == Natural || m == Turn || m == TurnAndFlip {
		generators = append(generators, g.turn())
		if solid {
			generators = append(generators, tilt)
		}
	}
	if m == Flip || m == TurnAndFlip || m == Natural && !solid {
		generators = append(generators, g.mirror())
	}
	return g.generate(generators...)
}
