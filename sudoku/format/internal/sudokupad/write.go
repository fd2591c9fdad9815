package sudokupad

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/sudoku/meta"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/yaml"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// ShowsFPuzzles reports whether SudokuPad shows and checks all of a puzzle that comes as
// f-puzzles' JSON. It leaves out pencil marks there, and takes one character for a digit.
func ShowsFPuzzles(p *sudoku.Puzzle) bool {
	return p.Layout().Size() <= 9 && p.Alphabet() == "" && !slices.ContainsFunc(p.Clues(), func(c sudoku.Clue) bool { return c.Rule == nil && c.Digit == 0 })
}

// A writer draws one puzzle.
type writer struct {
	picture
	puzzle *sudoku.Puzzle
	layout *sudoku.Layout
	named  map[string]bool // the names of its rules
}

// Marshal returns a puzzle in the scl format: drawings and written rules for a person,
// and its YAML for xsolve. Its error names what the format cannot hold.
func Marshal(p *sudoku.Puzzle) ([]byte, error) {
	source, err := yaml.Marshal(p)
	if err != nil {
		return nil, err
	}
	l := p.Layout()
	w := &writer{puzzle: p, layout: l, named: make(map[string]bool)}
	for _, r := range p.Rules() {
		w.named[r.String()] = true
	}
	if l.Highest() > 9 && p.Alphabet() == "" {
		b := p.Builder()
		b.Alphabet((runs[:36] + "0")[l.Lowest() : l.Highest()+1])
		if w.puzzle, err = b.Build(); err != nil {
			return nil, fmt.Errorf("the digits %d to %d, for want of a character for each", l.Lowest(), l.Highest())
		}
	}
	d := document{Metadata: metadata{Data: meta.Of(p), YAML: string(source)}}
	if err := w.grid(); err != nil {
		return nil, err
	}
	for _, r := range p.Rules() {
		w.draw(r)
		switch r.(type) {
		case rule.AntiKnight:
			d.Metadata.AntiKnight = "true"
		case rule.AntiKing:
			d.Metadata.AntiKing = "true"
		}
	}
	if l.Shape().Repeats || l.NumCells() != l.Shape().Rows*l.Shape().Columns {
		d.Metadata.NoRowCol = "true"
	}
	d.Metadata.Rules = cmp.Or(d.Metadata.Rules, w.prose())
	d.Metadata.Solution = w.solution()
	d.picture, d.Metadata.Digest = w.picture, w.digest()
	return json.Marshal(d)
}

func (w *writer) prose() meta.Text {
	prose := meta.Prose(w.puzzle, w.puzzle.Rules(), w.color)
	if l := w.layout; l.Highest() > 9 || w.puzzle.Alphabet() != "" {
		prose += meta.Text(fmt.Sprintf("\nThe symbols %s stand for the numbers %d to %d.", w.puzzle.Alphabet(), l.Lowest(), l.Highest()))
	}
	return prose
}

// grid writes the cells and regions, and covers the places of the board that have no cell.
func (w *writer) grid() error {
	l := w.layout
	w.Cells = make([][]square, l.Rows())
	for row := range w.Cells {
		w.Cells[row] = make([]square, l.Columns())
		for column := range w.Cells[row] {
			at, s := sudoku.Cell{Row: row, Column: column}, &w.Cells[row][column]
			i, ok := l.Index(at)
			if !ok {
				w.under(shape{Center: center(at), Width: 1, Height: 1, Fill: "#555555"})
				continue
			}
			if w.puzzle.Given(i) != l.Blank() {
				s.Value = meta.Text(w.puzzle.Symbol(w.puzzle.Given(i)))
			}
			allowed := w.puzzle.Allowed(i)
			if allowed != nil && len(allowed) == 0 {
				return fmt.Errorf("%v, where no digit is allowed", at)
			}
			for _, digit := range allowed {
				s.PencilMarks = append(s.PencilMarks, meta.Text(w.puzzle.Symbol(digit)))
			}
		}
	}
	for _, region := range l.Regions() {
		w.Regions = append(w.Regions, positions(region))
	}
	return nil
}

// solution spells the stated solution over the whole board.
func (w *writer) solution() meta.Text {
	l, solution := w.layout, meta.Solution(w.puzzle)
	if solution == nil {
		return ""
	}
	symbols := slices.Repeat([]string{"."}, l.Rows()*l.Columns())
	for i, c := range l.Cells() {
		symbols[c.Row*l.Columns()+c.Column] = strings.Replace(w.puzzle.Symbol(solution[i]), ".", "?", 1)
	}
	return meta.Text(strings.Join(symbols, ""))
}

func positions(cells []sudoku.Cell) (all []position) {
	for _, c := range cells {
		all = append(all, position{float64(c.Row), float64(c.Column)})
	}
	return all
}

func (w *writer) color(k *spec.Kind, c spec.Clue) string {
	return cmp.Or(k.Style.Color(k.BelowDefault(c, w.layout.Size())), gray)
}
