package logic

import (
	"fmt"
	"slices"
)

// A deadlyPattern gives two digits to each of some cells, so that every house has
// each digit twice among them or not at all. If the cells held those digits, each
// could change to its other one, for a second solution. So where there is just one
// solution, some cell holds an extra candidate.
//
// That needs cells which nothing but their houses constrain. The four ways to use
// it have the numbers that solvers give to the types of unique rectangle.
type deadlyPattern struct {
	name   string
	rating [5]int // by type
	cells  []int
	extras []Candidate
	danger func() string // completes "there would be two solutions if"
}

// avoid offers the steps that keep a pattern from arising.
func (s *Solver) avoid(p deadlyPattern) {
	offer := func(kind, surcharge int, removed []Candidate, more func() string) {
		if removed == nil {
			return
		}
		s.offer(Step{
			Technique: fmt.Sprint(p.name, " type ", kind), Rating: p.rating[kind] + surcharge, size: kind, Cells: slices.Clone(p.cells), Removed: removed,
			reason: func() string {
				reason := "there would be two solutions if " + p.danger()
				if kind > 1 {
					reason += "; hence " + list(mapped(p.extras, s.is), "or") + more()
				}
				return reason
			},
		})
	}
	nothing := func() string { return "" }
	cells, digits := cellsOf(p.extras), uint64(0)
	for _, c := range p.extras {
		digits |= 1 << c.Digit
	}
	if len(cells) == 1 {
		offer(1, 0, s.appendPresent(nil, cells[0], ^digits), nothing)
		return
	}
	if count(digits) == 1 {
		offer(2, 0, s.excludedByAll(p.extras...), nothing)
	}
	for _, seat := range s.seats[cells[0]] {
		h, places := seat.house, s.placesAmong(seat.house, p.extras)
		if count(places) < len(cells) {
			continue
		}
		for d := range members(s.missing[h] &^ digits) {
			if len(cells) == 2 && s.placesOf(h, d) == places { // One cell is d, and the other an extra.
				offer(4, 0, s.appendAt(nil, h, places, ^(digits|1<<d)), func() string {
					return fmt.Sprintf(", and the other of these cells has the %s of %s", s.Symbol(d), s.groups[h].Name)
				})
			}
		}
		s.subsetsWith(h, places, digits, func(size int, others, all uint64) {
			offer(3, size-1, s.appendAt(nil, h, ^(places|others), all), func() string {
				return fmt.Sprintf(", which with %s takes up the %s of %s", s.cellList(s.cellsAt(h, others)), s.digitList(all, "and"), s.groups[h].Name)
			})
		})
	}
}

// subsetsWith reports the naked subsets of a house in which some places count as
// one cell with the given digits. The size is that of the subset, or of the
// hidden subset that it leaves, whichever is less.
func (s *Solver) subsetsWith(house int, places, digits uint64, found func(size int, others, all uint64)) {
	const largest = 7
	var sets [64]uint64
	var rest uint64
	for k, cell := range s.groups[house].Cells {
		if sets[k] = s.candidates[cell]; !s.filled[cell] && !has(places, k) {
			rest |= 1 << k
		}
	}
	for size := max(count(digits), 2); size <= min(count(rest), largest); size++ {
		extend(sets[:], rest, size, places&-places, digits, func(chosen, all uint64) bool {
			found(min(size, count(s.missing[house])-size, 4), chosen&^places, all)
			return false
		})
	}
}
