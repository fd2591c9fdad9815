package constraint

// Circuit (Francis and Stuckey, "Explaining Circuit Propagation", 2014). The successors
// are all different, no path may close while a node outside it must be visited, and the
// nodes that are visited must reach each other.

import (
	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
)

type arc struct {
	to    int
	taken Lit
}

// A graph has the arcs that a circuit may take.
type graph struct {
	arcs    [2][][]arc // by direction and node; without loops
	skipped []Lit      // by node: it is its own successor
	because []Fact
}

func (m *Model) circuit(c *network.Circuit) {
	n := len(c.Vars)
	g := graph{arcs: [2][][]arc{make([][]arc, n), make([][]arc, n)}, skipped: make([]Lit, n)}
	successors := m.Ints(c.Vars)
	values := make([][]integer.Value, n)
	for node, x := range successors {
		if !c.Partial && n > 1 {
			m.outside(x, c.First+node, c.First+node)
		}
		values[node], g.skipped[node] = m.valuesIn(x, c.First, c.First+n-1), integer.False
		for _, v := range values[node] {
			if to := v.Value - c.First; to != node {
				g.arcs[0][node], g.arcs[1][to] = append(g.arcs[0][node], arc{to, v.Lit}), append(g.arcs[1][to], arc{node, v.Lit})
			} else if c.Partial {
				g.skipped[node] = v.Lit
			}
		}
	}
	m.distinctValues(values)
	if n < 2 {
		return
	}
	m.relaxSubtours(g)
	closing := m.Add(&subtours{graph: g, next: make([]arc, n), entered: make([]bool, n), path: make([]int, n)}, m.guard, integer.Cheap)
	reaching := m.Add(&reachability{graph: g, reached: make([]bool, n)}, m.guard, integer.Redundant)
	for node, arcs := range g.arcs[0] {
		m.WatchLit(closing, g.skipped[node].Not())
		m.WatchLit(reaching, g.skipped[node].Not())
		for _, a := range arcs {
			m.WatchLit(closing, a.taken)
			m.WatchLit(reaching, a.taken.Not())
		}
	}
}

// subtours follows the arcs that are taken.
type subtours struct {
	graph
	next    []arc // by node: the arc last seen taken
	entered []bool
	path    []int // by node: the first node of its path, or offPath
}

const offPath = -1

func (p *subtours) Propagate(s *integer.Store) bool {
	clear(p.entered)
	for node, arcs := range p.arcs[0] {
		p.path[node] = offPath
		if next := &p.next[node]; next.taken == integer.True || !s.IsTrue(next.taken) {
			*next = arc{offPath, integer.False}
			s.Steps += int64(len(arcs) / 2)
			for _, a := range arcs {
				if s.IsTrue(a.taken) {
					*next = a
					break
				}
			}
		}
		if to := p.next[node].to; to != offPath {
			p.entered[to] = true
		}
	}
	for _, cycles := range []bool{false, true} {
		for first := range p.next {
			if p.entered[first] == cycles && p.path[first] == offPath && p.next[first].to != offPath && !p.follow(s, first) {
				return false
			}
		}
	}
	return true
}

// follow keeps the path from a node open if another node must be visited, and skips all others if it is closed.
func (p *subtours) follow(s *integer.Store, first int) bool {
	p.because = p.because[:0]
	last := first
	for p.path[last] = first; p.next[last].to != offPath && p.path[p.next[last].to] == offPath; p.path[last] = first {
		p.because = append(p.because, integer.Is(p.next[last].taken))
		last = p.next[last].to
	}
	closing := integer.False
	for _, a := range p.arcs[0][last] {
		if a.to == first {
			closing = a.taken
		}
	}
	s.Steps += int64(len(p.because) + len(p.arcs[0][last])/2)
	for node, skipped := range p.skipped {
		switch {
		case s.IsFalse(closing):
			return true
		case p.path[node] == first:
		case s.IsFalse(skipped):
			return s.Deduce(integer.Is(closing.Not()), append(p.because, integer.Is(skipped.Not()))...)
		case s.IsTrue(closing):
			s.Deduce(integer.Is(skipped), append(p.because, integer.Is(closing))...)
		}
	}
	return true
}

// reachability skips the nodes that a visited node cannot reach, or be reached from.
type reachability struct {
	graph
	root    int
	reached []bool
	queue   []int
}

func (p *reachability) Propagate(s *integer.Store) bool {
	for range p.skipped {
		if s.IsFalse(p.skipped[p.root]) {
			return p.search(s, p.arcs[0]) && p.search(s, p.arcs[1])
		}
		p.root = (p.root + 1) % len(p.skipped)
	}
	return true
}

func (p *reachability) search(s *integer.Store, arcs [][]arc) bool {
	clear(p.reached)
	p.reached[p.root], p.queue = true, append(p.queue[:0], p.root)
	for i := 0; i < len(p.queue) && len(p.queue) < len(arcs); i++ {
		s.Steps += int64(len(arcs[p.queue[i]]) / 2)
		for _, a := range arcs[p.queue[i]] {
			if !p.reached[a.to] && !s.IsFalse(a.taken) {
				p.reached[a.to], p.queue = true, append(p.queue, a.to)
			}
		}
	}
	p.because = p.because[:0]
	for node, skipped := range p.skipped {
		if p.reached[node] || s.IsTrue(skipped) {
			continue
		}
		if len(p.because) == 0 {
			p.explain(arcs)
		}
		if !s.Deduce(integer.Is(skipped), p.because...) {
			return false
		}
	}
	return true
}

// explain says that the root is visited, and that no arc leaves what it reaches.
func (p *reachability) explain(arcs [][]arc) {
	p.because = append(p.because, integer.Is(p.skipped[p.root].Not()))
	for _, node := range p.queue {
		for _, a := range arcs[node] {
			if !p.reached[a.to] {
				p.because = append(p.because, integer.Is(a.taken.Not()))
			}
		}
	}
}
