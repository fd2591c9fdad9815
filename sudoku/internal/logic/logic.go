// Package logic reasons about a puzzle as a person does with pencil marks, and
// never guesses. It serves to rate puzzles.
//
// Each technique only strikes candidates, and still applies when there are fewer,
// so where a set of techniques ends does not depend on the order of their use.
//
// A set of digits is a word with bit d for digit d. A group is some cells whose
// digits differ; a house is a group with a cell for every digit.
package logic

import (
	"context"
	"math/bits"
	"slices"

	"github.com/xsolve/xsolve/internal/base/stop"
	"github.com/xsolve/xsolve/sudoku/internal/direct"
)

// A Solver holds the candidates of each cell.
type Solver struct {
	direct.Puzzle
	size       int
	groupsOf   [][]int // by cell
	placed     []bool  // by cell: its one digit is struck from its groups
	tested     []int   // by test: the number of fillings when it was last applied
	unplaced   int
	changed    bool
	impossible bool
}

// New returns a solver for a puzzle with size digits. It takes over p.Allowed.
func New(size int, p direct.Puzzle) *Solver {
	cells := len(p.Allowed)
	s := &Solver{
		Puzzle: p, size: size, unplaced: cells, impossible: slices.Contains(p.Allowed, 0),
		groupsOf: make([][]int, cells), placed: make([]bool, cells), tested: make([]int, len(p.Tests)),
	}
	for g, group := range p.Groups {
		for _, cell := range group {
			s.groupsOf[cell] = append(s.groupsOf[cell], g)
		}
	}
	return s
}

// Singles applies naked and hidden singles, and each test by itself. It reports
// whether that settles the puzzle: fills it, or shows that it has no solution.
func (s *Solver) Singles(ctx context.Context) (bool, error) {
	return s.run(ctx, s.nakedSingles, s.hiddenSingles, func() { s.applyTests(ctx) })
}

// Subsets is Singles with locked candidates, and naked and hidden subsets.
func (s *Solver) Subsets(ctx context.Context) (bool, error) {
	return s.run(ctx, s.nakedSingles, s.hiddenSingles, func() { s.applyTests(ctx) }, s.lockedCandidates, s.subsets)
}

// run applies the first technique that strikes anything, until none does.
func (s *Solver) run(ctx context.Context, techniques ...func()) (bool, error) {
	for next := 0; next < len(techniques) && !s.impossible && s.unplaced > 0; {
		s.changed = false
		techniques[next]()
		if err := stop.Poll(ctx); err != nil {
			return false, err
		}
		if next++; s.changed {
			next = 0
		}
	}
	return s.impossible || s.unplaced == 0, nil
}

func (s *Solver) strike(cell int, digits uint64) {
	if s.Allowed[cell]&digits != 0 {
		s.Allowed[cell] &^= digits
		s.changed = true
		s.impossible = s.impossible || s.Allowed[cell] == 0
	}
}

// nakedSingles strikes the last candidate of a cell from the rest of its groups.
func (s *Solver) nakedSingles() {
	for cell, digits := range s.Allowed {
		if s.placed[cell] || bits.OnesCount64(digits) != 1 {
			continue
		}
		s.placed[cell] = true
		s.unplaced--
		for _, g := range s.groupsOf[cell] {
			for _, other := range s.Groups[g] {
				if other != cell {
					s.strike(other, digits)
				}
			}
		}
	}
}

// hiddenSingles fills the last cell of a house that can take a digit.
func (s *Solver) hiddenSingles() {
	for house := range s.houses {
		var once, twice uint64
		for _, cell := range house {
			twice |= once & s.Allowed[cell]
			once |= s.Allowed[cell]
		}
		s.impossible = s.impossible || bits.OnesCount64(once) < s.size
		for _, cell := range house {
			if alone := s.Allowed[cell] &^ twice; alone != 0 {
				s.strike(cell, ^(alone & -alone))
			}
		}
	}
}

func (s *Solver) houses(yield func(cells []int) bool) {
	for _, group := range s.Groups {
		if len(group) == s.size && !yield(group) {
			return
		}
	}
}

func (s *Solver) inGroup(cell, g int) bool { return slices.Contains(s.groupsOf[cell], g) }
