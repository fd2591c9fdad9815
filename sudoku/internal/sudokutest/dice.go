package sudokutest

import (
	"math/rand/v2"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// Dice draws random rules for one layout.
type Dice struct {
	*rand.Rand
	*sudoku.Layout
}

// Between returns a number from low to high.
func (d Dice) Between(low, high int) int { return low + d.IntN(high-low+1) }

func (d Dice) coin() bool { return d.IntN(2) == 0 }

// line returns a king's walk of least to most cells, which may cross itself.
func (d Dice) line(least, most int) []sudoku.Cell {
	line := []sudoku.Cell{d.Cell(d.IntN(d.NumCells()))}
	for n := d.Between(least, most); len(line) < n; {
		last := line[len(line)-1]
		next := last.Move(d.Between(-1, 1), d.Between(-1, 1))
		if d.IsExtra(last) {
			next = d.Cell(d.IntN(d.NumCells()))
		}
		if next != last && d.Contains(next) {
			line = append(line, next)
		}
	}
	return line
}

// outside returns a place in the ring round the grid.
func (d Dice) outside() []sudoku.Cell {
	s := d.Shape()
	if d.coin() {
		return []sudoku.Cell{{Row: d.IntN(2)*(s.Rows+1) - 1, Column: d.Between(-1, s.Columns)}}
	}
	return []sudoku.Cell{{Row: d.Between(-1, s.Rows), Column: d.IntN(2)*(s.Columns+1) - 1}}
}

// Rule returns a rule of some kind, which need not fit the layout.
func (d Dice) Rule(k *spec.Kind) sudoku.Rule {
	c := spec.Clue{Cells: d.line(1, 6), Number: d.IntN(5), Direction: rule.Direction(d.Between(1, 4))}
	if d.coin() {
		c.Number = d.Between(-d.Size(), 4*d.Size())
	}
	switch k.Shape {
	case spec.Edge:
		c.Cells = d.line(2, 2)
	case spec.Corner:
		c.Cells = d.line(4, 4)
	case spec.Copy:
		c.Cells, c.Onward = d.line(2, 2), d.line(2, 2)
	case spec.Arrow:
		bulb := d.Between(1, 2)
		line := d.line(2*bulb, 4*bulb)
		c.Cells, c.Onward = line[:bulb], line[bulb:]
	case spec.Outside, spec.Diagonal:
		c.Cells = d.outside()
	}
	switch {
	case k.List == spec.Digits:
		for range d.IntN(4) {
			c.List = append(c.List, d.Between(d.Lowest(), d.Highest()))
		}
	case k.List == spec.Weights && d.coin():
		for range c.Cells {
			c.List = append(c.List, d.Between(-3, 3))
		}
	}
	r := k.Make(c)
	if relation, ok := r.(rule.Relation); ok {
		return d.withTable(relation)
	}
	return r
}

func (d Dice) withTable(r rule.Relation) rule.Relation {
	r.Name, r.AllPairs = "a: #"[:d.IntN(5)], d.coin()
	differ := d.coin()
	for k := range d.Size() * d.Size() {
		if x, y := k/d.Size()+d.Lowest(), k%d.Size()+d.Lowest(); d.IntN(4) > 0 && (x != y || !differ) {
			r.Pairs = append(r.Pairs, [2]int{x, y})
		}
	}
	return r
}
