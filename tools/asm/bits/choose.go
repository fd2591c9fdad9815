package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	slotMask = 1<<12 - 1  // the bits of a key that hold its slot
	noKey    = 0x7ffff000 // greater than any score
	groupLen = 16 * 4     // the bytes of a table row are a multiple of this
	widest   = 4          // the most vectors of slots counted in one pass
)

// A chooser holds the registers of the choose kernel.
type chooser struct {
	set     isa
	counter counter

	table, spare, rowLen reg.Register
	live, liveEnd, open  reg.Register
	offset               reg.Register // of the next slot, in a table row

	best, ceiling, high reg.VecVirtual
}

// choose emits the kernel that finds the item to branch on in each node.
func choose(set isa) {
	build.TEXT("choose"+set.name(), build.NOSPLIT,
		"func(nodes, states []uint64, table, spare []int32, halves, ceiling int)")
	c := chooser{set: set, counter: set.counter(), table: base("table"), spare: base("spare")}
	slots := length("spare").(reg.GPVirtual)
	build.DECQ(slots)
	c.rowLen = copyOf(slots)
	build.SHLQ(operand.Imm(2), c.rowLen)
	build.ORL(operand.U32(noKey), slots.As32())
	none := splat(set, slots)
	c.ceiling = splat(set, integer("ceiling").(reg.GPVirtual))
	c.high = constant(set, ^uint32(slotMask))
	node := base("nodes")
	last := end("nodes", node, nodeSize)

	build.Label("node")
	c.live, c.liveEnd = state(node), integer("halves")
	build.LEAQ(operand.Mem{Base: c.live, Index: c.liveEnd, Scale: 4}, c.liveEnd)
	c.open, c.offset, c.best = copyOf(c.liveEnd), build.GP64(), set.vector()
	build.XORQ(c.offset, c.offset)
	set.move(none, c.best)
	c.passes()

	slot, left := c.leastKey(), build.GP32()
	build.ANDL(operand.U32(slotMask), slot.As32())
	build.MOVL(operand.Mem{Base: c.spare, Index: slot, Scale: 4}, left)
	build.INCL(left)
	build.SHLL(operand.Imm(16), left)
	build.ORL(slot.As32(), left)
	build.MOVL(left, at(node).Offset(nodeSlot))
	build.ADDQ(operand.Imm(nodeSize), node)
	loopWhileBelow(node, last, "node")
	leave()
}

// passes covers all the slots, with as many wide passes as fit and then one
// narrower pass.
func (c *chooser) passes() {
	build.Label("pass")
	rest := copyOf(c.rowLen)
	build.SUBQ(c.offset, rest)
	step := groupLen / c.set.bytes()
	for n := step; n < widest; n += step {
		build.CMPQ(rest, operand.U32(n*c.set.bytes()))
		build.JNE(operand.LabelRef(label("wider", n)))
		c.pass(n)
		build.JMP(operand.LabelRef("chosen"))
		build.Label(label("wider", n))
	}
	c.pass(widest)
	build.ADDQ(operand.U32(widest*c.set.bytes()), c.offset)
	build.ADDQ(operand.Imm(uint64(widest*c.set.bytes()/32)), c.open)
	loopWhileBelow(c.offset, c.rowLen, "pass")
	build.Label("chosen")
}

// pass counts and scores n vectors of slots.
func (c *chooser) pass(n int) {
	sums := make([]reg.VecVirtual, n)
	for k := range sums {
		sums[k] = c.set.vector()
		zero(sums[k])
	}
	half, row := copyOf(c.live), build.GP64()
	build.LEAQ(operand.Mem{Base: c.table, Index: c.offset, Scale: 1}, row)
	build.Label(label("half", n))
	c.counter.add(at(half), at(row), sums)
	build.ADDQ(c.rowLen, row)
	build.ADDQ(operand.Imm(4), half)
	loopWhileBelow(half, c.liveEnd, label("half", n))

	build.Comment("The needs, the scales and the tags follow the columns.")
	needs := at(row)
	scales, tags := needs.Idx(c.rowLen, 1), needs.Idx(c.rowLen, 2)
	for k, key := range sums {
		lane := k * c.set.bytes()
		c.counter.finish(key)
		build.VPSUBD(needs.Offset(lane), key, key)
		c.set.move(key, at(c.spare).Idx(c.offset, 1).Offset(lane))
		build.VPMINSD(c.ceiling, key, key)
		build.VCVTDQ2PS(key, key)
		build.VMULPS(scales.Offset(lane), key, key)
		build.VPMAXSD(c.high, key, key)
		c.set.tag(tags.Offset(lane), c.high, key)
		c.set.keepLeast(at(c.open).Offset(lane/32), key, c.best)
	}
}

// leastKey returns the least lane of c.best.
func (c *chooser) leastKey() reg.GPVirtual {
	if c.set.bytes() == 64 {
		upper := build.YMM()
		build.VEXTRACTI64X4(operand.Imm(1), c.best, upper)
		build.VPMINSD(upper, c.best.AsY(), c.best.AsY())
	}
	best, other, key := c.best.AsX(), build.XMM(), build.GP64()
	build.VEXTRACTI128(operand.Imm(1), c.best.AsY(), other)
	build.VPMINSD(other, best, best)
	for _, shuffle := range []uint64{0b01001110, 0b10110001} {
		build.VPSHUFD(operand.Imm(shuffle), best, other)
		build.VPMINSD(other, best, best)
	}
	build.VMOVD(best, key.As32())
	return key
}
