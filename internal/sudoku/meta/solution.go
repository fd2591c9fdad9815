package meta

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
)

const mismatch = "solution-mismatch"

// Symbols splits a solution into its cells: at commas or line ends if it has any,
// and else into characters. An unknown cell is "".
func (t Text) Symbols() []string {
	s := strings.ReplaceAll(strings.TrimRight(string(t), " \n"), "\n", ",")
	symbols := strings.Split(s, "")
	if strings.Contains(s, ",") {
		symbols = strings.Split(s, ",")
	}
	for i, symbol := range symbols {
		symbols[i] = strings.Trim(symbol, ".?_- ")
	}
	return symbols
}

// Digits reads symbols as numbers, with A for 10. What is no number becomes one
// that is no digit, for Attach to report.
func Digits(l *sudoku.Layout, symbols []string) (digits []int) {
	for _, symbol := range symbols {
		digit, ok := Number(symbol)
		if symbol == "" || ok && digit == 0 && l.Lowest() > 0 {
			digit = l.Blank()
		} else if !ok {
			digit = noDigit
		}
		digits = append(digits, digit)
	}
	return digits
}

const noDigit = sudoku.MaxSize + 1

// Number reads a decimal number, or one letter.
func Number(symbol string) (int, bool) {
	base := 10
	if len(symbol) == 1 {
		base = 36
	}
	n, err := strconv.ParseUint(symbol, base, 8)
	return int(n), err == nil
}

func attachSolution(b *sudoku.Builder, p *sudoku.Puzzle, solution []int) {
	l := p.Layout()
	stray := slices.IndexFunc(solution, func(d int) bool { return d != l.Blank() && (d < l.Lowest() || d > l.Highest()) })
	switch {
	case len(solution) != l.NumCells():
		b.Warn(text.Warningf(mismatch, "the stated solution is left out: it has %s, and the grid %d", text.Plural(len(solution), "cell"), l.NumCells()))
	case stray >= 0:
		b.Warn(text.Warningf(mismatch, "the stated solution is left out: its %v is none of the digits %s to %s",
			l.Cell(stray), p.Symbol(l.Lowest()), p.Symbol(l.Highest())))
	default:
		b.StatedSolution(solution)
		if err := Check(p, solution); err != nil {
			b.Warn(text.Warningf(mismatch, "the stated solution does not fit what was read, so it is wrong or the puzzle has other rules: %v", err))
		}
	}
}

// Check returns the first fault that shows in a solution, which may have blanks.
func Check(p *sudoku.Puzzle, solution []int) error {
	l := p.Layout()
	if !slices.Contains(solution, l.Blank()) {
		return p.Verify(solution)
	}
	b := p.Builder()
	for i, digit := range solution {
		switch {
		case digit == l.Blank():
		case p.Given(i) != l.Blank() && p.Given(i) != digit:
			return fmt.Errorf("the given %v=%d is broken by %[1]v=%[3]d", l.Cell(i), p.Given(i), digit)
		default:
			b.Given(l.Cell(i), digit)
		}
	}
	filled, err := b.Build()
	if err != nil {
		return err
	}
	return filled.Clash()
}

// Solution returns the stated solution that is fit to be written, or nil. One that
// fitted when it was read, and has since been ruled out by further clues, is not.
func Solution(p *sudoku.Puzzle) []int {
	solution := p.StatedSolution()
	neverFitted := slices.ContainsFunc(p.Warnings(), func(w sudoku.Warning) bool { return w.Code == mismatch })
	if solution == nil || !neverFitted && Check(p, solution) != nil {
		return nil
	}
	return solution
}

// Spell writes each digit by a function, and a blank as ".".
func Spell(l *sudoku.Layout, digits []int, symbol func(digit int) string) (symbols []string) {
	for _, digit := range digits {
		if digit == l.Blank() {
			symbols = append(symbols, ".")
		} else {
			symbols = append(symbols, symbol(digit))
		}
	}
	return symbols
}
