// Package direct is a plain backtracker that knows a puzzle only by its direct
// checks. It is slow, but owes nothing to the lowering that the other engines share.
//
// It fills the blank with the fewest candidates. A candidate is a digit that is not
// yet in any group of the cell, and that passes each test of which the cell is the
// last blank. So a full grid has passed every test.
//
// A set of digits is a word with bit d for digit d. Used holds one for each group.
package direct

import (
	"context"
	"errors"
	"math/bits"
	"slices"

	"github.com/xsolve/xsolve/internal/base/stop"
)

// ErrBudget reports that the search took all the nodes it was allowed.
var ErrBudget = errors.New("the search ran out of its budget of nodes")

const blank = -1

// A Puzzle is plain arrays. Cells are numbered from 0.
type Puzzle struct {
	Allowed []uint64 // by cell: the digits that it may hold
	Groups  [][]int  // cells whose digits differ
	Tests   []Test
}

// A Test must hold of the digits in its cells.
type Test struct {
	Cells []int
	Holds func(digits []int) bool
}

// Search calls found with each solution, which it must not keep, until found
// returns false. It returns the number of digits that it tried, at most budget.
func Search(ctx context.Context, p Puzzle, budget int64, found func(digits []int) bool) (nodes int64, err error) {
	s := &search{
		Puzzle: p, ctx: ctx, budget: budget, found: found,
		digits:   slices.Repeat([]int{blank}, len(p.Allowed)),
		used:     make([]uint64, len(p.Groups)),
		groupsOf: make([][]int, len(p.Allowed)),
		testsOf:  make([][]Test, len(p.Allowed)),
	}
	if s.index() {
		s.extend()
	}
	return s.nodes, s.err
}

type search struct {
	Puzzle
	groupsOf [][]int  // by cell
	testsOf  [][]Test // by cell
	digits   []int    // by cell
	used     []uint64 // by group
	scratch  []int

	ctx           context.Context
	found         func([]int) bool
	nodes, budget int64
	err           error
}

// index lists the groups and tests of each cell. It returns false if no digits
// could help: a group has a cell twice, or a test without cells fails.
func (s *search) index() bool {
	for g, cells := range s.Groups {
		for _, cell := range cells {
			if of := s.groupsOf[cell]; len(of) > 0 && of[len(of)-1] == g {
				return false
			}
			s.groupsOf[cell] = append(s.groupsOf[cell], g)
		}
	}
	for _, t := range s.Tests {
		if len(t.Cells) == 0 && !t.Holds(nil) {
			return false
		}
		for _, cell := range t.Cells {
			s.testsOf[cell] = append(s.testsOf[cell], t)
		}
	}
	return true
}

// extend tries every way to fill the blanks, and returns false to end the search.
func (s *search) extend() bool {
	cell, candidates := s.tightestBlank()
	switch {
	case s.err != nil:
		return false
	case cell < 0:
		return s.found(s.digits)
	}
	for ; candidates != 0; candidates &= candidates - 1 {
		if s.nodes >= s.budget {
			s.err = ErrBudget
			return false
		}
		s.nodes++
		digit := bits.TrailingZeros64(candidates)
		s.digits[cell] = digit
		s.toggle(cell, digit)
		if !s.extend() {
			return false
		}
		s.toggle(cell, digit)
	}
	s.digits[cell] = blank
	return true
}

func (s *search) toggle(cell, digit int) {
	for _, g := range s.groupsOf[cell] {
		s.used[g] ^= 1 << digit
	}
}

// tightestBlank returns a blank with the fewest candidates, or -1 if the grid is full.
func (s *search) tightestBlank() (best int, fewest uint64) {
	best = -1
	s.err = stop.Poll(s.ctx)
	for cell, digit := range s.digits {
		if digit != blank {
			continue
		}
		if c := s.candidates(cell); best < 0 || bits.OnesCount64(c) < bits.OnesCount64(fewest) {
			best, fewest = cell, c
		}
		if bits.OnesCount64(fewest) <= 1 {
			break
		}
	}
	return best, fewest
}

func (s *search) candidates(cell int) uint64 {
	candidates := s.Allowed[cell]
	for _, g := range s.groupsOf[cell] {
		candidates &^= s.used[g]
	}
	for _, t := range s.testsOf[cell] {
		if s.lastBlank(t, cell) {
			candidates = s.passing(t, cell, candidates)
		}
	}
	return candidates
}

func (s *search) lastBlank(t Test, cell int) bool {
	for _, other := range t.Cells {
		if other != cell && s.digits[other] == blank {
			return false
		}
	}
	return true
}

// passing returns those candidates for the last blank of a test that make it hold.
func (s *search) passing(t Test, cell int, candidates uint64) uint64 {
	for rest := candidates; rest != 0; rest &= rest - 1 {
		s.digits[cell] = bits.TrailingZeros64(rest)
		s.scratch = s.scratch[:0]
		for _, c := range t.Cells {
			s.scratch = append(s.scratch, s.digits[c])
		}
		if !t.Holds(s.scratch) {
			candidates &^= 1 << s.digits[cell]
		}
	}
	s.digits[cell] = blank
	return candidates
}
