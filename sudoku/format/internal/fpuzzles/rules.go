package fpuzzles

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// A law is a rule for the whole grid, and the word that switches it on.
type law struct {
	word string
	rule sudoku.Rule
}

// switches are keys that are true or false.
var switches = []law{
	{"diagonal+", rule.Diagonal{Rising: true}},
	{"diagonal-", rule.Diagonal{}},
	{"antiknight", rule.AntiKnight{}},
	{"antiking", rule.AntiKing{}},
	{"disjointgroups", rule.DisjointGroups{}},
	{"nonconsecutive", rule.NonConsecutive{ExceptDots: true}},
}

// negatives are the words that the key "negative" lists.
var negatives = []law{
	{"ratio", rule.NegativeRatio{}},
	{"difference", rule.NegativeDifference{}},
	{"xv", rule.NegativeXV{}},
}

var directions = map[string]rule.Direction{"UL": rule.UpLeft, "UR": rule.UpRight, "DL": rule.DownLeft, "DR": rule.DownRight}

type (
	cells  = []sudoku.Cell
	reader func(e entry, b *sudoku.Builder) error
)

// A kind is a key that lists clues.
type kind struct {
	key    string
	fields string // of each entry
	read   reader
}

// builtIn are the clues of the site itself.
var builtIn = []kind{
	{"killercage", "cells value", cage},
	{"extraregion", "cells", func(e entry, b *sudoku.Builder) error { return add(b, rule.ExtraRegion{Cells: toCells(e.Cells)}) }},
	{"clone", "cells cloneCells", func(e entry, b *sudoku.Builder) error {
		return add(b, rule.Clone{Cells: toCells(e.Cells), Copy: toCells(e.CloneCells)})
	}},
	{"quadruple", "cells values", quadruple},
	{"arrow", "cells lines", arrow},
	{"xv", "cells value", xv},
	{"difference", "cells value", dot(func(a, b sudoku.Cell, n int) sudoku.Rule { return rule.Difference{A: a, B: b, Value: n} })},
	{"ratio", "cells value", dot(func(a, b sudoku.Cell, n int) sudoku.Rule { return rule.Ratio{A: a, B: b, Value: n} })},

	{"odd", "cell cells", mark(func(c sudoku.Cell) sudoku.Rule { return rule.Odd{Cell: c} })},
	{"even", "cell cells", mark(func(c sudoku.Cell) sudoku.Rule { return rule.Even{Cell: c} })},
	{"minimum", "cell cells", mark(func(c sudoku.Cell) sudoku.Rule { return rule.Minimum{Cell: c} })},
	{"maximum", "cell cells", mark(func(c sudoku.Cell) sudoku.Rule { return rule.Maximum{Cell: c} })},

	{"thermometer", "lines", line[rule.Thermometer]},
	{"palindrome", "lines", line[rule.Palindrome]},
	{"betweenline", "lines", line[rule.Between]},

	{"sandwichsum", "cell value", outside(func(c sudoku.Cell, n int) sudoku.Rule { return rule.Sandwich{Clue: c, Sum: n} })},
	{"littlekillersum", "cell cells direction value", littleKiller},
}

// scripted are the clues that userscripts add, and draw a twin of.
var scripted = []kind{
	{"rowindexer", "cell cells", mark(func(c sudoku.Cell) sudoku.Rule { return rule.RowIndexer{Cell: c} })},
	{"columnindexer", "cell cells", mark(func(c sudoku.Cell) sudoku.Rule { return rule.ColumnIndexer{Cell: c} })},
	{"boxindexer", "cell cells", mark(func(c sudoku.Cell) sudoku.Rule { return rule.BoxIndexer{Cell: c} })},
	{"slowthermometer", "lines", line[rule.SlowThermometer]},
	{"renban", "lines", line[rule.Renban]},
	{"regionsumline", "lines", regionSum},
	{"entropicline", "lines", line[rule.Entropic]},
	{"nabner", "lines", line[rule.Nabner]},
	{"doublearrow", "lines", line[rule.DoubleArrow]},
	{"zipperline", "lines", line[rule.Zipper]},
	{"whispers", "lines value", numberedLine(func(l cells, n int) sudoku.Rule { return rule.Whispers{Line: l, Gap: n} })},
	{"lockout", "lines value", numberedLine(func(l cells, n int) sudoku.Rule { return rule.Lockout{Line: l, Gap: n} })},
	{"modularline", "lines value", numberedLine(func(l cells, n int) sudoku.Rule { return rule.Modular{Line: l, Modulus: n} })},
	{"xsum", "cell value", outside(func(c sudoku.Cell, n int) sudoku.Rule { return rule.XSum{Clue: c, Sum: n} })},
	{"skyscraper", "cell value", outside(func(c sudoku.Cell, n int) sudoku.Rule { return rule.Skyscraper{Clue: c, Count: n} })},
}

