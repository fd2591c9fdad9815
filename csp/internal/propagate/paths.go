package propagate

// Decision diagrams on small variables. A forward pass follows the open edges
// from the root and lists them; a backward pass over the list keeps those that
// reach the sink. The work follows the part of the diagram that is still alive.

import (
	"math/bits"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// cliqueDiagramSteps bounds the work of teaching a diagram that its variables differ.
const cliqueDiagramSteps = 1 << 16

type paths struct {
	repeats bool // a variable has two layers
	nodes   []node
	targets []int32 // the ends of each node's edges, by ascending value
}

type node struct {
	values uint64 // those that have an edge
	first  int32  // of its edges in targets
}

// newPaths compiles a diagram that allows some tuple. If its variables all
// differ, it drops the paths that repeat a value, where that is affordable.
func (c *compiler) newPaths(d *diagram.Diagram) *paths {
	p := index(d)
	if !c.isClique(narrowed(d.Vars)) {
		return p
	}
	type state struct {
		node int32
		used uint64
	}
	distinct, err := diagram.Unroll(c.net, d.Vars, diagram.Machine[state]{
		Next: func(_ int, s state, value int) (state, bool) {
			bit := uint64(1) << value
			if p.nodes[s.node].values&^s.used&bit == 0 {
				return s, false
			}
			return state{p.follow(s.node, bit), s.used | bit}, true
		},
		Accept: func(state) bool { return true },
	}, cliqueDiagramSteps)
	if err != nil || distinct.Nodes == 0 {
		return p
	}
	return index(distinct)
}

func index(d *diagram.Diagram) *paths {
	p := &paths{nodes: make([]node, d.Nodes), repeats: network.Repeats(d.Vars)}
	for _, layer := range d.Layers {
		for _, e := range layer {
			n := &p.nodes[e.From]
			if n.values == 0 {
				n.first = int32(len(p.targets))
			}
			n.values |= 1 << e.Bit
			p.targets = append(p.targets, e.To)
		}
	}
	return p
}

func (p *paths) follow(from int32, bit uint64) int32 {
	n := &p.nodes[from]
	return p.targets[int(n.first)+bits.OnesCount64(n.values&(bit-1))]
}

// A walk is the scratch space of paths. marks is all zero between calls.
type walk struct {
	marks   []uint8
	reached []int32
	edges   []diagram.Edge
	ends    []int // of each layer in edges
}

const (
	reached = 1
	onPath  = 2
)

func (p *paths) narrow(scratch *scratch, domains []uint64) outcome {
	s := &scratch.walk
	p.forward(s, domains)
	sink := len(p.nodes) - 1
	ok := s.marks[sink] != 0
	if ok {
		s.marks[sink] = onPath
		for i := range slices.Backward(domains) {
			var kept uint64
			for _, e := range s.edges[s.ends[i]:s.ends[i+1]] {
				alive := s.marks[e.To] & onPath
				s.marks[e.From] |= alive
				kept |= uint64(alive/onPath) << (e.Bit & 63)
			}
			domains[i] = kept
		}
	}
	for _, n := range s.reached {
		s.marks[n] = 0
	}
	return outcome{ok: ok, final: !p.repeats}
}

// forward lists the nodes and the open edges that the root reaches.
func (p *paths) forward(s *walk, domains []uint64) {
	if len(s.marks) <= len(p.nodes) || len(s.edges) < len(p.targets) {
		s.marks = make([]uint8, max(len(s.marks), len(p.nodes)+1))
		s.reached = make([]int32, len(s.marks))
		s.edges = make([]diagram.Edge, max(len(s.edges), len(p.targets)))
	}
	marks, queue, edges := s.marks, s.reached[:len(s.marks)], s.edges
	marks[0], queue[0] = reached, 0
	s.ends = append(s.ends[:0], 0)
	start, end, n := 0, 1, 0
	for _, domain := range domains {
		layer := queue[start:end]
		start = end
		for _, from := range layer {
			for open := p.nodes[from].values & domain; open != 0; open &= open - 1 {
				to := p.follow(from, open&-open)
				edges[n] = diagram.Edge{From: from, To: to, Bit: int32(lowest(open))}
				n++
				queue[end] = to
				end += int(reached - marks[to])
				marks[to] = reached
			}
		}
		s.ends = append(s.ends, n)
	}
	s.reached = queue[:end]
}
