package yaml

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/sudoku/meta"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/plain"
)

// This file holds the keys that are no clues.

// readStated returns p with its names, written rules and solution.
func (r *reader) readStated(p *sudoku.Puzzle) (*sudoku.Puzzle, error) {
	var d meta.Data
	for _, field := range []struct {
		key  string
		into *meta.Text
	}{{"title", &d.Title}, {"author", &d.Author}, {"instructions", &d.Rules}, {"unread", &d.Unread}} {
		value, err := r.text(field.key)
		if err != nil {
			return nil, err
		}
		*field.into = meta.Text(value)
	}
	solution, err := r.readSolution(p.Alphabet())
	if err != nil {
		return nil, err
	}
	return d.Attach(p, solution)
}

func (r *reader) readSolution(alphabet string) ([]int, error) {
	n, ok := r.field("solution")
	if !ok {
		return nil, nil
	}
	grid, err := readPicture(n, pictured(r.layout))
	if err != nil {
		return nil, err
	}
	b := sudoku.NewBuilder(r.layout)
	grid.Alphabet = alphabet
	err = grid.Fill(b, pictured(r.layout))
	if bad, ok := errors.AsType[*plain.CellError](err); ok {
		return nil, grid.errorAt(bad.Index, err)
	} else if err != nil {
		return nil, at(n, err)
	}
	filled, err := b.Build()
	if err != nil {
		return nil, at(n, err)
	}
	return filled.Givens(), nil
}

// writeProse writes the written rules, and what a puzzle's source had that was not read.
func writeProse(w *bytes.Buffer, p *sudoku.Puzzle) {
	for _, field := range [][2]string{{"instructions", p.Instructions()}, {"unread", meta.Unread(p)}} {
		lines := strings.Split(field[1], "\n")
		unprintable := func(c rune) bool { return c != '\n' && !strconv.IsPrint(c) }
		switch {
		case field[1] == "":
		case strings.ContainsFunc(field[1], unprintable), strings.TrimSpace(field[1]) != field[1],
			slices.ContainsFunc(lines, func(line string) bool { return line != "" && strings.TrimSpace(line) == "" }):
			fmt.Fprintf(w, "%s: %s\n", field[0], quote(field[1]))
		default:
			fmt.Fprintf(w, "%s: |\n", field[0])
			for _, line := range lines {
				if line != "" {
					w.WriteString("  " + line)
				}
				w.WriteString("\n")
			}
		}
	}
}

func writeSolution(w *bytes.Buffer, p *sudoku.Puzzle) {
	if solution := meta.Solution(p); solution != nil {
		w.WriteString("solution: |\n")
		writePicture(w, pictured(p.Layout()), func(i int) string { return p.Symbol(solution[i]) })
	}
}
