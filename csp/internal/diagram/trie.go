package diagram

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// A trie drafts a diagram from distinct tuples of bits that arrive in
// lexicographic order. Edge k of a layer leads to node k of the next, except
// in the last layer, where all edges lead to one node.
type trie struct {
	draft [][]Edge
	full  bool // some tuple has arrived
}

func (t *trie) add(tuple []int32) {
	shared := 0
	for t.full && t.draft[shared][len(t.draft[shared])-1].Bit == tuple[shared] {
		shared++
	}
	for i := shared; i < len(tuple); i++ {
		e := Edge{Bit: tuple[i]}
		if i > 0 {
			e.From = int32(len(t.draft[i-1]) - 1)
		}
		if i < len(tuple)-1 {
			e.To = int32(len(t.draft[i]))
		}
		t.draft[i] = append(t.draft[i], e)
	}
	t.full = true
}

func ofTable(net *network.Network, c *network.Table) *Diagram {
	t := trie{draft: make([][]Edge, len(c.Vars))}
	bits := make([]int32, len(c.Vars))
tuples:
	for _, tuple := range c.Tuples {
		for i, value := range tuple {
			v := &net.Variables[c.Vars[i]]
			rank, declared := slices.BinarySearch(v.Values, value)
			if !declared {
				continue tuples
			}
			bits[i] = int32(v.Bit(rank))
		}
		t.add(bits)
	}
	return reduce(c.Vars, t.draft, []bool{t.full})
}

// tabulate asks a constraint about every tuple of declared values.
func tabulate(net *network.Network, c network.Constraint, limit int) (*Diagram, error) {
	vars := c.Scope()
	for _, x := range vars {
		if limit /= max(1, len(net.Variables[x].Values)); limit == 0 {
			return nil, network.ErrTooLarge
		}
	}
	t := trie{draft: make([][]Edge, len(vars))}
	values, bits := make([]int, len(vars)), make([]int32, len(vars))
	var extend func(i int)
	extend = func(i int) {
		if i == len(vars) {
			if c.Holds(values) {
				t.add(bits)
			}
			return
		}
		v := &net.Variables[vars[i]]
		for rank, value := range v.Values {
			values[i], bits[i] = value, int32(v.Bit(rank))
			extend(i + 1)
		}
	}
	extend(0)
	return reduce(vars, t.draft, []bool{t.full}), nil
}
