package matrix

import "slices"

// A Constraint is a primary item to be added to a matrix: at most one of its
// options may be chosen, and unless it is optional, one must be.
type Constraint struct {
	Options  []int32
	Optional bool
}

// Added is the ItemSource of an item that the input lacks.
const Added = -1

// Extend returns m with more primary items, and with some filler options that hold
// only those. The fillers are numbered after the options of m, and the result is
// its own input: it has no costs and nothing fixed, and each option is its own
// Source. It is not in normal form, but is enough for Restrict.
func (m *Matrix) Extend(fillers int, constraints []Constraint) *Matrix {
	x := &Matrix{Start: []int32{0}}
	for i := range m.NumPrimary() {
		x.addPrimary(m.Lower[i], m.Upper[i], m.Marked[i], m.ItemSource[i])
	}
	added := make([][]Entry, m.NumOptions()+fillers)
	for _, c := range constraints {
		for _, o := range c.Options {
			added[o] = append(added[o], Entry{Item: int32(x.NumItems())})
		}
		lower := int32(1)
		if c.Optional {
			lower = 0
		}
		x.addPrimary(lower, 1, false, Added)
	}
	x.Colors = append(x.Colors, m.Colors[m.NumPrimary():]...)
	for o, more := range added {
		var entries []Entry
		if o < m.NumOptions() {
			entries = m.Option(int32(o))
		}
		for ; len(entries) > 0 && m.IsPrimary(entries[0].Item); entries = entries[1:] {
			x.Entries = append(x.Entries, entries[0])
		}
		x.Entries = append(x.Entries, more...)
		for _, e := range entries {
			x.Entries = append(x.Entries, Entry{e.Item + int32(len(constraints)), e.Color})
		}
		x.Start, x.Source = append(x.Start, int32(len(x.Entries))), append(x.Source, int32(o))
	}
	return x
}

// Forced returns, in rising order, the options of the items that need every one
// that they have.
func (m *Matrix) Forced() (options []int32) {
	for i, lower := range m.Lower {
		if column := m.Column(int32(i)); len(column) == int(lower) {
			options = append(options, column...)
		}
	}
	slices.Sort(options)
	return slices.Compact(options)
}
