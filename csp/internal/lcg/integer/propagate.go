package integer

// The way to a fixpoint: clauses first, then edges, sums, and the other propagators by their cost.

// A Propagator deduces facts with Deduce and Fail, and reports false on a conflict.
// Once all its variables are fixed, it must fail unless its constraint holds.
type Propagator interface {
	Propagate(s *Store) bool
}

// A Priority says how soon a propagator runs.
type Priority uint8

// The priorities.
const (
	Cheap Priority = iota
	Costly
	// Redundant is for a propagator that the answer does not depend on. The less it deduces, the less often it runs.
	Redundant
	// Last is for one that should see the fixpoint of all others.
	Last
	numPriorities
)

// A Handle names a propagator of a store.
type Handle int32

type registration struct {
	Propagator
	guard        Lit
	priority     Priority
	queued       bool
	idle, paused int32 // its recent runs without a deduction, and the runs that it is yet to sit out
}

// A reaction is something to do when a literal turns true.
type reaction struct {
	kind reactionKind
	a, b int32
}

type reactionKind uint8

const (
	indicates  reactionKind = iota // variable a has two values, and takes the greater
	enableEdge                     // edge b of variable a
	wakeSum                        // sum a
	exclude                        // the others of group a
	wake                           // propagator a
)

type queue struct {
	items []int32
	head  int
}

func (q *queue) pop() (int32, bool) {
	if q.head == len(q.items) {
		q.items, q.head = q.items[:0], 0
		return 0, false
	}
	q.head++
	return q.items[q.head-1], true
}

// An agenda holds the propagation that is yet to be done.
type agenda struct {
	propagators []registration
	queues      [numPriorities]queue
	sumQueue    queue
	relaxed     int  // so many events have been passed along their edges
	guard       Lit  // of the propagator that is running
	truncated   bool // some propagation has been left undone
}

const (
	// A fixpoint is given up after so many events, and as many again for each variable.
	// Bounds that push each other in small steps could otherwise take for ever.
	maxEvents, maxEventsEach = 1 << 14, 16

	idleStep, maxIdle = 8, 512 // a redundant propagator sits out one run for each idleStep idle ones
)

// Add adds a propagator that runs only while the guard is true.
func (s *Store) Add(p Propagator, guard Lit, priority Priority) Handle {
	h := Handle(len(s.propagators))
	s.propagators = append(s.propagators, registration{Propagator: p, guard: guard, priority: priority})
	s.WatchLit(h, guard)
	s.wake(int32(h))
	return h
}

// WatchMin runs a propagator whenever the lower bound of one of the integers rises.
func (s *Store) WatchMin(h Handle, xs ...Int) {
	for _, x := range xs {
		if v := &s.variables[x.Var]; !s.Fixed(x) {
			v.watchers = append(v.watchers, int32(h))
		}
	}
}

// Watch runs a propagator whenever a bound of one of the integers moves.
func (s *Store) Watch(h Handle, xs ...Int) {
	for _, x := range xs {
		s.WatchMin(h, x, x.Neg())
	}
}

// WatchLit runs a propagator whenever l turns true.
func (s *Store) WatchLit(h Handle, l Lit) { s.react(l, reaction{kind: wake, a: int32(h)}) }

func (s *Store) react(l Lit, r reaction) {
	if s.IsOpen(l) {
		s.literals[l].reactions = append(s.literals[l].reactions, r)
	}
}

// AtMostOne lets no two of the literals be true. They must be unassigned and distinct. It keeps the slice.
func (s *Store) AtMostOne(literals []Lit) {
	for _, l := range literals {
		s.react(l, reaction{kind: exclude, a: int32(len(s.groups))})
	}
	s.groups = append(s.groups, literals)
}

// Wake makes a propagator run in the next Propagate.
func (s *Store) Wake(h Handle) { s.wake(int32(h)) }

func (s *Store) wake(p int32) {
	if r := &s.propagators[p]; !r.queued && s.IsTrue(r.guard) {
		r.queued = true
		s.queues[r.priority].items = append(s.queues[r.priority].items, p)
	}
}

func (s *Store) clearAgenda() {
	for i, ok := s.sumQueue.pop(); ok; i, ok = s.sumQueue.pop() {
		s.sums[i].queued = false
	}
	for p, ok := s.nextPropagator(); ok; p, ok = s.nextPropagator() {
		s.propagators[p].queued = false
	}
}

