// Package maker reads the JSON of SudokuMaker. Where a rule could be taken in two
// ways, it has the meaning that SudokuMaker's own solver gives it.
package maker

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/sudoku/meta"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/plain"
)

// maxConstraints bounds a document's constraints, each of which holds any number of clues.
const maxConstraints = 1000

// A document is a puzzle as SudokuMaker saves it.
type document struct {
	Name, Author, Comment meta.Text

	Type                string // "sudoku", or "custom" for a grid whose rows and columns need a constraint of their own
	Size, Width, Height int
	MinDigit            *int
	MaxDigit            int

	Cells []struct {
		Value                         *int
		Given                         bool
		Candidates, CornerPencilMarks int64
	}
	Constraints []json.RawMessage
}

// A header has the fields that every constraint may have.
type header struct {
	Type                    *int
	Name                    string
	Disabled, SolverIgnored bool
	Definition              struct{ Name string } // of a rule in JavaScript, whose code is never looked at
}

// A reader turns one document into a puzzle.
type reader struct {
	document
	zeroIsNone bool // version 1.0.0 writes 0 where later ones leave a value out

	constraints       []*constraint // those in force
	unknown, drawings []string
	layout            *sudoku.Layout
	rules             []sudoku.Rule
	marks             map[edge][]mark
	err               error // the first fault in the current constraint
}

// Read returns the puzzle in a document. A rule that xsolve does not know is an
// error, or with ignoreUnknown a warning.
func Read(source []byte, ignoreUnknown bool) (*sudoku.Puzzle, error) {
	var file struct {
		FormatVersion  string
		Puzzle, Sudoku *document // the second is the older name
	}
	if err := meta.Unmarshal(source, &file); err != nil {
		return nil, err
	}
	d := cmp.Or(file.Puzzle, file.Sudoku)
	switch {
	case !strings.HasPrefix(file.FormatVersion, "1."):
		return nil, fmt.Errorf("this is version %s of SudokuMaker's format, but xsolve reads version 1", text.Quote(file.FormatVersion))
	case d == nil:
		return nil, errors.New(`SudokuMaker's JSON has no "puzzle"`)
	}
	r := &reader{document: *d, marks: make(map[edge][]mark), zeroIsNone: file.FormatVersion == "1.0.0"}
	for _, step := range []func() error{r.sortConstraints, r.lay, r.readRules} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	if r.unknown != nil && !ignoreUnknown {
		return nil, fmt.Errorf("xsolve cannot read %s%s", strings.Join(r.unknown, ", nor "), meta.GoOn)
	}
	return r.build()
}

// sortConstraints tells the constraints that are in force from drawings and unknown rules.
func (r *reader) sortConstraints() error {
	if len(r.Constraints) > maxConstraints {
		return text.TooMany("constraints", "MaxConstraints", maxConstraints)
	}
	for i, source := range r.Constraints {
		var h header
		if err := meta.Unmarshal(source, &h); err != nil || h.Type == nil {
			return fmt.Errorf("constraint %d: %w", i+1, cmp.Or(err, errors.New(`it has no "type"`)))
		}
		t, known := types[*h.Type]
		name := text.Quote(cmp.Or(h.Name, h.Definition.Name, t.name, fmt.Sprint("type ", *h.Type)))
		switch {
		case h.Disabled, *h.Type == givens, *h.Type == fog, *h.Type == fogTriggers:
		case h.SolverIgnored, drawnLines <= *h.Type && *h.Type <= drawnSymbols:
			r.drawings = appendNew(r.drawings, name)
		case *h.Type == script:
			r.unknown = appendNew(r.unknown, "the rule "+name+", which is the setter's own JavaScript")
		case !known:
			r.unknown = appendNew(r.unknown, "the rule "+name)
		default:
			c := &constraint{label: name}
			if err := meta.Unmarshal(source, c); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			strict := json.NewDecoder(bytes.NewReader(source))
			if strict.DisallowUnknownFields(); strict.Decode(new(constraint)) != nil {
				r.unknown = appendNew(r.unknown, "the rule "+name+", which has a setting that is new to it")
			} else {
				r.constraints = append(r.constraints, c)
			}
		}
	}
	return nil
}

