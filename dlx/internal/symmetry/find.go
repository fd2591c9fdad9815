package symmetry

// This file searches for automorphisms by individualisation and refinement.
//
// The first path isolates one option after another, refining each time, until
// every option has a cell to itself. Any other path that leaves the same traces
// ends in a second ordering of the vertices, and matching the two by position
// proposes an automorphism. Working up from the deepest level, the search looks
// for one such path for each option of the level's cell that is not yet known
// to share an orbit with an option already dealt with. What it finds generates
// the whole group, or a subgroup if the budget runs out.
//
// Refinement only proposes. Each automorphism is checked against the matrix.

import (
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/internal/base/budget"
)

// A step is one level of the first path.
type step struct {
	before *partition
	cell   int32
	option int32 // the member of that cell that was isolated
	trace  trace
}

type finder struct {
	*refiner
	m    *matrix.Matrix
	path []step
	leaf *partition
}

// find returns automorphisms of m, costs aside. They generate its whole group
// unless the budget runs out.
func find(m *matrix.Matrix, b *budget.Budget) group {
	if b.Spend(4 * len(m.Entries)); m.NumOptions() < 2 || b.Spent() {
		return group{}
	}
	f := &finder{refiner: newRefiner(newGraph(m), b), m: m}
	if !f.followFirstPath() {
		return group{}
	}
	return f.generate()
}

func (f *finder) followFirstPath() bool {
	p := byKind(f.m, f.graph)
	for cell := int32(0); int(cell) < f.order(); cell = p.end[cell] {
		f.enqueue(cell)
	}
	_, ok := f.refine(p, nil)
	for ok && p.optionCells < f.options {
		s := step{before: p, cell: f.target(p)}
		s.option = p.vertex[s.cell]
		p = f.isolate(p, s.option)
		s.trace, ok = f.refine(p, nil)
		f.path = append(f.path, s)
	}
	f.leaf = p
	return ok
}

// target returns the first largest cell of options, which keeps the path short.
func (f *finder) target(p *partition) (best int32) {
	for cell := int32(0); cell < f.options; cell = p.end[cell] {
		if len(p.members(cell)) > len(p.members(best)) {
			best = cell
		}
	}
	return best
}

func (f *finder) generate() group {
	var g group
	orbits := newOrbits(int(f.options))
	for depth, s := range slices.Backward(f.path) {
		seen := []int32{s.option}
		for _, o := range s.before.members(s.cell) {
			if f.work.Spend(len(seen)); f.work.Spent() {
				return g
			}
			if slices.ContainsFunc(seen, func(x int32) bool { return orbits.find(x) == orbits.find(o) }) {
				continue
			}
			if p := f.match(s.before, depth, o); p != nil {
				g.generators = append(g.generators, p)
				orbits.join(p)
			} else {
				seen = append(seen, o)
			}
		}
	}
	return g
}

// match isolates option o where the first path, at that depth, isolated its
// own, and returns an automorphism that lies beyond, or nil.
func (f *finder) match(p *partition, depth int, o int32) permutation {
	p = f.isolate(p, o)
	if _, ok := f.refine(p, f.path[depth].trace); !ok {
		return nil
	}
	if depth++; depth == len(f.path) {
		return f.propose(p)
	}
	next := f.path[depth].cell
	if p.cell[p.vertex[next]] != next || len(p.members(next)) < 2 {
		return nil // the traces agreed by a collision of hashes
	}
	for _, o := range p.members(next) {
		if found := f.match(p, depth, o); found != nil || f.work.Spent() {
			return found
		}
	}
	return nil
}

// propose matches leaf p with that of the first path, and returns the effect on
// the options if it is an automorphism. Items that still share a cell are
// copies of each other, so it does not matter how they pair off.
func (f *finder) propose(p *partition) permutation {
	f.work.Spend(2*len(f.m.Entries) + f.order())
	image := func(v int32) int32 { return p.vertex[f.leaf.position[v]] }
	options := make(permutation, f.options)
	for o := range f.options {
		options[o] = image(o)
	}
	items := make(permutation, f.m.NumItems())
	for i := range items {
		j, isItem := slices.BinarySearch(f.shades, image(f.item(int32(i)))-f.options)
		if !isItem {
			return nil
		}
		items[i] = int32(j)
	}
	if !preserves(f.m, options, items) {
		return nil
	}
	return options
}

// preserves reports whether permuting the options and the items as given, and
// each item's colors in some way, turns m into itself.
func preserves(m *matrix.Matrix, options, items permutation) bool {
	for i, j := range items {
		if m.IsPrimary(int32(i)) != m.IsPrimary(j) || m.IsPrimary(j) && (m.Lower[i] != m.Lower[j] || m.Upper[i] != m.Upper[j]) {
			return false
		}
	}
	shades := m.Shades()
	becomes, was := make([]int32, shades.Len()), make([]int32, shades.Len())
	holder, color := slices.Repeat([]int32{-1}, m.NumItems()), make([]int32, m.NumItems())
	for o, image := range options {
		if len(m.Option(int32(o))) != len(m.Option(image)) {
			return false
		}
		for _, e := range m.Option(image) {
			holder[e.Item], color[e.Item] = image, e.Color
		}
		for _, e := range m.Option(int32(o)) {
			to := matrix.Entry{Item: items[e.Item], Color: color[items[e.Item]]}
			if holder[to.Item] != image || (e.Color == 0) != (to.Color == 0) {
				return false
			}
			forth, back := &becomes[shades.Of(e)], &was[shades.Of(to)]
			if *forth == 0 && *back == 0 {
				*forth, *back = to.Color, e.Color
			}
			if *forth != to.Color || *back != e.Color {
				return false
			}
		}
	}
	return true
}
