// Package diagram turns a constraint into a layered decision diagram: a graph
// whose paths from the root to the sink spell the tuples that it allows.
//
// The construction is that of Pesant, "A regular language membership
// constraint for finite sequences of variables" (CP 2004): unroll an automaton
// over the variables, then prune from the far end. The same backward pass
// merges nodes with equal futures, as in Bryant's reduction.
//
// A diagram is deterministic (no two edges leave a node with one value) and
// trim (every edge lies on a path), so tuples and paths match one to one.
package diagram

import (
	"encoding/binary"
	"slices"
)

// A Diagram has one layer of edges for each variable. Nodes are numbered from
// the root, 0, layer by layer to the sink, Nodes-1. A diagram that allows
// nothing has no nodes.
type Diagram struct {
	Vars   []int
	Layers [][]Edge // each sorted by From, then Bit
	Nodes  int
}

// An Edge is open while its layer's variable can take the value of Bit.
type Edge struct{ From, To, Bit int32 }

// Edges returns the number of edges.
func (d *Diagram) Edges() int {
	n := 0
	for _, layer := range d.Layers {
		n += len(layer)
	}
	return n
}

// Fans yields the edges of a layer in runs that leave the same node.
func Fans(layer []Edge) func(yield func([]Edge) bool) {
	return func(yield func([]Edge) bool) {
		for start, end := 0, 0; start < len(layer); start = end {
			for end < len(layer) && layer[end].From == layer[start].From {
				end++
			}
			if !yield(layer[start:end]) {
				return
			}
		}
	}
}

const dead = -1

// reduce makes a diagram of a draft, whose nodes are numbered from 0 within
// each layer and whose edges are sorted. accepted tells which nodes after the
// last layer stand for the sink.
func reduce(vars []int, draft [][]Edge, accepted []bool) *Diagram {
	class := make([]int32, len(accepted))
	for node, ok := range accepted {
		if !ok {
			class[node] = dead
		}
	}
	widths := make([]int32, len(draft))
	for i := len(draft) - 1; i >= 0; i-- {
		draft[i], class, widths[i] = mergeLayer(draft[i], class)
	}
	d := &Diagram{Vars: vars, Layers: draft}
	if len(class) == 0 || class[0] == dead {
		return d
	}
	var first int32
	for i, layer := range draft {
		for j := range layer {
			layer[j].From += first
			layer[j].To += first + widths[i]
		}
		first += widths[i]
	}
	d.Nodes = int(first) + 1
	return d
}

// mergeLayer drops the edges into dead nodes and merges nodes that are left
// with the same edges. below maps the next layer's nodes to their classes;
// nodes beyond its end are dead. The result has the same for this layer.
func mergeLayer(layer []Edge, below []int32) (merged []Edge, class []int32, width int32) {
	classes := map[string]int32{}
	var key []byte
	for fan := range Fans(layer) {
		for len(class) <= int(fan[0].From) {
			class = append(class, dead)
		}
		start := len(merged)
		key = key[:0]
		for _, e := range fan {
			if int(e.To) < len(below) && below[e.To] != dead {
				merged = append(merged, Edge{From: width, To: below[e.To], Bit: e.Bit})
				key = binary.LittleEndian.AppendUint64(key, uint64(e.Bit)<<32|uint64(below[e.To]))
			}
		}
		if twin, ok := classes[string(key)]; ok {
			class[fan[0].From], merged = twin, merged[:start]
		} else if len(key) > 0 {
			class[fan[0].From], classes[string(key)] = width, width
			width++
		}
	}
	return slices.Clip(merged), class, width
}
