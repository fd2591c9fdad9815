package symmetry

// This file has color refinement (McKay, "Practical graph isomorphism", 1981),
// which tells apart the vertices that no automorphism can exchange.
//
// The graph of a matrix has a vertex for each option and for each shade, in
// that order. The shade of color 0 stands for its item. An option is joined to
// the shades of its entries, and an item to its other shades.
//
// A partition lists the vertices so that each cell is a run, named by the
// position where it starts. Refining splits cells until all vertices of a cell
// have equally many neighbors in every cell. It looks at positions and counts,
// never at vertex numbers, so it commutes with automorphisms.

import (
	"cmp"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/perm"
	"github.com/xsolve/xsolve/internal/base/budget"
)

// A graph joins vertex v to the vertices edges[start[v]:start[v+1]].
type graph struct {
	start, edges []int32
	options      int32
	shades       matrix.Shades
}

func newGraph(m *matrix.Matrix) *graph {
	g := &graph{options: int32(m.NumOptions()), shades: m.Shades()}
	eachEdge := func(join func(u, v int32)) {
		for o := range g.options {
			for _, e := range m.Option(o) {
				join(o, g.options+g.shades.Of(e))
			}
		}
		for i, colors := range m.Colors {
			for c := range colors {
				join(g.item(int32(i)), g.item(int32(i))+c+1)
			}
		}
	}
	start := make([]int32, m.NumOptions()+g.shades.Len()+2)
	eachEdge(func(u, v int32) { start[u+2]++; start[v+2]++ })
	for v := 2; v < len(start); v++ {
		start[v] += start[v-1]
	}
	g.edges = make([]int32, start[len(start)-1])
	eachEdge(func(u, v int32) {
		g.edges[start[u+1]], g.edges[start[v+1]] = v, u
		start[u+1]++
		start[v+1]++
	})
	g.start = start[:len(start)-1]
	return g
}

func (g *graph) order() int { return len(g.start) - 1 }

// item returns the vertex of item i.
func (g *graph) item(i int32) int32 { return g.options + g.shades[i] }

func (g *graph) neighbors(v int32) []int32 { return g.edges[g.start[v]:g.start[v+1]] }

// A partition is an ordered partition of the vertices. The options always
// fill the first positions.
type partition struct {
	vertex      []int32 // at each position
	position    []int32 // of each vertex
	cell        []int32 // of each vertex
	end         []int32 // of each cell
	optionCells int32
}

// byKind returns the partition into options of one kind, primary items of equal
// bounds, secondary items, and colors. Twin options are told apart by their order.
func byKind(m *matrix.Matrix, kinds []int32, g *graph) *partition {
	const color, secondary, primary = 1, 2, 3
	n := g.order()
	kind := make([]int64, n)
	for o, c := range Copies(m, kinds) {
		kind[o] = -int64(c.Kind)<<32 - int64(c.Rank)
	}
	for v := int(g.options); v < n; v++ {
		kind[v] = color
	}
	for i := range int32(m.NumItems()) {
		kind[g.item(i)] = secondary
		if m.IsPrimary(i) {
			kind[g.item(i)] = primary + int64(m.Upper[i])<<32 + int64(m.Lower[i])
		}
	}
	p := &partition{perm.Identity(n), make([]int32, n), make([]int32, n), make([]int32, n), 0}
	slices.SortFunc(p.vertex, func(u, v int32) int { return cmp.Compare(kind[u], kind[v]) })
	var cell int32
	for at, v := range p.vertex {
		if kind[v] != kind[p.vertex[cell]] {
			cell = int32(at)
		}
		if cell == int32(at) && cell < g.options {
			p.optionCells++
		}
		p.position[v], p.cell[v], p.end[cell] = int32(at), cell, int32(at)+1
	}
	return p
}

func (p *partition) members(cell int32) []int32 { return p.vertex[cell:p.end[cell]] }

// move swaps vertex v to the given position.
func (p *partition) move(v, to int32) {
	u, from := p.vertex[to], p.position[v]
	p.vertex[from], p.position[u] = u, from
	p.vertex[to], p.position[v] = v, to
}

// A trace has one hash for each step of a refinement. Partitions that an
// automorphism relates leave the same trace.
type trace []uint64

// A refiner holds the scratch space for refining partitions of one graph.
type refiner struct {
	*graph
	work    *budget.Budget
	queue   []int32 // cells yet to be used for splitting others
	queued  []bool  // for each cell
	degree  []int32 // for each vertex: its neighbors in the splitting cell
	reached []int32 // for each cell: its vertices of nonzero degree, which come last
	touched []int32 // the cells that have such vertices
	keys    []int64
	hash    uint64
}

