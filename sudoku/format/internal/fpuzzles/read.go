package fpuzzles

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/text"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/format/internal/plain"
)

// An object holds the keys that have not been read yet.
type object map[string]json.RawMessage

// take reads and removes a key. It leaves *into alone if the key is absent.
func take[T any](o object, key string, into *T) error {
	value := o[key]
	delete(o, key)
	if isAbsent(value) {
		return nil
	}
	err := json.Unmarshal(value, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q has a JSON %s where none belongs", strings.TrimSuffix(key+"."+wrong.Field, "."), wrong.Value)
	}
	if err != nil {
		return fmt.Errorf("%q: %w", key, err)
	}
	return nil
}

// unknown returns the keys that say something and are not among the harmless ones.
func (o object) unknown(harmless ...string) (keys []string) {
	for _, key := range slices.Sorted(maps.Keys(o)) {
		if !isAbsent(o[key]) && !slices.Contains(harmless, key) {
			keys = append(keys, text.Quote(key))
		}
	}
	return keys[:min(len(keys), 10)]
}

// Read returns the puzzle in a JSON document. A syntax error is a *json.SyntaxError.
func Read(document []byte) (*sudoku.Puzzle, error) {
	var o object
	if err := json.Unmarshal(document, &o); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, fmt.Errorf("the JSON is broken: %w", syntax)
		}
		return nil, errors.New("an f-puzzles puzzle is one JSON object")
	}
	if o["grid"] == nil {
		return nil, foreign(o)
	}
	b, err := readGrid(o)
	if err != nil {
		return nil, err
	}
	var title, author, ruleset scalar
	if err := errors.Join(take(o, "title", &title), take(o, "author", &author), take(o, "ruleset", &ruleset)); err != nil {
		return nil, err
	}
	b.Title(string(title))
	b.Author(string(author))
	if err := readRules(o, b); err != nil {
		return nil, err
	}
	if err := readDrawings(o, b, string(ruleset)); err != nil {
		return nil, err
	}
	if keys := o.unknown("solution", "successMessage", "highlightConflicts", "disabledlogic",
		"truecandidatesoptions", "fogofwar", "foglight", "id", "source"); keys != nil {
		return nil, fmt.Errorf("xsolve does not know the f-puzzles rule %s", strings.Join(keys, ", nor "))
	}
	return b.Build()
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

func readGrid(o object) (*sudoku.Builder, error) {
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
	return b, nil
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
				return nil, fmt.Errorf(`%v of the grid is not an object such as {"value":5,"given":true}`, at)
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

// A drawing is a line, shape or text that has no meaning in itself. A userscript
// draws a twin of each of its clues, and tags it.
type drawing struct {
	Value                                             scalar
	FromConstraint                                    scalar
	IsNewConstraint, IsLLConstraint, FromRangskSolver scalar
}

var (
	metadata    = regexp.MustCompile(`(?is)^(?:(\w+):\s*(.+)|foglight)$`)
	normalRules = regexp.MustCompile(`(?i)^\W*((normal|standard|classic|regular|usual)( \d+x\d+)? sudoku rules( apply)?)?\W*$`)
)

// readDrawings warns of everything that may be a rule to a person, and is none to a program.
func readDrawings(o object, b *sudoku.Builder, ruleset string) error {
	var loose []string
	for _, key := range []string{"line", "circle", "rectangle", "text", "cage"} {
		var drawings []drawing
		if err := take(o, key, &drawings); err != nil {
			return err
		}
		n := 0
		for _, d := range drawings {
			m := metadata.FindStringSubmatch(string(d.Value))
			switch {
			case key == "cage" && m != nil && strings.EqualFold(m[1], "rules"):
				ruleset += m[2]
			case key == "cage" && m != nil:
			case d.FromConstraint+d.IsNewConstraint+d.IsLLConstraint+d.FromRangskSolver == "":
				n++
			}
		}
		if n > 0 {
			loose = append(loose, text.Plural(n, key))
		}
	}
	if loose != nil {
		b.Warn(text.Warningf("drawings-ignored", "drawings are not rules, and these are ignored: %s", strings.Join(loose, ", ")))
	}
	if !normalRules.MatchString(ruleset) {
		b.Warn(text.Warningf("text-ignored", "the written rules are not read: any that is not also set as a constraint is missing"))
	}
	return nil
}
