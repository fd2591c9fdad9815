package textbook

// A choice is a level of the search: a variable, and the value it is trying.
// Values are tried in ascending order.
type choice struct {
	x    int
	bit  int // none before the first value
	mark int // the trail's length before x had a value
}

// backtrack searches depth first. The stack takes the place of recursion, and
// holds one choice for each assigned variable.
func (s *solver) backtrack() {
	clear(s.assigned)
	s.choose()
	for len(s.stack) > 0 && !s.meter.Job.Stopped() {
		c := &s.stack[len(s.stack)-1]
		if c.bit != none {
			s.Undo(c.mark)
			s.retracted(c)
		}
		if c.bit = s.Domain(c.x).After(c.bit); c.bit == none {
			s.assigned[c.x] = false
			s.stack = s.stack[:len(s.stack)-1]
			continue
		}
		if !s.meter.Visit() {
			return
		}
		s.Assign(c.x, c.bit)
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

// choose opens a level for the first unassigned variable with the minimum of
// remaining values. A helper waits until it has one value, or is all that is left.
func (s *solver) choose() {
	const helperPenalty = 1 << 30
	best, fewest := none, 0
	for x, assigned := range s.assigned {
		if assigned {
			continue
		}
		size := s.Size(x)
		if size == 1 {
			best = x
			break
		}
		if s.Vars[x].Helper {
			size += helperPenalty
		}
		if best == none || size < fewest {
			best, fewest = x, size
		}
	}
	s.assigned[best] = true
	s.stack = append(s.stack, choice{x: best, bit: none, mark: len(s.Trail)})
}

// forwardCheck revises the unassigned neighbours of x against its new value,
// once each, and reports whether all have a value left.
func (s *solver) forwardCheck(x int) bool {
	for _, a := range s.leaving[x] {
		if target := s.arcs[a].target; target != none && s.assigned[target] {
			continue
		}
		if !s.revise(a) {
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
