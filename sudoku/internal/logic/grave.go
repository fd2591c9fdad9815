package logic

import "slices"

// bivalueGrave finds the deadly pattern of all unfilled cells, which solvers call
// a bivalue universal grave, or BUG.
func (s *Solver) bivalueGrave() {
	if !s.Unique {
		return
	}
	p := deadlyPattern{name: "BUG", rating: [5]int{1: 56, 57, 57, 57}, danger: func() string {
		return "each cell had two candidates left, and each digit two places in a house"
	}}
	for cell, digits := range s.candidates {
		if s.filled[cell] {
			continue
		}
		var extra uint64
		for d := range members(digits) {
			if count(digits) > 2 && !slices.ContainsFunc(s.seats[cell], func(at seat) bool { return count(s.placesOf(at.house, d)) <= 2 }) {
				extra |= 1 << d
			}
		}
		if s.ruled[cell] || count(digits&^extra) != 2 {
			return
		}
		p.extras = s.appendPresent(p.extras, cell, extra)
	}
	for h, missing := range s.missing {
		for d := range members(missing) {
			others := slices.DeleteFunc(s.inPlaces(h, d), func(c Candidate) bool { return slices.Contains(p.extras, c) })
			if len(others) != 2 {
				return
			}
		}
	}
	if p.cells = cellsOf(p.extras); p.cells != nil {
		s.avoid(p)
	}
}
