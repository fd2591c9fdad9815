package logic

import "fmt"

// fish finds some rows whose places for a digit lie in only as many columns, or the other way round.
func (s *Solver) fish(size int) {
	for _, g := range s.grids {
		for d := range members(s.digits) {
			if s.fishAlong(g.columns, g.rows, size, d) || s.fishAlong(g.rows, g.columns, size, d) {
				return
			}
		}
	}
}

func (s *Solver) fishAlong(lines, across []int, size, digit int) (enough bool) {
	var sets [64]uint64
	for k, h := range lines {
		sets[k] = s.placesOf(h, digit)
	}
	return tight(sets[:len(lines)], size, func(chosen, union uint64) bool {
		var removed []Candidate
		for k := range members(union) {
			if others := s.placesOf(across[k], digit) &^ chosen; others != 0 {
				removed = s.appendAt(removed, across[k], others, 1<<digit)
			}
		}
		if removed == nil {
			return false
		}
		var base, cover, cells []int
		for k := range members(chosen) {
			base, cells = append(base, lines[k]), append(cells, s.cellsAt(lines[k], s.placesOf(lines[k], digit))...)
		}
		for k := range members(union) {
			cover = append(cover, across[k])
		}
		return s.offer(Step{
			Technique: [...]string{2: "X-wing", 3: "swordfish", 4: "jellyfish"}[size], Rating: [...]int{2: 32, 3: 38, 4: 52}[size],
			Cells: cells, Removed: removed, premise: premise{houses: base, digits: 1 << digit},
			reason: func() string {
				return fmt.Sprintf("%s take up the %ss of %s", s.groupList(base), s.Symbol(digit), s.groupList(cover))
			},
		})
	})
}
