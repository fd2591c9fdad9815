package integer

// Differences: x + length <= y while a guard is true. Each is an edge from x to
// y, and another from -y to -x, along which lower bounds are passed on.

type edge struct {
	to     Var
	guard  Lit
	length int
}

// Precede requires x <= y while the guard is true. They must be of different variables.
func (s *Store) Precede(guard Lit, x, y Int) {
	length := x.Offset - y.Offset
	for _, ends := range [][2]Var{{x.Var, y.Var}, {y.Var.Neg(), x.Var.Neg()}} {
		v := &s.variables[ends[0]]
		v.edges = append(v.edges, edge{ends[1], guard, length})
		k := int32(len(v.edges) - 1)
		s.react(guard, reaction{enableEdge, int32(ends[0]), k})
		if !s.relax(ends[0], k) {
			s.AddClause(nil)
		}
	}
	s.settle()
}

// relaxEdges passes on the new bounds, until there are too many events or the clauses have work to do.
func (s *Store) relaxEdges(limit int) bool {
	for causes := len(s.causes) - s.inUse; s.relaxed < len(s.events); {
		x, at := s.events[s.relaxed].x, int32(s.relaxed)
		s.relaxed++
		v := &s.variables[x]
		if v.last != at {
			continue
		}
		s.Steps += int64(len(v.edges))
		low := s.low[x]
		for k, e := range v.edges {
			if low+e.length > s.low[e.to] && !s.IsFalse(e.guard) && !s.relax(x, int32(k)) {
				return false
			}
		}
		if len(s.causes)-s.inUse > causes || len(s.events) > limit {
			break
		}
	}
	return true
}

// relax enforces edge k of x.
func (s *Store) relax(x Var, k int32) bool {
	e := &s.variables[x].edges[k]
	bound := s.low[x] + e.length
	if !s.IsTrue(e.guard) {
		return bound <= -s.low[e.to.Neg()] || s.imply(e.guard.Not(), cause{kind: byBrokenEdge, a: int32(x), b: k})
	}
	if bound <= s.low[e.to] {
		return true
	}
	if !s.raise(e.to, bound, cause{kind: byEdge, a: int32(x), b: k}) {
		return false
	}
	parent, raised := s.variables[x].last, &s.events[len(s.events)-1]
	if parent == noEvent || raised.bound != bound {
		return true
	}
	raised.parent, raised.guard, raised.depth = parent, e.guard, s.events[parent].depth+1
	return raised.depth < firstCycleCheck || raised.depth&(raised.depth-1) != 0 || s.acyclic(raised)
}

// firstCycleCheck is the length at which a chain of events is first searched for a cycle; then each time it doubles.
const firstCycleCheck = 16

// acyclic fails if an event descends from one of the same variable. The edges between them
// then form a cycle of positive length, whose bounds would creep until they met their limits.
func (s *Store) acyclic(last *event) bool {
	var guards []Fact
	for e := last; e.parent != noEvent; {
		guards = append(guards, Is(e.guard))
		if e = &s.events[e.parent]; e.x == last.x {
			return s.Fail(guards...)
		}
	}
	return true
}

func (s *Store) explainEdge(clause []Lit, c *cause, need int) ([]Lit, Fact) {
	x := Var(c.a)
	e := &s.variables[x].edges[c.b]
	if c.kind == byEdge {
		clause = s.citeFact(clause, Is(e.guard))
		return s.citeFact(clause, Fact{x: x, bound: need - e.length}), Fact{x: e.to, bound: need}
	}
	high := -s.lowAt(e.to.Neg(), c.time)
	clause = s.citeFact(clause, Fact{x: e.to.Neg(), bound: -high})
	return s.citeFact(clause, Fact{x: x, bound: high + 1 - e.length}), Is(e.guard.Not())
}

// allEdges is the propagator that enforces every edge.
type allEdges struct{}

func (allEdges) Propagate(s *Store) bool {
	for x := range s.variables {
		for k := range s.variables[x].edges {
			if !s.relax(Var(x), int32(k)) {
				return false
			}
		}
	}
	return true
}
