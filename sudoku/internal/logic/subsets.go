package logic

import "fmt"

// subsetNames names a subset by its size. In a house of nine, a larger naked subset
// leaves a hidden one of at most four, and the other way round.
var subsetNames = [...]string{2: "pair", 3: "triple", 4: "quad"}

// tight reports each choice of size sets, none of them a singleton, whose union
// has size members, until found returns true. Then it returns true.
func tight(sets []uint64, size int, found func(chosen, union uint64) bool) bool {
	var small uint64
	for k, set := range sets {
		if n := count(set); n >= 2 && n <= size {
			small |= 1 << k
		}
	}
	return extend(sets, small, size, 0, 0, found)
}

// extend adds some of the rest to a choice of sets.
func extend(sets []uint64, rest uint64, size int, chosen, union uint64, found func(chosen, union uint64) bool) bool {
	lacking := size - count(chosen)
	if lacking == 0 {
		return count(union) == size && found(chosen, union)
	}
	for ; count(rest) >= lacking; rest &= rest - 1 {
		k := lowest(rest)
		if wider := union | sets[k]; count(wider) <= size && extend(sets, rest&(rest-1), size, chosen|1<<k, wider, found) {
			return true
		}
	}
	return false
}

// nakedSubsets finds some cells of a group that have only as many digits among them.
func (s *Solver) nakedSubsets(size int) {
	var sets [64]uint64
	for g := range s.groups {
		group := &s.groups[g]
		if len(group.Cells) <= size || g < s.houses && count(s.missing[g]) <= size {
			continue
		}
		for k, cell := range group.Cells {
			sets[k] = s.candidates[cell]
		}
		if tight(sets[:len(group.Cells)], size, func(places, digits uint64) bool {
			removed := s.appendAt(nil, g, ^places, digits)
			if removed == nil {
				return false
			}
			cells := s.cellsAt(g, places)
			return s.offer(Step{
				Technique: "naked " + subsetNames[size], Rating: [...]int{2: 30, 3: 36, 4: 50}[size], Cells: cells, Removed: removed,
				premise: premise{cells: cells},
				reason: func() string {
					return fmt.Sprintf("%s take up the %s of %s", s.cellList(cells), s.digitList(digits, "and"), group.Name)
				},
			})
		}) {
			return
		}
	}
}

// eachHiddenSubset reports the steps for some digits that have only as many places in a house.
func (s *Solver) eachHiddenSubset(size int, found func(house int, places uint64, step Step) bool) {
	for h, missing := range s.missing {
		if count(missing) > size && tight(s.places[s.slot(h, 0):s.slot(h+1, 0)], size, func(digits, places uint64) bool {
			removed := s.appendAt(nil, h, places, ^digits)
			if removed == nil {
				return false
			}
			cells := s.cellsAt(h, places)
			return found(h, places, Step{
				Technique: "hidden " + subsetNames[size], Rating: [...]int{2: 34, 3: 40, 4: 54}[size], Cells: cells, Removed: removed,
				premise: premise{houses: []int{h}, digits: digits},
				reason: func() string {
					return fmt.Sprintf("%s has room for %s only in %s", s.groups[h].Name, s.digitList(digits, "and"), s.cellList(cells))
				},
			})
		}) {
			return
		}
	}
}

func (s *Solver) hiddenSubsets(size int) {
	s.eachHiddenSubset(size, func(_ int, _ uint64, step Step) bool { return s.offer(step) })
}

// directHiddenSubsets finds a hidden subset that leaves another digit one place in
// its house. That can be seen without pencil marks.
func (s *Solver) directHiddenSubsets(size int) {
	s.eachHiddenSubset(size, func(h int, places uint64, step Step) bool {
		for d := range members(s.missing[h]) {
			if left := s.placesOf(h, d) &^ places; count(left) == 1 {
				subset := step.reason
				step.Technique, step.Rating = "direct "+step.Technique, [...]int{2: 20, 3: 25}[size]
				step.Placed, step.Removed = []Candidate{{s.groups[h].Cells[lowest(left)], d}}, nil
				step.reason = func() string { return subset() + ", which leaves one place for " + s.Symbol(d) }
				return s.offer(step)
			}
		}
		return false
	})
}
