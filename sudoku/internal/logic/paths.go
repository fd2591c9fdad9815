package logic

import (
	"encoding/binary"
	"slices"
)

// This file asks questions about the paths of a diagram that use only candidates.
// Trials ask the same ones again and again, so the answers are kept.

// maxAnswers bounds the answers that are kept.
const maxAnswers = 1 << 18

// A tracer holds those answers, and scratch space.
type tracer struct {
	answers           map[string][]uint64
	question          []byte
	forward, backward []uint64 // by node
	supported         []uint64 // by position
}

// recall returns the answer to a question about a clue's candidates. If it is new, it calls work.
func (s *Solver) recall(f *fillings, a, b uint64, work func() []uint64) []uint64 {
	q := binary.AppendUvarint(s.question[:0], uint64(f.number))
	q = binary.AppendUvarint(binary.AppendUvarint(q, a), b)
	for _, cell := range f.cells {
		q = binary.AppendUvarint(q, s.candidates[cell])
	}
	s.question = q
	s.spend(recallWork)
	answer, ok := s.answers[string(q)]
	if !ok {
		if s.answers == nil || len(s.answers) == maxAnswers {
			s.answers = map[string][]uint64{}
		}
		answer = work()
		s.answers[string(q)] = answer
	}
	return answer
}

// supports is trace, with the answers kept for a diagram that is not small.
func (s *Solver) supports(f *fillings, positions, needed uint64) []uint64 {
	const small = 24 // nodes
	if f.diagram.nodes <= small {
		return s.trace(f, positions, needed)
	}
	return s.recall(f, positions, needed, func() []uint64 { return slices.Clone(s.trace(f, positions, needed)) })
}

// reached marks a node in the sets of digits that the passes over a diagram keep.
const reached = 1 << 63

// trace returns, for each cell of a clue, the candidates that lie on a path. For each
// of the needed digits, some such path must have it at one of the positions.
// Until the next call the result is valid, and s.forward and s.backward tell the nodes on paths.
func (s *Solver) trace(f *fillings, positions, needed uint64) []uint64 {
	d, cells := f.diagram, f.cells
	s.spend(d.edges)
	s.supported = zeroed(s.supported, len(cells))
	s.forward, s.backward = zeroed(s.forward, d.nodes), zeroed(s.backward, d.nodes)
	forward, backward := s.forward, s.backward // by node: the needed digits that a path to it, or from it, can have
	counted := func(i int) uint64 { return needed & -(positions >> i & 1) }
	forward[root], backward[sink] = reached, reached
	for i, layer := range d.layers {
		open, counts := s.candidates[cells[i]], counted(i)
		for _, e := range layer {
			if bit := open & (1 << (e.digit & 63)); bit != 0 && forward[e.from] != 0 {
				forward[e.to] |= forward[e.from] | bit&counts
			}
		}
	}
	for i, layer := range slices.Backward(d.layers) {
		open, counts, supported := s.candidates[cells[i]], counted(i), uint64(0)
		for _, e := range layer {
			if bit := open & (1 << (e.digit & 63)); bit != 0 && backward[e.to] != 0 && forward[e.from] != 0 {
				after := backward[e.to] | bit&counts
				if backward[e.from] |= after; needed&^(forward[e.from]|after) == 0 {
					supported |= bit
				}
			}
		}
		s.supported[i] = supported
	}
	return s.supported
}

// trimmed returns a clue's diagram without the edges that are on no path.
func (s *Solver) trimmed(f *fillings) *diagram {
	d, cells := f.diagram, f.cells
	s.trace(f, 0, 0)
	t := &diagram{layers: make([][]edge, len(cells)), nodes: sink + 1}
	number := make([]int32, d.nodes)
	number[sink] = sink
	for i, layer := range d.layers {
		for _, e := range layer {
			if has(s.candidates[cells[i]], int(e.digit)) && s.forward[e.from] != 0 && s.backward[e.to] != 0 {
				if number[e.to] == 0 {
					number[e.to] = int32(t.nodes)
					t.nodes++
				}
				t.layers[i] = append(t.layers[i], edge{number[e.from], number[e.to], e.digit})
			}
		}
		t.edges += len(t.layers[i])
	}
	return t
}

// certain returns, for each overlap of a clue that other cells see, the digits that every path has there.
func (s *Solver) certain(f *fillings) []uint64 {
	return s.recall(f, 0, reached, func() []uint64 {
		return mapped(f.around.seen, func(o overlap) uint64 {
			s.spend(f.diagram.edges / 2)
			s.forward = zeroed(s.forward, f.diagram.nodes)
			avoided := s.forward // by node: the digits that some path to it does without
			avoided[root] = ^uint64(0)
			for i, layer := range f.diagram.layers {
				open, counted := s.candidates[f.cells[i]], -(o.positions >> i & 1)
				for _, e := range layer {
					if bit := open & (1 << (e.digit & 63)); bit != 0 {
						avoided[e.to] |= avoided[e.from] &^ (bit & counted)
					}
				}
			}
			return s.digits &^ avoided[sink]
		})
	})
}

// combinations returns the sets of digits that the paths of candidates have in the
// unfilled cells, or nil if there are more than so many.
func (s *Solver) combinations(f *fillings, most int) []uint64 {
	d, cells := f.diagram, f.cells
	s.trace(f, 0, 0)
	sets := make([][]uint64, d.nodes)
	sets[root] = []uint64{0}
	for i, layer := range d.layers {
		for _, e := range layer {
			if !has(s.candidates[cells[i]], int(e.digit)) || s.backward[e.to] == 0 {
				continue
			}
			for _, set := range sets[e.from] {
				if !s.filled[cells[i]] {
					set |= 1 << e.digit
				}
				if !slices.Contains(sets[e.to], set) {
					sets[e.to] = append(sets[e.to], set)
				}
			}
			if len(sets[e.to]) > most {
				return nil
			}
		}
	}
	return sets[sink]
}