func readRules(o object, b *sudoku.Builder) (constraints, error) {
	set := constraints{scripted: make(map[name]bool)}
	if err := set.readLaws(o, b); err != nil {
		return set, err
	}
	for i, k := range slices.Concat(builtIn, scripted) {
		entries, err := k.readAll(o, b)
		if err != nil {
			return set, err
		}
		if len(entries) > 0 {
			set.keys = append(set.keys, k.key)
		}
		for _, e := range entries {
			for _, n := range e.places() {
				set.scripted[n] = i >= len(builtIn)
			}
		}
	}
	return set, nil
}

func (c *constraints) readLaws(o object, b *sudoku.Builder) error {
	for _, s := range switches {
		var on bool
		if err := take(o, s.word, &on); err != nil {
			return err
		}
		if on {
			b.Add(s.rule)
			c.keys = append(c.keys, s.word)
		}
	}
	var words []string
	if err := take(o, "negative", &words); err != nil {
		return err
	}
	for _, word := range words {
		i := slices.IndexFunc(negatives, func(l law) bool { return l.word == word })
		if i < 0 {
			return fmt.Errorf("xsolve does not know the negative rule %s", text.Quote(word))
		}
		if key := "negative " + word; !slices.Contains(c.keys, key) {
			b.Add(negatives[i].rule)
			c.keys = append(c.keys, key)
		}
	}
	return nil
}

