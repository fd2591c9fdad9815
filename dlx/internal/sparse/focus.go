package sparse

// Where an item has n options, choosing each in turn would delete all the others,
// and take time by n squared. So would n options that each give another color to
// one item. Instead the search goes through such options in nested groups, and what
// clashes with a whole group is deleted only once.

import (
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/space"
)

// focusing is scratch for Focus. Between calls, nothing is marked or queued.
type focusing struct {
	shades matrix.Shades
	marked []bool // by shades: the colors in hand, and for color 0, the items in the queue
	colors []int32
	queue  []int32
}

// Focus leaves an open item with room for one only the options that some moves
// choose, in rising order. It also deletes options that are then in no solution,
// which may be among those. Undo takes all that back.
func (s *Sets) Focus(item int32, group []space.Move) {
	if s.marked == nil {
		s.shades = s.m.Shades()
		s.marked = make([]bool, s.shades.Len())
	}
	s.levels = append(s.levels, level{space.Exclude(group[0].Option()), s.live})
	s.deleteIf(item, func(c cell) bool {
		_, member := slices.BinarySearch(group, space.Choose(c.option))
		return !member
	})
	for k := 0; k < len(s.queue); k++ { //nolint:intrange // The queue grows meanwhile.
		i := s.queue[k]
		if s.marked[s.shades[i]] = false; s.wiped == space.NoItem {
			s.deleteOtherColors(i)
		}
	}
	s.queue = s.queue[:0]
}

// deleteIf deletes some options of an item, and queues the open items that lose one.
func (s *Sets) deleteIf(item int32, doomed func(cell) bool) {
	it := &s.items[item]
	s.work += 10 * int64(it.size)
	for at := it.start + it.size - 1; at >= it.start; at-- {
		if c := s.cells[at]; doomed(c) {
			s.delete(c.option)
			for _, e := range s.m.Option(c.option) {
				if s.items[e.Item].need > 0 && !s.marked[s.shades[e.Item]] {
					s.marked[s.shades[e.Item]], s.queue = true, append(s.queue, e.Item)
				}
			}
		}
	}
}

// deleteOtherColors looks for secondary items to which every option of an open item
// gives a color. No other color can then be in a solution.
func (s *Sets) deleteOtherColors(open int32) {
	for _, e := range s.m.Option(s.cells[s.items[open].start].option) {
		if e.Color != 0 && s.markColors(open, e.Item) {
			s.deleteIf(e.Item, func(c cell) bool { return !s.marked[s.shades.Of(s.m.Entries[c.entry])] })
		}
		for _, shade := range s.colors {
			s.marked[shade] = false
		}
		s.colors = s.colors[:0]
	}
}

// markColors marks the colors that the options of an open item give to a secondary
// one, and reports whether each of them gives one.
func (s *Sets) markColors(open, secondary int32) bool {
	it := s.items[open]
	for _, c := range s.cells[it.start:][:it.size] {
		option := s.m.Option(c.option)
		at := slices.IndexFunc(option, func(e matrix.Entry) bool { return e.Item == secondary })
		if s.work += 4 + int64(len(option)); at < 0 || option[at].Color == 0 {
			return false
		}
		shade := s.shades.Of(option[at])
		s.marked[shade], s.colors = true, append(s.colors, shade)
	}
	return true
}
