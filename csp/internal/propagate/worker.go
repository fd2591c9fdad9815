package propagate

// The search. It branches two ways, on x = v and then x ≠ v, so the stack holds
// just the first branches on the current path: each is a decision whose second
// branch is still to come.

import (
	"math/rand/v2"

	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/csp/internal/search"
)

// A worker is the state of one goroutine's search. Workers are pooled.
type worker struct {
	*Program
	filter.Store
	job   *search.Job
	team  *team // nil when alone
	meter search.Meter
	rng   *rand.Rand // nil unless the order of values is random

	dirty  []uint64 // a bit for each propagator that has to run
	events []event
	round  uint64

	stack []decision
	brancher

	last  propagator
	wiped int32
	few   int

	scratch struct {
		vars                 [network.WordBits]int32
		domains, kept, trial [network.WordBits]uint64
		extremes             []extremes
		terms                [8]term
		walk                 walk
	}
}

type decision struct {
	x, bit int32
	mark   int // the trail's length before the decision
	open   int // the number of open variables before it
}

func (p *Program) hire(job *search.Job, seed uint64) *worker {
	w, ok := p.workers.Get().(*worker)
	if !ok {
		w = &worker{
			Program: p, Store: *filter.NewStore(p.net),
			dirty: make([]uint64, (len(p.propagators)+63)/64), events: make([]event, len(p.vars)),
		}
	}
	w.job, w.meter, w.rng = job, search.Meter{Job: job}, nil
	if seed != 0 {
		w.rng = rand.New(rand.NewPCG(seed, 0))
	}
	w.few = 3
	w.forget()
	return w
}

func (w *worker) dismiss() {
	w.meter.Flush()
	w.job, w.team, w.meter = nil, nil, search.Meter{}
	w.workers.Put(w)
}

// load makes domains the root of the search, and reports whether they may hold
// a solution.
func (w *worker) load(domains network.Domains) bool {
	w.stack, w.open = w.stack[:0], len(w.order)
	return !w.impossible && w.Reset(domains) && w.start()
}

// search reports every solution below the root, unless the job is stopped.
func (w *worker) search() {
	for consistent := true; !w.job.Stopped(); {
		if !consistent {
			if len(w.stack) == 0 {
				return
			}
			consistent = w.refute()
			continue
		}
		x, bit, found := w.choose()
		if !found {
			w.solved()
			consistent = false
			continue
		}
		if w.team != nil {
			w.share()
		}
		consistent = w.meter.Visit() && w.decide(x, bit)
	}
}

// decide takes the first branch of a new decision.
func (w *worker) decide(x, bit int) bool {
	mark := len(w.Trail)
	w.stack = append(w.stack, decision{x: int32(x), bit: int32(bit), mark: mark, open: w.open})
	w.Assign(x, bit)
	return w.settle(x, bit, mark, true)
}

// refute takes the second branch of the latest decision.
func (w *worker) refute() bool {
	d := w.stack[len(w.stack)-1]
	w.stack, w.open = w.stack[:len(w.stack)-1], d.open
	w.Undo(d.mark)
	w.Remove(int(d.x), int(d.bit))
	return w.settle(int(d.x), int(d.bit), d.mark, false)
}

// settle propagates a branch on x, and learns from it if it fails.
func (w *worker) settle(x, bit, mark int, first bool) bool {
	w.last, w.wiped = nil, -1
	if w.fixpoint(mark) {
		return true
	}
	w.blame(x, bit, mark, first)
	return false
}

func (w *worker) solved() {
	if w.team != nil && w.job.Found != nil {
		w.team.solutions <- w.Values()
	} else {
		w.job.Solved(&w.Store)
	}
}
