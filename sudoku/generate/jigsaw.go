package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/sudoku"
)

// randomJigsaw bends a grid's boxes out of shape. Again and again, two regions
// trade a cell, provided that both stay in one piece.
func randomJigsaw(random *rand.Rand, boxes *sudoku.Layout) (*sudoku.Layout, error) {
	size := boxes.Size()
	regions := make([]int, boxes.NumCells())
	for i := range regions {
		regions[i] = boxes.Region(boxes.Cell(i))
	}
	for traded := 0; traded < len(regions); {
		a, b := random.IntN(len(regions)), random.IntN(len(regions))
		if regions[a] == regions[b] || !touches(size, regions, a, regions[b]) || !touches(size, regions, b, regions[a]) {
			continue
		}
		regions[a], regions[b] = regions[b], regions[a]
		if connected(size, regions, a) && connected(size, regions, b) {
			traded++
		} else {
			regions[a], regions[b] = regions[b], regions[a]
		}
	}
	return sudoku.Jigsaw(size, regions)
}

func touches(size int, regions []int, cell, region int) bool {
	return slices.ContainsFunc(neighbors(size, cell), func(n int) bool { return regions[n] == region })
}

// connected reports whether the region of a cell is in one piece.
func connected(size int, regions []int, cell int) bool {
	reached := []int{cell}
	for k := 0; k < len(reached); k++ {
		for _, n := range neighbors(size, reached[k]) {
			if regions[n] == regions[cell] && !slices.Contains(reached, n) {
				reached = append(reached, n)
			}
		}
	}
	return len(reached) == size
}

// neighbors returns the cells that share a side with one.
func neighbors(size, cell int) []int {
	cells := make([]int, 0, 4)
	if cell >= size {
		cells = append(cells, cell-size)
	}
	if cell%size > 0 {
		cells = append(cells, cell-1)
	}
	if cell%size < size-1 {
		cells = append(cells, cell+1)
	}
	if cell < size*(size-1) {
		cells = append(cells, cell+size)
	}
	return cells
}
