package propagate

// Propagation to a fixed point. The trail doubles as the queue of events: the
// changes from head on have yet to be passed to houses, peers and links, and to
// mark the propagators that watch their variable as dirty. Those take turns,
// and run only when no event or trigger waits.

import (
	"math"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/filter"
)

// start makes the worker's domains consistent from scratch.
func (w *worker) start() bool {
	for i := range w.propagators {
		w.dirty[i/64] |= 1 << (i % 64)
	}
	for x := range w.Vars {
		w.Trail = append(w.Trail, filter.Change{Var: int32(x), Word: int32(x)})
	}
	w.recall()
	for slot, h := range w.slots {
		if h.values>>(slot-h.base)&1 != 0 {
			w.triggered = append(w.triggered, int32(slot))
		}
	}
	return w.fixpoint(0)
}

// fixpoint propagates the changes on the trail from head on, and reports
// whether there may be a solution. It returns false too if the job is stopped.
func (w *worker) fixpoint(head int) bool {
	w.head, w.emptied, w.active = head, -1, w.active[:0]
	for ok := true; ok && w.drain(math.MaxInt); {
		if len(w.triggered) > 0 {
			ok = w.deduce()
		} else if i := w.nextDirty(); i >= 0 {
			ok = w.run(i)
		} else if ok = w.job.Improve(&w.Store) && w.avoidAll(); ok && w.head == len(w.Trail) {
			return true
		}
	}
	clear(w.dirty)
	w.triggered = w.triggered[:0]
	return false
}

// run runs propagator i. If its result is final, its own changes do not wake it.
func (w *worker) run(i int) bool {
	result := w.propagators[i].propagate(w)
	if !result.ok || len(w.Trail) > w.head {
		w.active = append(w.active, w.propagators[i])
	}
	if !result.ok || w.job.Stopped() || !w.drain(len(w.Trail)) {
		return false
	}
	if result.final {
		w.dirty[i/64] &^= 1 << (i % 64)
	}
	return true
}

// nextDirty takes the next propagator that has to run, going round them all, or
// returns -1.
func (w *worker) nextDirty() int {
	word, from := w.turn/64, w.turn%64
	for n := len(w.dirty); n >= 0 && len(w.dirty) > 0; n-- {
		if waiting := w.dirty[word] >> from << from; waiting != 0 {
			w.dirty[word] &^= waiting & -waiting
			w.turn = word*64 + lowest(waiting)
			return w.turn
		}
		if word, from = word+1, 0; word == len(w.dirty) {
			word = 0
		}
	}
	return -1
}

// drain passes on the changes up to end, or until there are no more.
func (w *worker) drain(end int) bool {
	domains, head := w.Domains, w.head
	for ; head < min(end, len(w.Trail)); head++ {
		x, lost := w.Trail[head].Var, w.Trail[head].Lost
		v, domain := &w.vars[x], domains[x]
		if domain == 0 && w.Size(int(x)) == 0 {
			w.emptied = x
			return false
		}
		for _, watch := range v.watches {
			w.dirty[watch.word] |= watch.mask
		}
		if len(v.memberships) > 0 {
			w.removePosition(v.memberships, lost)
		}
		if single(domain) {
			w.place(v.memberships, domain)
			if len(v.peers) > 0 {
				w.removeFrom(v.peers, domain)
			}
			if v.unlike != nil && !w.separate(int(x)) {
				return false
			}
		}
		for i := range v.links {
			w.keep(v.links[i].target, v.links[i].support(domain))
		}
	}
	w.head = head
	return true
}

// keep leaves a small variable only the given values. If none are left, drain
// finds out.
func (w *worker) keep(x int32, values uint64) {
	if old := w.Domains[x]; old&^values != 0 {
		w.Trail = append(w.Trail, filter.Change{Var: x, Word: x, Lost: old &^ values})
		w.Domains[x] = old & values
	}
}

// keepEach narrows small variables to the given domains.
func (w *worker) keepEach(vars []int32, kept []uint64) {
	domains, n := w.Domains, len(w.Trail)
	trail := slices.Grow(w.Trail, len(vars))[:n+len(vars)]
	for i, x := range vars {
		lost := domains[x] &^ kept[i]
		trail[n] = filter.Change{Var: x, Word: x, Lost: lost}
		domains[x] ^= lost
		if lost != 0 {
			n++
		}
	}
	w.Trail = trail[:n]
}

// removeFrom takes values from small variables. Which of them change cannot be
// predicted, so it writes a change for each and keeps it without a branch.
func (w *worker) removeFrom(vars []int32, values uint64) {
	domains, n := w.Domains, len(w.Trail)
	trail := slices.Grow(w.Trail, len(vars))[:n+len(vars)]
	for _, y := range vars {
		old := domains[y]
		trail[n] = filter.Change{Var: y, Word: y, Lost: old & values}
		domains[y] = old &^ values
		if old&values != 0 {
			n++
		}
	}
	w.Trail = trail[:n]
}

// separate takes the value of x, if it is fixed, from the variables that share
// with it an all-different that is not all small.
func (w *worker) separate(x int) bool {
	if w.Size(x) > 1 {
		return true
	}
	value := w.Min(x)
	for _, group := range w.vars[x].unlike {
		for _, y := range group {
			if y != x && !w.RemoveValue(y, value) {
				return false
			}
		}
	}
	return true
}
