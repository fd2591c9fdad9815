package logic

import (
	"context"
	"math/bits"
	"slices"

	"github.com/xsolve/xsolve/internal/base/stop"
	"github.com/xsolve/xsolve/sudoku/internal/direct"
)

// maxFillings bounds the combinations of candidates that are tried for one test.
// It admits five blank cells of a 9x9 grid; a larger clue waits until it has shrunk.
const maxFillings = 1 << 16

// applyTests strikes each candidate that is in no filling of a test's cells that passes it.
func (s *Solver) applyTests(ctx context.Context) {
	for k, t := range s.Tests {
		fillings := 1
		for _, cell := range t.Cells {
			fillings = min(fillings*bits.OnesCount64(s.Allowed[cell]), maxFillings+1)
		}
		if fillings > maxFillings || fillings == s.tested[k] || stop.Poll(ctx) != nil {
			continue
		}
		s.tested[k] = fillings
		f := s.newFiller(t)
		f.fill(0)
		s.impossible = s.impossible || !f.passed
		for position, cell := range t.Cells {
			s.strike(cell, ^f.supported[position])
		}
	}
}

// A filler tries each filling of one test's cells that repeats no digit in a group.
type filler struct {
	direct.Test
	allowed         []uint64 // by cell
	first           []int    // by position: where its cell is first listed
	rivals          [][]int  // by position: the earlier positions that share a group with it
	digits, scratch []int
	supported       []uint64 // by position: its digits in the fillings that pass
	passed          bool
}

func (s *Solver) newFiller(t direct.Test) *filler {
	n := len(t.Cells)
	f := &filler{
		Test: t, allowed: s.Allowed, first: make([]int, n), rivals: make([][]int, n),
		digits: make([]int, n), scratch: make([]int, n), supported: make([]uint64, n),
	}
	for position, cell := range t.Cells {
		f.first[position] = slices.Index(t.Cells, cell)
		for earlier, other := range t.Cells[:position] {
			if other != cell && slices.ContainsFunc(s.groupsOf[cell], func(g int) bool { return s.inGroup(other, g) }) {
				f.rivals[position] = append(f.rivals[position], earlier)
			}
		}
	}
	return f
}

func (f *filler) fill(position int) {
	if position == len(f.Cells) {
		f.try()
		return
	}
	digits := f.allowed[f.Cells[position]]
	if first := f.first[position]; first < position {
		digits = 1 << f.digits[first]
	}
	for _, rival := range f.rivals[position] {
		digits &^= 1 << f.digits[rival]
	}
	for ; digits != 0; digits &= digits - 1 {
		f.digits[position] = bits.TrailingZeros64(digits)
		f.fill(position + 1)
	}
}

func (f *filler) try() {
	copy(f.scratch, f.digits)
	if f.Holds(f.scratch) {
		f.passed = true
		for position, digit := range f.digits {
			f.supported[position] |= 1 << digit
		}
	}
}
