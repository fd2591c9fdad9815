package generate

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/sudoku/rule"
)

// largestCage keeps cages small, and so their sums telling.
const largestCage = 4

// addCages covers the grid with cages, as far as it can. They are dug after the
// givens, so that the givens go first; but on a large grid among them, since
// cages alone would take too much search there.
func (d *draft) addCages(random *rand.Rand, images [][]int) {
	l := d.blank.Layout()
	leader := growCages(random, l.Size(), d.solution, images)
	clue := make(map[int]int) // by a cage's leader
	for first := range leader {
		var cage rule.Cage
		for i := range leader {
			if leader[i] == first {
				cage.Cells = append(cage.Cells, l.Cell(i))
				cage.Sum += d.solution[i]
			}
		}
		if len(cage.Cells) > 1 {
			clue[first] = len(d.solution) + len(d.cages)
			d.cages, d.spare = append(d.cages, cage), append(d.spare, false)
		}
	}
	var cageOrbits [][]int
	for first := range leader {
		if own, ok := clue[first]; ok {
			var orbit []int
			for _, image := range images {
				orbit = append(orbit, clue[leader[image[first]]])
			}
			if slices.Sort(orbit); orbit[0] == own {
				cageOrbits = append(cageOrbits, slices.Compact(orbit))
			}
		}
	}
	d.orbits = append(d.orbits, shuffled(random, cageOrbits)...)
	if l.Size() > 9 {
		d.orbits = shuffled(random, d.orbits)
	}
}

// growCages joins each lone cell to a neighbor's cage, and likewise its images
// under the symmetry. For each cell it returns its leader: the first cell of its cage.
func growCages(random *rand.Rand, size int, solution []int, images [][]int) []int {
	leader := make([]int, len(solution))
	for i := range leader {
		leader[i] = i
	}
	for _, cell := range random.Perm(len(solution)) {
		for _, neighbor := range shuffled(random, neighbors(size, cell)) {
			if !alone(leader, cell) {
				break
			}
			joined := slices.Clone(leader)
			for _, image := range images {
				join(joined, image[cell], image[neighbor])
			}
			if validCages(joined, solution) {
				leader = joined
			}
		}
	}
	return leader
}

func alone(leader []int, cell int) bool {
	return leader[cell] == cell && !slices.Contains(leader[cell+1:], cell)
}

func join(leader []int, a, b int) {
	kept, replaced := min(leader[a], leader[b]), max(leader[a], leader[b])
	for i := range leader {
		if leader[i] == replaced {
			leader[i] = kept
		}
	}
}

// validCages reports whether no cage is too large, or holds a digit twice.
func validCages(leader, solution []int) bool {
	digits := make([]uint64, len(leader)) // by leader
	for i, first := range leader {
		digit := uint64(1) << solution[i]
		if digits[first]&digit != 0 || bits.OnesCount64(digits[first]) == largestCage {
			return false
		}
		digits[first] |= digit
	}
	return true
}
