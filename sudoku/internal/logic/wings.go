package logic

import "fmt"

// wings finds a pivot with the candidates xy, or for size 3 xyz, that sees two
// pincers with xz and yz. One of the three cells is z.
func (s *Solver) wings(size int) {
	var pincers []int
	for pivot, digits := range s.candidates {
		if count(digits) != size {
			continue
		}
		pincers = pincers[:0]
		for _, peer := range s.peers[pivot] {
			if other := s.candidates[peer]; count(other) == 2 && count(other|digits) == 3 {
				pincers = append(pincers, peer)
			}
		}
		for k, a := range pincers {
			for _, b := range pincers[:k] {
				if s.wing(pivot, b, a) {
					return
				}
			}
		}
	}
}

func (s *Solver) wing(pivot, a, b int) (enough bool) {
	digits, shared := s.candidates[pivot], s.candidates[a]&s.candidates[b]
	if count(shared) != 1 || digits&^shared != s.candidates[a]^s.candidates[b] {
		return false
	}
	z := lowest(shared)
	step := Step{Technique: "XY-wing", Rating: 42, Cells: []int{pivot, a, b}}
	ends := []Candidate{{a, z}, {b, z}}
	if has(digits, z) {
		step.Technique, step.Rating, ends = "XYZ-wing", 44, append(ends, Candidate{pivot, z})
	}
	step.Removed = s.excludedByAll(ends...)
	step.reason = func() string {
		return fmt.Sprintf("whether %s is %s, one of %s is %s", s.names[pivot], s.digitList(digits, "or"), s.cellList(cellsOf(ends)), s.Symbol(z))
	}
	return s.offer(step)
}
