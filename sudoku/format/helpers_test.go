package format_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
)

// puzzle has an empty row and an empty column, which spreadsheets make awkward.
const (
	puzzle   = "..3.5.7.9" + "4..7....3" + "78..2..56" + "2.4.6.8.." + "........." + "8..2.4..5" + "5.1.4.9.." + "6..9....1" + "9.8.3..42"
	solution = "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
	regions  = "AAAABBCCCAABBBBBCCADDBBECCCAADEEEFFCDDDDEFFFFGDDEEEFIIGGGEHHFFIGGHHHHHIIGGGHHIIII"
	small    = "1..4..1..1..4..1"
)

// rows lays out a square grid, with a separator between its cells and a mark for blanks.
func rows(cells, separator, blank string) string {
	size := 1
	for size*size < len(cells) {
		size++
	}
	var out strings.Builder
	for r := range size {
		row := strings.Split(cells[r*size:][:size], "")
		for i := range row {
			row[i] = strings.ReplaceAll(row[i], ".", blank)
		}
		out.WriteString(strings.Join(row, separator) + "\n")
	}
	return out.String()
}

// eachLine rewrites every line of some text.
func eachLine(text string, edit func(i int, line string) string) string {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i := range lines {
		lines[i] = edit(i, lines[i])
	}
	return strings.Join(lines, "\n") + "\n"
}

// boxed draws the puzzle with a bar between boxes, and a border round its bands.
func boxed(bar, border string) string {
	return eachLine(rows(puzzle, " ", "."), func(i int, l string) string {
		l = bar + " " + l[:6] + bar + l[5:12] + bar + l[11:] + " " + bar
		if i%3 == 0 {
			return border + "\n" + l
		}
		return l
	}) + border + "\n"
}

// answers reads a batch, and gives each puzzle's givens, or its error after "error: ".
func answers(t testing.TB, input string, settings ...format.ReadSetting) (all []string) {
	t.Helper()
	r := format.NewReader(strings.NewReader(input), settings...)
	for range len(input) + 2 {
		p, err := r.Next()
		switch _, placed := errors.AsType[*format.InputError](err); {
		case errors.Is(err, io.EOF):
			return all
		case placed:
			all = append(all, "error: "+err.Error())
		case err != nil:
			t.Fatalf("%v is not an InputError", err)
		default:
			all = append(all, p.Line(p.Givens()))
		}
	}
	t.Fatal("the reader does not end")
	return nil
}

func mustRead(t testing.TB, input string) *sudoku.Puzzle {
	t.Helper()
	p, err := format.Read(strings.NewReader(input))
	if err != nil {
		t.Fatalf("%v in\n%s", err, input)
	}
	return p
}

// content describes all of a puzzle that bears on its solutions.
func content(p *sudoku.Puzzle) string {
	l := p.Layout()
	s := fmt.Sprintf("%v\n%v\n%v\n", l.Corners(), l.Regions(), p.Givens())
	for i, c := range l.Cells() {
		if allowed := p.Allowed(i); allowed != nil {
			s += fmt.Sprintln(c, allowed)
		}
	}
	return s + listRules(p)
}

func listRules(p *sudoku.Puzzle) string {
	var list []string
	for _, r := range p.Rules() {
		list = append(list, strings.ReplaceAll(fmt.Sprintf("%#v", r), "[]int(nil)", "[]int{}")) // Both are no digits.
	}
	return strings.Join(list, "\n")
}

func warningCodes(p *sudoku.Puzzle) string {
	var codes []string
	for _, w := range p.Warnings() {
		codes = append(codes, w.Code)
	}
	return strings.Join(codes, " ")
}

// refused checks that the input gives one error, which holds the wanted text.
func refused(t *testing.T, input, want string) {
	t.Helper()
	if got := answers(t, input); len(got) != 1 || !strings.HasPrefix(got[0], "error: ") || !strings.Contains(got[0], want) {
		t.Errorf("got %q, want one error with %q, for\n%.600s", got, want, input)
	}
}
