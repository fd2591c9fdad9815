package logic

import (
	"fmt"
	"maps"
	"slices"
)

// This file holds the steps between a clue and the cells around it. A set of
// positions in a clue is a word, so these pass over a clue of more than 64 cells.

// An overlap is two or more positions in a clue, which a house holds or some other cells all see.
type overlap struct {
	positions uint64
	house     int
	outside   []int // the cells that see them; for a house, the rest of it
}

// surroundings lists the overlaps of a clue.
type surroundings struct{ houses, seen []overlap }

func (b *Board) surroundingsOf(cells []int) *surroundings {
	around, held, seen := new(surroundings), map[int]uint64{}, map[int]uint64{}
	for i, cell := range cells {
		for _, seat := range b.seats[cell] {
			held[seat.house] |= 1 << i
		}
		for _, peer := range b.peers[cell] {
			seen[peer] |= 1 << i
		}
	}
	inside := func(cell int) bool { return slices.Contains(cells, cell) }
	for _, h := range slices.Sorted(maps.Keys(held)) {
		if count(held[h]) >= 2 {
			around.houses = append(around.houses, overlap{held[h], h, slices.DeleteFunc(slices.Clone(b.groups[h].Cells), inside)})
		}
	}
	maps.DeleteFunc(seen, func(cell int, positions uint64) bool { return inside(cell) || count(positions) < 2 })
	others := slices.Sorted(maps.Keys(seen))
	for _, positions := range slices.Compact(slices.Sorted(maps.Values(seen))) {
		outside := slices.DeleteFunc(slices.Clone(others), func(cell int) bool { return positions&^seen[cell] != 0 })
		around.seen = append(around.seen, overlap{positions: positions, outside: outside})
	}
	return around
}

// openClues yields each clue that has a diagram and two or more unfilled cells.
func (s *Solver) openClues(yield func(*fillings) bool) {
	for k := range s.fillings {
		f := &s.fillings[k]
		if !s.usable(f) || len(f.cells) > 64 || s.countUnfilled(f.cells) < 2 {
			continue
		}
		if f.around == nil {
			f.around = s.surroundingsOf(f.cells)
		}
		if !yield(f) {
			return
		}
	}
}

// overlapStep starts a step about a clue. It is harder to see for innies and outies.
func (s *Solver) overlapStep(f *fillings, technique string, rating int) Step {
	if f.derived {
		return Step{Technique: technique, Rating: rating + s.innieRating(s.countUnfilled(f.cells)) - s.innieRating(0), Cells: f.cells}
	}
	return Step{Technique: technique, Rating: rating, Clue: f.rule, Cells: f.cells}
}

// digitsInClues finds a digit that every filling of a clue puts into some of its
// cells, and strikes it from the cells that see all those.
func (s *Solver) digitsInClues() {
	for f := range s.openClues {
		if s.unchanged(f.cells) {
			continue
		}
		for i, certain := range s.certain(f) {
			o := &f.around.seen[i]
			var removed []Candidate
			var digits uint64
			for k := 0; certain != 0 && k < len(o.outside); k++ {
				removed, digits = s.appendPresent(removed, o.outside[k], certain), digits|s.candidates[o.outside[k]]&certain
			}
			if removed == nil {
				continue
			}
			step := s.overlapStep(f, "digit in a clue", 31)
			step.Removed, step.premise = removed, premise{cells: f.cells}
			step.reason = func() string {
				var cells []int
				for k := range members(o.positions) {
					if s.candidates[f.cells[k]]&digits != 0 {
						cells = append(cells, f.cells[k])
					}
				}
				return fmt.Sprintf("%s%s needs %s among %s", s.preamble(f.clue), f.subject(), s.digitList(digits, "and"), s.cellList(cells))
			}
			if s.offer(step) {
				return
			}
		}
	}
}

// digitsForClues finds a digit whose places in a house all lie in a clue, and
// strikes the candidates that are only in fillings without it.
func (s *Solver) digitsForClues() {
	for f := range s.openClues {
		for _, o := range f.around.houses {
			needed := s.missing[o.house]
			for _, cell := range o.outside {
				needed &^= s.candidates[cell]
			}
			if needed == 0 || s.unsupported(f, o.positions, needed) == nil {
				continue
			}
			for d := range members(needed) {
				step := s.overlapStep(f, "digit for a clue", 35)
				step.Removed, step.premise = s.unsupported(f, o.positions, 1<<d), premise{f.cells, []int{o.house}, 1 << d}
				step.reason = func() string {
					return fmt.Sprintf("%s%s can have its %s only within %s", s.preamble(f.clue), s.groups[o.house].Name, s.Symbol(d), f.subject())
				}
				if s.offer(step) {
					return
				}
			}
		}
	}
}
