package logic

import (
	"fmt"
	"slices"
)

// A lock is a digit whose places in a house all lie in one other group, which has further places for it.
type lock struct {
	house, group, digit int
	removed             []Candidate
}

func (s *Solver) locks(yield func(lock) bool) {
	for h, crossings := range s.crossings {
		for d := range members(s.missing[h] &^ s.lone[h]) {
			places := s.placesOf(h, d)
			for _, x := range crossings {
				if places&^x.places != 0 || x.group < s.houses && count(s.placesOf(x.group, d)) == count(places) {
					continue
				}
				l := lock{house: h, group: x.group, digit: d}
				for _, cell := range s.groups[x.group].Cells {
					if has(s.candidates[cell], d) && !s.inGroup(cell, h) {
						l.removed = append(l.removed, Candidate{cell, d})
					}
				}
				if l.removed != nil && !yield(l) {
					return
				}
			}
		}
	}
}

// lockStep returns the step for a lock: pointing from a box, or claiming from a line.
func (s *Solver) lockStep(l lock) Step {
	step := Step{
		Technique: "claiming", Rating: 28, Cells: s.cellsAt(l.house, s.placesOf(l.house, l.digit)), Removed: l.removed,
		premise: premise{houses: []int{l.house}, digits: 1 << l.digit},
		reason: func() string {
			return fmt.Sprintf("%s has its %s in %s", s.groups[l.house].Name, s.Symbol(l.digit), s.groups[l.group].Name)
		},
	}
	if s.groups[l.house].Kind == Box {
		step.Technique, step.Rating = "pointing", 26
	}
	return step
}

// lockedCandidates strikes a locked digit from the rest of its group.
func (s *Solver) lockedCandidates() {
	for l := range s.locks {
		if s.offer(s.lockStep(l)) {
			return
		}
	}
}

// directLockedCandidates finds a lock that leaves its digit one place in another
// house of the same kind. That can be seen without pencil marks.
func (s *Solver) directLockedCandidates() {
	const discount = 9
	for l := range s.locks {
		for _, c := range l.removed {
			for _, seat := range s.seats[c.Cell] {
				house := &s.groups[seat.house]
				if house.Kind != s.groups[l.house].Kind {
					continue
				}
				left := s.placesOf(seat.house, l.digit) &^ s.placesAmong(seat.house, l.removed)
				if count(left) != 1 {
					continue
				}
				locked := s.lockStep(l)
				if s.offer(Step{
					Technique: "direct " + locked.Technique, Rating: locked.Rating - discount, Cells: locked.Cells,
					Placed: []Candidate{{house.Cells[lowest(left)], l.digit}},
					reason: func() string { return locked.reason() + ", which leaves it one place in " + house.Name },
				}) {
					return
				}
			}
		}
	}
}

// placesAmong returns the places that some candidates have in a house.
func (b *Board) placesAmong(house int, candidates []Candidate) (places uint64) {
	for _, c := range candidates {
		for _, seat := range b.seats[c.Cell] {
			if seat.house == house {
				places |= seat.bit
			}
		}
	}
	return places
}

// inPlaces returns the candidates for a digit in a house.
func (s *Solver) inPlaces(house, digit int) []Candidate {
	return s.appendAt(nil, house, s.placesOf(house, digit), 1<<digit)
}

// rulesBetween names in brackets the rules by which some candidates exclude others, where no row, column or box does.
func (s *Solver) rulesBetween(candidates, others []Candidate) string {
	var rules []string
	for _, c := range candidates {
		for _, other := range others {
			if name, kind := s.weakLink(c, other); kind == Extra && !slices.Contains(rules, name) {
				rules = append(rules, name)
			}
		}
	}
	if rules == nil {
		return ""
	}
	return " (see " + list(rules[:min(len(rules), 3)], "and") + ")"
}

// The most places that commonExclusions compares, and the most within a trial.
const maxCommonPlaces, maxTrialPlaces = 6, 3

// commonExclusions is locked candidates for variants: it strikes what every place
// of a digit in a house excludes, by whatever rule, such as a knight's move.
func (s *Solver) commonExclusions() {
	if s.regular && s.houses <= 3*s.size {
		return
	}
	var places []Candidate
	for h := range s.houses {
		for d := range members(s.missing[h] &^ s.lone[h]) {
			at := s.placesOf(h, d)
			if count(at) > maxCommonPlaces || s.trial.open && (count(at) > maxTrialPlaces || at == s.trial.before.places[s.slot(h, d)]) {
				continue
			}
			places = s.appendAt(places[:0], h, at, 1<<d)
			removed := s.excludedByAll(places...)
			if removed != nil && s.offer(Step{
				Technique: "common exclusion", Rating: 29, Cells: cellsOf(places), Removed: removed,
				premise: premise{houses: []int{h}, digits: 1 << d},
				reason: func() string {
					cells := mapped(s.cellsAt(h, at), func(cell int) string { return s.names[cell] })
					return fmt.Sprintf("%s has its %s in %s%s", s.groups[h].Name, s.Symbol(d), list(cells, "or"), s.rulesBetween(s.inPlaces(h, d), removed))
				},
			}) {
				return
			}
		}
	}
}
