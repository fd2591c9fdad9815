// Package matrix holds an exact-cover problem in the flat form that the
// engines search.
//
// A Matrix is what is left of an exactcover.Problem once some options have
// been chosen and others ruled out. Its items and options are numbered afresh
// from 0, in their original order, and it is always in normal form:
//
//   - Primary items come first. Each has 0 <= Lower <= Upper and
//     1 <= Upper <= the number of its options.
//   - Every option has a primary item, and lists its items in rising order.
//   - Every secondary item makes some two options clash.
//   - The colors of each item are numbered 1, 2, ... on their own, and each is
//     shared by at least two options. Color 0 clashes with every color and
//     with itself.
//
// There is one exception. A problem that plainly has no solution becomes a
// single primary item without options, which any engine refutes unaided.
// A matrix without items has one solution, the empty one.
package matrix

import (
	"encoding/binary"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
)

// An Entry is one item of an option, with the color that the option gives it.
type Entry struct {
	Item, Color int32
}

// A Matrix is an exact-cover problem in normal form. It is never modified, so
// goroutines may share it.
type Matrix struct {
	// For each primary item: how often it must and may still be covered, and
	// whether its name starts with '#', Knuth's hint about where to branch.
	Lower, Upper []int32
	Marked       []bool

	// Colors gives, for each item, its highest color: 0 if it has none.
	Colors []int32

	// Option o consists of Entries[Start[o]:Start[o+1]].
	Start   []int32
	Entries []Entry

	// Cost gives each option's cost. It is nil if the problem has no costs.
	Cost []int64

	// Source gives each option's number in the input, and is rising.
	Source []int32

	// ItemSource gives each primary item's number in the input. It is -1 for
	// the item of an infeasible matrix.
	ItemSource []int32

	// Fixed lists the options already chosen, by their numbers in the input.
	// They belong to every solution, and together cost FixedCost.
	Fixed     []int
	FixedCost int64

	// Item i occurs in the options columns[columnStart[i]:columnStart[i+1]].
	columnStart, columns []int32
}

// NumPrimary returns the number of primary items.
func (m *Matrix) NumPrimary() int { return len(m.Lower) }

// NumItems returns the number of items, primary and secondary.
func (m *Matrix) NumItems() int { return len(m.Colors) }

// NumOptions returns the number of options.
func (m *Matrix) NumOptions() int { return len(m.Source) }

// IsPrimary reports whether item i is primary.
func (m *Matrix) IsPrimary(i int32) bool { return int(i) < len(m.Lower) }

// Once reports whether item i must be covered exactly once.
func (m *Matrix) Once(i int32) bool { return m.IsPrimary(i) && m.Lower[i] == 1 && m.Upper[i] == 1 }

// Option returns the entries of option o, primary items first.
func (m *Matrix) Option(o int32) []Entry { return m.Entries[m.Start[o]:m.Start[o+1]] }

// Column returns the options that contain item i, in rising order.
func (m *Matrix) Column(i int32) []int32 { return m.columns[m.columnStart[i]:m.columnStart[i+1]] }

// HasMultiplicities reports whether some primary item need not be covered
// exactly once.
func (m *Matrix) HasMultiplicities() bool {
	for i := range int32(m.NumPrimary()) {
		if !m.Once(i) {
			return true
		}
	}
	return false
}

// Infeasible reports whether m is the matrix that plainly has no solution.
func (m *Matrix) Infeasible() bool { return m.NumPrimary() > 0 && m.NumOptions() == 0 }

// Fits reports whether option o can be chosen along with a few others that fit
// each other.
func (m *Matrix) Fits(others []int32, o int32) bool {
	if slices.Contains(others, o) {
		return false
	}
	unread := make([][]Entry, 0, 8)
	for _, other := range others {
		unread = append(unread, m.Option(other))
	}
	for _, e := range m.Option(o) {
		var uses, color int32
		for k, rest := range unread {
			for ; len(rest) > 0 && rest[0].Item <= e.Item; rest = rest[1:] {
				if rest[0].Item == e.Item {
					uses, color = uses+1, rest[0].Color
				}
			}
			unread[k] = rest
		}
		if !m.admits(e, uses, color) {
			return false
		}
	}
	return true
}

// admits reports whether entry e can join earlier uses of its item, which gave
// the item the color.
func (m *Matrix) admits(e Entry, uses, color int32) bool {
	if m.IsPrimary(e.Item) {
		return uses < m.Upper[e.Item]
	}
	return uses == 0 || e.Color != 0 && e.Color == color
}

// Index returns the number in m of the input's option k, if m still has it.
func (m *Matrix) Index(k int) (o int32, ok bool) {
	at, ok := slices.BinarySearch(m.Source, int32(k))
	return int32(at), ok
}

// Solution turns options that solve m into a new solution of the input.
func (m *Matrix) Solution(options []int32) exactcover.Solution {
	s := make(exactcover.Solution, 0, len(m.Fixed)+len(options))
	s = append(s, m.Fixed...)
	for _, o := range options {
		s = append(s, int(m.Source[o]))
	}
	slices.Sort(s)
	return s
}

// OptionsOf returns those options of a solution of the input that m has.
func (m *Matrix) OptionsOf(s exactcover.Solution) (options []int32) {
	for _, k := range s {
		if o, found := slices.BinarySearch(m.Source, int32(k)); found {
			options = append(options, int32(o))
		}
	}
	return options
}

// TotalCost returns the cost of the given options and the fixed ones.
func (m *Matrix) TotalCost(options []int32) int64 {
	total := m.FixedCost
	if m.Cost != nil {
		for _, o := range options {
			total += m.Cost[o]
		}
	}
	return total
}

// Key returns a string that only equal lists of options share.
func Key[T int | int32](options []T) string {
	key := make([]byte, 0, 4*len(options))
	for _, o := range options {
		key = binary.LittleEndian.AppendUint32(key, uint32(o))
	}
	return string(key)
}

// indexColumns lists the options of each item, by counting sort.
func (m *Matrix) indexColumns() {
	start := make([]int32, m.NumItems()+2)
	for _, e := range m.Entries {
		start[e.Item+2]++
	}
	for i := 2; i < len(start); i++ {
		start[i] += start[i-1]
	}
	m.columns = make([]int32, len(m.Entries))
	for o := range int32(m.NumOptions()) {
		for _, e := range m.Option(o) {
			m.columns[start[e.Item+1]] = o
			start[e.Item+1]++
		}
	}
	m.columnStart = start[:m.NumItems()+1]
}
