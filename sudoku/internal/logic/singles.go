package logic

import "fmt"

// hiddenSingles finds a digit with one place left in a house. That is easiest in
// the house's last cell, and easier in a box than along a line.
func (s *Solver) hiddenSingles() {
	for h, missing := range s.missing {
		lone := s.lone[h] & missing
		if lone == 0 {
			continue
		}
		house := &s.groups[h]
		name, rating, format := "hidden single", 15, "%s has only one place for %s"
		switch {
		case count(missing) == 1:
			name, rating, format = "full house", 10, "%s lacks only %s"
		case house.Kind == Box:
			rating = 12
		}
		for d := range members(lone) {
			if s.beats(rating, 0) && s.offer(Step{
				Technique: name, Rating: rating, Cells: house.Cells, Placed: []Candidate{{house.Cells[lowest(s.placesOf(h, d))], d}},
				reason: func() string { return fmt.Sprintf(format, house.Name, s.Symbol(d)) },
			}) {
				return
			}
		}
	}
}

// nakedSingles finds a cell with one candidate left.
func (s *Solver) nakedSingles() {
	for cell, digits := range s.candidates {
		if count(digits) == 1 && !s.filled[cell] && s.offer(Step{
			Technique: "naked single", Rating: 23, Cells: []int{cell}, Placed: []Candidate{{cell, lowest(digits)}},
			reason: func() string { return "every other digit is ruled out of " + s.names[cell] },
		}) {
			return
		}
	}
}
