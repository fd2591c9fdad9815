package tiling

import "slices"

// A motion is one of the 48 symmetries of the cube. It permutes the axes
// (layer, row, column) and reverses some: coordinate i of the image is
// sign[i] times coordinate from[i].
type motion struct{ from, sign [3]int }

var (
	identity = motion{[3]int{0, 1, 2}, [3]int{1, 1, 1}}
	mirror   = motion{[3]int{0, 1, 2}, [3]int{1, 1, -1}} // left for right
	turn     = motion{[3]int{0, 2, 1}, [3]int{1, 1, -1}} // a quarter, within the layers
	tilt     = motion{[3]int{1, 0, 2}, [3]int{1, -1, 1}} // a quarter, out of them
)

func (m motion) apply(c Cell) Cell {
	x := [3]int{c.Layer, c.Row, c.Column}
	return Cell{m.sign[0] * x[m.from[0]], m.sign[1] * x[m.from[1]], m.sign[2] * x[m.from[2]]}
}

// then returns m followed by n.
func (m motion) then(n motion) (both motion) {
	for i, axis := range n.from {
		both.from[i], both.sign[i] = m.from[axis], m.sign[axis]*n.sign[i]
	}
	return both
}

// generate returns the group of the generators, the identity first.
func generate(generators ...motion) []motion {
	group := []motion{identity}
	for i := 0; i < len(group); i++ {
		for _, g := range generators {
			if m := group[i].then(g); !slices.Contains(group, m) {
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
	// Turn allows quarter turns: in the plane, or about any axis in a solid puzzle.
	Turn
	// Flip allows the piece as drawn and its mirror image, left for right.
	Flip
	// TurnAndFlip allows every turn of the piece and of its mirror image.
	TurnAndFlip
)

func (m Moves) group(solid bool) []motion {
	var generators []motion
	if m == Natural || m == Turn || m == TurnAndFlip {
		generators = append(generators, turn)
		if solid {
			generators = append(generators, tilt)
		}
	}
	if m == Flip || m == TurnAndFlip || m == Natural && !solid {
		generators = append(generators, mirror)
	}
	return generate(generators...)
}
