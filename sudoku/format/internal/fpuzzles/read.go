package fpuzzles

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/format/internal/plain"
)

// Read returns the puzzle in a JSON document. A syntax error is a *json.SyntaxError.
func Read(document []byte) (*sudoku.Puzzle, error) {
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
		return nil, foreign(o)
	}
	r, err := readGrid(o)
	if err != nil {
		return nil, err
	}
	var title, author, ruleset scalar
	if err := errors.Join(take(o, "title", &title), take(o, "author", &author), take(o, "ruleset", &ruleset)); err != nil {
		return nil, err
	}
	r.Title(string(title))
	r.Author(string(author))
	if err := r.readRules(o); err != nil {
		return nil, err
	}
	if err := r.warnOfUnread(o, string(ruleset)); err != nil {
		return nil, err
	}
	if keys := o.unknown("solution", "successMessage", "highlightConflicts", "disabledlogic",
		"truecandidatesoptions", "fogofwar", "foglight", "id", "source"); keys != nil {
		return nil, fmt.Errorf("xsolve does not know the f-puzzles rule %s", strings.Join(keys, ", nor "))
	}
	return r.Build()
}

// foreign says what a document without a grid is.
func foreign(o object) error {
	switch {
	case o["cells"] != nil:
		return errors.New("this is SudokuPad's own JSON, which holds drawings, not rules: export f-puzzles JSON from the program that the puzzle was set in")
	case o["formatVersion"] != nil && o["puzzle"] != nil:
		return errors.New("this is SudokuMaker's JSON, which xsolve does not read: export an f-puzzles link instead")
	}
	return errors.New(`this JSON is not an f-puzzles puzzle: it has no "grid"`)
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
	for i, s := range squares {
		if s.Given && s.Value != 0 {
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
	return &reader{b, layout, constraints{scripted: make(map[name]bool)}}, nil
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
