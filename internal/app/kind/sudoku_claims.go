package kind

// Reading back the solutions of a Sudoku.

import (
	"context"
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
)

// Claims takes one answer, and then those that solve this puzzle but not the next.
func (s puzzle) Claims(_ context.Context, t *Transcript) iter.Seq[Claim] {
	solves := func(p *sudoku.Puzzle) bool {
		if p == nil {
			return false
		}
		digits, err := readDigits(p, t.Line)
		return err == nil && p.Verify(digits) == nil
	}
	return func(yield func(Claim) bool) {
		for first := true; t.More() && (first || t.Last || solves(s.p) && !solves(AsSudoku(t.Next))); first = false {
			found := Claim{Line: t.Number(), Status: Status(t.Line)}
			if t.atStatus() {
				t.Advance()
			} else {
				found.Solution, found.Err = t.readGrid(s.p)
			}
			if !yield(found) {
				return
			}
		}
	}
}

// readGrid takes one line of digits, or a grid with a row a line and any borders,
// as a terminal gets it.
func (t *Transcript) readGrid(p *sudoku.Puzzle) ([]int, error) {
	digits, layout := []int{}, p.Layout()
	for !t.Ended {
		row, err := readDigits(p, t.Line)
		isRow := err == nil && len(row) <= layout.Columns()
		if len(digits) > 0 && !isRow || len(digits) >= layout.NumCells() && (len(row) > 0 || t.Line == "") {
			break // This line belongs to the next answer.
		}
		t.Advance()
		if digits = append(digits, row...); !isRow {
			return digits, err
		}
	}
	return digits, nil
}

// readDigits reverses Puzzle.Line, and drops borders and the tag of --tag.
func readDigits(p *sudoku.Puzzle, line string) ([]int, error) {
	digitOf, layout := map[string]int{}, p.Layout()
	for digit := layout.Lowest(); digit <= layout.Highest(); digit++ {
		digitOf[p.Symbol(digit)] = digit
	}
	symbols := strings.FieldsFunc(strings.TrimSuffix(strings.TrimSuffix(line, " AC3"), " BTS"), func(c rune) bool {
		_, isDigit := digitOf[string(c)]
		isBoxDrawing := '─' <= c && c <= '╿'
		return (isBoxDrawing || unicode.IsSpace(c) || strings.ContainsRune("|+-=,;", c)) && !isDigit
	})
	if utf8.RuneCountInString(p.Symbol(layout.Highest())) == 1 {
		symbols = strings.Split(strings.Join(symbols, ""), "")
	}
	digits := make([]int, len(symbols))
	for i, symbol := range symbols {
		var isDigit bool
		if digits[i], isDigit = digitOf[symbol]; !isDigit {
			return nil, fmt.Errorf("%s is no digit of this puzzle", text.Quote(symbol))
		}
	}
	return digits, nil
}
