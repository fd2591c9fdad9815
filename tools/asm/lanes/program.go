package main

import "slices"

// A program is a straight line of operations on words, each of which stands for
// a vector with one 32-bit word a lane.
type program struct {
	steps     []*word
	constants map[uint32]*word // those that this stage has in registers
}

type operation int

const (
	opComment operation = iota
	opConstant
	opLoad
	opStore
	opReport
	opShift
	opPlus
	opMinus
	opTimes
	opMin
	opSign
	opAnd
	opAndNot
	opOr
	opXor
)

// A word is one step of a program, and the value that it computes.
type word struct {
	*program
	op     operation
	inputs []*word
	number int    // a constant, a slot or a distance
	text   string // a comment, or the name of a result
}

func (p *program) add(w word) *word {
	w.program = p
	p.steps = append(p.steps, &w)
	return &w
}

// stage begins a part of the program, and frees the last one's constants.
func (p *program) stage(comment string) {
	p.constants = map[uint32]*word{}
	p.add(word{op: opComment, text: comment})
}

func (p *program) constant(c uint32) *word {
	if p.constants[c] == nil {
		p.constants[c] = p.add(word{op: opConstant, number: int(c)})
	}
	return p.constants[c]
}

func (p *program) load(s slot) *word { return p.add(word{op: opLoad, number: int(s)}) }

func (p *program) store(s slot, x *word) {
	p.add(word{op: opStore, inputs: []*word{x}, number: int(s)})
}

// reportZero returns to Go the lanes in which x is 0, one bit each.
func (p *program) reportZero(result string, x *word) {
	p.add(word{op: opReport, inputs: []*word{x}, text: result})
}

func (x *word) with(op operation, y *word) *word {
	return x.add(word{op: op, inputs: []*word{x, y}})
}

func (x *word) and(y *word) *word    { return x.with(opAnd, y) }
func (x *word) andNot(y *word) *word { return x.with(opAndNot, y) }
func (x *word) or(y *word) *word     { return x.with(opOr, y) }
func (x *word) xor(y *word) *word    { return x.with(opXor, y) }
func (x *word) plus(y *word) *word   { return x.with(opPlus, y) }
func (x *word) minus(y *word) *word  { return x.with(opMinus, y) }
func (x *word) times(y *word) *word  { return x.with(opTimes, y) }
func (x *word) min(y *word) *word    { return x.with(opMin, y) }

// nonzero returns all ones in the lanes where x, a set of cells, is not empty.
func (x *word) nonzero() *word {
	return x.add(word{op: opSign, inputs: []*word{x.constant(0).minus(x)}})
}

// shift moves x up by n bits, or down if n is negative.
func (x *word) shift(n int) *word {
	switch n {
	case 0:
		return x
	case 1:
		return x.plus(x) // more execution units add than shift
	}
	return x.add(word{op: opShift, inputs: []*word{x}, number: n})
}

func (x *word) isBitwise() bool { return x.op >= opAnd }

// An instruction computes a word from operands. They are its inputs, unless
// fusing has absorbed some.
type instruction struct {
	*word
	operands []*word
}

// instructions returns the steps that lead to a store or a report.
func (p *program) instructions() []instruction {
	needed := map[*word]bool{}
	var list []instruction
	for _, w := range slices.Backward(p.steps) {
		if needed[w] || w.op == opStore || w.op == opReport || w.op == opComment {
			list = append(list, instruction{w, w.inputs})
			for _, x := range w.inputs {
				needed[x] = true
			}
		}
	}
	slices.Reverse(list)
	return list
}

// fuse merges bitwise instructions into their only user, as long as that leaves
// it with three operands at most: AVX-512 computes any such function in one step.
func fuse(list []instruction) []instruction {
	users := map[*word]int{}
	operandsOf := map[*word][]*word{}
	absorbed := map[*word]bool{}
	for _, in := range list {
		for _, x := range in.inputs {
			users[x]++
		}
	}
	for i := range list {
		in := &list[i]
		for _, x := range in.inputs {
			if !in.isBitwise() || !x.isBitwise() || users[x] > 1 {
				continue
			}
			merged := slices.Clone(operandsOf[x])
			for _, y := range in.operands {
				if y != x && !slices.Contains(merged, y) {
					merged = append(merged, y)
				}
			}
			if len(merged) <= 3 {
				in.operands, absorbed[x] = merged, true
			}
		}
		operandsOf[in.word] = in.operands
	}
	return slices.DeleteFunc(list, func(in instruction) bool { return absorbed[in.word] })
}

// truthTable returns x as a function of three operands, in the form that
// VPTERNLOGD takes.
func (x *word) truthTable(operands []*word) uint8 {
	if i := slices.Index(operands, x); i >= 0 {
		return [...]uint8{0xF0, 0xCC, 0xAA}[i]
	}
	a, b := x.inputs[0].truthTable(operands), x.inputs[1].truthTable(operands)
	switch x.op {
	case opAnd:
		return a & b
	case opAndNot:
		return a &^ b
	case opOr:
		return a | b
	default:
		return a ^ b
	}
}
