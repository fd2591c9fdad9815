package fpuzzles

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// A writer collects the keys of a document.
type writer struct {
	puzzle    *sudoku.Puzzle
	switches  []string
	negatives []string
	clues     map[string][]entry
	twins     map[string][]twin
}

// A twin is the drawing that shows a userscript's clue to someone without the script.
type twin struct {
	entry
	Outline        string  `json:"outlineC,omitempty"`
	Font           string  `json:"fontC,omitempty"`
	Width          float64 `json:"width,omitempty"`
	Size           float64 `json:"size,omitempty"`
	FromConstraint string  `json:"fromConstraint"`
	IsNew          bool    `json:"isNewConstraint"`
}

// lineColors has the usual color of each line that a userscript adds.
var lineColors = map[string]string{
	"renban": "#F067F0", "whispers": "#67F067", "regionsumline": "#2ECBFF", "entropicline": "#FFCCAA",
	"modularline": "#33BBAA", "nabner": "#C9C883", "doublearrow": "#8FA2B2", "zipperline": "#CBA4FF",
	"slowthermometer": "#CFCFCF", "lockout": "#AABEEF",
}

// Marshal returns a puzzle as JSON. Its error names what the format cannot hold.
func Marshal(p *sudoku.Puzzle) ([]byte, error) {
	grid, err := squares(p)
	if err != nil {
		return nil, err
	}
	w := &writer{puzzle: p, clues: make(map[string][]entry), twins: make(map[string][]twin)}
	for _, r := range p.Rules() {
		if !w.law(r) && !w.clue(r) && !w.line(r) {
			return nil, fmt.Errorf("the rule %q", r)
		}
	}
	// The site's own documents start with the size, which gives every link its N4Ig.
	document := fmt.Appendf(nil, `{"size":%d`, p.Layout().Size())
	keys := map[string]any{"grid": grid}
	for key, value := range map[string]string{"title": p.Title(), "author": p.Author()} {
		if value != "" {
			keys[key] = value
		}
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
		return nil, err
	}
	return append(append(document, ','), rest[1:]...), nil
}

