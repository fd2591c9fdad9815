package propagate

// Restarts. The decisions nearest the root matter most, and are made when the
// weights know least. So the search starts over now and then, at growing
// intervals. The path that it leaves becomes a nogood, which keeps it out of
// what it has searched: no work is repeated, and no solution found twice
// (Lecoutre and others, "Nogood recording from restarts", 2007).

import "slices"

// firstRestart is the number of failures before the first restart. It doubles.
const firstRestart = 1000

// A nogood is a path from the root. Wherever all the first branches before a
// refuted step hold, that step holds too.
type nogood []step

func (w *worker) restart() bool {
	// The list may be shared with other workers, so it is never extended in place.
	w.nogoods = append(slices.Clip(w.nogoods), slices.Clone(w.path[w.stack[0].step:]))
	w.failures, w.patience = 0, 2*w.patience
	_, mark := w.retreat(0)
	return w.fixpoint(mark)
}

func (w *worker) avoidAll() bool {
	for _, path := range w.nogoods {
		if !w.avoid(path) {
			return false
		}
	}
	return true
}

// avoid applies a nogood, and reports whether there may be a solution.
func (w *worker) avoid(path nogood) bool {
	var pending *step // the one first branch so far that may or may not hold
	for i := range path {
		s := &path[i]
		x, bit := int(s.x), int(s.bit)
		has := w.Domain(x).Has(bit)
		switch {
		case !has && !s.refuted:
			return true
		case !has:
		case s.refuted && pending == nil:
			if !w.Remove(x, bit) {
				return false
			}
		case w.Size(x) == 1:
			if s.refuted {
				return w.Remove(int(pending.x), int(pending.bit))
			}
		case !s.refuted && pending != nil:
			return true
		case !s.refuted:
			pending = s
		}
	}
	return true
}
