package logic

import (
	"fmt"
	"slices"
)

// forcingChains finds a literal that follows, by a chain, from each candidate of a
// cell, or from each place of a digit in a house. It searches backwards: from the
// opposite literal, until that has made all those candidates false.
func (s *Solver) forcingChains() {
	const rating = 80
	g := s.linkGraph()
	type tally struct {
		start         literal // 1 + that of the search which it is about
		cases, length int
	}
	cells, houses := make([]tally, len(s.candidates)), make([]tally, len(s.places))
	for start := range literal(len(g.length)) {
		if start%16 == 0 && s.stopped() {
			return
		}
		// completes counts a false literal, and reports whether it is the last of so many, in a step worth offering.
		completes := func(t *tally, l literal, cases int) bool {
			if t.start != start+1 {
				*t = tally{start: start + 1}
			}
			t.cases, t.length = t.cases+1, t.length+int(g.length[l])
			return t.cases == cases && s.beats(rating+lengthSurcharge(t.length), t.length)
		}
		for l := range g.search(start) {
			for _, to := range g.from(l) {
				g.reach(to, l)
			}
			if l.holds() {
				if least := int(g.length[l]) + 1; !s.beats(rating+lengthSurcharge(least), least) {
					break
				}
				continue
			}
			c := g.candidate(l)
			if completes(&cells[c.Cell], l, count(s.candidates[c.Cell])) {
				s.offerForcing(start, rating, s.appendPresent(nil, c.Cell, s.digits), "cell forcing chain", func() string {
					return fmt.Sprintf("whether %s is %s", s.names[c.Cell], s.digitList(s.candidates[c.Cell], "or"))
				})
			}
			for _, seat := range s.seats[c.Cell] {
				if completes(&houses[s.slot(seat.house, c.Digit)], l, count(s.placesOf(seat.house, c.Digit))) {
					s.offerForcing(start, rating, s.inPlaces(seat.house, c.Digit), "house forcing chain", func() string {
						return fmt.Sprintf("wherever %s has its %s", s.groups[seat.house].Name, s.Symbol(c.Digit))
					})
				}
			}
		}
	}
}

// offerForcing offers the opposite of start, from which the last search has made all the cases false.
func (s *Solver) offerForcing(start literal, rating int, cases []Candidate, name string, whichever func() string) {
	g := &s.graph
	step := Step{Technique: name}
	paths := mapped(cases, func(c Candidate) []Candidate {
		path := g.path(falsely(g.nodeAt[s.slot(c.Cell, c.Digit)]))
		slices.Reverse(path)
		step.size += len(path)
		return path
	})
	if target := []Candidate{g.candidate(start)}; start.holds() {
		step.Removed = target
	} else {
		step.Placed = target
	}
	step.Rating = rating + lengthSurcharge(step.size)
	step.tell = func(step *Step) string {
		step.Cells = cellsOf(slices.Concat(paths...))
		for _, path := range paths {
			step.Chain = append(step.Chain, s.inferences(path, true)...)
		}
		return whichever() + ", a chain shows that "
	}
	s.offer(step)
}
