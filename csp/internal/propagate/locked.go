package propagate

import (
	"maps"
	"slices"
)

// Locked candidates. If a clique must have a value, and all its places for it
// differ from some outside variable, that variable cannot have the value.

// intersections lists up to 64 intersections of a clique. An intersection is the outside variables
// that differ from the same two or more of its positions.
type intersections struct {
	positions []uint64  // by intersection
	outside   [][]int32 // by intersection
	over      []uint64  // by position, the set of intersections over it

	// By intersection: the positions of its outside variables in a house that has them all, or none.
	housed []membership
}

// overAll returns the set of intersections that are over all the positions.
func (s *intersections) overAll(positions uint64) uint64 {
	over := ^uint64(0)
	for ; positions != 0; positions &= positions - 1 {
		over &= s.over[lowest(positions)]
	}
	return over
}

func (c *compiler) intersections(clique []int32) intersections {
	sees := map[int32]uint64{}
	for i, x := range clique {
		for _, y := range c.vars[x].peers {
			sees[y] |= 1 << i
		}
	}
	s := intersections{over: make([]uint64, len(clique))}
	for _, y := range slices.Sorted(maps.Keys(sees)) {
		i := slices.Index(s.positions, sees[y])
		if single(sees[y]) || slices.Contains(clique, y) || i < 0 && len(s.positions) == 64 {
			continue
		}
		if i < 0 {
			i, s.positions, s.outside = len(s.positions), append(s.positions, sees[y]), append(s.outside, nil)
			for rest := sees[y]; rest != 0; rest &= rest - 1 {
				s.over[lowest(rest)] |= 1 << i
			}
		}
		s.outside[i] = append(s.outside[i], y)
	}
	return s
}

// findHouses sets housed. The house must have all the clique's values, so that each has a slot.
func (c *compiler) findHouses(s *intersections, clique []int32) {
	s.housed = make([]membership, len(s.outside))
	values := c.universe(clique)
	for i, outside := range s.outside {
		for _, m := range c.vars[outside[0]].memberships {
			h, positions := c.slots[m.base], uint64(0)
			for _, y := range outside {
				if at, found := slices.BinarySearch(h.vars, y); found {
					positions |= 1 << at
				}
			}
			if size(positions) == len(outside) && values&^h.values == 0 {
				s.housed[i] = membership{m.base, positions}
			}
		}
	}
}

// lock takes a value from the outside variables of a set of intersections. Mostly it
// is gone already, which one slot can show.
func (w *worker) lock(s *intersections, over, value uint64) {
	for over &= 1<<len(s.outside) - 1; over != 0; over &= over - 1 {
		i := lowest(over)
		if m := s.housed[i]; m.position == 0 || w.memory[int(m.base)+lowest(value)]&m.position != 0 {
			w.removeFrom(s.outside[i], value)
		}
	}
}
