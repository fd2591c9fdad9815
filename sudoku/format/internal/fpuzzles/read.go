package fpuzzles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/sudoku/meta"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/format/internal/plain"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// Read returns the puzzle in a JSON document. A syntax error is a *json.SyntaxError.
// A key that xsolve does not know is an error, or with ignoreUnknown a warning.
func Read(document []byte, ignoreUnknown bool) (*sudoku.Puzzle, error) {
	var o object
	if err := json.Unmarshal(document, &o); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, fmt.Errorf("the JSON is broken: %w", syntax)
		}
		if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, errors.New("an f-puzzles puzzle is one JSON object")
		}
		return nil, err
	}
	if o["grid"] == nil {
		return nil, errors.New(`this JSON is no puzzle of f-puzzles, SudokuMaker or SudokuPad: it has no "grid", "formatVersion" or "cells"`)
	}
	r, err := readGrid(o)
	if err != nil {
		return nil, err
	}
	if err := r.readRules(o); err != nil {
		return nil, err
	}
	if err := errors.Join(r.readMetadata(o), r.readDrawings(o)); err != nil {
		return nil, err
	}
	keys := o.unknown("successMessage", "highlightConflicts", "disabledlogic", "truecandidatesoptions", "fogofwar", "foglight", "triggereffect", "id", "source")
	if r.stated.NoRowCol == "true" {
		keys = append(keys, `"norowcol"`)
	}
	if keys != nil && !ignoreUnknown {
		return nil, fmt.Errorf("xsolve does not know the f-puzzles rule %s%s", strings.Join(keys, ", nor "), meta.GoOn)
	} else if keys != nil {
		r.Warn(meta.Ignored(keys))
	}
	p, err := r.Build()
	if err != nil {
		return nil, err
	}
	if r.stated.Rules.SaysTheSame(prose(p, p.Rules())) { // it says nothing new, and would not follow the puzzle's changes
		r.stated.Rules = ""
	}
	if written := meta.Text(r.flags) + r.stated.Rules; !written.IsUsual() && r.stated.Unread == "" {
		b := p.Builder()
		b.Warn(text.Warningf(meta.TextIgnored, "%s", r.against(string(written))))
		p, _ = b.Build() // it has been built once
	}
	solution := meta.Digits(r.layout, r.stated.Solution.Symbols())
	if solution == nil && !slices.Contains(r.entered, 0) && slices.Contains(p.Givens(), 0) { // as SudokuPad takes a full grid
		solution = r.entered
	}
	return r.stated.Attach(p, solution)
}

// readMetadata reads the site's own keys, and SudokuPad's for what they leave out.
func (r *reader) readMetadata(o object) error {
	var title, author scalar
	var ruleset, solution meta.Text
	d := &r.stated
	err := errors.Join(take(o, "metadata", d), take(o, "title", &title), take(o, "author", &author), take(o, "ruleset", &ruleset), take(o, "solution", &solution))
	d.Title, d.Author, d.Solution = cmp.Or(meta.Text(title), d.Title), cmp.Or(meta.Text(author), d.Author), cmp.Or(solution, d.Solution)
	if ruleset != "" {
		d.Set("rules: " + string(ruleset))
	}
	if d.AntiKnight == "true" && !slices.Contains(r.keys, "antiknight") {
		r.Add(rule.AntiKnight{})
		r.keys = append(r.keys, "antiknight")
	}
	if d.AntiKing == "true" && !slices.Contains(r.keys, "antiking") {
		r.Add(rule.AntiKing{})
		r.keys = append(r.keys, "antiking")
	}
	return err
}

// A square is what the grid says about one cell.
type square struct {
	Value  digit   `json:"value,omitempty"`
	Given  bool    `json:"given,omitempty"`
	Marks  []digit `json:"givenPencilMarks,omitempty"`
	Region *region `json:"region,omitempty"`

	notes, parity bool
}

// A region is a number from 0, or -1 for none, which is written null.
type region int

func (r region) MarshalJSON() ([]byte, error) {
	if r < 0 {
		return []byte("null"), nil
	}
	return json.Marshal(int(r))
}

func readSquare(o object) (s square, err error) {
	if _, moved := o["region"]; moved {
		number := digit(-1)
		err = take(o, "region", &number)
		s.Region = new(region(number))
	}
	if err := errors.Join(err, take(o, "value", &s.Value), take(o, "given", &s.Given), take(o, "givenPencilMarks", &s.Marks)); err != nil {
		return s, err
	}
	s.notes = s.Value != 0 && !s.Given || !isAbsent(o["centerPencilMarks"]) || !isAbsent(o["cornerPencilMarks"])
	s.parity = !isAbsent(o["parity"])
	if keys := o.unknown("centerPencilMarks", "cornerPencilMarks", "candidates", "parity", "c", "cArray", "highlight", "highlightArray"); keys != nil {
		return s, fmt.Errorf("xsolve does not know the key %s", keys[0])
	}
	return s, nil
}

func readGrid(o object) (*reader, error) {
	var rows []json.RawMessage
	if err := json.Unmarshal(o["grid"], &rows); err != nil {
		return nil, errors.New(`"grid" is not a list of rows`)
	}
	delete(o, "grid")
	size := digit(len(rows))
	if err := take(o, "size", &size); err != nil {
		return nil, err
	}
	usual, err := sudoku.Standard(int(size))
	if err != nil {
		return nil, err
	}
	squares, err := readSquares(rows, usual.Size())
	if err != nil {
		return nil, err
	}
	regions := make([]int, len(squares))
	for i, s := range squares {
		if regions[i] = usual.Region(usual.Cell(i)); s.Region != nil {
			regions[i] = int(*s.Region)
		}
	}
	layout, err := sudoku.Jigsaw(usual.Size(), regions)
	if err != nil {
		return nil, err
	}
	b := sudoku.NewBuilder(layout)
	entered := make([]int, len(squares))
	for i, s := range squares {
		if entered[i] = int(s.Value); s.Given && s.Value != 0 {
			b.Given(layout.Cell(i), int(s.Value))
		}
		if len(s.Marks) > 0 {
			b.Allow(layout.Cell(i), convert[int](s.Marks)...)
		}
	}
	if slices.ContainsFunc(squares, func(s square) bool { return s.notes }) {
		b.Warn(plain.NotesIgnored())
	}
	if slices.ContainsFunc(squares, func(s square) bool { return s.parity }) {
		b.Warn(text.Warningf("parity-ignored", `the "parity" of a cell is ignored, as in other solvers: a clue is an "odd" or an "even"`))
	}
	return &reader{Builder: b, layout: layout, entered: entered, constraints: constraints{scripted: make(map[name]bool)}}, nil
}

func readSquares(rows []json.RawMessage, size int) (squares []square, err error) {
	if len(rows) != size {
		return nil, fmt.Errorf(`"size" is %d, but the grid has %s`, size, text.Plural(len(rows), "row"))
	}
	for r, raw := range rows {
		var row []json.RawMessage
		if err := json.Unmarshal(raw, &row); err != nil || len(row) != size {
			return nil, fmt.Errorf("row %d of the grid is not a list of %d cells", r+1, size)
		}
		for _, raw := range row {
			at := cell.At(len(squares), size)
			var o object
			if err := json.Unmarshal(raw, &o); err != nil {
				return nil, fmt.Errorf(`%v of the grid is not an object such as {"value":5,"given":true}, with each key once`, at)
			}
			s, err := readSquare(o)
			if err != nil {
				return nil, fmt.Errorf("%v: %w", at, err)
			}
			squares = append(squares, s)
		}
	}
	return squares, nil
}
