package main

import (
	"slices"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// An isa holds all that differs between the instruction sets.
type isa interface {
	suffix() string
	parameters() string
	// lanes returns the address of the first lane to work on.
	lanes() reg.Register
	register() reg.VecVirtual
	optimize([]instruction) []instruction
	move(from, to operand.Op)
	// bitwise returns the emitter of a bitwise operation.
	bitwise(operation) func(y, x, result operand.Op)
	// zeroLanes sets one bit of mask for each lane in which x is 0.
	zeroLanes(x, mask reg.Register)
}

type avx512 struct{}

func (avx512) suffix() string                          { return "AVX512" }
func (avx512) parameters() string                      { return "b *uint32" }
func (avx512) lanes() reg.Register                     { return pointer("b") }
func (avx512) register() reg.VecVirtual                { return build.ZMM() }
func (avx512) optimize(in []instruction) []instruction { return fuse(in) }
func (avx512) move(from, to operand.Op)                { build.VMOVDQU32(from, to) }

func (avx512) bitwise(op operation) func(y, x, result operand.Op) {
	emit := map[operation]func(...operand.Op){opAnd: build.VPANDD, opAndNot: build.VPANDND, opOr: build.VPORD, opXor: build.VPXORD}[op]
	return func(y, x, result operand.Op) { emit(y, x, result) }
}

func (avx512) zeroLanes(x, mask reg.Register) {
	k := build.K()
	build.VPTESTNMD(x, x, k)
	build.KMOVW(k, mask)
}

type avx2 struct{}

func (avx2) suffix() string                          { return "AVX2" }
func (avx2) parameters() string                      { return "b *uint32, first int" }
func (avx2) register() reg.VecVirtual                { return build.YMM() }
func (avx2) optimize(in []instruction) []instruction { return in }
func (avx2) move(from, to operand.Op)                { build.VMOVDQU(from, to) }

func (avx2) lanes() reg.Register {
	base, first := pointer("b"), build.Load(build.Param("first"), build.GP64())
	build.LEAQ(operand.Mem{Base: base, Index: first, Scale: 4}, base)
	return base
}

func (avx2) bitwise(op operation) func(y, x, result operand.Op) {
	return map[operation]func(y, x, result operand.Op){opAnd: build.VPAND, opAndNot: build.VPANDN, opOr: build.VPOR, opXor: build.VPXOR}[op]
}

func (avx2) zeroLanes(x, mask reg.Register) {
	zero := build.YMM()
	build.VPXOR(x, x, zero)
	build.VPCMPEQD(x, zero, zero)
	build.VMOVMSKPS(zero, mask)
}

func pointer(parameter string) reg.Register {
	return build.Load(build.Param(parameter), build.GP64())
}

// An emitter writes a program in one instruction set. It gives each word a
// virtual register, and leaves their allocation to avo.
type emitter struct {
	isa
	name      string
	block     reg.Register
	registers map[*word]reg.VecVirtual
	lastUser  map[*word]*word
	constants []uint32
}

// function writes the program that record records as an assembly function.
func function(set isa, name, results string, record func(*program)) {
	p := new(program)
	record(p)
	list := set.optimize(p.instructions())

	name += set.suffix()
	build.TEXT(name, attr.NOSPLIT, "func("+set.parameters()+") "+results)
	e := emitter{isa: set, name: name, block: set.lanes(), registers: map[*word]reg.VecVirtual{}, lastUser: map[*word]*word{}}
	for _, in := range list {
		for _, x := range in.operands {
			e.lastUser[x] = in.word
		}
	}
	for _, in := range list {
		e.emit(in)
	}
	build.VZEROUPPER()
	build.RET()

	build.GLOBL(name+"Constants", attr.RODATA|attr.NOPTR)
	for i, c := range e.constants {
		build.DATA(4*i, operand.U32(c))
	}
}

func (e *emitter) emit(in instruction) {
	if len(in.operands) == 3 || in.isBitwise() && !slices.Equal(in.operands, in.inputs) {
		e.ternary(in)
		return
	}
	var x, y reg.VecVirtual
	if n := len(in.operands); n > 0 {
		x, y = e.registers[in.operands[0]], e.registers[in.operands[n-1]]
	}
	result := e.register()
	e.registers[in.word] = result

	switch in.op {
	case opComment:
		build.Comment(in.text)
	case opConstant:
		build.VPBROADCASTD(e.constant(uint32(in.number)), result)
	case opLoad:
		e.move(e.slot(in.number), result)
	case opStore:
		e.move(x, e.slot(in.number))
	case opReport:
		mask := build.GP32()
		e.zeroLanes(x, mask)
		build.Store(mask, build.Return(in.text))
	case opShift:
		if in.number > 0 {
			build.VPSLLD(operand.U8(in.number), x, result)
		} else {
			build.VPSRLD(operand.U8(-in.number), x, result)
		}
	case opPlus:
		build.VPADDD(y, x, result)
	case opMinus:
		build.VPSUBD(y, x, result)
	case opTimes:
		build.VPMULLD(y, x, result)
	case opMin:
		build.VPMINUD(y, x, result)
	case opSign:
		build.VPSRAD(operand.U8(31), x, result)
	case opAnd, opAndNot, opOr, opXor:
		e.bitwise(in.op)(x, y, result) // VPANDN negates its second operand
	}
}

// ternary emits a fused instruction. VPTERNLOGD overwrites an operand, so it
// takes one that nothing later needs, or else a copy.
func (e *emitter) ternary(in instruction) {
	operands := slices.Clone(in.operands)
	for len(operands) < 3 {
		operands = append(operands, operands[0])
	}
	var result reg.VecVirtual
	if i := slices.IndexFunc(operands, func(x *word) bool { return e.lastUser[x] == in.word }); i >= 0 {
		operands[0], operands[i] = operands[i], operands[0]
		result = e.registers[operands[0]]
	} else {
		result = e.register()
		e.move(e.registers[operands[0]], result)
	}
	build.VPTERNLOGD(operand.U8(in.truthTable(operands)), e.registers[operands[2]], e.registers[operands[1]], result)
	e.registers[in.word] = result
}

func (e *emitter) slot(n int) operand.Mem {
	return operand.Mem{Base: e.block, Disp: vectorBytes * n}
}

// constant returns the place of c in the function's table, adding it if new.
func (e *emitter) constant(c uint32) operand.Mem {
	if !slices.Contains(e.constants, c) {
		e.constants = append(e.constants, c)
	}
	table := operand.NewStaticSymbol(e.name + "Constants")
	return operand.NewDataAddr(table, 4*slices.Index(e.constants, c))
}
