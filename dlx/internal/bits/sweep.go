package bits

// A sweep counts a small subproblem by working on many nodes at once.
//
// Depth-first search makes each node wait for the one before: its state, then
// its counts, then their minimum, then a branch that the processor cannot
// predict. A sweep instead keeps a stack of nodes that still have options to
// try. In each round the top few all take their next option, all the children
// choose their items, and those with nothing left to try are dropped. No step
// depends on its neighbor and no branch on the data, so the processor overlaps
// them. The tree is the same; only the order differs.
//
// Every node on the stack owns a state. So do the unused entries above the
// top, which is why dropping a node is a swap and no free list is needed.

import (
	"unsafe"

	"github.com/xsolve/xsolve/dlx/internal/space"
)

// A node is a state with the slot to branch on. The kernels know its layout.
type node struct {
	state uint32 // an offset in words
	slot  uint16 // the width of the table, if no slot is open
	left  int16  // how many of the slot's options are still to try
}

// batch is the number of nodes in a round.
const batch = 32

// sweeper holds the memory of a tier's sweeps.
type sweeper struct {
	stack []node
	pool  []uint64 // the states of the stack

	wipeouts, trials, failures []int32 // for each slot
}

// Sweep counts the solutions of the subproblem just loaded, which the model
// must allow to be swept. It is not done if it stops early, having found enough
// solutions or visited maxNodes nodes.
func (t *Tier) Sweep(enough uint64, maxNodes int64) (solutions uint64, nodes int64, done bool) {
	t.startSweep()
	t.kernel.choose(t, t.stack[:1], t.pool)
	top, solutions := settle(t.stack[:1], uint16(len(t.needs)))
	for top > 0 && nodes < maxNodes && solutions < enough {
		n := min(top, batch)
		t.reserve(top + n)
		parents, children := t.stack[top-n:top], t.stack[top:top+n]
		t.kernel.advance(t, parents, children)
		t.kernel.choose(t, children, t.pool)
		t.observe(parents, children)
		kept, solved := settle(t.stack[top-n:top+n], uint16(len(t.needs)))
		top += kept - n
		solutions += solved
		nodes += int64(n)
	}
	t.teachGuide()
	return solutions, nodes, top == 0
}

// startSweep works out the effects, and puts the root on the stack.
func (t *Tier) startSweep() {
	t.loadEffects()
	t.stack, t.pool = t.stack[:0], t.pool[:0]
	t.reserve(1)
	copy(t.pool, t.state())
	if t.guide.Learning != space.None {
		slots := len(t.needs) + 1
		t.wipeouts, t.trials, t.failures = zeroed(t.wipeouts, slots), zeroed(t.trials, slots), zeroed(t.failures, slots)
	}
}

// reserve makes the stack at least n entries long.
func (t *Tier) reserve(n int) {
	for len(t.stack) < n {
		t.stack = append(t.stack, node{state: uint32(len(t.pool))})
		t.pool = resized(t.pool, len(t.pool)+t.stride)
	}
}

// settle moves the nodes with options left to the front, in order. It returns
// their number, and the number of nodes that are solutions.
func settle(nodes []node, noSlot uint16) (kept int, solved uint64) {
	for j := range nodes {
		left, slot := nodes[j].left, nodes[j].slot
		swap(&nodes[j], &nodes[kept])
		kept += oneIf(left > 0)
		solved += uint64(oneIf(slot == noSlot))
	}
	return kept, solved
}

// oneIf compiles to no branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// observe tallies the failures of a round, for a guide that learns from them.
func (t *Tier) observe(parents, children []node) {
	switch t.guide.Learning {
	case space.Wipeouts:
		for _, child := range children {
			t.wipeouts[child.slot] += int32(oneIf(child.left == 0))
		}
	case space.FailureRate:
		for j, child := range children {
			t.trials[parents[j].slot]++
			t.failures[parents[j].slot] += int32(oneIf(child.left == 0))
		}
	}
}

func (t *Tier) teachGuide() {
	if t.guide.Learning == space.None {
		return
	}
	for slot, item := range t.items {
		t.guide.WipedOut(item, t.wipeouts[slot])
		t.guide.Tried(item, t.trials[slot], t.failures[slot])
	}
}

// swap exchanges two nodes as single words. The compiler would move them field
// by field, in the loop where a sweep spends most of its time outside the kernels.
func swap(a, b *node) {
	x, y := (*uint64)(unsafe.Pointer(a)), (*uint64)(unsafe.Pointer(b))
	*x, *y = *y, *x
}
