package textbook

import "math"

// A choice is a level of the search: a variable, and the value it is trying.
// Values are tried in ascending order.
type choice struct {
	x      int
	bit    int  // none before the first value
	forced bool // x has no other value
	mark   int  // the trail's length before x had a value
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

// choose opens a level for an unassigned variable with the minimum of
// remaining values. A helper waits until it has one value, or is all that is left.
func (s *solver) choose() {
	best := s.forced()
	forced := best != none
	if !forced {
		best = s.fewest()
	}
	s.unassigned.Delete(best)
	s.stack = append(s.stack, choice{x: best, bit: none, forced: forced, mark: len(s.Trail)})
}

// forced returns the first unassigned variable with one value. Mostly there is one.
func (s *solver) forced() int {
	for x := range s.unassigned.All {
		if s.Size(x) == 1 {
			return x
		}
	}
	return none
}

// fewest breaks ties by the degree heuristic: the most arcs to other unassigned
// variables, and then the lowest number.
func (s *solver) fewest() int {
	fewest := math.MaxInt
	for x := range s.unassigned.All {
		fewest = min(fewest, s.remaining(x))
	}
	best, most := none, -1
	for x := range s.unassigned.All {
		if s.remaining(x) == fewest {
			if degree := s.degree(x); degree > most {
				best, most = x, degree
			}
		}
	}
	return best
}

func (s *solver) remaining(x int) int {
	if s.Vars[x].Helper {
		return s.Size(x) + math.MaxInt/2
	}
	return s.Size(x)
}

func (s *solver) degree(x int) int {
	n := 0
	for _, p := range s.peers[x] {
		if s.unassigned.Has(int(p.target)) {
			n++
		}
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
