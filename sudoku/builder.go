package sudoku

import (
	"errors"
	"fmt"
	"slices"
	"unicode"
)

// A Builder collects the parts of a puzzle. It keeps the first error for Build to return.
type Builder struct {
	puzzle Puzzle
	added  []Rule
	origin Origin // of the next clues
	err    error
}

// New returns the puzzle with the given digits and rules. Givens holds a digit,
// or the layout's Blank, for each cell in reading order; nil is an empty grid.
func New(layout *Layout, givens []int, rules ...Rule) (*Puzzle, error) {
	b := NewBuilder(layout)
	if b.err == nil && givens != nil && len(givens) != layout.NumCells() {
		return nil, fmt.Errorf("the grid has %d cells, but there are %d givens", layout.NumCells(), len(givens))
	}
	for i, d := range givens {
		if b.err == nil && d != layout.Blank() {
			b.Given(layout.cells[i], d)
		}
	}
	b.Add(rules...)
	return b.Build()
}

// NewBuilder starts an empty puzzle.
func NewBuilder(layout *Layout) *Builder {
	if layout == nil || layout.size == 0 {
		return &Builder{err: errors.New("a puzzle needs a layout")}
	}
	return &Builder{puzzle: Puzzle{layout: layout, givens: make([]uint8, layout.NumCells()), rules: layout.plain}}
}

// Builder starts a new puzzle as a copy of p.
func (p *Puzzle) Builder() *Builder {
	return &Builder{puzzle: p.clone()}
}

// clone copies what a builder changes in place.
func (p *Puzzle) clone() Puzzle {
	q := *p
	q.origins = p.origins.clone()
	q.givens, q.marks, q.warnings = slices.Clone(p.givens), slices.Clone(p.marks), slices.Clone(p.warnings)
	return q
}

// Given puts a digit in a cell. A second, different digit there leaves the puzzle without a solution.
func (b *Builder) Given(c Cell, digit int) {
	i, ok := b.locate(c, digit)
	if !ok {
		return
	}
	if b.puzzle.givens[i] != 0 && b.puzzle.Given(i) != digit {
		b.Allow(c, digit)
		return
	}
	b.note(&b.puzzle.origins.givens, i)
	b.puzzle.givens[i] = uint8(digit - b.puzzle.layout.Blank())
}

// Allow restricts a cell to some digits, as pencil marks do. Restrictions add up.
func (b *Builder) Allow(c Cell, digits ...int) {
	i, ok := b.locate(c, digits...)
	if !ok {
		return
	}
	var allowed digitSet
	for _, d := range digits {
		allowed |= 1 << d
	}
	p := &b.puzzle
	if p.marks == nil {
		p.marks = slices.Repeat([]digitSet{p.layout.allDigits()}, len(p.givens))
	}
	p.marks[i] &= allowed
	b.note(&p.origins.marks, i)
}

// locate returns the number of a cell, provided that it exists and can hold the digits.
func (b *Builder) locate(c Cell, digits ...int) (int, bool) {
	if b.err != nil {
		return none, false
	}
	l := b.puzzle.layout
	i, ok := l.Index(c)
	if !ok {
		b.err = fmt.Errorf("%v is not on the board", c)
		return none, false
	}
	for _, d := range digits {
		if !l.isDigit(d) {
			b.err = fmt.Errorf("%v cannot hold %d: the digits are %d to %d", c, d, l.Lowest(), l.Highest())
			return none, false
		}
	}
	return i, true
}

// Add adds rules. The puzzle keeps them, so the slices in them must not change afterwards.
func (b *Builder) Add(rules ...Rule) {
	for _, r := range rules {
		if b.err == nil {
			b.note(&b.puzzle.origins.rules, len(b.puzzle.rules.inForce)+len(b.added))
		}
		b.added = append(b.added, r)
	}
}

// Title sets the puzzle's title.
func (b *Builder) Title(title string) { b.puzzle.title = title }

// Author sets the puzzle's author.
func (b *Builder) Author(author string) { b.puzzle.author = author }

// Warn attaches a warning to the puzzle.
func (b *Builder) Warn(w Warning) { b.puzzle.warnings = append(b.puzzle.warnings, w) }

// Alphabet sets the symbols that stand for the digits, lowest first, when a
// grid is written. Without one, digits are written as numbers.
func (b *Builder) Alphabet(symbols string) {
	if b.err == nil && symbols != "" {
		b.err = checkAlphabet(symbols, b.puzzle.layout.size)
	}
	b.puzzle.alphabet = symbols
}

func checkAlphabet(alphabet string, size int) error {
	symbols := []rune(alphabet)
	if len(symbols) != size {
		return fmt.Errorf("the alphabet %q has %d symbols, not %d", alphabet, len(symbols), size)
	}
	for i, symbol := range symbols {
		if symbol == '.' || unicode.IsSpace(symbol) || !unicode.IsGraphic(symbol) {
			return fmt.Errorf("the symbol %q cannot stand for a digit", symbol)
		}
		if slices.Contains(symbols[:i], symbol) {
			return fmt.Errorf("the alphabet %q has %q twice", alphabet, symbol)
		}
	}
	return nil
}

// Build returns the puzzle. A rule that does not fit the board gives a *RuleError.
// Clues that contradict each other are no error: they make a puzzle without a solution.
func (b *Builder) Build() (*Puzzle, error) {
	if b.err != nil {
		return nil, b.err
	}
	p := b.puzzle.clone()
	if len(b.added) == 0 {
		return &p, nil
	}
	var err error
	if p.rules, err = checkRules(p.layout, append(p.Rules(), b.added...), p.rules.dropped); err != nil {
		return nil, err
	}
	return &p, nil
}
