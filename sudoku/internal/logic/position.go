package logic

import "slices"

// A Candidate is a digit in a cell.
type Candidate struct{ Cell, Digit int }

// A position is the pencil marks, with the indexes that the techniques read. A
// filled cell keeps its digit as its one candidate, and as that digit's one place
// in each of its houses.
type position struct {
	candidates []uint64 // by cell
	filled     []bool   // by cell
	places     []uint64 // by slot of a house's digit
	missing    []uint64 // by house: the digits not yet placed
	lone       []uint64 // by house: the digits with one place
	stale      []bool   // by clue: its cells have changed since it was last filtered
	unfilled   int
	conflict   conflict
}

// A conflict is what makes a position impossible.
type conflict struct {
	kind         conflictKind
	index, digit int // the cell, group or clue; and for noPlace the digit
}

type conflictKind int

const (
	noConflict conflictKind = iota
	noDigit
	noPlace
	noFilling
	overfull
)

func (p *position) copyFrom(q *position) {
	*p = position{
		append(p.candidates[:0], q.candidates...), append(p.filled[:0], q.filled...), append(p.places[:0], q.places...),
		append(p.missing[:0], q.missing...), append(p.lone[:0], q.lone...), append(p.stale[:0], q.stale...), q.unfilled, q.conflict,
	}
}

func (p *position) broken() bool { return p.conflict.kind != noConflict }

func (p *position) fail(kind conflictKind, index, digit int) {
	if !p.broken() {
		p.conflict = conflict{kind, index, digit}
	}
}

// start sets up the position with the given candidates. A cell with just one is filled.
func (s *Solver) start(candidates []uint64) {
	s.position = position{
		candidates: candidates, filled: make([]bool, len(candidates)), unfilled: len(candidates),
		places: make([]uint64, s.slot(s.houses, 0)), missing: slices.Repeat([]uint64{s.digits}, s.houses), lone: make([]uint64, s.houses),
	}
	for cell, digits := range candidates {
		if count(digits) == 1 {
			s.fill(Candidate{cell, lowest(digits)})
		}
	}
	for cell, filled := range s.filled {
		if filled {
			for _, peer := range s.peers[cell] {
				candidates[peer] &^= candidates[cell]
			}
		}
	}
	for cell, digits := range candidates {
		if digits == 0 {
			s.fail(noDigit, cell, 0)
		}
		for _, seat := range s.seats[cell] {
			for d := range members(digits) {
				s.places[s.slot(seat.house, d)] |= seat.bit
			}
		}
	}
	for g, group := range s.groups {
		if len(group.Cells) > s.size {
			s.fail(overfull, g, 0)
		}
	}
	for h := range s.houses {
		for d := range members(s.digits) {
			s.notePlaces(h, d)
		}
	}
}

func (s *Solver) allows(c Candidate) bool { return has(s.candidates[c.Cell], c.Digit) }

func (s *Solver) placesOf(house, digit int) uint64 { return s.places[s.slot(house, digit)] }

// strike removes a candidate.
func (s *Solver) strike(c Candidate) {
	if s.candidates[c.Cell] &^= 1 << c.Digit; s.candidates[c.Cell] == 0 {
		s.fail(noDigit, c.Cell, 0)
	}
	for _, seat := range s.seats[c.Cell] {
		s.places[s.slot(seat.house, c.Digit)] &^= seat.bit
		s.notePlaces(seat.house, c.Digit)
	}
	for _, k := range s.cluesOf[c.Cell] {
		s.stale[k] = true
	}
}

func (s *Solver) notePlaces(house, digit int) {
	switch places := s.placesOf(house, digit); {
	case places == 0:
		s.fail(noPlace, house, digit)
	case places&(places-1) == 0:
		s.lone[house] |= 1 << digit
	}
}

// fill marks a cell as filled. What that excludes is for the caller to strike.
func (s *Solver) fill(c Candidate) {
	s.filled[c.Cell] = true
	s.unfilled--
	for _, seat := range s.seats[c.Cell] {
		s.missing[seat.house] &^= 1 << c.Digit
	}
}

// unfilledAmong returns those of the cells that are not filled.
func (s *Solver) unfilledAmong(cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return s.filled[cell] })
}

// appendPresent appends those of some digits that a cell still has.
func (s *Solver) appendPresent(list []Candidate, cell int, digits uint64) []Candidate {
	for d := range members(s.candidates[cell] & digits) {
		list = append(list, Candidate{cell, d})
	}
	return list
}

// appendAt is appendPresent for the cells at some places of a group.
func (s *Solver) appendAt(list []Candidate, g int, places, digits uint64) []Candidate {
	for k, cell := range s.groups[g].Cells {
		if has(places, k) {
			list = s.appendPresent(list, cell, digits)
		}
	}
	return list
}

// appendExcluded appends the candidates that cannot be true together with c.
func (s *Solver) appendExcluded(list []Candidate, c Candidate) []Candidate {
	list = s.appendPresent(list, c.Cell, ^(1 << c.Digit))
	for _, peer := range s.peers[c.Cell] {
		if has(s.candidates[peer], c.Digit) {
			list = append(list, Candidate{peer, c.Digit})
		}
	}
	for _, l := range s.links[s.slot(c.Cell, c.Digit)] {
		digits := l.digits
		if has(digits, c.Digit) && s.sees(c.Cell, l.cell) {
			digits &^= 1 << c.Digit
		}
		list = s.appendPresent(list, l.cell, digits)
	}
	return list
}

// excludes reports whether two candidates cannot both be true.
func (b *Board) excludes(c, other Candidate) bool {
	if c.Cell == other.Cell {
		return c.Digit != other.Digit
	}
	return c.Digit == other.Digit && b.sees(c.Cell, other.Cell) || b.linkBetween(c, other) != nil
}

// excludedByAll returns the candidates that each of some others excludes.
func (s *Solver) excludedByAll(all ...Candidate) (common []Candidate) {
	s.excluded = s.appendExcluded(s.excluded[:0], all[0])
	for _, victim := range s.excluded {
		if !slices.ContainsFunc(all[1:], func(c Candidate) bool { return !s.excludes(c, victim) }) {
			common = append(common, victim)
		}
	}
	return common
}
