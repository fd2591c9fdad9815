package fpuzzles

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/text"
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

// clues are the keys that list entries.
var clues = []struct {
	key  string
	read reader
}{
	{"killercage", cage},
	{"extraregion", func(e entry, b *sudoku.Builder) error { return add(b, rule.ExtraRegion{Cells: toCells(e.Cells)}) }},
	{"clone", func(e entry, b *sudoku.Builder) error {
		return add(b, rule.Clone{Cells: toCells(e.Cells), Copy: toCells(e.CloneCells)})
	}},
	{"quadruple", quadruple},
	{"arrow", arrow},
	{"xv", xv},
	{"difference", dot(func(a, b sudoku.Cell, n int) sudoku.Rule { return rule.Difference{A: a, B: b, Value: n} })},
	{"ratio", dot(func(a, b sudoku.Cell, n int) sudoku.Rule { return rule.Ratio{A: a, B: b, Value: n} })},

	{"odd", mark(func(c sudoku.Cell) sudoku.Rule { return rule.Odd{Cell: c} })},
	{"even", mark(func(c sudoku.Cell) sudoku.Rule { return rule.Even{Cell: c} })},
	{"minimum", mark(func(c sudoku.Cell) sudoku.Rule { return rule.Minimum{Cell: c} })},
	{"maximum", mark(func(c sudoku.Cell) sudoku.Rule { return rule.Maximum{Cell: c} })},
	{"rowindexer", mark(func(c sudoku.Cell) sudoku.Rule { return rule.RowIndexer{Cell: c} })},
	{"columnindexer", mark(func(c sudoku.Cell) sudoku.Rule { return rule.ColumnIndexer{Cell: c} })},
	{"boxindexer", mark(func(c sudoku.Cell) sudoku.Rule { return rule.BoxIndexer{Cell: c} })},

	{"thermometer", line[rule.Thermometer]},
	{"slowthermometer", line[rule.SlowThermometer]},
	{"palindrome", line[rule.Palindrome]},
	{"betweenline", line[rule.Between]},
	{"renban", line[rule.Renban]},
	{"regionsumline", line[rule.RegionSum]},
	{"entropicline", line[rule.Entropic]},
	{"nabner", line[rule.Nabner]},
	{"doublearrow", line[rule.DoubleArrow]},
	{"zipperline", line[rule.Zipper]},
	{"whispers", numberedLine(func(l cells, n int) sudoku.Rule { return rule.Whispers{Line: l, Gap: n} })},
	{"lockout", numberedLine(func(l cells, n int) sudoku.Rule { return rule.Lockout{Line: l, Gap: n} })},
	{"modularline", numberedLine(func(l cells, n int) sudoku.Rule { return rule.Modular{Line: l, Modulus: n} })},

	{"sandwichsum", outside(func(c sudoku.Cell, n int) sudoku.Rule { return rule.Sandwich{Clue: c, Sum: n} })},
	{"xsum", outside(func(c sudoku.Cell, n int) sudoku.Rule { return rule.XSum{Clue: c, Sum: n} })},
	{"skyscraper", outside(func(c sudoku.Cell, n int) sudoku.Rule { return rule.Skyscraper{Clue: c, Count: n} })},
	{"littlekillersum", littleKiller},
}

func readRules(o object, b *sudoku.Builder) error {
	for _, s := range switches {
		var on bool
		if err := take(o, s.word, &on); err != nil {
			return err
		}
		if on {
			b.Add(s.rule)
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
		b.Add(negatives[i].rule)
	}
	for _, kind := range clues {
		var entries []entry
		if err := take(o, kind.key, &entries); err != nil {
			return err
		}
		for i, e := range entries {
			if err := kind.read(e, b); err != nil {
				return fmt.Errorf("%q number %d: %w", kind.key, i+1, err)
			}
		}
	}
	return nil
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
		if len(l) > 1 {
			b.Add(rule.Arrow{Bulb: bulb, Line: toCells(l[1:])})
		}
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
	e.Value = ""
	return numberedLine(func(l cells, _ int) sudoku.Rule { return R{Line: l} })(e, b)
}

// numberedLine skips a line of one cell, which a stray click leaves.
func numberedLine(build func(line cells, n int) sudoku.Rule) reader {
	return func(e entry, b *sudoku.Builder) error {
		if e.Lines == nil && len(e.Cells) > 0 {
			return errors.New(`it has "cells" where "lines" belong`)
		}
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
	return outside(func(c sudoku.Cell, n int) sudoku.Rule {
		return rule.LittleKiller{Clue: c, Direction: direction, Sum: n}
	})(e, b)
}
