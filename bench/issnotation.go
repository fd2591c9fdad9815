package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// issNotation writes a puzzle for the Interactive Sudoku Solver, which reads no
// f-puzzles links. It knows the rules of the hard puzzles that come in that
// form, and others of their shapes, each as the constraint that the solver has for it.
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

// issRule returns "" for a rule that it cannot write.
func issRule(r sudoku.Rule, n int) string {
	k, c := spec.Of(r)
	switch r := r.(type) {
	case rule.Nabner:
		return ".PairX~" + issTable(n, func(a, b int) bool { return a+1 < b || b+1 < a }) + "~_" + issCells(r.Line...)
	case rule.Difference:
		if r.Value > 1 {
			return ".Pair~" + issTable(n, func(a, b int) bool { return max(a-b, b-a) == r.Value }) + "~_" + issCells(r.A, r.B)
		}
	}
	if k == nil || k.ISS.Type == "" || k.Contextual || k.CountsOnce || k.Phrase != nil || c.List != nil || c.Onward != nil {
		return ""
	}
	name := strings.TrimSuffix("."+k.ISS.Type+"~"+k.ISS.Flag, "~")
	switch {
	case k.Shape == spec.Outside:
		line, far := issLine(c.Cells[0], n)
		if !k.ISS.BothEnds {
			return fmt.Sprint(name, "~", c.Number, "~", line)
		} else if far {
			line += "~"
		}
		return fmt.Sprint(name, "~", line, "~", c.Number)
	case k.Shape == spec.Diagonal, k.Shape == spec.Corner, k.Shape == spec.Edge && k.BelowDefault(c, n) != 0:
		return ""
	case k.Number != "" && k.Shape != spec.Edge:
		name += fmt.Sprint("~", k.Value(c, n))
	}
	return name + issCells(c.Cells...)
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
