package logic

import (
	"fmt"
	"slices"
)

// maxLoop bounds the cells of a unique loop.
const maxLoop = 12

// uniqueLoops finds the deadly patterns of two digits: unique rectangles, and longer loops.
func (s *Solver) uniqueLoops() {
	if !s.Unique {
		return
	}
	l := loop{Solver: s, held: make([][2]bool, s.houses)}
	for cell, digits := range s.candidates {
		if count(digits) == 2 && !s.ruled[cell] && !s.stopped() {
			l.pair = digits
			l.add(cell, 0, 0, 0)
		}
	}
}

// A loop grows from a cell with just a pair of candidates. Each of its cells stands
// for one side of the pair, and it is closed once each house has both sides or neither.
type loop struct {
	*Solver
	pair  uint64
	cells []int
	held  [][2]bool // by house and side
}

// add tries a cell as the next. So many cells before it have extra digits, and those are given.
func (l *loop) add(cell, side, wider int, extra uint64) {
	if more := l.candidates[cell] &^ l.pair; more != 0 {
		wider, extra = wider+1, extra|more
	} else if len(l.cells) > 0 && cell < l.cells[0] {
		return // The loop has been grown from that cell.
	}
	if wider > 2 && count(extra) > 1 || l.ruled[cell] || slices.Contains(l.cells, cell) ||
		slices.ContainsFunc(l.seats[cell], func(at seat) bool { return l.held[at.house][side] }) {
		return
	}
	hold := func(held bool) {
		for _, seat := range l.seats[cell] {
			l.held[seat.house][side] = held
		}
	}
	hold(true)
	l.cells = append(l.cells, cell)
	if h, places, open := l.openHouse(); !open {
		l.close()
	} else if len(l.cells) < maxLoop {
		lacking := slices.Index(l.held[h][:], false)
		for k := range members(places) {
			l.add(l.groups[h].Cells[k], lacking, wider, extra)
		}
	}
	l.cells = l.cells[:len(l.cells)-1]
	hold(false)
}

// openHouse returns, of the houses that lack a side, the one with the fewest places for the pair.
func (l *loop) openHouse() (house int, places uint64, ok bool) {
	x, y := lowest(l.pair), lowest(l.pair&(l.pair-1))
	for _, cell := range l.cells {
		for _, seat := range l.seats[cell] {
			if h := seat.house; l.held[h][0] != l.held[h][1] {
				if both := l.placesOf(h, x) & l.placesOf(h, y) &^ seat.bit; !ok || count(both) < count(places) {
					house, places, ok = h, both, true
				}
			}
		}
	}
	return house, places, ok
}

func (l *loop) close() {
	s, cells, pair := l.Solver, slices.Sorted(slices.Values(l.cells)), l.pair
	p := deadlyPattern{name: "unique loop", cells: cells, danger: func() string {
		return fmt.Sprintf("%s held only %s", s.cellList(cells), s.digitList(pair, "and"))
	}}
	rating := 50
	switch len(cells) {
	case 4:
		p.name, rating = "unique rectangle", 45
	case 6:
		rating = 46
	case 8:
		rating = 47
	}
	p.rating = [5]int{1: rating, rating, rating, rating}
	for _, cell := range cells {
		p.extras = s.appendPresent(p.extras, cell, ^pair)
	}
	if p.extras != nil {
		s.avoid(p)
	}
}