// readAll adds the clues of this kind, and returns their entries.
func (k kind) readAll(o object, b *sudoku.Builder) (entries []entry, err error) {
	var objects []object
	if err := take(o, k.key, &objects); err != nil {
		return nil, err
	}
	for i, fields := range objects {
		e, err := fields.entry(k.fields)
		if err == nil {
			err = k.read(e, b)
		}
		if err != nil {
			return nil, fmt.Errorf("%q number %d: %w", k.key, i+1, err)
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func add(b *sudoku.Builder, r sudoku.Rule) error {
	b.Add(r)
	return nil
}

// optional returns the entry's value, or 0, which a rule takes for its default, if it has none.
func (e entry) optional() (int, error) {
	if e.Value == "" {
		return 0, nil
	}
	n, err := e.Value.number()
	if err == nil && n == 0 {
		return 0, errors.New("the value cannot be 0")
	}
	return n, err
}

func cage(e entry, b *sudoku.Builder) error {
	sum, err := cmp.Or(e.Value, "0").number()
	if err != nil {
		b.Warn(text.Warningf("value-ignored", "a killer cage has the value %s, which is no sum: its digits only differ", text.Quote(e.Value)))
	}
	return add(b, rule.Cage{Cells: toCells(e.Cells), Sum: sum})
}

func quadruple(e entry, b *sudoku.Builder) error {
	if len(e.Values) > 0 {
		b.Add(rule.Quadruple{Cells: toCells(e.Cells), Digits: convert[int](e.Values)})
	}
	return nil
}

// arrow reads a bulb and its lines, each of which starts in the bulb.
func arrow(e entry, b *sudoku.Builder) error {
	bulb := toCells(e.Cells)
	if !slices.IsSortedFunc(bulb, func(a, b sudoku.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }) {
		b.Warn(text.Warningf("pill-order", "the pill at %v is read in the order it was drawn, which is not from left to right or downward", bulb[0]))
	}
	for _, l := range e.Lines {
		if len(l) < 2 {
			continue
		}
		if !slices.Contains(e.Cells, l[0]) {
			b.Warn(text.Warningf("odd-shape", "an arrow starts at %v, outside its bulb, and that cell is not summed", sudoku.Cell(l[0])))
		}
		b.Add(rule.Arrow{Bulb: bulb, Line: toCells(l[1:])})
	}
	return nil
}

func xv(e entry, b *sudoku.Builder) error {
	sum, known := map[string]int{"X": rule.X, "V": rule.V}[strings.ToUpper(string(e.Value))]
	if e.Value == "" {
		return nil
	}
	if !known {
		return fmt.Errorf("the value is X or V, not %s", text.Quote(e.Value))
	}
	return dot(func(p, q sudoku.Cell, _ int) sudoku.Rule { return rule.XV{A: p, B: q, Sum: sum} })(entry{Cells: e.Cells}, b)
}

func dot(build func(a, b sudoku.Cell, n int) sudoku.Rule) reader {
	return func(e entry, b *sudoku.Builder) error {
		if len(e.Cells) != 2 {
			return fmt.Errorf("it joins 2 cells, not %d", len(e.Cells))
		}
		n, err := e.optional()
		b.Add(build(sudoku.Cell(e.Cells[0]), sudoku.Cell(e.Cells[1]), n))
		return err
	}
}

func mark(build func(sudoku.Cell) sudoku.Rule) reader {
	return func(e entry, b *sudoku.Builder) error {
		if e.Cell != nil {
			e.Cells = append(e.Cells, *e.Cell)
		}
		if len(e.Cells) == 0 {
			return errors.New("it has no cell")
		}
		for _, c := range toCells(e.Cells) {
			b.Add(build(c))
		}
		return nil
	}
}

func line[R interface {
	~struct{ Line cells }
	sudoku.Rule
}](e entry, b *sudoku.Builder) error {
	return numberedLine(func(l cells, _ int) sudoku.Rule { return R{Line: l} })(e, b)
}

func regionSum(e entry, b *sudoku.Builder) error {
	for _, l := range e.Lines {
		if len(l) > 2 && l[0] == l[len(l)-1] {
			b.Warn(text.Warningf("odd-shape", "the region sum loop is read as a line with both ends in %v", sudoku.Cell(l[0])))
		}
	}
	return line[rule.RegionSum](e, b)
}

// numberedLine skips a line of one cell, which a stray click leaves.
func numberedLine(build func(line cells, n int) sudoku.Rule) reader {
	return func(e entry, b *sudoku.Builder) error {
		n, err := e.optional()
		for _, l := range e.Lines {
			if len(l) > 1 {
				b.Add(build(toCells(l), n))
			}
		}
		return err
	}
}

// outside reads a clue beside the grid. Without a value it says nothing.
func outside(build func(clue sudoku.Cell, n int) sudoku.Rule) reader {
	return func(e entry, b *sudoku.Builder) error {
		if e.Value == "" {
			return nil
		}
		if e.Cell == nil {
			return errors.New("it has no cell")
		}
		n, err := e.Value.number()
		b.Add(build(sudoku.Cell(*e.Cell), n))
		return err
	}
}

func littleKiller(e entry, b *sudoku.Builder) error {
	direction, known := directions[strings.ToUpper(e.Direction)]
	if !known && e.Value != "" {
		return fmt.Errorf("the direction is UL, UR, DL or DR, not %s", text.Quote(e.Direction))
	}
	if down, right := direction.Step(); known && e.Cell != nil {
		at := sudoku.Cell(*e.Cell)
		for _, c := range toCells(e.Cells) {
			if (c.Row-at.Row)*down != (c.Column-at.Column)*right {
				return fmt.Errorf("it lists %v, which is not in the direction %s from %v", c, e.Direction, at)
			}
		}
	}
	return outside(func(c sudoku.Cell, n int) sudoku.Rule {
		return rule.LittleKiller{Clue: c, Direction: direction, Sum: n}
	})(e, b)
}