// appendNew keeps a list for a message short.
func appendNew(list []string, item string) []string {
	const most = 20
	if len(list) < most && !slices.Contains(list, item) {
		return append(list, item)
	}
	return list
}

// ofType returns the constraints of one type that are in force.
func (r *reader) ofType(t int) []*constraint {
	return slices.DeleteFunc(slices.Clone(r.constraints), func(c *constraint) bool { return c.Type != t })
}

// lay makes the layout. Of several sets of regions the last is the grid's own.
func (r *reader) lay() (err error) {
	r.Width, r.Height = cmp.Or(r.Width, r.Size, 9), cmp.Or(r.Height, r.Size, 9)
	s := sudoku.Shape{Rows: r.Height, Columns: r.Width, Lowest: *cmp.Or(r.MinDigit, new(1)), Highest: cmp.Or(r.MaxDigit, r.Width)}
	switch r.Type {
	case "", "sudoku":
	case "custom":
		s.Highest, s.Repeats = cmp.Or(r.MaxDigit, 9), len(r.ofType(rowsAndColumns)) == 0
	default:
		return fmt.Errorf("xsolve does not know SudokuMaker's kind of puzzle %s", text.Quote(r.Type))
	}
	for _, c := range r.ofType(regions) {
		s.Regions = c.Regions
	}
	if r.layout, err = sudoku.Custom(s); err == nil && len(r.Cells) != r.layout.NumCells() {
		return fmt.Errorf("a %dx%d grid has %d cells, but %d are listed", r.Height, r.Width, r.layout.NumCells(), len(r.Cells))
	}
	return err
}

func (r *reader) readRules() error {
	for _, c := range r.constraints {
		if types[c.Type].read(r, c); r.err != nil {
			return fmt.Errorf("%s: %w", c.label, r.err)
		}
		if len(r.rules) > sudoku.MaxRules {
			return text.TooMany("rules", "MaxRules", sudoku.MaxRules)
		}
	}
	r.negatives()
	return r.err
}

// build adds the cells. Digits that are not given are the setter's solution if they fill the grid.
func (r *reader) build() (*sudoku.Puzzle, error) {
	b, blank := sudoku.NewBuilder(r.layout), r.layout.Blank()
	solution, entered, marked := slices.Repeat([]int{blank}, len(r.Cells)), false, false
	for i, c := range r.Cells {
		if marked = marked || c.Candidates != 0 || c.CornerPencilMarks != 0; !r.has(c.Value) {
			continue
		}
		if solution[i] = *c.Value; c.Given {
			b.Given(r.layout.Cell(i), *c.Value)
		} else {
			entered = true
		}
	}
	if !entered || slices.Contains(solution, blank) {
		if solution = nil; entered || marked {
			b.Warn(plain.NotesIgnored())
		}
	}
	b.Add(r.rules...)
	r.warnOfUnread(b)
	p, err := b.Build()
	if err != nil {
		return nil, err
	}
	return meta.Data{Title: r.Name, Author: r.Author, Rules: r.Comment}.Attach(p, solution)
}

// has reports whether a cell or clue has a value.
func (r *reader) has(value *int) bool { return value != nil && (*value != 0 || !r.zeroIsNone) }

func (r *reader) warnOfUnread(b *sudoku.Builder) {
	if r.unknown != nil {
		b.Warn(meta.Ignored(r.unknown))
	}
	if r.drawings != nil {
		b.Warn(text.Warningf(meta.DrawingsIgnored, "drawings are not rules, and these are ignored: %s", strings.Join(r.drawings, ", ")))
	}
	if r.Comment.IsUsual() {
		return
	}
	var kinds []string
	for _, one := range r.rules {
		k, _ := spec.Of(one)
		kinds = appendNew(kinds, k.Name)
	}
	if kinds == nil {
		b.Warn(text.Warningf(meta.TextIgnored, "written rules are not read, and no constraint is set"))
	} else {
		b.Warn(text.Warningf(meta.TextIgnored, "written rules are not read; in force: %s", strings.Join(kinds, ", ")))
	}
}
