package propagate

// A worker's memory, for houses and diagrams, follows from the domains. It
// changes too often for a trail, so it is copied at each decision. Only the
// latest copies are kept, in a ring indexed by the decision's place in the path;
// without one, the memory is worked out afresh.

const mostSnapshots = 64

type snapshot struct {
	step   int
	memory []uint64
}

func (p *Program) memoryWords() int { return len(p.slots) + wordsPerLayer*p.layers }

// snapshotsWithin returns the length of the ring, a power of two.
func (p *Program) snapshotsWithin(s Settings) int {
	n := mostSnapshots
	for s.Memory > 0 && n > 1 && int64(n*8*p.memoryWords()) > s.Memory/int64(max(s.Threads, 1)) {
		n /= 2
	}
	return n
}

func (w *worker) save(step int) {
	s := &w.snapshots[step&(len(w.snapshots)-1)]
	s.step, s.memory = step, append(s.memory[:0], w.memory...)
}

// restore returns the memory to the given step, where the domains are already.
func (w *worker) restore(step int) {
	if s := &w.snapshots[step&(len(w.snapshots)-1)]; s.step == step {
		w.memory, s.memory = s.memory, w.memory
	} else {
		w.recall()
	}
}

// recall works out the memory from the domains.
func (w *worker) recall() {
	clear(w.memory)
	for _, h := range w.houses {
		for i, x := range h.vars {
			for d := w.Domains[x]; d != 0; d &= d - 1 {
				w.memory[h.base+lowest(d)] |= 1 << i
			}
		}
	}
}
