package flatzinc

// The constraints that the file xsolve.mzn of our MiniZinc library declares.

import (
	"errors"
	"slices"

	"github.com/xsolve/xsolve/csp"
)

func (r registry) addGlobals() {
	allDifferent := func(c *call) { c.b.AllDifferent(c.all(0)...) }
	r.add("xsolve_all_different", "I", allDifferent)
	// Most other solvers' libraries pass it through, under one of these names.
	r.add("all_different_int", "I", allDifferent)
	r.add("fzn_all_different_int", "I", allDifferent)

	r.add("xsolve_element", "ikIi", func(c *call) { c.b.Element(c.all(2), c.value(1), c.one(0), c.one(3)) })
	r.add("xsolve_table", "IK", table)
	r.add("xsolve_regular", "IkkKks", regular)
	r.add("xsolve_inverse", "IkIk", func(c *call) { c.b.Inverse(c.all(0), c.value(1), c.all(2), c.value(3)) }, 0, 2)
	r.add("xsolve_lex_less", "II", func(c *call) { c.b.LexLt(c.all(0), c.all(1)) }, 0, 1)
	r.add("xsolve_lex_lesseq", "II", func(c *call) { c.b.LexLe(c.all(0), c.all(1)) }, 0, 1)
	r.add("xsolve_circuit", "Ik", func(c *call) { c.b.Circuit(c.all(0), c.value(1)) })
	r.add("xsolve_subcircuit", "Ik", func(c *call) { c.b.Subcircuit(c.all(0), c.value(1)) })
	r.add("xsolve_bin_packing", "IKIk", func(c *call) { c.b.BinPacking(c.all(0), c.values(1), c.all(2), c.value(3)) }, 0, 1)
	r.add("xsolve_no_overlap", "BII", func(c *call) { c.b.NoOverlap(c.tasks(1)...) }, 0, 1, 2)
	r.add("xsolve_no_overlap_2d", "BIIII", func(c *call) {
		var boxes []csp.Box
		across := c.tasks(1)
		for i, down := range c.tasks(3) {
			boxes = append(boxes, csp.Box{X: across[i], Y: down})
		}
		c.b.NoOverlap2D(boxes...)
	}, 0, 1, 2, 3, 4)
	r.add("xsolve_cumulative", "BIIIi", func(c *call) {
		var usages []csp.Usage
		demands := c.exprs(3)
		for i, task := range c.tasks(1) {
			usages = append(usages, csp.Use(task, demands[i]))
		}
		c.b.Cumulative(c.expr(4), usages...)
	}, 0, 1, 2, 3)
}

// tasks takes the starts from argument k, the lengths from the next, and which are present from the first.
func (c *call) tasks(k int) (tasks []csp.Task) {
	starts, lengths := c.exprs(k), c.exprs(k+1)
	for i, present := range c.conds(0) {
		tasks = append(tasks, csp.Task{Start: starts[i], Length: lengths[i], Present: present})
	}
	return tasks
}

func table(c *call) {
	vars, values := c.all(0), c.values(1)
	if len(vars) == 0 || len(values)%len(vars) != 0 {
		c.err = errors.New("the values do not make whole tuples")
		return
	}
	c.b.Table(vars, slices.Collect(slices.Chunk(values, len(vars))))
}

func regular(c *call) {
	first, symbols, next, start, accepting := c.value(1), c.value(2), c.values(3), c.value(4), c.values(5)
	if symbols < 1 || start < 1 || start > len(next)/symbols || len(next)%symbols != 0 ||
		slices.Min(next) < 0 || slices.Max(next) > len(next)/symbols {
		c.err = errors.New("the transitions do not fit the states and the symbols")
		return
	}
	c.b.Automaton(c.all(0), csp.Automaton{
		Start: start,
		Next: func(_, state, value int) (int, bool) {
			if value < first || value-first >= symbols {
				return 0, false
			}
			state = next[(state-1)*symbols+value-first]
			return state, state != 0
		},
		Accept: func(state int) bool {
			at, isEnd := slices.BinarySearch(accepting, state)
			return isEnd || at%2 == 1
		},
	})
}
