package plain

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/sudoku"
)

// A spreadsheet keeps this many digits of a number.
const spreadsheetDigits = 15

const (
	formatAsText = "format the column as text before pasting the puzzle, or write . for an empty cell"
	markBlanks   = "a space is not an empty cell, so write . or 0 for those"
)

// oneLine is a puzzle on one line, set apart from the ratings and remarks beside it.
type oneLine struct {
	Grid
	regions string // of a jigsaw
}

func parseOneLine(l line) (oneLine, error) {
	var fields []string
	switch {
	case len(l.text) > LongestLine:
		return oneLine{}, fmt.Errorf("the line has %d characters, far more than any grid", len(l.text))
	case len(l.text) <= 81 && strings.Contains(l.text, "  ") && strings.Trim(l.text, " 123456789") == "":
		return oneLine{}, errors.New(markBlanks)
	case l.packed:
		fields = []string{strings.Join(l.cells, "")}
	case l.cells != nil:
		return oneLine{Grid: Grid{Cells: withoutPadding(l.cells)}}, nil
	default:
		fields = puzzleFields(l.text)
		number := findRounded(l.text)
		if number != "" && !slices.ContainsFunc(fields, hasBlanks) {
			return oneLine{}, fmt.Errorf("a spreadsheet has rounded the puzzle to the number %s, and its digits are lost: %s", number, formatAsText)
		}
	}
	if len(fields) == 0 {
		return oneLine{}, errors.New("this is not a puzzle")
	}
	if size, ok := squareRoot(len(fields[0]) / 2); ok && len(fields[0]) == 2*size*size {
		if givens, regions := fields[0][:size*size], fields[0][size*size:]; isRegions(regions, givens) || !hasBlanks(regions) {
			fields = []string{givens, regions}
		}
	}
	// Of a puzzle and its solution or regions, in either order, the puzzle has the blanks.
	at := max(0, slices.IndexFunc(fields, func(f string) bool { return hasBlanks(f) && !isPatchwork(f) }))
	o := oneLine{Grid: Grid{Cells: strings.Split(fields[at], ""), Packed: true}}
	for i, f := range fields {
		switch {
		case i == at:
		case isRegions(f, fields[at]):
			o.regions = f
		case hasBlanks(f) && len(f) == len(fields[at]) && !completes(f, fields[at]):
			return o, errors.New("there are two puzzles on this line: put each on a line of its own")
		}
	}
	return o, nil
}

// withoutPadding removes the empty field that a last delimiter leaves.
func withoutPadding(cells []string) []string {
	if _, square := squareRoot(len(cells) - 1); square && cells[len(cells)-1] == "" {
		return cells[:len(cells)-1]
	}
	return cells
}

func hasBlanks(field string) bool {
	size, _ := squareRoot(len(field))
	return strings.ContainsAny(field, "._*-?") || size <= 9 && strings.ContainsAny(field, "0xX") || strings.Count(field, "0") > size
}

// start returns a builder that holds the puzzle.
func (o oneLine) start() (*sudoku.Builder, error) {
	if size := pencilMarkSize(o.Grid); size > 0 {
		return o.startPencilMarks(size)
	}
	size, square := squareRoot(len(o.Cells))
	if hint := o.lostZeros(); hint != "" && (!square || o.has("9")) {
		return nil, errors.New(hint)
	}
	if !square && len(o.Cells) != sudoku.Samurai().NumCells() {
		return nil, wrongLength(len(o.Cells))
	}
	if !square {
		size = sudoku.Samurai().Rows()
	}
	b, err := o.Grid.start(size, o.regions)
	if err != nil {
		return nil, err
	}
	if o.lostDigits() {
		b.Warn(sudoku.Warning{Code: "rounded", Message: "only zeros follow the first 15 digits, as when a spreadsheet has rounded a puzzle: if so, " + formatAsText})
	}
	return b, nil
}

// mayBeWideRow reports whether the cells make more sense as one row of a very
// large grid: a digit is too high for a whole grid, but not for a row.
func (o oneLine) mayBeWideRow() bool {
	return !o.Packed && len(o.Cells) > sudoku.MaxSize && slices.ContainsFunc(o.Cells, func(cell string) bool {
		digit, _ := strconv.Atoi(cell)
		return sudoku.MaxSize < digit && digit <= len(o.Cells)
	})
}

func wrongLength(cells int) error {
	nearest := 81
	for _, n := range []int{16, 36, 256, 625, 729, 1296} {
		if d := max(n-cells, cells-n); d <= n/10 && d < max(nearest-cells, cells-nearest) {
			nearest = n
		}
	}
	if nearest == 729 {
		return fmt.Errorf("the line has %d characters, but the pencil marks of a 9x9 puzzle take 729", cells)
	}
	size, _ := squareRoot(nearest)
	return fmt.Errorf("the line has %d cells, but a %dx%[2]d puzzle has %d", cells, size, nearest)
}

// lostZeros describes a 9x9 puzzle that was treated as a number, or returns "".
func (o oneLine) lostZeros() string {
	n := len(o.Cells)
	if !o.Packed || n < 50 || n >= 81 || o.Cells[0] == "0" || !o.has("0") || !isNumber(strings.Join(o.Cells, "")) {
		return ""
	}
	return fmt.Sprintf("the line has %d digits, but a 9x9 puzzle has 81; if a spreadsheet dropped its leading zeros, %s", n, formatAsText)
}

func (o oneLine) lostDigits() bool {
	first := slices.IndexFunc(o.Cells, func(c string) bool { return c != "0" })
	if !o.Packed || len(o.Cells) != 81 || first < 0 || first+spreadsheetDigits > 50 {
		return false
	}
	return !slices.ContainsFunc(o.Cells[first+spreadsheetDigits:], func(c string) bool { return c != "0" })
}

// pencilMarkSize returns the size of a grid written with one character for each
// cell and digit, or 0. The 64 of a 4x4 would be an 8x8 grid, so 4 is not among them.
func pencilMarkSize(g Grid) int {
	for _, size := range []int{6, 9} {
		if g.Packed && len(g.Cells) == size*size*size {
			return size
		}
	}
	return 0
}

func (o oneLine) startPencilMarks(size int) (*sudoku.Builder, error) {
	layout, err := sudoku.Standard(size)
	if err != nil {
		return nil, err
	}
	b := sudoku.NewBuilder(layout)
	for i := range layout.NumCells() {
		cell := strings.Join(o.Cells[i*size:][:size], "")
		digits, ok := candidates(cell, size)
		if !ok {
			return nil, badMarks(i, cell, layout)
		}
		b.Allow(layout.Cell(i), digits...)
	}
	return b, nil
}
