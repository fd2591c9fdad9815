package generate

import (
	"fmt"
	"slices"
	"strings"
)

// A Symmetry is a set of motions of the grid that leave the pattern of clues as it is.
type Symmetry int

// The symmetries.
const (
	NoSymmetry   Symmetry = iota
	Rotate180             // a half turn, as in most newspapers
	Rotate90              // a quarter turn
	Mirror                // left to right
	Flip                  // top to bottom
	Diagonal              // across the diagonal from the top left
	FullSymmetry          // all of these
)

func symmetryNames() []string {
	return []string{"none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "full"}
}

// String returns the name that ParseSymmetry takes.
func (s Symmetry) String() string {
	if s < NoSymmetry || s > FullSymmetry {
		return fmt.Sprintf("Symmetry(%d)", int(s))
	}
	return symmetryNames()[s]
}

// ParseSymmetry returns the symmetry named none, rotate180, rotate90, mirror, flip, diagonal or full.
func ParseSymmetry(name string) (Symmetry, error) {
	if k := slices.Index(symmetryNames(), strings.ToLower(name)); k >= 0 {
		return Symmetry(k), nil
	}
	return 0, fmt.Errorf("unknown symmetry %q: the symmetries are %s", name, strings.Join(symmetryNames(), ", "))
}

// A motion of the square is any combination of three reflections.
type motion uint8

const (
	mirror motion = 1 << iota
	flip
	transpose
)

func (m motion) apply(size, cell int) int {
	row, column := cell/size, cell%size
	if m&mirror != 0 {
		column = size - 1 - column
	}
	if m&flip != 0 {
		row = size - 1 - row
	}
	if m&transpose != 0 {
		row, column = column, row
	}
	return row*size + column
}

// motions returns the group of a symmetry.
func (s Symmetry) motions() []motion {
	return [][]motion{
		NoSymmetry:   {0},
		Rotate180:    {0, mirror | flip},
		Rotate90:     {0, mirror | flip, mirror | transpose, flip | transpose},
		Mirror:       {0, mirror},
		Flip:         {0, flip},
		Diagonal:     {0, transpose},
		FullSymmetry: {0, 1, 2, 3, 4, 5, 6, 7},
	}[s]
}

// images returns, for each motion, where it takes each cell.
func (s Symmetry) images(size int) [][]int {
	var images [][]int
	for _, m := range s.motions() {
		image := make([]int, size*size)
		for cell := range image {
			image[cell] = m.apply(size, cell)
		}
		images = append(images, image)
	}
	return images
}

// orbits partitions 0, 1, 2... into the sets that a group of permutations moves among themselves.
func orbits(group [][]int) [][]int {
	var all [][]int
	for x := range group[0] {
		var orbit []int
		for _, image := range group {
			orbit = append(orbit, image[x])
		}
		if slices.Sort(orbit); orbit[0] == x {
			all = append(all, slices.Compact(orbit))
		}
	}
	return all
}
