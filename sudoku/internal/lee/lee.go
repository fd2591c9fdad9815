// Package lee is our reading of the abstract of Sang-Un Lee, "Sudoku Algorithm"
// (2015). It shares no code with the other engines, so that it can check them.
//
// A pass visits each unfinished block once, the one with the most digits first. A
// visit works out, for each blank of the block, the digits that its row and column
// still allow and the block still lacks, and assigns what is forced: a blank with
// one digit left, or a digit with one blank left. Passes repeat until one assigns
// nothing. The method never guesses, so each digit it assigns is in every solution.
//
// A set of digits is a word with bit d for digit d. The digits placed in each line
// are kept up to date; those of a block are gathered when it is visited.
package lee

import (
	"math/bits"
	"slices"
)

// A Grid is a puzzle as plain arrays. Cells are numbered from 0.
type Grid struct {
	All     uint64   // the digits
	Blank   int      // stands for no digit
	Digits  []int    // by cell: its given, or Blank
	Allowed []uint64 // by cell: the digits that it may hold
	Lines   [][]int  // the cells of each row and column
	Blocks  [][]int  // the cells of each block; each holds every digit once
}

// A Kind says what a Step does.
type Kind int

// The kinds of step.
const (
	Visit     Kind = iota // turn to a block
	OnlyDigit             // fill a blank that has one digit left
	OnlyCell              // place a digit that has one blank left in the block
)

// A Step is a visit or an assignment.
type Step struct {
	Kind        Kind
	Pass, Block int // from 0
	Cell, Digit int // of an assignment
}

// A Result says how far the method got.
type Result struct {
	Digits                      []int // Blank where it stalled
	Contradiction               bool  // a blank had no digit left, or a digit no blank
	Passes, Visits, Assignments int
}

// Run applies the method. Observe, unless nil, sees each step before it is taken.
func Run(g Grid, observe func(Step)) Result {
	s := newSolver(g, observe)
	for slices.Contains(s.Digits, g.Blank) {
		before := s.Assignments
		s.pass()
		if s.Contradiction || s.Assignments == before {
			break
		}
	}
	return s.Result
}

type solver struct {
	Result
	grid    Grid
	linesOf [][]int  // by cell
	placed  []uint64 // by line
	observe func(Step)
}

func newSolver(g Grid, observe func(Step)) *solver {
	s := &solver{grid: g, linesOf: make([][]int, len(g.Digits)), observe: observe}
	s.Digits = slices.Clone(g.Digits)
	for line, cells := range g.Lines {
		s.placed = append(s.placed, s.digitsIn(cells))
		for _, cell := range cells {
			s.linesOf[cell] = append(s.linesOf[cell], line)
		}
	}
	return s
}

// pass visits the blocks in descending order of the digits they hold as it starts.
func (s *solver) pass() {
	s.Passes++
	order, blanks := make([]int, len(s.grid.Blocks)), make([]int, len(s.grid.Blocks))
	for block := range order {
		order[block], blanks[block] = block, s.blanksIn(block)
	}
	slices.SortStableFunc(order, func(a, b int) int { return blanks[a] - blanks[b] })
	for _, block := range order {
		if s.blanksIn(block) == 0 || s.Contradiction {
			continue
		}
		s.Visits++
		s.report(Step{Kind: Visit, Block: block})
		for step, ok := s.forced(block); ok; step, ok = s.forced(block) {
			s.assign(step)
		}
	}
}

// forced finds the next assignment in a block, or else notes a contradiction if there is one.
func (s *solver) forced(block int) (Step, bool) {
	cells := s.grid.Blocks[block]
	lacking := s.grid.All &^ s.digitsIn(cells)
	var once, twice uint64 // digits that fit at least one blank, and at least two
	for _, cell := range cells {
		if s.Digits[cell] != s.grid.Blank {
			continue
		}
		fits := s.stillAllowed(cell) & lacking
		switch bits.OnesCount64(fits) {
		case 0:
			s.Contradiction = true
			return Step{}, false
		case 1:
			return Step{Kind: OnlyDigit, Block: block, Cell: cell, Digit: bits.TrailingZeros64(fits)}, true
		}
		twice |= once & fits
		once |= fits
	}
	if once != lacking {
		s.Contradiction = true
		return Step{}, false
	}
	for _, cell := range cells {
		if alone := s.stillAllowed(cell) & once &^ twice; alone != 0 && s.Digits[cell] == s.grid.Blank {
			return Step{Kind: OnlyCell, Block: block, Cell: cell, Digit: bits.TrailingZeros64(alone)}, true
		}
	}
	return Step{}, false
}

func (s *solver) assign(step Step) {
	s.report(step)
	s.Assignments++
	s.Digits[step.Cell] = step.Digit
	for _, line := range s.linesOf[step.Cell] {
		s.placed[line] |= 1 << step.Digit
	}
}

func (s *solver) report(step Step) {
	if s.observe != nil {
		step.Pass = s.Passes - 1
		s.observe(step)
	}
}

// stillAllowed returns the digits that a cell's row and column leave it.
func (s *solver) stillAllowed(cell int) uint64 {
	allowed := s.grid.Allowed[cell]
	for _, line := range s.linesOf[cell] {
		allowed &^= s.placed[line]
	}
	return allowed
}

func (s *solver) digitsIn(cells []int) uint64 {
	var digits uint64
	for _, cell := range cells {
		if d := s.Digits[cell]; d != s.grid.Blank {
			digits |= 1 << d
		}
	}
	return digits
}

func (s *solver) blanksIn(block int) int {
	blanks := 0
	for _, cell := range s.grid.Blocks[block] {
		if s.Digits[cell] == s.grid.Blank {
			blanks++
		}
	}
	return blanks
}
