package rule

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/sudoku"
)

const (
	// MaxCells bounds the cells of one cage or line: those of the largest grid.
	MaxCells = sudoku.MaxSize * sudoku.MaxSize

	// MaxNumber bounds the magnitude of a sum, weight or other number in a rule.
	MaxNumber = 1_000_000
)

var (
	errOverlapping = errors.New("this rule needs a single grid")
	errRepeats     = errors.New("this rule needs rows and columns whose digits do not repeat")
)

// describe names a clue by its kind and its cells, eliding the middle of a long list.
func describe(kind string, cells ...sudoku.Cell) string {
	const most = 9
	if len(cells) == 0 {
		return kind
	}
	var names []string
	for _, c := range cells[:min(len(cells)-1, most-1)] {
		names = append(names, c.String())
	}
	if len(cells) > most {
		names = append(names, "...")
	}
	return kind + " at " + strings.Join(append(names, cells[len(cells)-1].String()), " ")
}

// numbered appends a clue's number to its kind, unless it is 0, which stands for the default.
func numbered(kind string, n int) string {
	if n == 0 {
		return kind
	}
	return fmt.Sprint(kind, " ", n)
}

// checkCells checks that there are enough cells, and that all are on the board.
func checkCells(b *sudoku.Board, least int, cells ...sudoku.Cell) error {
	switch {
	case len(cells) == 0:
		return errors.New("it has no cells")
	case len(cells) < least:
		return fmt.Errorf("it needs at least %d cells", least)
	case len(cells) > MaxCells:
		return fmt.Errorf("it has more than %d cells (MaxCells)", MaxCells)
	}
	for _, c := range cells {
		if !b.Contains(c) {
			return fmt.Errorf("%v is not on the board", c)
		}
	}
	return nil
}

// checkNumber checks that n is between least and MaxNumber.
func checkNumber(name string, n, least int) error {
	if n < least || n > MaxNumber {
		return fmt.Errorf("the %s must be between %d and %d (MaxNumber), not %d", name, least, MaxNumber, n)
	}
	return nil
}

// checkSingle checks that the board is one grid.
func checkSingle(b *sudoku.Board) error {
	if len(b.Corners()) > 1 || !b.Contains(sudoku.Cell{}) {
		return errOverlapping
	}
	return nil
}

// checkLines checks that digits do not repeat in rows and columns.
func checkLines(b *sudoku.Board) error {
	if b.Shape().Repeats {
		return errRepeats
	}
	return nil
}

// inGrid reports whether a cell is on the board, and no extra one.
func inGrid(b *sudoku.Board, c sudoku.Cell) bool { return b.Contains(c) && !b.IsExtra(c) }

// gridCells returns the cells that a law speaks of: all but the extra ones.
func gridCells(b *sudoku.Board) []sudoku.Cell { return slices.DeleteFunc(b.Cells(), b.IsExtra) }

// whole is the one condition that a test of all the cells together makes.
func whole(cells []sudoku.Cell, holds func(digits []int) bool) []sudoku.Condition {
	return []sudoku.Condition{{Cells: cells, Holds: holds}}
}

// A pair is two cells that a rule relates, in that order.
type pair [2]sudoku.Cell

// pairwise returns a condition for each pair.
func pairwise(holds func(a, b int) bool, pairs ...pair) []sudoku.Condition {
	test := func(digits []int) bool { return holds(digits[0], digits[1]) }
	conditions := make([]sudoku.Condition, len(pairs))
	for k := range pairs {
		conditions[k] = sudoku.Condition{Cells: pairs[k][:], Holds: test}
	}
	return conditions
}

// distinct returns a condition for each group: no digit repeats in it.
func distinct(groups ...[]sudoku.Cell) []sudoku.Condition {
	conditions := make([]sudoku.Condition, len(groups))
	for k, cells := range groups {
		conditions[k] = sudoku.Condition{Cells: cells, Distinct: true}
	}
	return conditions
}

// within pairs each cell of a line with each of the next reach cells.
func within(reach int, line []sudoku.Cell) []pair {
	var pairs []pair
	for i := range line {
		for j := i + 1; j < len(line) && j-i <= reach; j++ {
			pairs = append(pairs, pair{line[i], line[j]})
		}
	}
	return pairs
}

// mirrored pairs the cells of a line that are equally far from its middle.
func mirrored(line []sudoku.Cell) []pair {
	pairs := make([]pair, len(line)/2)
	for i := range pairs {
		pairs[i] = pair{line[i], line[len(line)-1-i]}
	}
	return pairs
}

// apart pairs each cell of the board with those that one of the moves reaches.
func apart(b *sudoku.Board, moves ...[2]int) []pair {
	var pairs []pair
	for _, from := range gridCells(b) {
		for _, move := range moves {
			if to := from.Move(move[0], move[1]); inGrid(b, to) {
				pairs = append(pairs, pair{from, to})
			}
		}
	}
	return pairs
}

// once drops the later visits of a line that passes through a cell twice.
func once(cells []sudoku.Cell) []sudoku.Cell {
	var first []sudoku.Cell
	for _, c := range cells {
		if !slices.Contains(first, c) {
			first = append(first, c)
		}
	}
	return first
}

// drawn yields the rules of one type that are on the board, by value or by pointer.
func drawn[R sudoku.Rule](b *sudoku.Board) iter.Seq[R] {
	return func(yield func(R) bool) {
		for some := range b.Drawn() {
			r, ok := some.(R)
			if pointer, indirect := any(some).(*R); indirect {
				r, ok = *pointer, true
			}
			if ok && !yield(r) {
				return
			}
		}
	}
}

func total(digits []int) int {
	sum := 0
	for _, d := range digits {
		sum += d
	}
	return sum
}

func distance(a, b int) int { return max(a, b) - min(a, b) }

// always is the default of a number that does not depend on the grid's size.
func always(n int) func(size int) int { return func(int) int { return n } }