func newRefiner(g *graph, work *budget.Budget) *refiner {
	n := g.order()
	return &refiner{graph: g, work: work, queued: make([]bool, n), degree: make([]int32, n), reached: make([]int32, n)}
}

func (r *refiner) enqueue(cell int32) {
	if !r.queued[cell] {
		r.queued[cell] = true
		r.queue = append(r.queue, cell)
	}
}

func (r *refiner) copyOf(p *partition) *partition {
	r.work.Spend(2 * r.order())
	return &partition{slices.Clone(p.vertex), slices.Clone(p.position), slices.Clone(p.cell), slices.Clone(p.end), p.optionCells}
}

// isolate gives option o a cell of its own in p, ready to be refined.
func (r *refiner) isolate(p *partition, o int32) {
	cell := p.cell[o]
	last := p.end[cell] - 1
	p.move(o, last)
	p.end[cell], p.end[last], p.cell[o] = last, last+1, last
	p.optionCells++
	r.enqueue(last)
}

// refine splits the cells of p by those in the queue, and returns the trace.
// It gives up and reports false when out of budget, or as soon as it departs
// from the wanted trace, if there is one.
func (r *refiner) refine(p *partition, want trace) (got trace, ok bool) {
	ok = true
	for next := 0; next < len(r.queue); next++ { //nolint:intrange // The queue grows.
		splitter := r.queue[next]
		r.queued[splitter] = false
		if ok {
			r.splitBy(p, splitter)
			got = append(got, r.hash)
			ok = !r.work.Spent() && (want == nil || next < len(want) && want[next] == r.hash)
		}
	}
	r.queue = r.queue[:0]
	return got, ok && (want == nil || len(got) == len(want))
}

// splitBy splits every cell by the number of neighbors in one. No edge lies
// within a cell, so that one stays as it is meanwhile.
func (r *refiner) splitBy(p *partition, splitter int32) {
	for _, v := range p.members(splitter) {
		neighbors := r.neighbors(v)
		r.work.Spend(len(neighbors) + 1)
		for _, u := range neighbors {
			if r.degree[u] > 0 {
				r.degree[u]++
			} else if cell := p.cell[u]; p.end[cell]-cell > 1 {
				if r.reached[cell] == 0 {
					r.touched = append(r.touched, cell)
				}
				r.degree[u] = 1
				r.reached[cell]++
				p.move(u, p.end[cell]-r.reached[cell])
			}
		}
	}
	r.hash = uint64(splitter)
	slices.Sort(r.touched)
	for _, cell := range r.touched {
		r.split(p, cell)
	}
	r.touched = r.touched[:0]
}

// split divides a touched cell by degree, and queues the pieces. Hopcroft's
// rule spares the largest, unless the whole cell was waiting.
func (r *refiner) split(p *partition, cell int32) {
	end := p.end[cell]
	from := end - r.reached[cell]
	r.reached[cell] = 0
	r.sortByDegree(p, from, end)

	piece, degree := cell, r.degree[p.vertex[cell]]
	p.end[cell] = from
	for at := from; at < end; at++ {
		v := p.vertex[at]
		if r.degree[v] != degree {
			piece, degree = at, r.degree[v]
			if at < r.options {
				p.optionCells++
			}
		}
		r.hash = (r.hash<<5 | r.hash>>59 ^ uint64(piece)<<32 ^ uint64(degree)) * 0x9e3779b97f4a7c15
		p.cell[v], p.end[piece], r.degree[v] = piece, at+1, 0
	}

	spared := cell
	for piece := cell; piece < end && !r.queued[cell]; piece = p.end[piece] {
		if p.end[piece]-piece > p.end[spared]-spared {
			spared = piece
		}
	}
	for piece := cell; piece < end; piece = p.end[piece] {
		if piece != spared {
			r.enqueue(piece)
		}
	}
}

func (r *refiner) sortByDegree(p *partition, from, to int32) {
	run := p.vertex[from:to]
	r.work.Spend(4 * len(run))
	if !slices.ContainsFunc(run, func(v int32) bool { return r.degree[v] != r.degree[run[0]] }) {
		return
	}
	r.keys = r.keys[:0]
	for _, v := range run {
		r.keys = append(r.keys, int64(r.degree[v])<<32|int64(v))
	}
	slices.Sort(r.keys)
	for k, key := range r.keys {
		run[k], p.position[int32(key)] = int32(key), from+int32(k)
	}
}
