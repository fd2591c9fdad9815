package fpuzzles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/sudoku/meta"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
)

// A writer collects the keys of a document.
type writer struct {
	puzzle    *sudoku.Puzzle
	written   []sudoku.Rule // in the form that they have here
	switches  []string
	negatives []string
	clues     map[string][]entry
	twins     map[string][]twin
	caveats   []sudoku.Warning
	doubted   map[string]bool // the kinds that have a caveat
}

// Marshal returns a puzzle as JSON, and a warning for each kind of rule that other
// programs may misread there. Its error names what the format cannot hold.
func Marshal(p *sudoku.Puzzle) ([]byte, []sudoku.Warning, error) {
	grid, err := squares(p)
	if err != nil {
		return nil, nil, err
	}
	w := &writer{puzzle: p, clues: make(map[string][]entry), twins: make(map[string][]twin), doubted: make(map[string]bool)}
	for _, r := range p.Rules() {
		if !w.write(r) {
			return nil, nil, fmt.Errorf("the rule %q", r)
		}
	}
	// The site's own documents start with the size, which gives every link its N4Ig.
	document := fmt.Appendf(nil, `{"size":%d`, p.Layout().Size())
	keys := map[string]any{"grid": grid}
	d := meta.Of(p)
	for key, value := range map[string]meta.Text{"title": d.Title, "author": d.Author, "ruleset": cmp.Or(d.Rules, prose(p, w.written))} {
		if value != "" {
			keys[key] = value
		}
	}
	if solution := meta.Solution(p); solution != nil {
		keys["solution"] = convert[solved](solution)
	}
	if d.Unread != "" {
		keys["metadata"] = meta.Data{Unread: d.Unread}
	}
	for _, key := range w.switches {
		keys[key] = true
	}
	if w.negatives != nil {
		keys["negative"] = w.negatives
	}
	for key, entries := range w.clues {
		keys[key] = entries
	}
	for key, twins := range w.twins {
		keys[key] = twins
	}
	rest, err := json.Marshal(keys)
	if err != nil {
		return nil, nil, err
	}
	return append(append(document, ','), rest[1:]...), w.caveats, nil
}

// A solved digit is written "." where it is not known.
type solved int

func (d solved) MarshalJSON() ([]byte, error) {
	if d == 0 {
		return []byte(`"."`), nil
	}
	return json.Marshal(int(d))
}

// prose tells some rules as the site draws them: with the numbers 1 to N, and its own lines in gray.
func prose(p *sudoku.Puzzle, rules []sudoku.Rule) meta.Text {
	b := p.Builder()
	b.Alphabet("")
	p, _ = b.Build() // it has been built once
	return meta.Prose(p, rules, func(k *spec.Kind, c spec.Clue) string { return cmp.Or(twinColor(k, c, p.Layout()), "#CFCFCF") })
}

func squares(p *sudoku.Puzzle) ([][]square, error) {
	layout := p.Layout()
	if !layout.IsRegular() {
		return nil, errors.New("a grid with other digits, sides or cells than the usual")
	}
	usual, err := sudoku.Standard(layout.Size())
	if err != nil || layout.Rows() != layout.Size() || layout.Columns() != layout.Size() {
		return nil, errors.New("overlapping grids")
	}
	grid := make([][]square, layout.Size())
	for i, c := range layout.Cells() {
		s := square{Value: digit(p.Given(i)), Given: p.Given(i) != 0, Marks: convert[digit](p.Allowed(i))}
		if p.Allowed(i) != nil && len(s.Marks) == 0 {
			return nil, fmt.Errorf("%v, where no digit is allowed", c)
		}
		if layout.Region(c) != usual.Region(c) {
			s.Region = new(region(layout.Region(c)))
		}
		grid[c.Row] = append(grid[c.Row], s)
	}
	return grid, nil
}

