package propagate

import (
	"encoding/binary"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// Cliques: sets of small variables that all differ, because an all-different
// or their relations say so. The compiler answers questions about them from
// the variables' peers.

func (c *compiler) addAllDifferent(all *network.AllDifferent) {
	vars := narrowed(all.Vars)
	slices.Sort(vars)
	values := map[int]bool{}
	for _, x := range vars {
		for _, value := range c.net.Variables[x].Values {
			if len(values) < len(vars) {
				values[value] = true
			}
		}
	}
	switch {
	case len(values) < len(vars) || network.Repeats(all.Vars):
		c.impossible = true
	case c.small(all.Vars):
		c.cliques, c.members = append(c.cliques, vars), append(c.members, 0)
		for i, x := range vars {
			c.memberOf[x] = append(c.memberOf[x], len(c.cliques)-1)
			c.vars[x].peers = append(append(c.vars[x].peers, vars[:i]...), vars[i+1:]...)
		}
	default:
		for _, x := range vars {
			c.vars[x].unlike = append(c.vars[x].unlike, all.Vars)
		}
	}
}

// differ reports whether two small variables are known to differ.
func (c *compiler) differ(x, y int32) bool {
	_, found := slices.BinarySearch(c.vars[x].peers, y)
	return found
}

// differsFromAll reports whether x is known to differ from each of vars.
func (c *compiler) differsFromAll(x int32, vars []int32) bool {
	return !slices.ContainsFunc(vars, func(y int32) bool { return !c.differ(x, y) })
}

// isClique reports whether the variables are known to be all different.
func (c *compiler) isClique(vars []int32) bool {
	for i, x := range vars {
		if !c.differsFromAll(x, vars[:i]) {
			return false
		}
	}
	return true
}

// universe returns the values declared for any of the small variables.
func (c *compiler) universe(vars []int32) uint64 {
	var values uint64
	for _, x := range vars {
		values |= c.declared[x]
	}
	return values
}

// groups splits variables into cliques, again and again taking those that are
// left of the stated clique with the most.
func (c *compiler) groups(vars []int32) [][]int32 {
	const lookAhead = 256 // keeps a very long sum from taking quadratic time
	var groups [][]int32
	var rest []int32
	for _, x := range vars {
		if len(c.memberOf[x]) == 0 {
			groups = append(groups, []int32{x})
		} else {
			rest = append(rest, x)
			c.tally(x, 1)
		}
	}
	for len(rest) > 0 {
		best := c.memberOf[rest[0]][0]
		for _, x := range rest[:min(len(rest), lookAhead)] {
			for _, q := range c.memberOf[x] {
				if c.members[q] > c.members[best] {
					best = q
				}
			}
		}
		group := make([]int32, 0, c.members[best])
		rest = slices.DeleteFunc(rest, func(x int32) bool {
			if !slices.Contains(c.memberOf[x], best) {
				return false
			}
			group = append(group, x)
			c.tally(x, -1)
			return true
		})
		groups = append(groups, group)
	}
	return groups
}

func (c *compiler) tally(x int32, by int) {
	for _, q := range c.memberOf[x] {
		c.members[q] += by
	}
}

// key turns a list of variables into a key for a map.
func key(vars []int32) string {
	var b []byte
	for _, x := range vars {
		b = binary.LittleEndian.AppendUint32(b, uint32(x))
	}
	return string(b)
}
