package integer

// Raising bounds, and lowering them again on backtracking.

import "github.com/xsolve/xsolve/internal/cdcl"

// An event is a rise of the lower bound of x.
type event struct {
	x          Var
	previous   int32 // the event of x before this one
	lit        Lit
	parent     int32 // the event that an edge passed on to make this one
	depth      int32 // the number of its ancestors
	guard      Lit   // of that edge
	old, bound int
	need       int // as much of the bound as the conflict being analyzed depends on; old if none
}

const noEvent = -1

// A cause is the reason of a deduction, kept in a form that is cheap to write.
type cause struct {
	kind  causeKind
	a, b  int32
	time  int32 // the number of events before the deduction
	bound int   // the bound deduced, if it was one
}

type causeKind uint8

const (
	byFacts      causeKind = iota // premises[a:b]
	bySum                         // sum a bounds its term b, or refutes its guard if b is negative
	byEdge                        // edge b of variable a raises its head
	byBrokenEdge                  // that edge cannot hold
)

// A history holds all that has happened since the root, in stacks.
type history struct {
	events      []event
	causes      []cause
	premises    []Fact
	temporaries []Lit // a pool, of which the first inUse are on the trail
	inUse       int
	late        []lateLiteral
	marks       []mark // by decision level, from 1
}

// A mark holds the heights of the stacks at a decision.
type mark struct{ trail, events, causes, premises, temporaries, sums int }

// A lateLiteral is a threshold that was made after the event that implies it.
type lateLiteral struct {
	lit   Lit
	event int32
}

// The learner's Cause is an index into causes, or names the event that implies a threshold.
func causeAt(index int) cdcl.Cause    { return cdcl.Cause(2 * index) }
func causeOfEvent(e int32) cdcl.Cause { return cdcl.Cause(2*e + 1) }

// Decide opens a decision level for f, which must not be false. The trail must have been absorbed.
func (s *Store) Decide(f Fact) {
	if s.Level() == 0 {
		s.forgetRoot()
	}
	s.marks = append(s.marks, mark{len(s.Trail()), len(s.events), len(s.causes), len(s.premises), s.inUse, len(s.sums)})
	if s.Holds(f) {
		s.OpenLevel(True)
	} else {
		s.OpenLevel(s.lit(f))
	}
}

// forgetRoot drops the history of the root, which needs no explaining.
func (s *Store) forgetRoot() {
	for _, e := range s.events {
		s.variables[e.x].last = noEvent
	}
	s.truncated = s.truncated || s.relaxed < len(s.events)
	s.events, s.causes, s.premises, s.relaxed = s.events[:0], s.causes[:0], s.premises[:0], 0
}

// Deduce makes f hold because the premises do. It reports false if that is a conflict.
func (s *Store) Deduce(f Fact, premises ...Fact) bool {
	if s.Holds(f) {
		return true
	}
	c := cause{kind: byFacts, a: int32(len(s.premises))}
	s.premises = append(s.premises, premises...)
	if s.guard != True {
		s.premises = append(s.premises, Is(s.guard))
	}
	c.b = int32(len(s.premises))
	s.Steps += int64(len(premises))
	if s.Audit != nil {
		s.Audit(f, s.premises[c.a:])
	}
	if f.x == noVar {
		return s.imply(f.lit, c)
	}
	return s.raise(f.x, f.bound, c)
}

// Fail reports that the premises, which hold, cannot all do so. It returns false.
func (s *Store) Fail(premises ...Fact) bool { return s.Deduce(Is(False), premises...) }

// imply makes l true.
func (s *Store) imply(l Lit, c cause) bool {
	c.time = int32(len(s.events))
	switch {
	case s.IsFalse(l):
		s.conflict = s.explain(append(s.conflict[:0], l), &c, c.bound)
		return false
	case s.IsOpen(l):
		s.Imply(l, causeAt(len(s.causes)))
		s.causes = append(s.causes, c)
	}
	return true
}

