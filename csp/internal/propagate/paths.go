package propagate

// Decision diagrams on small variables. A forward pass drops the edges that the
// root no longer reaches, and a backward pass those that no longer reach the
// sink. Each worker has its own copy of the edges, and moves those that it drops
// to the end of their layer. Their number is in its memory, so backtracking
// brings them back, and the work follows what is left of the diagram. The memory
// also has the values that each layer last supported, so a pass skips the layers
// where neither those nor a neighbor have changed.

import (
	"encoding/binary"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// cliqueDiagramSteps bounds the work of teaching a diagram that its variables differ.
const cliqueDiagramSteps = 1 << 16

type paths struct {
	*diagram.Diagram // which may have been made for other variables
	vars             []int32
	repeats          bool // a variable has two layers
	base             int  // its first layer among those of all diagrams
}

func (p *paths) scope() []int32 { return p.vars }

// mostLeading is how many other variables, such as a clue that must be found, may come before a clique.
const mostLeading = 2

// addPaths compiles a diagram that allows some tuple.
func (c *compiler) addPaths(d *diagram.Diagram) {
	vars, repeats := narrowed(d.Vars), network.Repeats(d.Vars)
	for leading := 0; leading <= mostLeading && 2*leading < len(vars)-1; leading++ {
		if c.isClique(vars[leading:]) {
			key := string(rune(leading)) + spell(d)
			if c.distinct[key] == nil {
				c.distinct[key] = c.withoutRepeats(d, leading)
			}
			d = c.distinct[key]
			break
		}
	}
	c.propagators = append(c.propagators, &paths{d, vars, repeats, c.layers})
	c.layers += len(vars)
}

// spell returns a text that only diagrams with the same edges have.
func spell(d *diagram.Diagram) string {
	var text []byte
	for _, layer := range d.Layers {
		for _, e := range layer {
			text = binary.AppendUvarint(binary.AppendUvarint(append(text, byte(e.Bit)), uint64(e.From)), uint64(e.To))
		}
	}
	return string(text)
}

// withoutRepeats drops the paths that repeat a value after some leading layers,
// if that is affordable and leaves some.
func (c *compiler) withoutRepeats(d *diagram.Diagram, leading int) *diagram.Diagram {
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
		Next: func(layer int, s state, value int) (state, bool) {
			bit := uint64(1) << value
			if values[s.node]&^s.used&bit == 0 {
				return s, false
			}
			if layer >= leading {
				s.used |= bit
			}
			return state{uint64(fans[s.node][size(values[s.node]&(bit-1))].To), s.used}, true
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

// wordsPerLayer is how many words of memory a layer has: its dropped edges, and its values.
const wordsPerLayer = 2

func (p *paths) propagate(w *worker) outcome {
	layers, memory := w.layersOf(p), w.memory[len(w.slots)+wordsPerLayer*p.base:]
	dropped, supported := memory[:len(layers)], memory[len(layers):][:len(layers)]
	marks := slices.Grow(w.scratch.marks[:0], p.Nodes)[:p.Nodes]
	w.scratch.marks = marks
	clear(marks)
	// assumed is the mark that all nodes have on the side that a pass comes from, if no edge was dropped there.
	assumed := uint8(fromRoot)
	for i, layer := range layers {
		if domain := w.Domains[p.vars[i]]; assumed == 0 || domain != supported[i] {
			live := layer[:len(layer)-int(dropped[i])]
			n := forward(live, marks, assumed, domain)
			if assumed = fromRoot; n == 0 {
				return outcome{}
			} else if n < len(live) || supported[i] == 0 {
				assumed, dropped[i], supported[i] = 0, uint64(len(layer)-n), 0
			}
		}
	}
	assumed = toSink
	for i, layer := range slices.Backward(layers) {
		if assumed == 0 || supported[i] == 0 {
			live := layer[:len(layer)-int(dropped[i])]
			n, values := backward(live, marks, assumed)
			if assumed = toSink; n < len(live) || supported[i] == 0 {
				assumed = 0
			}
			dropped[i], supported[i] = uint64(len(layer)-n), values
			w.keep(p.vars[i], values)
		}
	}
	return outcome{ok: true, final: !p.repeats}
}

// forward drops the edges that are closed or that the root does not reach,
// marks the ends of the rest, and returns their number. Which edges stay cannot
// be predicted, so it moves each without a branch.
func forward(edges []diagram.Edge, marks []uint8, assumed uint8, domain uint64) (n int) {
	for i, e := range edges {
		open := (marks[e.From] | assumed) & uint8(domain>>(e.Bit&63)) & fromRoot
		marks[e.To] |= open
		edges[i], edges[n] = edges[n], e
		n += int(open)
	}
	return n
}

// backward drops the edges that do not reach the sink, and returns the number
// and the values of the rest.
func backward(edges []diagram.Edge, marks []uint8, assumed uint8) (n int, values uint64) {
	for i, e := range edges {
		open := (marks[e.To] | assumed) & toSink
		marks[e.From] |= open
		edges[i], edges[n] = edges[n], e
		n, values = n+int(open/toSink), values|uint64(open/toSink)<<(e.Bit&63)
	}
	return n, values
}

// layersOf returns the worker's copy of the edges of p.
func (w *worker) layersOf(p *paths) [][]diagram.Edge {
	own := w.edges[p.base:][:len(p.vars)]
	if len(own) > 0 && own[0] == nil {
		for i, layer := range p.Layers {
			own[i] = slices.Clone(layer)
		}
	}
	return own
}
