package sudokupad

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/sudoku/meta"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
)

// A document does not say which digits it uses, and its board may have a margin
// for clues. This file infers both, from the regions and the stated solution.

// A frame is the part of the board that the grid takes.
type frame struct {
	corner        sudoku.Cell
	rows, columns int
}

// around returns the least frame that holds some cells.
func around(cells []sudoku.Cell) frame {
	if len(cells) == 0 {
		return frame{}
	}
	first, last := cells[0], cells[0]
	for _, c := range cells {
		first = sudoku.Cell{Row: min(first.Row, c.Row), Column: min(first.Column, c.Column)}
		last = sudoku.Cell{Row: max(last.Row, c.Row), Column: max(last.Column, c.Column)}
	}
	return frame{first, last.Row - first.Row + 1, last.Column - first.Column + 1}
}

// locate returns the cell of the grid that a cell of the board is, if it is one.
func (f frame) locate(c sudoku.Cell) (sudoku.Cell, bool) {
	c = c.Move(-f.corner.Row, -f.corner.Column)
	return c, 0 <= c.Row && c.Row < f.rows && 0 <= c.Column && c.Column < f.columns
}

// cells locates a group of the board, each cell once. It returns nil unless all are in the grid.
func (f frame) cells(group []position) (cells []sudoku.Cell) {
	for _, p := range group {
		c, inside := f.locate(p.cell())
		if !inside {
			return nil
		}
		if !slices.Contains(cells, c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// fills returns the frame round some groups if they are all of a square grid, and if not the zero frame.
func (f frame) fills(groups [][]position) frame {
	cells := make(map[sudoku.Cell]bool)
	for _, group := range groups {
		for _, c := range f.cells(group) {
			cells[c] = true
		}
	}
	if filled := around(slices.Collect(maps.Keys(cells))); filled.rows >= sudoku.MinSize && filled.rows == filled.columns && len(cells) == filled.rows*filled.rows {
		return filled
	}
	return frame{}
}

func (r *reader) lay() error {
	board := frame{rows: len(r.Cells)}
	for _, row := range r.Cells {
		board.columns = max(board.columns, len(row))
	}
	if board.columns == 0 || max(board.rows, board.columns) > sudoku.MaxSize {
		return fmt.Errorf("a board has 1 to %d rows and columns (MaxSize), not %dx%d", sudoku.MaxSize, board.rows, board.columns)
	}
	if len(r.Regions)+len(r.Cages) > sudoku.MaxRules {
		return text.TooMany("regions and cages", "MaxRules", sudoku.MaxRules)
	}
	stated := r.Metadata.Solution.Symbols()
	if err := r.findFrame(board, stated); err != nil {
		return err
	}
	var givens, solved []string
	for i := range board.rows * board.columns {
		at := cell.At(i, board.columns)
		if _, inside := r.frame.locate(at); inside && at.Column < len(r.Cells[at.Row]) {
			givens = append(givens, strings.TrimSpace(string(r.Cells[at.Row][at.Column].Value)))
		}
		if _, inside := r.frame.locate(at); inside && len(stated) == board.rows*board.columns {
			solved = append(solved, stated[i])
		}
	}
	if solved == nil && len(stated) == r.frame.rows*r.frame.columns {
		solved = stated
	}
	shape := sudoku.Shape{Rows: r.frame.rows, Columns: r.frame.columns, Repeats: r.mayRepeat()}
	if !r.findDigits(&shape, slices.Concat(givens, solved)) && !r.findDigits(&shape, givens) {
		return errors.New("the givens are not the digits of one grid")
	}
	shape.Regions = r.regions(shape.Highest - shape.Lowest + 1)
	var err error
	if r.layout, err = sudoku.Custom(shape); err != nil {
		return err
	}
	if r.solution = r.digits(solved); solved == nil {
		r.solution = r.digits(stated) // for Attach to say that it does not fit
	}
	return nil
}

// usualRegions returns the regions that are no larger than a row of the board, or than a box of nine.
func (r *reader) usualRegions(side int) [][]position {
	return slices.DeleteFunc(slices.Clone(r.Regions), func(region []position) bool { return len(region) < 2 || len(region) > max(side, 9) })
}

// findFrame takes the square that the regions fill, or else the rows and columns that
// SudokuPad checks, or else the solution. Failing those, it is the whole of a small board.
func (r *reader) findFrame(board frame, solution []string) error {
	var lines, solved [][]position
	for _, c := range r.Cages {
		if c.Type == "rowcol" {
			lines = append(lines, c.Cells)
		}
	}
	for i, symbol := range solution {
		if symbol != "" && len(solution) == board.rows*board.columns {
			solved = append(solved, []position{{float64(i / board.columns), float64(i % board.columns)}})
		}
	}
	side := max(board.rows, board.columns)
	for _, groups := range [][][]position{r.usualRegions(side), lines, solved} {
		if r.frame = board.fills(groups); r.frame.rows > 0 {
			return nil
		}
	}
	if r.frame = board; side > 9 && !r.hasNoRowsOrColumns() {
		return fmt.Errorf("only its drawings and written rules tell which cells of the %dx%d board are a Sudoku's: "+
			"use the link of the program that the puzzle was set in", board.rows, board.columns)
	}
	return nil
}

func (r *reader) hasNoRowsOrColumns() bool { return r.NoRowCol || r.Metadata.NoRowCol == "true" }

// mayRepeat reports whether the rows and columns are switched off, and not all put back as cages.
func (r *reader) mayRepeat() bool {
	lines := make(map[frame]bool)
	for _, c := range r.Cages {
		if cells := r.frame.cells(c.Cells); c.isUnique() && r.frame.isLine(cells) {
			lines[around(cells)] = true
		}
	}
	return r.hasNoRowsOrColumns() && len(lines) < r.frame.rows+r.frame.columns
}

// isLine reports whether some cells are a whole row or column.
func (f frame) isLine(cells []sudoku.Cell) bool {
	span := around(cells)
	return span.rows == 1 && len(cells) == f.columns || span.columns == 1 && len(cells) == f.rows
}

// findDigits chooses the fewest digits that fill a row and a region and take in all
// the symbols, and reports whether there are such. Letters alone are an alphabet.
func (r *reader) findDigits(s *sudoku.Shape, symbols []string) bool {
	symbols = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(symbols))), func(symbol string) bool { return symbol == "" })
	count := max(s.Rows, s.Columns, 2)
	if s.Repeats {
		count = min(count, 9)
	}
	for _, region := range r.usualRegions(count) {
		count = max(count, len(r.frame.cells(region)))
	}
	s.Lowest, s.Highest, r.alphabet = 1, count, ""
	if letters := strings.Join(symbols, ""); letters != "" && len(letters) == len(symbols) && strings.Trim(letters, capitals) == "" {
		unused := string(slices.DeleteFunc([]rune(capitals), func(c rune) bool { return strings.ContainsRune(letters, c) }))
		if len(letters) > count || count > len(capitals) {
			return false
		}
		r.alphabet = string(slices.Sorted(slices.Values([]byte((letters + unused)[:count]))))
		return true
	}
	if slices.Contains(symbols, "0") {
		s.Lowest, s.Highest = 0, count-1
	}
	for _, symbol := range symbols {
		n, ok := meta.Number(symbol)
		if !ok || n > max(count, 9) {
			return false
		}
		s.Highest = max(s.Highest, n)
	}
	return true
}

const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// digits reads symbols as the grid's digits.
func (r *reader) digits(symbols []string) []int {
	digits := meta.Digits(r.layout, symbols)
	for i, symbol := range symbols {
		if at := strings.Index(r.alphabet, symbol); len(symbol) == 1 && at >= 0 {
			digits[i] = at + 1
		}
	}
	return digits
}

// regions labels the cells. A region that is too large, or overlaps another, is only an outline.
func (r *reader) regions(size int) []int {
	labels, taken, outlines := slices.Repeat([]int{-1}, r.frame.rows*r.frame.columns), 0, 0
	label := func(c sudoku.Cell) *int { return &labels[c.Row*r.frame.columns+c.Column] }
	for _, region := range r.Regions {
		switch cells := r.frame.cells(region); {
		case len(region) < 2:
		case cells == nil || len(cells) > size || slices.ContainsFunc(cells, func(c sudoku.Cell) bool { return *label(c) >= 0 }):
			outlines++
		default:
			for _, c := range cells {
				*label(c) = taken
			}
			taken++
		}
	}
	tally(&r.read, taken, "region", "")
	tally(&r.unread, outlines, "outline", " that cannot be a region")
	return labels
}
