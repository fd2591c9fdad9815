package matrix

// An optional item is one that may be covered once or not at all. The search never
// branches on one, and so never notices that it has been left stranded. But if every
// solution covers most of them, as when pieces all but fill a box, only a few can be
// left over, and a search that counts those fails far sooner.

import (
	"slices"

	"github.com/xsolve/xsolve/internal/base/cube"
)

// A Slack is a matrix whose optional items have been made primary. Each has a slack
// option, which stands for leaving it uncovered, and one more item bounds the number
// of those. The solutions match those of the original one to one.
type Slack struct {
	*Matrix // the original's options, under the same numbers, and then the slack options

	Spare int // the most optional items that a solution leaves uncovered

	original *Matrix
	optional []int32 // for each slack option: its item in the original
}

// WithSlack returns m with slack options, or nil unless every solution is seen
// to cover over two thirds of its optional items.
func (m *Matrix) WithSlack() *Slack {
	s := &Slack{original: m}
	sizes := *m // with the number of an option's optional items as its cost
	sizes.Cost, sizes.FixedCost = make([]int64, m.NumOptions()), 0
	for i := range int32(m.NumItems()) {
		if m.isOptional(i) {
			s.optional = append(s.optional, i)
			for _, o := range m.Column(i) {
				sizes.Cost[o]++
			}
		}
	}
	covered, _ := sizes.DualAscent()
	if covered == 0 || 3*covered <= 2*int64(len(s.optional)) {
		return nil
	}
	s.Spare = max(len(s.optional)-int(covered), 0)
	s.build()
	return s
}

func (m *Matrix) isOptional(i int32) bool {
	if m.IsPrimary(i) {
		return m.Lower[i] == 0 && m.Upper[i] == 1
	}
	return m.Colors[i] == 0
}

// build numbers the items: the primary ones, the other optional ones, the bound, and
// then those with colors.
func (s *Slack) build() {
	m := s.original
	s.Matrix = &Matrix{Start: []int32{0}, Entries: make([]Entry, 0, len(m.Entries)+2*len(s.optional))}
	number := make([]int32, m.NumItems())
	for i := range int32(m.NumItems()) {
		switch number[i] = int32(s.NumItems()); {
		case m.isOptional(i):
			s.addPrimary(1, 1, false, -1)
		case m.IsPrimary(i):
			s.addPrimary(m.Lower[i], m.Upper[i], m.Marked[i], m.ItemSource[i])
		}
	}
	bound := int32(s.NumItems())
	if s.Spare > 0 {
		s.addPrimary(0, int32(s.Spare), false, -1)
	}
	for i, colors := range m.Colors {
		if colors > 0 {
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
		slices.SortFunc(s.Entries[s.Start[o]:], func(a, b Entry) int { return int(a.Item - b.Item) })
		endOption()
	}
	if s.Spare > 0 {
		for _, i := range s.optional {
			s.Entries = append(s.Entries, Entry{Item: number[i]}, Entry{Item: bound})
			endOption()
		}
	}
	s.indexColumns()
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
