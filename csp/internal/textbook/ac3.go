package textbook

// ac3 is the algorithm of Mackworth, "Consistency in networks of relations"
// (1977). Every arc that may remove a value is in the queue, once; when the
// queue runs out, each value has support on each arc. It returns false if a
// domain becomes empty.
func (s *solver) ac3() bool {
	clear(s.queued)
	s.head, s.waiting = 0, 0
	s.enqueue(s.constant)
	for x := range s.Vars {
		s.enqueue(s.affected(x))
	}
	for s.waiting > 0 && !s.meter.Job.Stopped() {
		a := s.queue[s.head]
		s.head, s.waiting, s.queued[a] = s.wrap(s.head+1), s.waiting-1, false

		mark := len(s.Trail)
		if !s.revise(a) {
			return false
		}
		for _, change := range s.Trail[mark:] {
			s.enqueue(s.affected(int(change.Var)))
		}
	}
	return true
}

func (s *solver) enqueue(arcs []int32) {
	for _, a := range arcs {
		if !s.queued[a] {
			s.queue[s.wrap(s.head+s.waiting)], s.queued[a] = a, true
			s.waiting++
		}
	}
}

// wrap folds a position into the ring.
func (s *solver) wrap(position int) int {
	if position >= len(s.queue) {
		return position - len(s.queue)
	}
	return position
}

// affected returns the arcs that may remove a value now that x has shrunk; the
// slice lasts until the next call. A not-equal arc is among them only if x has
// one value left and the target still has it.
func (s *solver) affected(x int) []int32 {
	arcs, n := s.scratch, 0
	if value := s.Domains[x]; value&(value-1) == 0 {
		for _, p := range s.peers[x] {
			arcs[n] = p.arc // written before the test, which spares a branch
			if s.Domains[p.target]&value != 0 {
				n++
			}
		}
	}
	return append(arcs[:n], s.leaving[x]...)
}

// revise removes the values that have no support on an affected arc, and reports
// whether its constraint can still hold.
func (s *solver) revise(a int32) bool {
	arc := &s.arcs[a]
	mark := len(s.Trail)
	var ok bool
	if arc.filter != nil {
		ok = arc.filter.Filter(s.Store)
	} else {
		ok = s.RemoveSmall(int(arc.target), s.Domains[arc.source])
	}
	if len(s.Trail) > mark {
		s.revised(a, mark)
	}
	return ok
}
