package propagate

// Decision diagrams on small variables. A forward pass drops the edges that the
// root no longer reaches, and a backward pass those that no longer reach the
// sink. Each worker has its own copy of the edges, and moves those that it drops
// to the end of their layer. Their number is in its memory, so backtracking
// brings them back, and the work follows what is left of the diagram.

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// cliqueDiagramSteps bounds the work of teaching a diagram that its variables differ.
const cliqueDiagramSteps = 1 << 16

type paths struct {
	*diagram.Diagram
	vars    []int32
	repeats bool // a variable has two layers
	base    int  // layer i has the word base+i in a worker's memory
}

func (p *paths) scope() []int32 { return p.vars }

// addPaths compiles a diagram that allows some tuple.
func (c *compiler) addPaths(d *diagram.Diagram) {
	vars := narrowed(d.Vars)
	if c.isClique(vars) {
		d = c.withoutRepeats(d)
	}
	c.propagators = append(c.propagators, &paths{d, vars, network.Repeats(d.Vars), len(c.slots) + c.layers})
	c.layers += len(vars)
}

// withoutRepeats drops the paths that repeat a value, if that is affordable and
// leaves some.
func (c *compiler) withoutRepeats(d *diagram.Diagram) *diagram.Diagram {
	fans, values := make([][]diagram.Edge, d.Nodes), make([]uint64, d.Nodes)
	for _, layer := range d.Layers {
		for fan := range diagram.Fans(layer) {
			fans[fan[0].From] = fan
			for _, e := range fan {
				values[e.From] |= 1 << e.Bit
			}
		}
	}
	type state struct{ node, used uint64 }
	distinct, err := diagram.Unroll(c.net, d.Vars, diagram.Machine[state]{
		Next: func(_ int, s state, value int) (state, bool) {
			bit := uint64(1) << value
			if values[s.node]&^s.used&bit == 0 {
				return s, false
			}
			return state{uint64(fans[s.node][size(values[s.node]&(bit-1))].To), s.used | bit}, true
		},
		Accept: func(state) bool { return true },
	}, cliqueDiagramSteps)
	if err != nil || distinct.Nodes == 0 {
		return d
	}
	return distinct
}

// The marks of a node.
const (
	fromRoot = 1
	toSink   = 2
)

func (p *paths) propagate(w *worker) outcome {
	layers, dropped := w.layersOf(p), w.memory[p.base:][:len(p.vars)]
	marks := slices.Grow(w.scratch.marks[:0], p.Nodes)[:p.Nodes]
	w.scratch.marks = marks
	clear(marks)
	marks[0] = fromRoot
	for i, layer := range layers {
		n := forward(layer[:len(layer)-int(dropped[i])], marks, w.Domains[p.vars[i]])
		if n == 0 {
			return outcome{}
		}
		dropped[i] = uint64(len(layer) - n)
	}
	marks[p.Nodes-1] = toSink
	for i, layer := range slices.Backward(layers) {
		n, values := backward(layer[:len(layer)-int(dropped[i])], marks)
		dropped[i] = uint64(len(layer) - n)
		w.keep(p.vars[i], values)
	}
	return outcome{ok: true, final: !p.repeats}
}

// forward drops the edges that are closed or that the root does not reach,
// marks the ends of the rest, and returns their number.
func forward(edges []diagram.Edge, marks []uint8, domain uint64) int {
	n := len(edges)
	for i := n - 1; i >= 0; i-- {
		if e := edges[i]; marks[e.From]&uint8(domain>>(e.Bit&63))&fromRoot != 0 {
			marks[e.To] = fromRoot
		} else {
			n--
			edges[i], edges[n] = edges[n], e
		}
	}
	return n
}

// backward drops the edges that do not reach the sink, and returns the number
// and the values of the rest.
func backward(edges []diagram.Edge, marks []uint8) (n int, values uint64) {
	n = len(edges)
	for i := n - 1; i >= 0; i-- {
		if e := edges[i]; marks[e.To] == toSink {
			marks[e.From] = toSink
			values |= 1 << (e.Bit & 63)
		} else {
			n--
			edges[i], edges[n] = edges[n], e
		}
	}
	return n, values
}

// layersOf returns the worker's copy of the edges of p.
func (w *worker) layersOf(p *paths) [][]diagram.Edge {
	own := w.edges[p.base-len(w.slots):][:len(p.vars)]
	if len(own) > 0 && own[0] == nil {
		for i, layer := range p.Layers {
			own[i] = slices.Clone(layer)
		}
	}
	return own
}
