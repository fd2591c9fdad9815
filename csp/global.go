package csp

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// Inverse makes two arrays of one length inverse permutations: the entry of f
// with the index i is j exactly if that of g with the index j is i. Their first
// entries have the indices firstF and firstG.
func (b *Builder) Inverse(f []Var, firstF int, g []Var, firstG int) {
	if len(f) != len(g) {
		b.fail("an inverse constraint has arrays of %d and %d variables", len(f), len(g))
	}
	b.add(&network.Inverse{Vars: b.bounded(slices.Concat(f, g)...), FirstF: b.index(firstF), FirstG: b.index(firstG)})
}

// Circuit requires one round trip through all nodes, which are numbered from
// first. Each has a variable in next that names the node after it.
func (b *Builder) Circuit(next []Var, first int) {
	b.add(&network.Circuit{Vars: b.bounded(next...), First: b.index(first)})
}

// Subcircuit is Circuit, but the trip may leave out any nodes, or all. A node
// that is left out names itself.
func (b *Builder) Subcircuit(next []Var, first int) {
	b.add(&network.Circuit{Vars: b.bounded(next...), First: b.index(first), Partial: true})
}

// BinPacking puts item i, of the size sizes[i], into the bin that bins[i] names.
// Bins are numbered from first, and each has a variable in loads that equals the
// total size of its items. So the greatest value of a load is the bin's capacity.
func (b *Builder) BinPacking(bins []Var, sizes []int, loads []Var, first int) {
	if len(bins) != len(sizes) {
		b.fail("a bin packing has %d sizes for %d items", len(sizes), len(bins))
	}
	room := MaxMagnitude
	for i, size := range sizes {
		switch {
		case size < 0:
			b.fail("the item at index %d of a bin packing has the negative size %d", i, size)
		case size > room:
			b.scope().Overflow("the total size in a bin packing")
		default:
			room -= size
		}
	}
	b.add(&network.Packing{Vars: b.bounded(slices.Concat(bins, loads)...), Sizes: slices.Clone(sizes), First: b.index(first)})
}

// LexLe requires the values of x to equal those of y, or to come before them in
// the order of slices.Compare. It is the usual way to break a symmetry between rows.
func (b *Builder) LexLe(x, y []Var) { b.lex(x, y, len(x) > len(y)) }

// LexLt requires the values of x to come before those of y in the order of slices.Compare.
func (b *Builder) LexLt(x, y []Var) { b.lex(x, y, len(x) >= len(y)) }

// lex compares as many variables as both arrays have.
func (b *Builder) lex(x, y []Var, strict bool) {
	n := min(len(x), len(y))
	b.add(&network.Lex{Vars: slices.Concat(b.bounded(x...)[:n], b.bounded(y...)[:n]), Strict: strict})
}

// index checks the first index of an array.
func (b *Builder) index(first int) int {
	if network.Magnitude(first) > uint(MaxMagnitude) {
		b.scope().Overflow("an index")
	}
	return first
}
