package textbook

import (
	"math"
	"math/bits"
)

// A choice is a level of the search: a variable, and the value it is trying.
// Values are tried in ascending order.
type choice struct {
	x      int
	bit    int  // none before the first value
	forced bool // x has no other value
	mark   int  // the trail's length before x had a value
	read   int  // how much of the trail holds no unassigned variable with one value
}

// backtrack searches depth first. The stack takes the place of recursion, and
// holds one choice for each assigned variable.
func (s *solver) backtrack() {
	for x := range s.Vars {
		s.unassigned.Add(x)
	}
	s.choose()
	for len(s.stack) > 0 && !s.meter.Job.Stopped() {
		c := &s.stack[len(s.stack)-1]
		if c.bit != none {
			s.Undo(c.mark)
			s.retracted(c)
		}
		if c.bit = s.next(c); c.bit == none {
			s.unassigned.Add(c.x)
			s.stack = s.stack[:len(s.stack)-1]
			continue
		}
		if !s.meter.Visit() {
			return
		}
		if !c.forced {
			s.Assign(c.x, c.bit)
		}
		s.tried(c)
		switch {
		case !s.forwardCheck(c.x):
		case len(s.stack) == len(s.Vars):
			s.meter.Job.Solved(s.Store)
		default:
			s.choose()
		}
	}
}

// next returns the bit of the next value to try, or none.
func (s *solver) next(c *choice) int {
	if c.forced && c.bit != none {
		return none
	}
	return s.Domain(c.x).After(c.bit)
}

// choose opens a level for an unassigned variable with the minimum of remaining
// values. Mostly that is one, and the trail shows which: it is read once, from
// where the level above left off.
func (s *solver) choose() {
	c := choice{x: none, bit: none, mark: len(s.Trail)}
	if len(s.stack) > 0 {
		c.read = s.stack[len(s.stack)-1].read
	}
	for ; c.x == none && c.read < len(s.Trail); c.read++ {
		if x := int(s.Trail[c.read].Var); s.Size(x) == 1 && s.unassigned.Has(x) {
			c.x, c.forced = x, true
		}
	}
	if c.x == none {
		c.x = s.fewest()
	}
	s.unassigned.Delete(c.x)
	s.stack = append(s.stack, c)
}

// fewest looks at all unassigned variables. A helper waits until it has one
// value, or is all that is left. Ties go to the variable with the most arcs to
// unassigned ones (the degree heuristic), and then to the first.
func (s *solver) fewest() int {
	best, fewest, most := none, math.MaxInt, 0
	for x := range s.unassigned.All {
		size := s.Size(x)
		if size == 1 {
			return x
		}
		if s.Vars[x].Helper {
			size += math.MaxInt / 2
		}
		if size > fewest {
			continue
		}
		if degree := s.degree(x); size < fewest || degree > most {
			best, fewest, most = x, size, degree
		}
	}
	return best
}

func (s *solver) degree(x int) int {
	n := 0
	for _, word := range s.peerWords[x] {
		n += bits.OnesCount64(s.unassigned[word.index] & word.bits)
	}
	for _, a := range s.leaving[x] {
		if s.open(a) {
			n++
		}
	}
	return n
}

// open reports whether an arc may lead to an unassigned variable.
func (s *solver) open(a int32) bool {
	target := int(s.arcs[a].target)
	return target == none || s.unassigned.Has(target)
}

// forwardCheck revises the unassigned neighbours of x against its new value,
// once each, and reports whether all have a value left. An assigned neighbour
// has been checked against x already.
func (s *solver) forwardCheck(x int) bool {
	for _, a := range s.affected(x) {
		if s.open(a) && !s.revise(a) {
			return false
		}
	}
	mark := len(s.Trail)
	ok := s.meter.Job.Improve(s.Store)
	if len(s.Trail) > mark {
		s.revised(none, mark)
	}
	return ok
}
