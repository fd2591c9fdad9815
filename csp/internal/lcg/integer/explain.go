package integer

// Turning causes into clauses.
//
// An explanation cites each bound by the first event that reached it, and notes
// how much of that event it needs. The learner works back along the trail, so
// by the time it asks about a temporary literal, all that is needed of it is
// known, and only so much is explained. Those left in the learned clause are
// replaced by thresholds for just what is needed.

import "github.com/xsolve/xsolve/internal/cdcl"

type explainer struct {
	conflict   []Lit
	needed     []int32 // the events whose need has been raised
	minimizing bool
	strongest  []int32 // by Var: its place in the clause being restated, plus one
	terms      []citedTerm
	audited    []Fact
}

// Explain implements cdcl.Theory.
func (s *Store) Explain(clause []Lit, l Lit, why cdcl.Cause, minimizing bool) []Lit {
	s.minimizing = minimizing
	if why&1 != 0 {
		clause = s.cite(clause, s.literals[l].x, 1-s.literals[l.Not()].bound)
	} else {
		c := &s.causes[why/2]
		need := c.bound
		if s.literals[l].temporary {
			if e := &s.events[c.time]; e.need > e.old {
				need = e.need
			}
		}
		clause = s.explain(clause, c, need)
	}
	s.minimizing = false
	return clause
}

// explain appends the false literals behind a deduction. If that was a bound, they need imply only so much of it.
func (s *Store) explain(clause []Lit, c *cause, need int) []Lit {
	s.audited = s.audited[:0]
	var conclusion Fact
	switch c.kind {
	case byFacts:
		for _, f := range s.premises[c.a:c.b] {
			clause = s.citeFact(clause, f)
		}
		return clause
	case bySum:
		clause, conclusion = s.explainSum(clause, c, need)
	default:
		clause, conclusion = s.explainEdge(clause, c, need)
	}
	if s.Audit != nil {
		s.Audit(conclusion, s.audited)
	}
	return clause
}

func (s *Store) citeFact(clause []Lit, f Fact) []Lit {
	if s.Audit != nil {
		if s.audited = append(s.audited, f); !s.Holds(f) {
			panic("integer: an explanation cites what does not hold")
		}
	}
	if f.x == noVar {
		return append(clause, f.lit.Not())
	}
	return s.cite(clause, f.x, f.bound)
}

// cite appends the negation of a true literal that implies x >= bound.
func (s *Store) cite(clause []Lit, x Var, bound int) []Lit {
	if bound <= s.root[x] {
		return clause
	}
	s.Steps += 2
	at := s.variables[x].last
	for s.events[at].old >= bound {
		at = s.events[at].previous
	}
	switch e := &s.events[at]; {
	case !s.literals[e.lit].temporary:
		if bound < e.bound {
			return append(clause, s.variables[x].thresholds[s.search(x, bound)].lit.Not())
		}
	case bound <= e.need:
	case !s.minimizing:
		e.need, s.needed = bound, append(s.needed, at)
	case e.need > e.old: // the clause has this event, but too little of it
		return append(clause, cdcl.NoLit)
	}
	return append(clause, s.events[at].lit.Not())
}

// lowAt returns the lower bound that x had when there were so many events.
func (s *Store) lowAt(x Var, time int32) int {
	low := s.low[x]
	for at := s.variables[x].last; at >= time; at = s.events[at].previous {
		low = s.events[at].old
	}
	return low
}

// Restate implements cdcl.Theory. Of several bounds on one variable, it keeps the strongest.
func (s *Store) Restate(clause []Lit) []Lit {
	s.strongest = append(s.strongest, make([]int32, len(s.low)-len(s.strongest))...)
	kept := clause[:0]
	for _, l := range clause {
		x, bound := s.cited(l)
		if x == noVar {
			kept = append(kept, l)
		} else if place := s.strongest[x] - 1; place < 0 {
			kept = append(kept, l)
			s.strongest[x] = int32(len(kept))
		} else if _, other := s.cited(kept[place]); bound > other && place == 0 {
			kept = append(kept, l)
		} else if bound > other {
			kept[place] = l
		}
	}
	for k, l := range kept {
		x, bound := s.cited(l)
		if x != noVar {
			s.strongest[x] = 0
		}
		if !s.literals[l.Not()].temporary {
			continue
		}
		permanent := s.lit(Fact{x: x, bound: bound})
		if k > 0 && s.IsOpen(permanent) {
			s.implyLate(permanent, s.literals[l.Not()].event)
		}
		s.Bump(permanent)
		kept[k] = permanent.Not()
	}
	s.forgetNeeds()
	return kept
}

// cited returns the bound whose negation is a literal of a learned clause.
func (s *Store) cited(l Lit) (Var, int) {
	meaning := &s.literals[l.Not()]
	if meaning.temporary {
		return s.events[meaning.event].x, s.events[meaning.event].need
	}
	return meaning.x, meaning.bound
}

func (s *Store) forgetNeeds() {
	for _, at := range s.needed {
		s.events[at].need = s.events[at].old
	}
	s.needed = s.needed[:0]
}

// Blame returns the levels of the decisions that make f hold, latest first.
func (s *Store) Blame(f Fact) []int {
	var levels []int
	for _, l := range s.Decisions(s.citeFact(nil, f)...) {
		levels = append(levels, s.LevelOf(l))
	}
	s.forgetNeeds()
	return levels
}