// write adds a rule, and reports whether the format can hold it.
func (w *writer) write(r sudoku.Rule) bool {
	k, c := spec.Of(r)
	if k == nil {
		return false
	}
	f := k.FPuzzles
	if f.Instead != nil {
		if others := f.Instead(w.puzzle, c); others != nil {
			return !slices.ContainsFunc(others, func(r sudoku.Rule) bool { return !w.write(r) })
		}
	}
	switch {
	case f.Key == "" || !w.holds(k, c):
		return false
	case k.List == spec.Digits && len(c.List) == 0: // it says nothing, and SudokuPad fails on it
		return true
	case k.Shape != spec.Law:
		w.clues[f.Key] = append(w.clues[f.Key], w.entry(k, c))
		w.drawTwin(k, c)
	case f.Value != "":
		w.negatives = append(w.negatives, f.Value)
	default:
		w.switches = append(w.switches, f.Key)
	}
	w.written = append(w.written, r)
	if caveat := w.caveat(k, c); caveat != "" && !w.doubted[k.Name] {
		w.doubted[k.Name] = true
		w.caveats = append(w.caveats, text.Warningf("rule-unsupported", "the link holds the rule %q, but %s", r, caveat))
	}
	return true
}

// holds reports whether the format gives a clue the meaning that it has here.
func (w *writer) holds(k *spec.Kind, c spec.Clue) bool {
	l := w.puzzle.Layout()
	switch k.Shape {
	case spec.Cage:
		_, twice := cell.Repeated(c.Cells) // which other programs do not count twice
		return !twice
	case spec.Corner:
		return len(c.Cells) == 4 && len(c.List) <= 4
	case spec.Line:
		if line, _ := counted(k, l, c.Cells); len(line) > 0 && len(line) < len(c.Cells) {
			return false
		}
	}
	return !k.FPuzzles.DefaultOnly || k.BelowDefault(c, l.Size()) == 0
}

// caveat says how the programs that setters use would misread a clue, if they would.
func (w *writer) caveat(k *spec.Kind, c spec.Clue) string {
	if k.FPuzzles.TwinColor != "" && w.tool(k, c) == "" {
		return "dclamage's user script drops it, and leaves only a drawing"
	}
	if at, twice := cell.Repeated(c.Cells); twice && k.CountsOnce {
		return fmt.Sprintf("dclamage's solver counts %v twice", at)
	}
	if k.Shape == spec.Edge && !cell.Beside(c.Cells[0], c.Cells[1]) {
		return "dclamage's solver ignores it, since its cells share no side"
	}
	return k.FPuzzles.Caveat
}

func (w *writer) entry(k *spec.Kind, c spec.Clue) entry {
	names := toNames(c.Cells...)
	e := entry{Value: scalar(k.FPuzzles.Value), Values: convert[digit](c.List)}
	if k.Number != "" && !k.FPuzzles.DefaultOnly && (k.Default == nil || c.Number != 0) {
		e.Value = scalar(strconv.Itoa(c.Number))
	}
	switch {
	case k.Shape == spec.Line:
		e.Lines = [][]name{names}
	case k.Shape == spec.Arrow:
		start := max(0, slices.IndexFunc(c.Cells, func(at sudoku.Cell) bool { return cell.Touch(at, c.Onward[0]) }))
		e.Cells, e.Lines = names, [][]name{append([]name{names[start]}, toNames(c.Onward...)...)}
	case k.Shape == spec.Diagonal:
		e.Cell = &names[0]
		for word, d := range directions {
			if d == c.Direction {
				e.Direction = word
			}
		}
		down, right := c.Direction.Step()
		for at := c.Cells[0].Move(down, right); w.puzzle.Layout().Contains(at); at = at.Move(down, right) {
			e.Cells = append(e.Cells, name(at))
		}
	case k.Shape == spec.Outside, k.Shape == spec.Mark && k.FPuzzles.TwinColor == "":
		e.Cell = &names[0]
	default:
		e.Cells, e.CloneCells = names, toNames(c.Onward...)
	}
	return e
}