func (s *Store) nextPropagator() (int32, bool) {
	for priority := range s.queues {
		if p, ok := s.queues[priority].pop(); ok {
			return p, true
		}
	}
	return 0, false
}

// Propagate deduces what it can, and returns a false clause if it meets a conflict.
// Where bounds creep, it runs a propagator of the Last priority, which may see where they are
// heading. Then it gives up, and returns a fact that takes half of the way at once.
func (s *Store) Propagate() (conflict []Lit, leap Fact, creeping bool) {
	if s.Level() == 0 && s.relaxed == len(s.events) {
		s.forgetRoot()
	}
	limit := len(s.events) + maxEvents + maxEventsEach*len(s.low)
	for hastened := false; ; {
		if conflict := s.PropagateClauses(); conflict != nil {
			return conflict, leap, false
		}
		ok := true
		if s.absorbed < len(s.Trail()) {
			ok = s.absorb()
		} else if x := s.lastOpen(limit); x != noVar {
			if hastened {
				s.truncated = true
				return nil, Fact{x: x, bound: s.low[x] + (s.width(x)+1)/2}, true
			}
			hastened = true
			if p, due := s.queues[Last].pop(); due {
				ok = s.run(&s.propagators[p])
			}
		} else if s.relaxed < len(s.events) {
			ok = s.relaxEdges(limit)
		} else if i, due := s.sumQueue.pop(); due {
			s.sums[i].queued = false
			ok = s.propagateSum(i)
		} else if p, due := s.nextPropagator(); due {
			ok = s.run(&s.propagators[p])
		} else {
			return nil, leap, false
		}
		if !ok {
			return append(s.conflict, False), leap, false
		}
	}
}

// lastOpen returns the variable of the last event, if there are too many and it is not fixed.
func (s *Store) lastOpen(limit int) Var {
	if last := len(s.events) - 1; last >= limit && s.width(s.events[last].x) > 0 {
		return s.events[last].x
	}
	return noVar
}

func (s *Store) run(r *registration) bool {
	r.queued = false
	if r.paused > 0 && s.Level() > 0 {
		r.paused--
		return true
	}
	before := len(s.Trail())
	s.guard = r.guard
	ok := r.Propagate(s)
	s.guard = True
	s.Steps += 4
	if r.priority == Redundant {
		if r.idle = min(r.idle+1, maxIdle); !ok || len(s.Trail()) > before {
			r.idle /= 2
		}
		r.paused = r.idle / idleStep
	}
	return ok
}

// absorb acts on the literals that have turned true.
func (s *Store) absorb() bool {
	trail := s.Trail()
	s.Propagations += int64(len(trail) - s.absorbed)
	for _, l := range trail[s.absorbed:] {
		s.absorbed++
		meaning := &s.literals[l]
		if meaning.x != noVar && meaning.bound > s.low[meaning.x] && !s.record(meaning.x, meaning.bound, l) {
			return false
		}
		for _, r := range meaning.reactions {
			if !s.perform(l, r) {
				return false
			}
		}
	}
	return true
}

func (s *Store) perform(l Lit, r reaction) bool {
	switch r.kind {
	case indicates:
		x := Var(r.a)
		bound := s.variables[x].thresholds[0].bound
		return bound <= s.low[x] || s.record(x, bound, l)
	case enableEdge:
		return s.relax(Var(r.a), r.b)
	case wakeSum:
		s.wakeSum(r.a)
	case wake:
		s.wake(r.a)
	case exclude:
		s.Steps += int64(len(s.groups[r.a]))
		for _, other := range s.groups[r.a] {
			if s.IsOpen(other) {
				s.ImplyBy(other.Not(), l)
			} else if other != l && s.IsTrue(other) {
				s.conflict = append(s.conflict[:0], l.Not(), other.Not())
				return false
			}
		}
	}
	return true
}

// Recheck schedules every constraint if propagation has ever been given up, and reports whether it did so.
// An assignment is a solution only once Propagate has passed it after that.
func (s *Store) Recheck() bool {
	if !s.truncated {
		return false
	}
	for i := range s.sums {
		s.wakeSum(int32(i))
	}
	for p := range s.propagators {
		s.wake(int32(p))
	}
	return true
}
