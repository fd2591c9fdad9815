package textbook

// ac3 is the algorithm of Mackworth, "Consistency in networks of relations"
// (1977). Every arc that may remove a value is in the queue, once; when the
// queue runs out, each value has support on each arc. It returns false if a
// domain becomes empty.
func (s *solver) ac3() bool {
	for a := range s.arcs {
		s.queue[a], s.queued[a] = int32(a), true
	}
	head, waiting := 0, len(s.arcs)
	for waiting > 0 && !s.meter.Job.Stopped() {
		a := s.queue[head]
		head, waiting = s.wrap(head+1), waiting-1
		s.queued[a] = false

		mark := len(s.Trail)
		if !s.revise(a) {
			return false
		}
		for _, change := range s.Trail[mark:] {
			for _, next := range s.leaving[change.Var] {
				if !s.queued[next] {
					s.queue[s.wrap(head+waiting)], s.queued[next] = next, true
					waiting++
				}
			}
		}
	}
	return true
}

// wrap folds a position into the ring.
func (s *solver) wrap(position int) int {
	if position >= len(s.queue) {
		return position - len(s.queue)
	}
	return position
}

// revise removes the values that have no support on arc a, and reports whether
// its constraint can still hold.
func (s *solver) revise(a int32) bool {
	arc := &s.arcs[a]
	mark, ok := len(s.Trail), true
	switch {
	case arc.filter != nil:
		ok = arc.filter.Filter(s.Store)
	case s.Size(int(arc.source)) == 1:
		// With two values left, the source could differ from anything.
		ok = s.RemoveValue(int(arc.target), s.Min(int(arc.source)))
	}
	if len(s.Trail) > mark {
		s.revised(a, mark)
	}
	return ok
}