// raise gives x a lower bound above the one it has.
func (s *Store) raise(x Var, bound int, c cause) bool {
	if high := -s.low[x.Neg()]; bound > high {
		c.time = int32(len(s.events))
		s.conflict = s.explain(s.cite(s.conflict[:0], x.Neg(), -high), &c, high+1)
		return false
	}
	c.bound = bound
	list, k := s.variables[x].thresholds, s.firstOpen(x)
	for k < len(list) && list[k].bound < bound {
		k++
	}
	if s.covers(x, k, bound) {
		c.bound = s.weakest(x, list[k])
		return s.imply(list[k].lit, c) && s.record(x, list[k].bound, list[k].lit)
	}
	if s.Level() == 0 {
		return s.record(x, bound, True)
	}
	l := s.temporary()
	return s.imply(l, c) && s.record(x, bound, l)
}

// temporary returns an unassigned literal to stand for the next event.
func (s *Store) temporary() Lit {
	if s.inUse == len(s.temporaries) {
		l := s.NewLit()
		s.Exclude(l)
		s.literals[l].temporary = true
		s.temporaries = append(s.temporaries, l)
	}
	l := s.temporaries[s.inUse]
	s.inUse++
	s.literals[l].event = int32(len(s.events))
	return l
}

// firstOpen returns the place of the first threshold above the lower bound of x.
func (s *Store) firstOpen(x Var) int {
	v, low := &s.variables[x], s.low[x]
	k := int(v.cursor)
	for k > 0 && v.thresholds[k-1].bound > low {
		k--
	}
	for k < len(v.thresholds) && v.thresholds[k].bound <= low {
		k++
	}
	v.cursor = int32(k)
	return k
}

// record raises the lower bound of x, for which l has turned true. It assigns the
// thresholds that are passed, and wakes whatever depends on the bound.
func (s *Store) record(x Var, bound int, l Lit) bool {
	v, old, e := &s.variables[x], s.low[x], int32(len(s.events))
	k := s.firstOpen(x)
	for ; k < len(v.thresholds) && v.thresholds[k].bound <= bound; k++ {
		if s.IsFalse(v.thresholds[k].lit) { // it has yet to be absorbed
			s.conflict = append(s.conflict[:0], v.thresholds[k].lit, l.Not())
			s.events = append(s.events, event{x: x, previous: v.last, lit: l, old: old, bound: old, need: bound})
			return false
		}
	}
	for _, t := range v.thresholds[v.cursor:k] {
		switch {
		case !s.IsOpen(t.lit):
		case s.literals[l].temporary:
			s.Imply(t.lit, causeOfEvent(e))
		default:
			s.ImplyBy(t.lit, l)
		}
	}
	s.events = append(s.events, event{x: x, previous: v.last, lit: l, parent: noEvent, old: old, bound: bound, need: old})
	s.low[x], v.last, v.cursor = bound, e, int32(k)
	if s.Level() == 0 {
		s.root[x] = bound
	}
	for _, share := range v.shares {
		sum := &s.sums[share.sum]
		if sum.slack -= share.coeff * (bound - old); sum.slack < sum.widest {
			s.wakeSum(share.sum)
		}
	}
	for _, p := range v.watchers {
		s.wake(p)
	}
	s.Steps += int64(4 + len(v.shares) + len(v.watchers))
	return true
}

// Backtracked implements cdcl.Theory.
func (s *Store) Backtracked() {
	m := s.marks[s.Level()]
	for i := len(s.events) - 1; i >= m.events; i-- {
		e := &s.events[i]
		v := &s.variables[e.x]
		s.low[e.x], v.last = e.old, e.previous
		for _, share := range v.shares {
			s.sums[share.sum].slack += share.coeff * (e.bound - e.old)
		}
	}
	s.clearAgenda()
	s.events, s.causes, s.premises, s.inUse = s.events[:m.events], s.causes[:m.causes], s.premises[:m.premises], m.temporaries
	s.sums, s.marks = s.sums[:m.sums], s.marks[:s.Level()]
	s.restoreLate()
	s.absorbed, s.relaxed = len(s.Trail()), len(s.events)
}

// restoreLate assigns the late literals again whose events still stand.
func (s *Store) restoreLate() {
	kept := len(s.late)
	for kept > 0 && s.IsOpen(s.late[kept-1].lit) {
		kept--
	}
	undone := s.late[kept:]
	s.late = s.late[:kept]
	for _, late := range undone {
		if int(late.event) < len(s.events) {
			s.implyLate(late.lit, late.event)
		}
	}
}

func (s *Store) implyLate(l Lit, e int32) {
	s.ImplyAt(l, causeOfEvent(e), s.LevelOf(s.events[e].lit))
	s.late = append(s.late, lateLiteral{l, e})
}
