package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/sudoku"
)

// The usual alphabets. A grid of size n uses the first n symbols.
const (
	letterSymbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	fromOne       = "123456789" + letterSymbols
	fromZero      = "0" + fromOne
)

// A Grid is the text of every cell on a board, in reading order.
type Grid struct {
	Cells    []string
	Packed   bool   // the cells touch, so each is a single symbol
	Alphabet string // the symbols of the digits; inferred if empty
}

// A CellError is a fault in one cell of a Grid.
type CellError struct {
	Index int
	Cause string
}

func (e *CellError) Error() string { return e.Cause }

// Fill gives the builder the digits of the grid, which has one cell for each of the layout's.
func (g Grid) Fill(b *sudoku.Builder, layout *sudoku.Layout) error {
	if len(g.Cells) != layout.NumCells() {
		return fmt.Errorf("there are %d cells, but the board has %d", len(g.Cells), layout.NumCells())
	}
	size, lowest := layout.Size(), layout.Lowest()
	if lowest == 1 && size <= 9 && g.Alphabet == "" && g.hasPencilMarks() {
		return g.fillPencilMarks(b, layout)
	}
	alphabet := g.Alphabet
	if alphabet == "" && lowest == 1 {
		alphabet = g.inferAlphabet(size)
	}
	b.Alphabet(alphabet)
	var top, zero, mark bool
	for i, cell := range g.Cells {
		switch digit := digitOf(cell, alphabet, lowest); {
		case digit >= lowest && digit <= layout.Highest():
			b.Given(layout.Cell(i), digit)
			top = top || digit == size
		case !isBlank(cell):
			return &CellError{i, fmt.Sprintf("%v holds %.20q, but the digits of this %dx%d grid are %s",
				layout.Cell(i), cell, layout.Shape().Rows, layout.Shape().Columns, cmp.Or(alphabet, fmt.Sprint(lowest, " to ", layout.Highest())))}
		case cell == "0":
			zero = true
		case cell != "":
			mark = true
		}
	}
	if zero && mark && !top && lowest == 1 && layout.NumCells() == size*size {
		b.Warn(sudoku.Warning{Code: "zero-as-blank", Message: fmt.Sprintf(
			"0 is read as an empty cell, though the grid has another mark for those; if 0 is a digit here, write %d for it", size)})
	}
	return nil
}

// digitOf returns the digit that a cell holds, or a number below the lowest.
func digitOf(cell, alphabet string, lowest int) int {
	if alphabet == "" {
		if len(cell) == 1 && cell[0] >= '0' && cell[0] <= '9' {
			return int(cell[0] - '0')
		}
		if !isNumber(cell) {
			return -1
		}
		digit, _ := strconv.Atoi(cell) // an overflow gives a number that is too large
		return digit
	}
	symbols := strings.Split(alphabet, "")
	if i := slices.Index(symbols, cell); i >= 0 {
		return lowest + i
	}
	return lowest + slices.IndexFunc(symbols, func(s string) bool { return strings.EqualFold(s, cell) })
}

// inferAlphabet picks among numbers (""), letters from A, and digits followed by
// letters. Those start at 0, as in hexadecimal, if 0 cannot be the blank.
func (g Grid) inferAlphabet(size int) string {
	var letters, lower, digits, zeros, marks int
	for _, cell := range g.Cells {
		switch {
		case cell == "0":
			zeros++
		case isNumber(cell):
			digits++
		case len(cell) == 1 && strings.Contains(letterSymbols, strings.ToUpper(cell)) && (size > 23 || !isBlank(cell)):
			letters++
			if cell[0] >= 'a' {
				lower++
			}
		default:
			marks++
		}
	}
	var alphabet string
	switch {
	case letters > digits && size <= 9, letters > 0 && digits == 0 && size <= len(letterSymbols):
		alphabet = letterSymbols[:size]
	case size <= 9, !g.Packed && (letters == 0 || slices.ContainsFunc(g.Cells, func(c string) bool { return len(c) == 2 && isNumber(c) })):
		return ""
	case size > len(fromOne), zeros > 0 && (marks > 0 || zeros <= size) && !g.has(fromOne[size-1:size]):
		alphabet = fromZero[:size]
	case zeros > 0 && zeros <= size && marks > 0: // both 0 and the symbol after the last: let the latter be reported
		alphabet = fromZero[:size]
	default:
		alphabet = fromOne[:size]
	}
	if lower > letters/2 {
		return strings.ToLower(alphabet)
	}
	return alphabet
}

func (g Grid) has(symbol string) bool {
	return slices.ContainsFunc(g.Cells, func(c string) bool { return strings.EqualFold(c, symbol) })
}

// hasPencilMarks reports whether cells list their candidates. Then none is blank.
func (g Grid) hasPencilMarks() bool {
	return !g.Packed && !slices.ContainsFunc(g.Cells, isBlank) &&
		slices.ContainsFunc(g.Cells, func(c string) bool { return len(c) > 1 })
}

// fillPencilMarks reads cells such as "1479". SudoCue writes "u4" for a digit that
// its user entered: a grid with those is a game in progress, and its candidates are notes.
func (g Grid) fillPencilMarks(b *sudoku.Builder, layout *sudoku.Layout) error {
	isEntered := func(cell string) bool { return len(cell) == 2 && (cell[0] == 'u' || cell[0] == 'U') }
	inProgress := slices.ContainsFunc(g.Cells, isEntered)
	if inProgress {
		b.Warn(NotesIgnored())
	}
	for i, cell := range g.Cells {
		if isEntered(cell) {
			continue
		}
		digits, ok := candidates(cell, layout.Size())
		switch {
		case !ok:
			return badMarks(i, cell, layout)
		case len(digits) == 1:
			b.Given(layout.Cell(i), digits[0])
		case !inProgress:
			b.Allow(layout.Cell(i), digits...)
		}
	}
	return nil
}

// NotesIgnored is the warning for a puzzle that was saved while someone was solving it.
func NotesIgnored() sudoku.Warning {
	return sudoku.Warning{Code: "notes-ignored", Message: "the digits and notes that a solver entered are not taken as clues"}
}

// candidates reads one cell's pencil marks: distinct digits, among blanks.
func candidates(cell string, size int) (digits []int, ok bool) {
	for _, c := range cell {
		digit := int(c - '0')
		switch {
		case digit >= 1 && digit <= size && !slices.Contains(digits, digit):
			digits = append(digits, digit)
		case !strings.ContainsRune(blankMarks, c):
			return nil, false
		}
	}
	return digits, true
}

func badMarks(i int, cell string, layout *sudoku.Layout) error {
	return &CellError{i, fmt.Sprintf("%v holds %.20q, but pencil marks are different digits from 1 to %d",
		layout.Cell(i), cell, layout.Size())}
}
