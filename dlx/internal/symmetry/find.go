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
	"github.com/xsolve/xsolve/dlx/internal/perm"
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
	m     *matrix.Matrix
	path  []step
	leaf  *partition
	found Found
}

// Found holds automorphisms of a matrix, each by what it does to the options and
// to the items. They are strong generators for the base, which is made of options.
type Found struct {
	Options, Items []perm.Perm
	Base           []int32
	Whole          bool // whether they are known to generate every automorphism
}

// A path keeps a partition for each level. One of more than shortPath levels is
// given up if those would hold more than maxPathVertices in all.
const (
	shortPath       = 16
	maxPathVertices = 1 << 23
)

// Find returns automorphisms of m, costs aside. They keep the kind of each option,
// unless kinds is nil, and its rank among its twins; see [Copies].
func Find(m *matrix.Matrix, kinds []int32, b *budget.Budget) Found {
	if b.Spend(4 * len(m.Entries)); m.NumOptions() < 2 || b.Spent() {
		return Found{Whole: m.NumOptions() < 2}
	}
	f := &finder{refiner: newRefiner(newGraph(m), b), m: m}
	if f.followFirstPath(byKind(m, kinds, f.graph)) {
		f.generate()
		f.found.Whole = !b.Spent()
	}
	return f.found
}

func (f *finder) followFirstPath(p *partition) bool {
	for cell := int32(0); int(cell) < f.order(); cell = p.end[cell] {
		f.enqueue(cell)
	}
	_, ok := f.refine(p, nil)
	for ok && p.optionCells < f.options {
		if len(f.path) > max(shortPath, maxPathVertices/f.order()) {
			return false
		}
		s := step{before: p, cell: f.target(p)}
		s.option = p.vertex[s.cell]
		p = f.copyOf(p)
		f.isolate(p, s.option)
		s.trace, ok = f.refine(p, nil)
		f.path, f.found.Base = append(f.path, s), append(f.found.Base, s.option)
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

func (f *finder) generate() {
	orbits := perm.NewOrbits(int(f.options))
	for depth, s := range slices.Backward(f.path) {
		seen := []int32{s.option}
		for _, o := range s.before.members(s.cell) {
			if f.work.Spend(len(seen)); f.work.Spent() {
				return
			}
			if slices.ContainsFunc(seen, func(x int32) bool { return orbits.Least(x) == orbits.Least(o) }) {
				continue
			}
			if f.match(s.before, depth, o) {
				orbits.Join(f.found.Options[len(f.found.Options)-1])
			} else {
				seen = append(seen, o)
			}
		}
	}
}

// match isolates option o where the first path, at that depth, isolated its
// own, and reports whether it has found an automorphism beyond. It first tries the
// first option at each further level, which mostly succeeds and needs no copies.
func (f *finder) match(p *partition, depth int, o int32) bool {
	if p = f.copyOf(p); !f.follow(p, depth, o) {
		return false
	}
	greedy, at := f.copyOf(p), depth+1
	for at < len(f.path) && f.follow(greedy, at, greedy.vertex[f.path[at].cell]) {
		at++
	}
	return at == len(f.path) && f.propose(greedy) || f.backtrack(p, depth+1)
}

// backtrack tries every way on from a partition that is like the first path's at that depth.
func (f *finder) backtrack(p *partition, depth int) bool {
	if depth == len(f.path) {
		return f.propose(p)
	}
	for _, o := range p.members(f.path[depth].cell) {
		next := f.copyOf(p)
		if found := f.follow(next, depth, o) && f.backtrack(next, depth+1); found || f.work.Spent() {
			return found
		}
	}
	return false
}

// follow takes one step in p, and reports whether it is like the first path's.
func (f *finder) follow(p *partition, depth int, o int32) bool {
	f.isolate(p, o)
	if _, ok := f.refine(p, f.path[depth].trace); !ok || depth+1 == len(f.path) {
		return ok
	}
	next := f.path[depth+1].cell // The traces may have agreed by a collision of hashes.
	return p.cell[p.vertex[next]] == next && len(p.members(next)) > 1
}

// propose matches leaf p with that of the first path, and keeps the result
// if it is an automorphism. Items that still share a cell are
// copies of each other, so it does not matter how they pair off.
func (f *finder) propose(p *partition) bool {
	f.work.Spend(2*len(f.m.Entries) + f.order())
	image := func(v int32) int32 { return p.vertex[f.leaf.position[v]] }
	options := make(perm.Perm, f.options)
	for o := range f.options {
		options[o] = image(o)
	}
	items := make(perm.Perm, f.m.NumItems())
	for i := range items {
		j, isItem := slices.BinarySearch(f.shades, image(f.item(int32(i)))-f.options)
		if !isItem {
			return false
		}
		items[i] = int32(j)
	}
	if !preserves(f.m, options, items) {
		return false
	}
	f.found.Options, f.found.Items = append(f.found.Options, options), append(f.found.Items, items)
	return true
}

// preserves reports whether permuting the options and the items as given, and
// each item's colors in some way, turns m into itself.
func preserves(m *matrix.Matrix, options, items perm.Perm) bool {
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
