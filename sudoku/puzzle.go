package sudoku

import (
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

// A Warning is something doubtful about a puzzle's source that did not stop its reading.
type Warning = text.Warning

// A Puzzle is a layout with givens, pencil marks and rules. It is immutable and
// safe to share between goroutines. Its solutions are the cells' digits in reading order.
type Puzzle struct {
	layout  *Layout
	givens  []uint8    // by cell: its digit less the layout's Blank, so 0 for none
	marks   []digitSet // by cell: its pencil marks; nil if no cell has any
	rules   *ruleSet
	origins origins

	title, author, alphabet string
	instructions            string
	stated                  []int // the solution that came with it, or nil
	warnings                []Warning
}

// A digitSet holds digit d as bit d.
type digitSet uint64

func (s digitSet) has(digit int) bool { return s>>digit&1 != 0 }

// list returns the digits in ascending order. It is never nil.
func (s digitSet) list() []int {
	digits := make([]int, 0, bits.OnesCount64(uint64(s)))
	for ; s != 0; s &= s - 1 {
		digits = append(digits, bits.TrailingZeros64(uint64(s)))
	}
	return digits
}

// Layout returns the puzzle's shape.
func (p *Puzzle) Layout() *Layout { return p.layout }

// Given returns the digit given in cell number i, or the layout's Blank.
func (p *Puzzle) Given(i int) int { return int(p.givens[i]) + p.layout.Blank() }

// Givens returns each cell's given digit, or the layout's Blank, in reading order.
func (p *Puzzle) Givens() []int {
	givens := make([]int, len(p.givens))
	for i := range givens {
		givens[i] = p.Given(i)
	}
	return givens
}

// Allowed returns the digits that pencil marks allow in cell number i, in ascending
// order. It returns nil if they allow all, and an empty slice if they allow none.
func (p *Puzzle) Allowed(i int) []int {
	if !p.marked(i) {
		return nil
	}
	return p.marks[i].list()
}

func (p *Puzzle) marked(i int) bool {
	return p.marks != nil && p.marks[i] != p.layout.allDigits()
}

// candidates returns the digits that a cell's own given and pencil marks leave it.
func (p *Puzzle) candidates(i int) digitSet {
	digits := p.layout.allDigits()
	if p.marks != nil {
		digits = p.marks[i]
	}
	if p.givens[i] != 0 {
		digits &= 1 << p.Given(i)
	}
	return digits
}

// allCandidates returns each cell's candidates in the form that the engines take.
func (p *Puzzle) allCandidates() []uint64 {
	sets := make([]uint64, len(p.givens))
	for i := range sets {
		sets[i] = uint64(p.candidates(i))
	}
	return sets
}

// conditions yields the conditions of every rule in force.
func (p *Puzzle) conditions() iter.Seq[Condition] {
	return func(yield func(Condition) bool) {
		for _, r := range p.rules.inForce {
			for _, c := range r.conditions {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// Rules returns the rules that hold beside those of the layout, in the order they were added.
func (p *Puzzle) Rules() []Rule {
	var rules []Rule
	for _, r := range p.rules.inForce {
		rules = append(rules, r.Rule)
	}
	return rules
}

// IsClassic reports whether the puzzle is a 9x9 grid with 3x3 boxes, and nothing
// more than givens and pencil marks.
func (p *Puzzle) IsClassic() bool { return p.layout == classic() && len(p.rules.inForce) == 0 }

// marks81 returns the candidates of a classic puzzle in the form that a Batch takes.
func (p *Puzzle) marks81() (marks Marks81) {
	for i := range marks {
		marks[i] = uint16(p.candidates(i) >> 1)
	}
	return marks
}

// Title returns the puzzle's title, if it has one.
func (p *Puzzle) Title() string { return p.title }

// Author returns the puzzle's author, if it names one.
func (p *Puzzle) Author() string { return p.author }

// Alphabet returns the symbols that stand for the digits, lowest first, or ""
// if digits are written as numbers.
func (p *Puzzle) Alphabet() string { return p.alphabet }

// Warnings returns what was doubtful about the puzzle's source.
func (p *Puzzle) Warnings() []Warning { return slices.Clone(p.warnings) }

// Symbol writes a digit in the puzzle's alphabet. A blank, or anything else that
// is no digit of this puzzle, is ".".
func (p *Puzzle) Symbol(digit int) string {
	if !p.layout.isDigit(digit) {
		return "."
	}
	for _, symbol := range p.alphabet {
		if digit--; digit < p.layout.Lowest() {
			return string(symbol)
		}
	}
	return strconv.Itoa(digit)
}

// Line writes a full or partial grid on one line, in the puzzle's alphabet.
// Numbers are parted by spaces where they can exceed 9.
func (p *Puzzle) Line(digits []int) string {
	spaced := p.alphabet == "" && p.layout.Highest() > 9
	var line strings.Builder
	line.Grow(len(digits))
	for i, d := range digits {
		if spaced && i > 0 {
			line.WriteByte(' ')
		}
		line.WriteString(p.Symbol(d))
	}
	return line.String()
}
