package propagate

// Houses: cliques with just as many values as variables, like a Sudoku's rows.
// Each value must have a place in each house. A value with one place goes there
// (a hidden single), and a value leaves every outside variable that differs from
// all of its places (locked candidates).
//
// The worker's memory has a word, or slot, for each house and value: the set of
// the positions that can take the value, or placed once a variable has it. A
// slot may lag behind the domains, but never lacks a position that is possible.
// Few sets of positions allow a deduction, and a small hash table of those lets
// all the others pass without a branch.

import (
	"context"
	"slices"

	"github.com/xsolve/xsolve/internal/base/stop"
)

type house struct {
	vars          []int32
	values        uint64
	intersections intersections
	base          int // the slot of a value is base+value
}

// A membership is a variable's position in a house.
type membership struct {
	base     int32
	position uint64 // as a set
}

const placed = ^uint64(0)

// triggers ranks each set of positions, at its hash, by what it may allow: the
// number of intersections over it, more if it is single, most if it is empty.
type triggers [1 << triggerBits]uint8

const (
	golden      = 0x9e3779b97f4a7c15 // 2^64 divided by the golden ratio, for Fibonacci hashing
	triggerBits = 12
	// maxIntersection is the most positions of an intersection whose subsets are triggers.
	maxIntersection = 7
)

func (a *triggers) at(positions uint64) *uint8 { return &a[positions*golden>>(64-triggerBits)] }

func (c *compiler) addHouses(ctx context.Context) {
	c.triggers = &triggers{0: 255}
	seen := map[string]bool{}
	for _, vars := range c.cliques {
		values := c.universe(vars)
		if size(values) != len(vars) || len(vars) < 2 || seen[key(vars)] || stop.Poll(ctx) != nil {
			continue
		}
		seen[key(vars)] = true
		h := &house{vars: vars, values: values, intersections: c.intersections(vars), base: len(c.slots)}
		c.houses, c.slots = append(c.houses, h), append(c.slots, slices.Repeat([]*house{h}, highest(values)+1)...)
		for i, x := range vars {
			c.vars[x].memberships = append(c.vars[x].memberships, membership{int32(h.base), 1 << i})
			*c.triggers.at(1 << i) = 254
		}
		for _, all := range h.intersections.positions {
			for some := all; some != 0 && size(all) <= maxIntersection; some = (some - 1) & all {
				rank := c.triggers.at(some)
				*rank = max(*rank, uint8(size(h.intersections.overAll(some))))
			}
		}
	}
}

// dropHousePeers leaves each variable only the peers that its houses do not
// look after. It is the last step of compiling, for differ needs them all.
func (c *compiler) dropHousePeers() {
	sharesHouse := make([]int, len(c.vars))
	for x := range c.vars {
		v := &c.vars[x]
		for _, s := range v.memberships {
			for _, y := range c.slots[s.base].vars {
				sharesHouse[y] = x + 1
			}
		}
		v.peers = slices.DeleteFunc(v.peers, func(y int32) bool { return sharesHouse[y] == x+1 })
	}
}

// mostTriggers bounds the triggers that wait at once: one for each slot at the
// start, one for each position that a slot loses, and the one being written.
func (p *Program) mostTriggers() int {
	n := 1
	for _, h := range p.houses {
		n += len(h.vars) * (1 + len(h.vars))
	}
	return n
}

// removePosition takes a variable's position from the slots of the values that it lost.
func (w *worker) removePosition(memberships []membership, lost uint64) {
	memory, table, n := w.memory, w.triggers, len(w.triggered)
	triggered := w.triggered[:cap(w.triggered)]
	for ; lost != 0; lost &= lost - 1 {
		value := int32(lowest(lost))
		for _, s := range memberships {
			slot := s.base + value
			before := memory[slot]
			after := before &^ s.position
			memory[slot], triggered[n] = after, slot
			if *table.at(after) > *table.at(before) {
				n++
			}
		}
	}
	w.triggered = triggered[:n]
}

// place takes the one value of a variable from the rest of its houses.
func (w *worker) place(memberships []membership, value uint64) {
	for _, s := range memberships {
		slot := int(s.base) + lowest(value)
		vars := w.slots[slot].vars
		others := w.memory[slot] &^ s.position
		if others>>(len(vars)&127) != 0 {
			continue // placed already
		}
		w.memory[slot] = placed
		for ; others != 0; others &= others - 1 {
			w.keep(vars[lowest(others)], ^value)
		}
	}
}

// deduce makes the deductions for the slots that have been triggered.
func (w *worker) deduce() bool {
	for _, slot := range w.triggered {
		h, positions := w.slots[slot], w.memory[slot]
		value := uint64(1) << ((int(slot) - h.base) & 63)
		switch {
		case positions == 0:
			return false
		case single(positions):
			w.keep(h.vars[lowest(positions)], value)
		case int64(positions) > 0:
			w.lock(&h.intersections, h.intersections.overAll(positions), value)
		}
	}
	w.triggered = w.triggered[:0]
	return true
}
