package propagate

// Propagation to a fixed point. The trail doubles as the queue of events: the
// changes from head on have yet to be passed to peers and links, and to mark
// the propagators that watch their variable as dirty. Those run only when no
// event waits, the cheapest first.

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/filter"
)

// An event records the domain for which a variable's change was last passed on.
type event struct{ round, domain uint64 }

// start makes the worker's domains consistent from scratch.
func (w *worker) start() bool {
	for i := range w.propagators {
		w.dirty[i/64] |= 1 << (i % 64)
	}
	for x := range w.Vars {
		w.Trail = append(w.Trail, filter.Change{Var: int32(x), Word: int32(x), Old: w.Domains[x]})
	}
	return w.fixpoint(0)
}

// fixpoint propagates the changes on the trail from head on, and reports
// whether there may be a solution. It returns false too if the job is stopped.
func (w *worker) fixpoint(head int) bool {
	w.round++
	for {
		if !w.drain(head) {
			break
		}
		head = len(w.Trail)
		if p := w.nextDirty(); p != nil {
			w.last = p
			if !p.propagate(w) || w.job.Stopped() {
				break
			}
			continue
		}
		if !w.job.Improve(&w.Store) {
			break
		}
		if head == len(w.Trail) {
			return true
		}
	}
	clear(w.dirty)
	return false
}

func (w *worker) nextDirty() propagator {
	for i, word := range w.dirty {
		if word != 0 {
			w.dirty[i] = word & (word - 1)
			return w.propagators[i*64+lowest(word)]
		}
	}
	return nil
}

// drain passes on the changes from head on, and those that they cause.
func (w *worker) drain(head int) bool {
	domains := w.Domains
	for ; head < len(w.Trail); head++ {
		x := w.Trail[head].Var
		v, domain := &w.vars[x], domains[x]
		if domain == 0 && w.Size(int(x)) == 0 {
			w.wiped = x
			return false
		}
		if w.events[x] == (event{w.round, domain}) && domain != 0 {
			continue
		}
		w.events[x] = event{w.round, domain}
		for _, watch := range v.watches {
			w.dirty[watch.word] |= watch.mask
		}
		if single(domain) {
			w.removeFrom(v.peers, domain)
			if v.unlike != nil && !w.separate(int(x)) {
				return false
			}
		}
		for i := range v.links {
			w.keep(v.links[i].target, v.links[i].support(domain))
		}
	}
	return true
}

// keep leaves a small variable only the given values. If none are left, drain
// finds out.
func (w *worker) keep(x int32, values uint64) {
	if old := w.Domains[x]; old&^values != 0 {
		w.Trail = append(w.Trail, filter.Change{Var: x, Word: x, Old: old})
		w.Domains[x] = old & values
	}
}

// removeFrom takes values from small variables. Which of them change cannot be
// predicted, so it writes a change for each and keeps it without a branch.
func (w *worker) removeFrom(vars []int32, values uint64) {
	domains, n := w.Domains, len(w.Trail)
	trail := slices.Grow(w.Trail, len(vars))[:n+len(vars)]
	for _, y := range vars {
		old := domains[y]
		trail[n] = filter.Change{Var: y, Word: y, Old: old}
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
