package matrix

// Where pieces all but fill a box, only a few cells can be left over. A search does not
// know that. It never branches on an optional item, one that may be covered once or not at
// all, and so never notices that one is stranded. And if short options can fill the
// gaps, it tries any number of those. A search that counts the gaps fails far sooner.

import (
	"slices"

	"github.com/xsolve/xsolve/internal/base/cube"
)

// A Slack is a matrix with one more item, which bounds the number of fillers in a solution.
// Either the fillers are the original's shortest options, or its optional items are made
// primary, and each gets a slack option, a filler that stands for leaving it uncovered.
// The solutions match those of the original one to one.
type Slack struct {
	*Matrix // the original's options, under the same numbers, and then the slack options

	Spare int // the most fillers that a solution has

	original *Matrix
	optional []int32 // for each slack option: its item in the original
	fillers  []bool  // for each option of the original
}

// WithSlack returns m with a bound on fillers, or nil unless these are seen to cover
// less than a third of the items that they could.
func (m *Matrix) WithSlack() *Slack {
	s := &Slack{original: m, fillers: make([]bool, m.NumOptions())}
	places := make([]int32, m.NumItems())
	for i := range int32(m.NumItems()) {
		if m.isOptional(i) {
			s.optional, places[i] = append(s.optional, i), 1
		}
	}
	if s.bound(places, 1) {
		return s.build()
	}
	shortest := m.NumPrimary()
	for o := range int32(m.NumOptions()) {
		shortest = min(shortest, len(m.primaries(o)))
	}
	s.optional = nil
	clear(places)
	for o := range int32(m.NumOptions()) {
		if s.fillers[o] = len(m.primaries(o)) == shortest; s.fillers[o] {
			for _, e := range m.primaries(o) {
				places[e.Item] = m.Upper[e.Item]
			}
		}
	}
	if !s.bound(places, shortest) || s.Spare == 0 || s.isBounded() {
		return nil
	}
	return s.build()
}

func (m *Matrix) isOptional(i int32) bool {
	if m.IsPrimary(i) {
		return m.Lower[i] == 0 && m.Upper[i] == 1
	}
	return m.Colors[i] == 0
}

func (m *Matrix) primaries(o int32) []Entry {
	option := m.Option(o)
	if n := slices.IndexFunc(option, func(e Entry) bool { return !m.IsPrimary(e.Item) }); n >= 0 {
		return option[:n]
	}
	return option
}

// bound sets Spare, for fillers that each take so many of the places that the items
// have. It reports whether the other options must take over two thirds of them.
func (s *Slack) bound(places []int32, each int) bool {
	taking := *s.original // with the places that an option other than a filler takes as its cost
	taking.Cost, taking.FixedCost = make([]int64, taking.NumOptions()), 0
	var all int64
	for i, n := range places {
		all += int64(n)
		for _, o := range taking.Column(int32(i)) {
			if n > 0 && !s.fillers[o] {
				taking.Cost[o]++
			}
		}
	}
	taken, _ := taking.DualAscent()
	s.Spare = int(max(all-taken, 0)) / max(each, 1)
	return 3*taken > 2*all
}

// isBounded reports whether some item of the original does what the bound would do.
func (s *Slack) isBounded() bool {
	m := s.original
	return slices.ContainsFunc(m.primaries(int32(slices.Index(s.fillers, true))), func(e Entry) bool {
		outside := slices.Clone(s.fillers)
		for _, o := range m.Column(e.Item) {
			outside[o] = false
		}
		return int(m.Upper[e.Item]) <= s.Spare && !slices.Contains(outside, true)
	})
}

// build numbers the items: the primary ones, those that become primary, the bound, and
// then the secondary ones.
func (s *Slack) build() *Slack {
	m := s.original
	s.Matrix = &Matrix{Start: []int32{0}, Entries: make([]Entry, 0, len(m.Entries)+2*len(s.optional))}
	number := slices.Repeat([]int32{-1}, m.NumItems())
	for i := range int32(m.NumItems()) {
		if s.optional != nil && m.isOptional(i) {
			number[i] = int32(s.NumItems())
			s.addPrimary(1, 1, false, -1)
		} else if m.IsPrimary(i) {
			number[i] = int32(s.NumItems())
			s.addPrimary(m.Lower[i], m.Upper[i], m.Marked[i], m.ItemSource[i])
		}
	}
	bound := Entry{Item: int32(s.NumItems())}
	if s.Spare > 0 {
		s.addPrimary(0, int32(s.Spare), false, -1)
	}
	for i, colors := range m.Colors {
		if number[i] < 0 {
			number[i], s.Colors = int32(s.NumItems()), append(s.Colors, colors)
		}
	}
	endOption := func() {
		s.Start, s.Source = append(s.Start, int32(len(s.Entries))), append(s.Source, int32(len(s.Source)))
	}
	for o := range int32(m.NumOptions()) {
		for _, e := range m.Option(o) {
			s.Entries = append(s.Entries, Entry{number[e.Item], e.Color})
		}
		if s.fillers[o] {
			s.Entries = append(s.Entries, bound)
		}
		slices.SortFunc(s.Entries[s.Start[o]:], func(a, b Entry) int { return int(a.Item - b.Item) })
		endOption()
	}
	if s.Spare > 0 {
		for _, i := range s.optional {
			s.Entries = append(s.Entries, Entry{Item: number[i]}, bound)
			endOption()
		}
	}
	s.indexColumns()
	return s
}

// IsSlack reports whether option o is a slack option.
func (s *Slack) IsSlack(o int32) bool { return int(o) >= s.original.NumOptions() }

// Original returns the cube of the original matrix that has the same solutions as c.
// The search never excludes a slack option, and c must not.
func (s *Slack) Original(c cube.Cube) cube.Cube {
	excluded := slices.Clone(c.Excluded)
	for _, o := range c.Chosen {
		if s.IsSlack(o) {
			excluded = append(excluded, s.original.Column(s.optional[int(o)-s.original.NumOptions()])...)
		}
	}
	slices.Sort(excluded)
	return cube.Cube{Chosen: slices.DeleteFunc(slices.Clone(c.Chosen), s.IsSlack), Excluded: slices.Compact(excluded), Weight: c.Weight}
}
