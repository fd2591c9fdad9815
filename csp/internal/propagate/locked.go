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

// lock takes a value from the outside variables of a set of intersections. Mostly it
// is gone already.
func (w *worker) lock(s *intersections, over, value uint64) {
	for over &= 1<<len(s.outside) - 1; over != 0; over &= over - 1 {
		outside, offered := s.outside[lowest(over)], uint64(0)
		for _, y := range outside {
			offered |= w.Domains[y]
		}
		if offered&value != 0 {
			w.removeFrom(outside, value)
		}
	}
}
