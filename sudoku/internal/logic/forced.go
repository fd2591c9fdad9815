package logic

import (
	"fmt"
	"slices"
)

// This file holds the steps between a clue and a group that shares cells with it.

// overlaps yields each clue with each group that has two or more of its unfilled cells.
func (s *Solver) overlaps(yield func(f *fillings, group int) bool) {
	var groups []int
	for k := range s.fillings {
		f := &s.fillings[k]
		if f.diagram == nil {
			continue
		}
		groups = groups[:0]
		for _, cell := range f.cells {
			if !s.filled[cell] {
				groups = append(groups, s.groupsOf[cell]...)
			}
		}
		slices.Sort(groups)
		for i := 1; i < len(groups); i++ {
			if g := groups[i]; g == groups[i-1] && (i == 1 || g != groups[i-2]) && !yield(f, g) {
				return
			}
		}
	}
}

// overlapStep starts a step about a clue. It is harder to see for innies and outies.
func (s *Solver) overlapStep(f *fillings, technique string, rating int) Step {
	if f.derived {
		return Step{Technique: technique, Rating: s.innieRating(s.countUnfilled(f.cells)) + rating - 26, Cells: f.cells}
	}
	return Step{Technique: technique, Rating: rating, Clue: f.rule, Cells: f.cells}
}

// digitsInClues finds a digit that every filling of a clue puts into a group, and strikes it from the rest of the group.
func (s *Solver) digitsInClues() {
	for f, g := range s.overlaps {
		certain := s.certain(f.diagram, f.cells, g)
		var removed []Candidate
		var digits uint64
		for _, cell := range s.groups[g].Cells {
			if lost := s.candidates[cell] & certain; lost != 0 && !slices.Contains(f.cells, cell) {
				removed, digits = s.appendPresent(removed, cell, lost), digits|lost
			}
		}
		if removed == nil {
			continue
		}
		step := s.overlapStep(f, "digit in a clue", 31)
		step.Removed, step.premise = removed, premise{cells: f.cells}
		step.reason = func() string {
			return fmt.Sprintf("%s%s always has %s in %s", f.preamble(), f.subject(), s.digitList(digits, "and"), s.groups[g].Name)
		}
		if s.offer(step) {
			return
		}
	}
}

// digitsForClues finds a digit whose places in a house all lie in a clue, and
// strikes the candidates that are only in fillings without it.
func (s *Solver) digitsForClues() {
	for f, h := range s.overlaps {
		if h >= s.houses {
			continue
		}
		needed := s.missing[h]
		for _, cell := range s.groups[h].Cells {
			if !slices.Contains(f.cells, cell) {
				needed &^= s.candidates[cell]
			}
		}
		if needed == 0 || s.unsupported(nil, f, h, needed) == nil {
			continue
		}
		for d := range members(needed) {
			step := s.overlapStep(f, "digit for a clue", 35)
			step.Removed, step.premise = s.unsupported(nil, f, h, 1<<d), premise{f.cells, []int{h}, 1 << d}
			step.reason = func() string {
				return fmt.Sprintf("%s%s can have its %s only within %s", f.preamble(), s.groups[h].Name, s.Symbol(d), f.subject())
			}
			if s.offer(step) {
				return
			}
		}
	}
}

// preamble opens a sentence about a clue by saying where it comes from, if that is not plain.
func (c *clue) preamble() string {
	if c.derived {
		return c.rule + " that " + c.name + ", and "
	}
	return ""
}