func squares(p *sudoku.Puzzle) ([][]square, error) {
	layout := p.Layout()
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

// law writes a rule for the whole grid, and reports whether r is one that the format has.
func (w *writer) law(r sudoku.Rule) bool {
	isDot := func(r sudoku.Rule) bool {
		_, white := r.(rule.Difference)
		_, black := r.(rule.Ratio)
		return white || black
	}
	if r == (rule.NonConsecutive{}) && !slices.ContainsFunc(w.puzzle.Rules(), isDot) {
		r = rule.NonConsecutive{ExceptDots: true}
	}
	is := func(l law) bool { return l.rule == r }
	if i := slices.IndexFunc(switches, is); i >= 0 {
		w.switches = append(w.switches, switches[i].word)
		return true
	}
	if i := slices.IndexFunc(negatives, is); i >= 0 {
		w.negatives = append(w.negatives, negatives[i].word)
		return true
	}
	hyper, ok := r.(rule.Hyper)
	if ok {
		for _, window := range hyper.Groups(w.puzzle.Layout()) {
			w.add("extraregion", entry{Cells: toNames(window...)})
		}
	}
	return ok
}

func (w *writer) add(key string, e entry) { w.clues[key] = append(w.clues[key], e) }

func (w *writer) draw(key, from string, t twin) {
	t.FromConstraint, t.IsNew = from, true
	w.twins[key] = append(w.twins[key], t)
}

func value(n int) scalar { return scalar(strconv.Itoa(n)) }

// unlessDefault leaves out a 0.
func unlessDefault(n int) scalar {
	if n == 0 {
		return ""
	}
	return value(n)
}

// clue is law for the rules that mark cells.
func (w *writer) clue(r sudoku.Rule) bool {
	switch r := r.(type) {
	case rule.Cage:
		w.add("killercage", entry{Cells: toNames(r.Cells...), Value: unlessDefault(r.Sum)})
		_, twice := cell.Repeated(r.Cells) // which other programs do not count twice
		return !twice
	case rule.ExtraRegion:
		w.add("extraregion", entry{Cells: toNames(r.Cells...)})
	case rule.Clone:
		w.add("clone", entry{Cells: toNames(r.Cells...), CloneCells: toNames(r.Copy...)})
	case rule.Quadruple:
		w.add("quadruple", entry{Cells: toNames(r.Cells...), Values: convert[digit](r.Digits)})
		return len(r.Cells) == 4 && len(r.Digits) <= 4
	case rule.Difference:
		w.add("difference", entry{Cells: toNames(r.A, r.B), Value: unlessDefault(r.Value)})
	case rule.Ratio:
		w.add("ratio", entry{Cells: toNames(r.A, r.B), Value: unlessDefault(r.Value)})
	case rule.XV:
		w.add("xv", entry{Cells: toNames(r.A, r.B), Value: map[int]scalar{rule.X: "X", rule.V: "V"}[r.Sum]})
	case rule.Odd:
		w.add("odd", entry{Cell: new(name(r.Cell))})
	case rule.Even:
		w.add("even", entry{Cell: new(name(r.Cell))})
	case rule.Minimum:
		w.add("minimum", entry{Cell: new(name(r.Cell))})
	case rule.Maximum:
		w.add("maximum", entry{Cell: new(name(r.Cell))})
	case rule.RowIndexer:
		w.indexer("rowindexer", r.Cell, "#00A0FF")
	case rule.ColumnIndexer:
		w.indexer("columnindexer", r.Cell, "#FF4040")
	case rule.BoxIndexer:
		w.indexer("boxindexer", r.Cell, "#40C040")
	case rule.Sandwich:
		w.add("sandwichsum", entry{Cell: new(name(r.Clue)), Value: value(r.Sum)})
	case rule.XSum:
		w.outside("xsum", r.Clue, r.Sum)
	case rule.Skyscraper:
		w.outside("skyscraper", r.Clue, r.Count)
	case rule.LittleKiller:
		w.littleKiller(r)
	default:
		return false
	}
	return true
}

func (w *writer) indexer(key string, c sudoku.Cell, color string) {
	e := entry{Cells: toNames(c)}
	w.add(key, e)
	w.draw("cage", key, twin{entry: e, Outline: color, Font: color})
}

func (w *writer) outside(key string, c sudoku.Cell, n int) {
	w.add(key, entry{Cell: new(name(c)), Value: value(n)})
	w.draw("text", key, twin{entry: entry{Cells: toNames(c), Value: value(n)}, Font: "#000000", Size: 0.7})
}

func (w *writer) littleKiller(r rule.LittleKiller) {
	e := entry{Cell: new(name(r.Clue)), Value: value(r.Sum)}
	for word, d := range directions {
		if d == r.Direction {
			e.Direction = word
		}
	}
	down, right := r.Direction.Step()
	for c := r.Clue.Move(down, right); w.puzzle.Layout().Contains(c); c = c.Move(down, right) {
		e.Cells = append(e.Cells, name(c))
	}
	w.add("littlekillersum", e)
}

// line is law for the rules that follow a line. Other programs read no number on a
// lockout or modular line, so only the usual ones can be written.
func (w *writer) line(r sudoku.Rule) bool {
	switch r := r.(type) {
	case rule.Arrow:
		start := r.Bulb[max(0, slices.IndexFunc(r.Bulb, func(c sudoku.Cell) bool { return cell.Touch(c, r.Line[0]) }))]
		w.add("arrow", entry{Cells: toNames(r.Bulb...), Lines: [][]name{append(toNames(start), toNames(r.Line...)...)}})
		return true
	case rule.GreaterThan:
		return w.along("thermometer", cells{r.B, r.A}, 0)
	case rule.Thermometer:
		return w.along("thermometer", r.Line, 0)
	case rule.SlowThermometer:
		return w.along("slowthermometer", r.Line, 0)
	case rule.Palindrome:
		return w.along("palindrome", r.Line, 0)
	case rule.Between:
		return w.along("betweenline", r.Line, 0)
	case rule.Renban:
		return w.along("renban", r.Line, 0)
	case rule.RegionSum:
		return w.along("regionsumline", r.Line, 0)
	case rule.Entropic:
		return w.along("entropicline", r.Line, 0)
	case rule.Nabner:
		return w.along("nabner", r.Line, 0)
	case rule.DoubleArrow:
		return w.along("doublearrow", r.Line, 0)
	case rule.Zipper:
		return w.along("zipperline", r.Line, 0)
	case rule.Whispers:
		return w.along("whispers", r.Line, r.Gap)
	case rule.Lockout:
		return (r.Gap == 0 || r.Gap == w.puzzle.Layout().Size()/2) && w.along("lockout", r.Line, 0)
	case rule.Modular:
		return (r.Modulus == 0 || r.Modulus == 3) && w.along("modularline", r.Line, 0)
	}
	return false
}

func (w *writer) along(key string, line cells, n int) bool {
	lines := [][]name{toNames(line...)}
	w.add(key, entry{Lines: lines, Value: unlessDefault(n)})
	if color, scripted := lineColors[key]; scripted {
		w.draw("line", key, twin{entry: entry{Lines: lines}, Outline: color, Width: 0.25})
	}
	return true
}
