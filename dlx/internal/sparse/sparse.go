// Package sparse holds an exact-cover problem in sparse sets, in memory linear
// in its size. Knuth calls the technique dancing cells (The Art of Computer
// Programming, section 7.2.2.3, after Christine Solnon).
//
// Each item keeps its entries in one stretch of the array cells, those of live
// options first:
//
//	cells  | live  live  live | gone  gone |
//	         ^ start          ^ start + size
//
// An option is deleted by swapping each of its entries to the end of the live
// ones. Deletions are undone in reverse order, when raising the sizes is enough.
// The live options themselves are one more such set. The open items are a
// doubly linked list, because their order breaks ties.
package sparse

import (
	"cmp"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/space"
)

type item struct {
	start, size int32
	need        int32 // the lower bound, less the uses; never positive if secondary
	room        int32 // the upper bound, less the uses; 1 for an unused secondary item
}

type cell struct{ entry, option int32 }

type link struct{ prev, next int32 }

// A level is a move, and the number of live options before it.
type level struct {
	move space.Move
	live int32
}

// Sets is a space.Space for a whole matrix.
type Sets struct {
	m     *matrix.Matrix
	guide *space.Guide

	items []item
	cells []cell
	place []int32 // for each entry: its index in cells

	options []int32 // the live ones, then the deleted ones, the latest first
	rank    []int32 // for each option: its index in options
	live    int32

	links []link // the open items; the head comes last
	open  int

	levels []level
	forced []int32 // items that had no option to spare when last touched

	// A move that leaves the item wiped short of options is cut short, and
	// only Branch and Undo may follow it. Otherwise wiped is NoItem.
	wiped int32

	focusing

	credit      int64 // how many items Branch may yet look at
	work, nodes int64
	billed      int64 // the work that Spent has returned
}

// Looking at every open item in every node would take quadratic time on a large
// easy problem. So the looks are paid for by the entries deleted.
const (
	initialLooks  = 1 << 22
	looksPerEntry = 16
	freeLooks     = 32
)

// New returns the sets of m, with every option live.
func New(m *matrix.Matrix, guide *space.Guide) *Sets {
	options, head := int32(m.NumOptions()), int32(m.NumPrimary())
	s := &Sets{
		m: m, guide: guide, live: options, wiped: space.NoItem, credit: initialLooks,
		items:   make([]item, m.NumItems()),
		cells:   make([]cell, len(m.Entries)),
		place:   make([]int32, len(m.Entries)),
		options: make([]int32, options),
		rank:    make([]int32, options),
		links:   make([]link, head+1),
		levels:  make([]level, 0, head/2+1),
	}
	start := int32(0)
	for i := range s.items {
		s.items[i] = item{start: start, room: 1}
		start += int32(len(m.Column(int32(i))))
	}
	for o := range options {
		s.options[o], s.rank[o] = o, o
		for e := m.Start[o]; e < m.Start[o+1]; e++ {
			it := &s.items[m.Entries[e].Item]
			s.place[e], s.cells[it.start+it.size] = it.start+it.size, cell{e, o}
			it.size++
		}
	}
	s.openItems()
	return s
}

// openItems sets the bounds and links the open items. Under an ordered rule they
// go in its order, so that the best is always the first.
func (s *Sets) openItems() {
	head := int32(s.m.NumPrimary())
	order := make([]int32, head)
	for i := range head {
		order[i] = i
	}
	if s.guide.Ordered {
		slices.SortStableFunc(order, func(i, j int32) int { return cmp.Compare(s.guide.ScaleOf(i), s.guide.ScaleOf(j)) })
	}
	s.links[head] = link{head, head}
	for _, i := range slices.Backward(order) {
		it := &s.items[i]
		if it.need, it.room = s.m.Lower[i], s.m.Upper[i]; it.need > 0 {
			s.links[i] = link{head, s.links[head].next}
			s.reopen(i)
			s.check(i)
		}
	}
}

// Live reports whether option o could be chosen next.
func (s *Sets) Live(o int32) bool { return s.rank[o] < s.live && s.wiped == space.NoItem }

// Apply makes a move.
func (s *Sets) Apply(m space.Move) {
	s.levels = append(s.levels, level{m, s.live})
	s.nodes++
	s.work += 50
	if !m.Chooses() {
		s.delete(m.Option())
		return
	}
	entries := s.m.Option(m.Option())
	for _, e := range entries {
		it := &s.items[e.Item]
		it.room--
		if it.need--; it.need == 0 {
			s.close(e.Item)
		}
	}
	s.delete(m.Option())
	for _, e := range entries {
		if s.items[e.Item].room == 0 {
			s.deleteClashes(e)
		}
	}
}

// deleteClashes deletes the options that cannot share an item with entry e.
func (s *Sets) deleteClashes(e matrix.Entry) {
	it := &s.items[e.Item]
	for at := it.start + it.size - 1; at >= it.start && s.wiped == space.NoItem; at-- {
		if c := s.cells[at]; e.Color == 0 || s.m.Entries[c.entry].Color != e.Color {
			s.delete(c.option)
		}
	}
}

func (s *Sets) delete(o int32) {
	s.live--
	other := s.options[s.live]
	s.options[s.rank[o]], s.rank[other] = other, s.rank[o]
	s.options[s.live], s.rank[o] = o, s.live

	entries, cells, place := s.m.Entries, s.cells, s.place
	from, to := s.m.Start[o], s.m.Start[o+1]
	for e := from; e < to; e++ {
		it := &s.items[entries[e].Item]
		it.size--
		at, last := place[e], it.start+it.size
		moved := cells[last]
		cells[at], place[moved.entry] = moved, at
		cells[last], place[e] = cell{e, o}, last
		if it.size <= it.need && it.need > 0 {
			s.check(entries[e].Item)
		}
	}
	s.credit += looksPerEntry * int64(to-from)
	s.work += 4 + 3*int64(to-from)
}

