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
	vars    []int32
	values  uint64
	shadows shadows
	base    int // the slot of a value is base+value
}

// A seat is a variable's position in a house.
type seat struct {
	base     int32
	position uint64 // as a set
}

const placed = ^uint64(0)

// alarms ranks each set of positions, at its hash, by what it may allow: the
// number of shadows over it, more if it is single, most if it is empty.
type alarms [1 << alarmBits]uint8

const (
	golden    = 0x9e3779b97f4a7c15 // 2^64 divided by the golden ratio, for Fibonacci hashing
	alarmBits = 12
	// maxShadow is the most positions of a shadow whose subsets raise alarms.
	maxShadow = 7
)

func (a *alarms) at(positions uint64) *uint8 { return &a[positions*golden>>(64-alarmBits)] }

func (c *compiler) addHouses(ctx context.Context) {
	c.alarms = &alarms{0: 255}
	seen := map[string]bool{}
	for _, vars := range c.cliques {
		values := c.universe(vars)
		if size(values) != len(vars) || len(vars) < 2 || seen[key(vars)] || stop.Poll(ctx) != nil {
			continue
		}
		seen[key(vars)] = true
		h := &house{vars: vars, values: values, shadows: c.shadows(vars), base: len(c.slots)}
		c.houses, c.slots = append(c.houses, h), append(c.slots, slices.Repeat([]*house{h}, highest(values)+1)...)
		for i, x := range vars {
			c.vars[x].seats = append(c.vars[x].seats, seat{int32(h.base), 1 << i})
			*c.alarms.at(1 << i) = 254
		}
		for _, all := range h.shadows.positions {
			for some := all; some != 0 && size(all) <= maxShadow; some = (some - 1) & all {
				rank := c.alarms.at(some)
				*rank = max(*rank, uint8(size(h.shadows.overAll(some))))
			}
		}
	}
}

// dropHousePeers leaves each variable only the peers that its houses do not
// look after. It is the last step of compiling, for differ needs them all.
func (c *compiler) dropHousePeers() {
	housemate := make([]int, len(c.vars))
	for x := range c.vars {
		v := &c.vars[x]
		for _, s := range v.seats {
			for _, y := range c.slots[s.base].vars {
				housemate[y] = x + 1
			}
		}
		v.peers = slices.DeleteFunc(v.peers, func(y int32) bool { return housemate[y] == x+1 })
	}
}

// mostAlarms bounds the alarms that wait at once: one for each slot at the
// start, one for each position that a slot loses, and the one being written.
func (p *Program) mostAlarms() int {
	n := 1
	for _, h := range p.houses {
		n += len(h.vars) * (1 + len(h.vars))
	}
	return n
}

// vacate takes a variable's position from the slots of the values that it lost.
func (w *worker) vacate(seats []seat, lost uint64) {
	memory, table, n := w.memory, w.alarms, len(w.alarmed)
	alarmed := w.alarmed[:cap(w.alarmed)]
	for ; lost != 0; lost &= lost - 1 {
		value := int32(lowest(lost))
		for _, s := range seats {
			slot := s.base + value
			before := memory[slot]
			after := before &^ s.position
			memory[slot], alarmed[n] = after, slot
			if *table.at(after) > *table.at(before) {
				n++
			}
		}
	}
	w.alarmed = alarmed[:n]
}

// occupy takes the one value of a variable from the rest of its houses.
func (w *worker) occupy(seats []seat, value uint64) {
	for _, s := range seats {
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

// answer makes the deductions for the slots that have raised an alarm.
func (w *worker) answer() bool {
	for _, slot := range w.alarmed {
		h, positions := w.slots[slot], w.memory[slot]
		value := uint64(1) << ((int(slot) - h.base) & 63)
		switch {
		case positions == 0:
			return false
		case single(positions):
			w.keep(h.vars[lowest(positions)], value)
		case int64(positions) > 0:
			w.lock(&h.shadows, h.shadows.overAll(positions), value)
		}
	}
	w.alarmed = w.alarmed[:0]
	return true
}
