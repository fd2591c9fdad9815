package rule

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sudoku"
)

// MaxBulb bounds the cells in the bulb of an Arrow.
const MaxBulb = 4

// Arrow makes the digits along a line, which may repeat, add up to the number in
// its bulb. A bulb of several cells, a pill, is read as one decimal number.
type Arrow struct {
	Bulb []sudoku.Cell
	Line []sudoku.Cell // without the bulb
}

func (r Arrow) cells() []sudoku.Cell { return slices.Concat(r.Bulb, r.Line) }

func (r Arrow) String() string { return describe("arrow", r.cells()...) }

// Conditions implements sudoku.Rule.
func (r Arrow) Conditions(b *sudoku.Board) ([]sudoku.Condition, error) {
	if len(r.Bulb) < 1 || len(r.Bulb) > MaxBulb {
		return nil, fmt.Errorf("a bulb has 1 to %d cells (MaxBulb), not %d", MaxBulb, len(r.Bulb))
	}
	return whole(r.cells(), func(digits []int) bool {
		written := ""
		for _, d := range digits[:len(r.Bulb)] {
			written += strconv.Itoa(d)
		}
		return written == strconv.Itoa(total(digits[len(r.Bulb):]))
	}), checkCells(b, len(r.Bulb)+1, r.cells()...)
}

// Lower implements sudoku.Rule.
func (r Arrow) Lower(m *sudoku.Model) {
	switch {
	case len(r.Bulb) == 1:
		equalSums(m, r.Bulb, r.Line)
	case m.Board.Size() <= 9:
		r.lowerPill(m)
	default:
		r.lowerWidePill(m)
	}
}

// lowerPill sums the line house by house. The solver knows that the digits of a
// plain sum differ, but not those of one with the pill's weights in it.
func (r Arrow) lowerPill(m *sudoku.Model) {
	var terms []csp.Term
	for _, piece := range byHouse(m.Board, r.Line) {
		terms = append(terms, csp.Term{Coeff: 1, Var: subtotal(m, piece)})
	}
	place := 1
	for _, c := range slices.Backward(r.Bulb) {
		terms = append(terms, times(m, -place, c)...)
		place *= 10
	}
	m.Linear(terms, csp.Equal, 0)
}

// byHouse splits cells into few pieces, each of different cells from one house.
func byHouse(b *sudoku.Board, cells []sudoku.Cell) [][]sudoku.Cell {
	houses := b.Regions()
	for _, corner := range b.Corners() {
		for k := range b.Size() {
			houses = append(houses, rectangle(corner.Move(k, 0), 1, b.Size()), rectangle(corner.Move(0, k), b.Size(), 1))
		}
	}
	left := make(map[sudoku.Cell]int)
	for _, c := range cells {
		left[c]++
	}
	var pieces [][]sudoku.Cell
	for {
		for k := range houses {
			houses[k] = slices.DeleteFunc(houses[k], func(c sudoku.Cell) bool { return left[c] == 0 })
		}
		piece := slices.Clone(slices.MaxFunc(houses, func(x, y []sudoku.Cell) int { return len(x) - len(y) }))
		if len(piece) == 0 {
			return pieces
		}
		for _, c := range piece {
			left[c]--
		}
		pieces = append(pieces, piece)
	}
}

// subtotal returns a variable for the sum of some cells whose digits differ.
func subtotal(m *sudoku.Model, cells []sudoku.Cell) csp.Var {
	if len(cells) == 1 {
		return m.Cell(cells[0])
	}
	least, most := sumRange(len(cells), m.Board.Size())
	sum := m.Helper(m.Range(describe("sum", cells...), least, most))
	m.Linear(append(times(m, 1, cells...), csp.Term{Coeff: -1, Var: sum}), csp.Equal, 0)
	return sum
}

// lowerWidePill handles a pill whose cells take one decimal place or two, which
// is not linear. The state is the pill's number so far, then what the line has yet to add.
func (r Arrow) lowerWidePill(m *sudoku.Model) {
	most := len(r.Line) * m.Board.Size()
	m.Automaton(m.Cells(r.cells()...), csp.Automaton{
		Next: func(position, number, digit int) (int, bool) {
			switch {
			case position >= len(r.Bulb):
				number -= digit
			case digit > 9:
				number = 100*number + digit
			default:
				number = 10*number + digit
			}
			return number, 0 <= number && number <= most
		},
		Accept: stateIs(0),
	})
}

// DoubleArrow makes the two ends of a line add up to the same as the cells between them.
type DoubleArrow struct {
	Line []sudoku.Cell
}

func (r DoubleArrow) String() string { return describe("double arrow", r.Line...) }

// Conditions implements sudoku.Rule.
func (r DoubleArrow) Conditions(b *sudoku.Board) ([]sudoku.Condition, error) {
	return whole(r.Line, func(d []int) bool {
		return d[0]+d[len(d)-1] == total(d[1:len(d)-1])
	}), checkCells(b, 3, r.Line...)
}

// Lower implements sudoku.Rule.
func (r DoubleArrow) Lower(m *sudoku.Model) {
	first, last, inner := ends(r.Line)
	equalSums(m, inner, []sudoku.Cell{first, last})
}
