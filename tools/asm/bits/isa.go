package main

import (
	"math/bits"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx512 has a population count of its own, so it is also its own counter.
type avx512 struct{}

func (avx512) name() string                          { return "AVX512" }
func (avx512) bytes() int                            { return 64 }
func (avx512) vector() reg.VecVirtual                { return build.ZMM() }
func (avx512) move(from, to operand.Op)              { build.VMOVDQU64(from, to) }
func (avx512) or(a operand.Op, b reg.VecVirtual)     { build.VPORQ(a, b, b) }
func (avx512) and(a operand.Op, b reg.VecVirtual)    { build.VPANDQ(a, b, b) }
func (avx512) andNot(a operand.Op, b reg.VecVirtual) { build.VPANDNQ(a, b, b) }
func (set avx512) counter() counter                  { return set }
func (avx512) finish(reg.VecVirtual)                 {}

func (avx512) overlap(a operand.Op, b reg.VecVirtual, mask reg.GPVirtual) {
	k := build.K()
	build.VPTESTMQ(a, b, k)
	build.KMOVW(k, mask.As32())
}

func (avx512) add(live, columns operand.Mem, sums []reg.VecVirtual) {
	options := build.ZMM()
	build.VPBROADCASTD(live, options)
	for k, sum := range sums {
		v := build.ZMM()
		build.VPANDD(columns.Offset(64*k), options, v)
		build.VPOPCNTD(v, v)
		build.VPADDD(v, sum, sum)
	}
}

func (avx512) tag(tags operand.Mem, high, key reg.VecVirtual) {
	const andThenOr = 0xea
	build.VPTERNLOGD(operand.Imm(andThenOr), tags, high, key)
}

func (avx512) keepLeast(open operand.Mem, key, best reg.VecVirtual) {
	k := build.K()
	build.KMOVW(open, k)
	build.VPMINSD(key, best, k, best)
}

// avx2 has neither masks nor a population count, and needs two constants.
type avx2 struct {
	nibbleCounts operand.Mem // the number of bits in 0, 1, ..., 15
	laneShifts   operand.Mem // what moves bit k to the sign of lane k
}

func newAVX2() avx2 {
	var set avx2
	set.nibbleCounts = build.GLOBL("nibbleCounts", build.RODATA|build.NOPTR)
	for k := range 16 {
		build.DATA(k, operand.U8(bits.OnesCount(uint(k))))
	}
	set.laneShifts = build.GLOBL("laneShifts", build.RODATA|build.NOPTR)
	for k := range 8 {
		build.DATA(4*k, operand.U32(31-k))
	}
	return set
}

func (avx2) name() string                          { return "AVX2" }
func (avx2) bytes() int                            { return 32 }
func (avx2) vector() reg.VecVirtual                { return build.YMM() }
func (avx2) move(from, to operand.Op)              { build.VMOVDQU(from, to) }
func (avx2) or(a operand.Op, b reg.VecVirtual)     { build.VPOR(a, b, b) }
func (avx2) and(a operand.Op, b reg.VecVirtual)    { build.VPAND(a, b, b) }
func (avx2) andNot(a operand.Op, b reg.VecVirtual) { build.VPANDN(a, b, b) }

func (avx2) overlap(a operand.Op, b reg.VecVirtual, mask reg.GPVirtual) {
	empty := build.YMM()
	zero(empty)
	build.VPAND(a, b, b)
	build.VPCMPEQQ(empty, b, b)
	build.VMOVMSKPD(b, mask.As32())
	build.XORL(operand.Imm(0xf), mask.As32())
}

func (avx2) tag(tags operand.Mem, high, key reg.VecVirtual) {
	build.VPAND(high, key, key)
	build.VPOR(tags, key, key)
}

func (set avx2) keepLeast(open operand.Mem, key, best reg.VecVirtual) {
	mask := build.YMM()
	build.VPBROADCASTB(open, mask)
	build.VPSLLVD(set.laneShifts, mask, mask)
	build.VPMINSD(best, key, key)
	build.VBLENDVPS(mask, key, best, best)
}

// A nibbleCounter looks up each half of a byte in a table (Mula, Kurz and
// Lemire, "Faster population counts using AVX2 instructions", 2018). Its sums
// are pairs of 16-bit numbers until they are finished.
type nibbleCounter struct {
	table, lowNibbles, byteOnes, wordOnes reg.VecVirtual
}

func (set avx2) counter() counter {
	table := build.YMM()
	build.VBROADCASTI128(set.nibbleCounts, table)
	return nibbleCounter{table, constant(set, 0x0f0f0f0f), constant(set, 0x01010101), constant(set, 0x00010001)}
}

func (c nibbleCounter) add(live, columns operand.Mem, sums []reg.VecVirtual) {
	lows, highs := build.YMM(), build.YMM()
	build.VPBROADCASTD(live, lows)
	build.VPANDN(lows, c.lowNibbles, highs)
	build.VPAND(lows, c.lowNibbles, lows)
	for k, sum := range sums {
		low, high := build.YMM(), build.YMM()
		build.VPAND(columns.Offset(32*k), lows, low)
		build.VPAND(columns.Offset(32*k), highs, high)
		build.VPSRLD(operand.Imm(4), high, high)
		build.VPSHUFB(low, c.table, low)
		build.VPSHUFB(high, c.table, high)
		build.VPADDB(high, low, low)
		build.VPMADDUBSW(c.byteOnes, low, low)
		build.VPADDW(low, sum, sum)
	}
}

func (c nibbleCounter) finish(sum reg.VecVirtual) { build.VPMADDWD(c.wordOnes, sum, sum) }
