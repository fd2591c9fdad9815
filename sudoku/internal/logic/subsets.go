package logic

import (
	"math/bits"
	"slices"
)

// maxSubset is the largest subset looked for. In a house of nine, a larger naked
// subset leaves a hidden one of at most four, and the other way round.
const maxSubset = 4

// lockedCandidates finds the digits whose places in a house all lie in one other
// group, and strikes them from the rest of that group.
func (s *Solver) lockedCandidates() {
	var crossing []int
	for h, house := range s.Groups {
		if len(house) != s.size {
			continue
		}
		crossing = crossing[:0]
		for _, cell := range house {
			if !s.placed[cell] {
				crossing = append(crossing, s.groupsOf[cell]...)
			}
		}
		slices.Sort(crossing)
		for _, g := range slices.Compact(crossing) {
			s.lock(h, g)
		}
	}
}

func (s *Solver) lock(house, group int) {
	var inside, outside uint64
	for _, cell := range s.Groups[house] {
		if s.inGroup(cell, group) {
			inside |= s.Allowed[cell]
		} else {
			outside |= s.Allowed[cell]
		}
	}
	for _, cell := range s.Groups[group] {
		if !s.inGroup(cell, house) {
			s.strike(cell, inside&^outside)
		}
	}
}

// subsets finds k cells of a group with only k candidates among them, and k
// digits with only k places in a house.
func (s *Solver) subsets() {
	for _, group := range s.Groups {
		if len(group) > s.size {
			s.impossible = true
			return
		}
		candidates := make([]uint64, len(group)) // by position in the group
		places := make([]uint64, 64)             // by digit
		for k, cell := range group {
			candidates[k] = s.Allowed[cell]
			for digits := candidates[k]; digits != 0; digits &= digits - 1 {
				places[bits.TrailingZeros64(digits)] |= 1 << k
			}
		}
		tight(candidates, 0, 0, func(positions, digits uint64) { s.strikeAt(group, ^positions, digits) })
		if len(group) == s.size {
			tight(places, 0, 0, func(digits, positions uint64) { s.strikeAt(group, positions, ^digits) })
		}
	}
}

func (s *Solver) strikeAt(group []int, positions, digits uint64) {
	for k, cell := range group {
		if positions>>k&1 != 0 {
			s.strike(cell, digits)
		}
	}
}

// tight extends a choice among the sets, whose union is given, by later sets. It
// reports each choice of k sets whose union has k members.
func tight(sets []uint64, chosen, union uint64, found func(chosen, union uint64)) {
	for k := bits.Len64(chosen); k < len(sets); k++ {
		more, wider := chosen|1<<k, union|sets[k]
		switch members := bits.OnesCount64(wider); {
		case bits.OnesCount64(sets[k]) < 2 || members > maxSubset:
		case members == bits.OnesCount64(more):
			found(more, wider)
		default:
			tight(sets, more, wider, found)
		}
	}
}
