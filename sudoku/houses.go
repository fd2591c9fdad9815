package sudoku

import (
	"fmt"
	"slices"
)

// assemble lays a copy of one grid at each corner. For each cell of that grid,
// regions holds a label of its region, or a negative number.
func assemble(size int, regions []int, corners []Cell) *Layout {
	l := &Layout{size: size, corners: corners}
	l.plain = newRuleSet(&Board{Layout: l}, nil, nil)
	l.numberCells()
	for g, corner := range corners {
		suffix := ""
		if len(corners) > 1 {
			suffix = fmt.Sprintf(" of grid %d", g+1)
		}
		for k := range size {
			l.addHouse(fmt.Sprintf("row %d%s", corner.Row+k+1, suffix), l.ray(corner.Move(k, 0), 0, 1))
		}
		for k := range size {
			l.addHouse(fmt.Sprintf("column %d%s", corner.Column+k+1, suffix), l.ray(corner.Move(0, k), 1, 0))
		}
	}
	l.region = slices.Repeat([]int{none}, len(l.cells))
	for _, corner := range corners {
		for _, cells := range groupCells(size, regions, corner) {
			l.addRegion(cells)
		}
	}
	return l
}

// numberCells finds the extent of the board and numbers its cells in reading order.
func (l *Layout) numberCells() {
	for _, corner := range l.corners {
		l.rows = max(l.rows, corner.Row+l.size)
		l.columns = max(l.columns, corner.Column+l.size)
	}
	l.index = slices.Repeat([]int{none}, l.rows*l.columns)
	for _, corner := range l.corners {
		for k := range l.size * l.size {
			c := corner.Move(k/l.size, k%l.size)
			l.index[c.Row*l.columns+c.Column] = 0
		}
	}
	for at, i := range l.index {
		if i != none {
			l.index[at] = len(l.cells)
			l.cells = append(l.cells, Cell{at / l.columns, at % l.columns})
		}
	}
}

// ray returns one grid's length of cells in a straight line.
func (l *Layout) ray(from Cell, down, right int) []Cell {
	cells := make([]Cell, l.size)
	for k := range cells {
		cells[k] = from.Move(k*down, k*right)
	}
	return cells
}

// groupCells collects the regions of the grid at a corner, in the order of their first cells.
func groupCells(size int, labels []int, corner Cell) [][]Cell {
	var groups [][]Cell
	place := make(map[int]int)
	for i, label := range labels {
		if label < 0 {
			continue
		}
		if _, seen := place[label]; !seen {
			place[label] = len(groups)
			groups = append(groups, nil)
		}
		groups[place[label]] = append(groups[place[label]], corner.Move(i/size, i%size))
	}
	return groups
}

// addRegion adds a region unless another grid has brought the same one.
func (l *Layout) addRegion(cells []Cell) {
	if r := l.Region(cells[0]); r != none && slices.Equal(l.regions[r], cells) {
		return
	}
	for _, i := range l.indices(cells) {
		l.region[i] = len(l.regions)
	}
	l.regions = append(l.regions, cells)
	if !straight(cells) {
		l.addHouse(fmt.Sprintf("box %d", len(l.regions)), cells)
	}
}

// straight reports whether a region merely repeats a row or a column.
func straight(cells []Cell) bool {
	first := cells[0]
	return !slices.ContainsFunc(cells, func(c Cell) bool { return c.Row != first.Row }) ||
		!slices.ContainsFunc(cells, func(c Cell) bool { return c.Column != first.Column })
}

func (l *Layout) addHouse(name string, cells []Cell) {
	l.houses = append(l.houses, house{name, l.indices(cells)})
}

// indices returns the numbers of cells that are known to be on the board.
func (l *Layout) indices(cells []Cell) []int {
	indices := make([]int, len(cells))
	for k, c := range cells {
		indices[k], _ = l.Index(c)
	}
	return indices
}

// cellsAt is the inverse of indices.
func (l *Layout) cellsAt(indices []int) []Cell {
	cells := make([]Cell, len(indices))
	for k, i := range indices {
		cells[k] = l.cells[i]
	}
	return cells
}
