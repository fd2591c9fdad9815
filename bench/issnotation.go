package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// issNotation writes a puzzle for the Interactive Sudoku Solver, which reads no
// f-puzzles links. It knows the rules of the hard puzzles that come in that
// form, each as the constraint that the solver has for it.
func issNotation(p *sudoku.Puzzle) (string, error) {
	layout := p.Layout()
	n := layout.Size()
	parts := []string{fmt.Sprintf(".Shape~%dx%d", n, n)}
	switch height, width := layout.Box(); {
	case height == 1 || width == 1:
		parts = append(parts, ".NoBoxes")
	case height == 0 || height != width:
		regions := make([]byte, layout.NumCells())
		for i := range regions {
			regions[i] = byte('B' + layout.Region(layout.Cell(i)))
		}
		parts = append(parts, ".NoBoxes.Jigsaw~"+string(regions))
	}
	for i, given := range p.Givens() {
		digits := p.Allowed(i)
		if given != 0 {
			digits = []int{given}
		}
		if digits != nil {
			parts = append(parts, "."+issCells(layout.Cell(i)))
		}
		for _, d := range digits {
			parts = append(parts, "_"+strconv.Itoa(d))
		}
	}
	for _, r := range p.Rules() {
		part := issRule(r, n)
		if part == "" {
			return "", fmt.Errorf("no translation for the %v", r)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ""), nil
}

func issRule(r sudoku.Rule, n int) string {
	switch r := r.(type) {
	case rule.AntiKnight:
		return ".AntiKnight"
	case rule.Cage:
		return fmt.Sprint(".Cage~", r.Sum, issCells(r.Cells...))
	case rule.Thermometer:
		return ".Thermo" + issCells(r.Line...)
	case rule.Palindrome:
		return ".Palindrome" + issCells(r.Line...)
	case rule.DoubleArrow:
		return ".DoubleArrow" + issCells(r.Line...)
	case rule.Modular:
		return fmt.Sprint(".Modular~", cmp.Or(r.Modulus, 3), issCells(r.Line...))
	case rule.Nabner:
		return ".PairX~" + issTable(n, func(a, b int) bool { return a+1 < b || b+1 < a }) + "~_" + issCells(r.Line...)
	case rule.Difference:
		if r.Value <= 1 {
			return ".WhiteDot" + issCells(r.A, r.B)
		}
		return ".Pair~" + issTable(n, func(a, b int) bool { return max(a-b, b-a) == r.Value }) + "~_" + issCells(r.A, r.B)
	case rule.Sandwich:
		line, _ := issLine(r.Clue, n)
		return fmt.Sprint(".Sandwich~", r.Sum, "~", line)
	case rule.Skyscraper:
		line, far := issLine(r.Clue, n)
		if far {
			return fmt.Sprint(".Skyscraper~", line, "~~", r.Count)
		}
		return fmt.Sprint(".Skyscraper~", line, "~", r.Count, "~")
	}
	return ""
}

func issIndex(i int) string { return strconv.FormatInt(int64(i+1), 17) }

func issCells(cells ...sudoku.Cell) string {
	var b strings.Builder
	for _, c := range cells {
		b.WriteString("~R" + issIndex(c.Row) + "C" + issIndex(c.Column))
	}
	return b.String()
}

// issLine names the line that an outside clue faces, and tells whether the clue
// is at its far end.
func issLine(clue sudoku.Cell, n int) (name string, far bool) {
	if clue.Row < 0 || clue.Row == n {
		return "C" + issIndex(clue.Column), clue.Row == n
	}
	return "R" + issIndex(clue.Row), clue.Column == n
}

// issTable packs a relation, six pairs of digits a character.
func issTable(n int, allows func(a, b int) bool) string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	key := make([]byte, (n*n+5)/6)
	for i := range n * n {
		if allows(i/n+1, i%n+1) {
			key[i/6] |= 1 << (i % 6)
		}
	}
	for i, bits := range key {
		key[i] = alphabet[bits]
	}
	return strings.TrimRight(string(key), "A")
}
