package logic

import (
	"encoding/binary"
	"slices"

	"github.com/xsolve/xsolve/csp"
)

// A diagram holds the ways to fill a clue, as the paths through a graph with one
// layer of edges for each cell. It is built as in Pesant, "A regular language
// membership constraint for finite sequences of variables" (CP 2004). A node
// stands for a state of the constraint's automaton together with the digits still
// allowed in the later cells, so no path repeats a digit in cells that see each other.
//
// Node 0 is the root, and node 1 the sink. A diagram is immutable.
type diagram struct {
	layers [][]edge
	nodes  int
	edges  int
}

type edge struct {
	from, to int32
	digit    int32
}

const (
	root = iota
	sink
)

const (
	// maxEdges bounds a diagram. A larger clue waits until it has lost some candidates.
	maxEdges = 1 << 16
	// maxFillings does the same for a constraint that can only be tried on each filling of its cells.
	maxFillings = 1 << 16
)

// unroll returns the diagram of a clue's candidates, or nil if it is too large.
// Unless exact, it overlooks which cells see each other.
func (s *Solver) unroll(c *clue, exact bool) *diagram {
	machine, ok := s.automaton(c)
	if !ok {
		return nil
	}
	type node struct {
		state   int
		allowed []uint64 // in this layer's cell and the later ones
	}
	d, first := &diagram{nodes: sink + 1}, int32(root)
	layer := []node{{machine.Start, mapped(c.cells, func(cell int) uint64 { return s.candidates[cell] })}}
	var key []byte
	var allowed []uint64
	for i := range c.cells {
		var next []node
		var out []edge
		known, banned, last := map[string]int32{}, s.bans(c, i, exact), i == len(c.cells)-1
		for k, n := range layer {
			for digit := range members(n.allowed[0]) {
				state, ok := machine.Next(i, n.state, digit)
				key, allowed = binary.AppendVarint(key[:0], int64(state)), allowed[:0]
				for j := 0; ok && j < len(n.allowed)-1; j++ {
					left := n.allowed[j+1] &^ banned[digit][j]
					key, allowed, ok = binary.AppendUvarint(key, left), append(allowed, left), left != 0
				}
				if !ok || last && !machine.Accept(state) {
					continue
				}
				to, seen := known[string(key)]
				if last {
					to = sink
				} else if !seen {
					to = int32(d.nodes + len(next))
					known[string(key)], next = to, append(next, node{state, slices.Clone(allowed)})
				}
				out = append(out, edge{first + int32(k), to, int32(digit)})
			}
			if d.edges+len(out) > maxEdges {
				return nil
			}
		}
		d.layers, d.edges = append(d.layers, out), d.edges+len(out)
		layer, first, d.nodes = next, int32(d.nodes), d.nodes+len(next)
	}
	return d
}

// bans returns, for each digit at a position of a clue, the digits that it bans from each later one.
func (s *Solver) bans(c *clue, position int, exact bool) [][]uint64 {
	cell, later := c.cells[position], c.cells[position+1:]
	banned := make([][]uint64, s.slot(1, 0))
	for d := range members(s.candidates[cell]) {
		banned[d] = make([]uint64, len(later))
	}
	for j, other := range later {
		related, sees := c.relations[[2]int{cell, other}], exact && s.sees(cell, other)
		for d := range members(s.candidates[cell]) {
			switch {
			case other == cell:
				banned[d][j] = ^(1 << d)
			case sees:
				banned[d][j] = 1 << d
			}
			if related != nil {
				banned[d][j] |= related[d]
			}
		}
	}
	return banned
}

// automaton returns one for a clue's constraint, unless that has too many fillings to try.
func (s *Solver) automaton(c *clue) (_ csp.Automaton, ok bool) {
	switch k := c.constraint; {
	case k == nil:
		return csp.Automaton{Next: func(_, _, _ int) (int, bool) { return 0, true }, Accept: func(int) bool { return true }}, true
	case k.Automaton != nil:
		return *k.Automaton, true
	case k.Coeffs != nil:
		return s.adder(c.cells, k), true
	}
	// The state is the number of the filling so far, in a mixed radix.
	candidates, fillings := mapped(c.cells, func(cell int) uint64 { return s.candidates[cell] }), 1
	for _, digits := range candidates {
		fillings = min(fillings*count(digits), maxFillings+1)
	}
	values := make([]int, len(candidates))
	return csp.Automaton{
		Next: func(i, state, digit int) (int, bool) {
			return state*count(candidates[i]) + count(candidates[i]&(1<<digit-1)), true
		},
		Accept: func(state int) bool {
			for i, digits := range slices.Backward(candidates) {
				rank := state % count(digits)
				for state /= count(digits); rank > 0; rank-- {
					digits &= digits - 1
				}
				values[i] = lowest(digits)
			}
			return c.constraint.Holds(values)
		},
	}, fillings <= maxFillings
}

// adder returns an automaton whose state is a sum so far, while the rest can still bring it within its bounds.
func (s *Solver) adder(cells []int, sum *csp.Constraint) csp.Automaton {
	least, most := make([]int, len(cells)+1), make([]int, len(cells)+1)
	for i, cell := range slices.Backward(cells) {
		a, b := sum.Coeffs[i]*lowest(s.candidates[cell]), sum.Coeffs[i]*highest(s.candidates[cell])
		least[i], most[i] = least[i+1]+min(a, b), most[i+1]+max(a, b)
	}
	return csp.Automaton{
		Next: func(i, total, digit int) (int, bool) {
			total += sum.Coeffs[i] * digit
			return total, total+least[i+1] <= sum.Max && total+most[i+1] >= sum.Min
		},
		Accept: func(int) bool { return true },
	}
}