// check notes whether an open item is forced, or has run out of options.
func (s *Sets) check(i int32) {
	switch it := &s.items[i]; {
	case it.size < it.need:
		s.wiped = i
	case it.size == it.need:
		s.forced = append(s.forced, i)
	}
}

// Undo takes back the last move.
func (s *Sets) Undo() {
	l := s.levels[len(s.levels)-1]
	s.levels = s.levels[:len(s.levels)-1]
	for _, o := range s.options[s.live:l.live] {
		for _, e := range s.m.Option(o) {
			s.items[e.Item].size++
		}
	}
	s.live, s.wiped, s.forced = l.live, space.NoItem, s.forced[:0]
	if !l.move.Chooses() {
		return
	}
	for _, e := range slices.Backward(s.m.Option(l.move.Option())) {
		it := &s.items[e.Item]
		it.room++
		if it.need++; it.need == 1 {
			s.reopen(e.Item)
		}
	}
}

func (s *Sets) close(i int32) {
	l := s.links[i]
	s.links[l.prev].next, s.links[l.next].prev = l.next, l.prev
	s.open--
}

func (s *Sets) reopen(i int32) {
	l := s.links[i]
	s.links[l.prev].next, s.links[l.next].prev = i, i
	s.open++
}

// Branch appends the moves to try next, as space.Space describes.
func (s *Sets) Branch(moves []space.Move) ([]space.Move, int32) {
	switch {
	case s.wiped != space.NoItem:
		return moves, s.wiped
	case s.open == 0 && s.live == 0:
		return moves, space.NoItem
	case s.open == 0:
		return space.Either(moves, s.options[0], 1), space.NoItem
	}
	i := s.bestItem()
	it := s.items[i]
	if it.size < it.need { // as Focus can leave it
		return moves, i
	}
	if it.room > 1 {
		if it.size == it.need {
			s.forced = append(s.forced, i)
		}
		return space.Either(moves, s.cells[it.start].option, it.size-it.need), i
	}
	first := len(moves)
	for _, c := range s.cells[it.start:][:it.size] {
		moves = append(moves, space.Choose(c.option))
	}
	slices.Sort(moves[first:])
	return moves, i
}

// bestItem returns a forced item, or else the best that it can afford to find.
func (s *Sets) bestItem() int32 {
	for len(s.forced) > 0 {
		i := s.forced[len(s.forced)-1]
		s.forced = s.forced[:len(s.forced)-1]
		if it := &s.items[i]; it.need > 0 && it.size == it.need {
			return i
		}
	}
	head := int32(len(s.links) - 1)
	if s.guide.Ordered {
		return s.links[head].next
	}
	best, least := int32(space.NoItem), float32(0)
	looks := int64(0)
	for i := s.links[head].next; i != head && looks < freeLooks+s.credit; i = s.links[i].next {
		looks++
		it := &s.items[i]
		score := float32(it.size-it.need) * s.guide.ScaleOf(i)
		if best == space.NoItem || score < least {
			best, least = i, score
		}
	}
	s.credit = max(s.credit-looks, 0)
	s.work += 2 * looks
	return best
}

// Size returns the numbers of live options and of open items.
func (s *Sets) Size() (options, items int) { return int(s.live), s.open }

// Remaining overwrites sub with the subproblem.
func (s *Sets) Remaining(sub *space.Subproblem) {
	sub.Options = append(sub.Options[:0], s.options[:s.live]...)
	slices.Sort(sub.Options)
	sub.Demands, sub.Caps = sub.Demands[:0], sub.Caps[:0]
	head := int32(len(s.links) - 1)
	for i := s.links[head].next; i != head; i = s.links[i].next {
		sub.Demands = append(sub.Demands, space.Demand{Item: i, Need: s.items[i].need, Room: s.items[i].room})
	}
	slices.SortFunc(sub.Demands, func(a, b space.Demand) int { return cmp.Compare(a.Item, b.Item) })
	for _, o := range sub.Options {
		for _, e := range s.m.Option(o) {
			if it := &s.items[e.Item]; it.room > 1 && it.need <= 0 && s.cells[it.start].option == o {
				sub.AddCap(e.Item, it.room, it.size)
			}
		}
	}
	sub.SortCaps()
}

// NodeWork returns the work of a node, on average so far.
func (s *Sets) NodeWork() int64 { return s.work / (s.nodes + 1) }

// Spent returns the work done since it was last called.
func (s *Sets) Spent() int64 {
	spent := s.work - s.billed
	s.billed = s.work
	return spent
}

// EasyWork returns about the most work that it takes to reach a solution of m
// with little backtracking.
func EasyWork(m *matrix.Matrix) int64 {
	entries, items := int64(len(m.Entries)), int64(m.NumPrimary())
	options, depth := int64(m.NumOptions()), items
	if m.HasMultiplicities() {
		depth = options
	}
	looks := min(depth*items/2, initialLooks+looksPerEntry*entries+freeLooks*depth)
	return 6*entries + 10*options + 200*depth + 2*looks
}

// RootWork returns about the work of a node near the root of m's tree. An ordered
// rule saves the look at every item.
func RootWork(m *matrix.Matrix, ordered bool) int64 {
	var pairs int64 // of entries with the same item
	for i := range int32(m.NumItems()) {
		n := int64(len(m.Column(i)))
		pairs += n * n
	}
	options := int64(max(m.NumOptions(), 1))
	work := 50 + min(pairs/options, options)*(4+3*int64(len(m.Entries))/options)
	if !ordered {
		work += 2 * int64(m.NumPrimary())
	}
	return work
}
