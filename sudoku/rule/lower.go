package rule

import (
	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sudoku"
)

// This file holds the few shapes of constraint that the rules lower to.

// allDifferent keeps digits from repeating in each group.
func allDifferent(m *sudoku.Model, groups ...[]sudoku.Cell) {
	for _, cells := range groups {
		if len(cells) > 1 {
			m.AllDifferent(m.Cells(cells...)...)
		}
	}
}

// restrict keeps a cell to the digits that allows accepts.
func restrict(m *sudoku.Model, c sudoku.Cell, allows func(digit int) bool) {
	m.Predicate(m.Cells(c), func(digits []int) bool { return allows(digits[0]) })
}

// relate holds each pair of cells to a relation.
func relate(m *sudoku.Model, allows func(x, y int) bool, pairs ...pair) {
	for _, p := range pairs {
		m.Relation(m.Cell(p[0]), m.Cell(p[1]), allows)
	}
}

// relateAll holds each cell and every later one to a relation. If no digit is
// related to itself, it also says that the cells differ: the solver then reasons
// about the set of their digits, not just about pairs.
func relateAll(m *sudoku.Model, cells []sudoku.Cell, allows func(x, y int) bool) {
	if irreflexive(m.Board, allows) {
		allDifferent(m, cells)
		if len(cells) > m.Board.Size() {
			return // too few digits: there is no solution already
		}
	}
	relate(m, allows, within(len(cells), cells)...)
}

func irreflexive(b *sudoku.Board, allows func(x, y int) bool) bool {
	for d := b.Lowest(); d <= b.Highest(); d++ {
		if allows(d, d) {
			return false
		}
	}
	return true
}

// times returns the terms that multiply each cell's digit by a coefficient.
func times(m *sudoku.Model, coeff int, cells ...sudoku.Cell) []csp.Term {
	terms := make([]csp.Term, len(cells))
	for k, c := range cells {
		terms[k] = csp.Term{Coeff: coeff, Var: m.Cell(c)}
	}
	return terms
}

func sumTo(m *sudoku.Model, sum int, cells ...sudoku.Cell) {
	m.Sum(m.Cells(cells...), csp.Equal, sum)
}

// equalSums gives all pieces the same sum. Each is tied to the shortest, which
// bounds that sum most tightly.
func equalSums(m *sudoku.Model, pieces ...[]sudoku.Cell) {
	shortest := 0
	for k, piece := range pieces {
		if len(piece) < len(pieces[shortest]) {
			shortest = k
		}
	}
	for k, piece := range pieces {
		if k != shortest {
			m.Linear(append(times(m, 1, piece...), times(m, -1, pieces[shortest]...)...), csp.Equal, 0)
		}
	}
}

// pack makes one automaton state of a digit, or 0, and a number.
func pack(digit, number int) int { return number*(sudoku.MaxSize+1) + digit }

// unpack undoes pack, for a number that is not negative.
func unpack(state int) (digit, number int) {
	return state % (sudoku.MaxSize + 1), state / (sudoku.MaxSize + 1)
}

// stateIs accepts one state of an automaton.
func stateIs(final int) func(state int) bool {
	return func(state int) bool { return state == final }
}
