package cdcl

// The learner's steps, for lazy clause generation (Ohrimenko, Stuckey and
// Codish, "Propagation via Lazy Clause Generation", 2009).

// A Theory assigns literals by reasoning of its own, and explains them when a
// conflict calls for it.
type Theory interface {
	// Explain appends to clause the false literals that forced l, all assigned
	// before it. While a learned clause is being minimized, it may append NoLit
	// to say that l is not to be dropped.
	Explain(clause []Lit, l Lit, cause Cause, minimizing bool) []Lit
	// Restate may put a learned clause in other literals. Its first literal, alone
	// of the current level, stays first; the others must be false.
	Restate(clause []Lit) []Lit
	// Backtracked reports that the trail has been cut back to a lower level.
	Backtracked()
}

// A Cause is the theory's note of why it assigned a literal. It is below MaxCause.
type Cause uint32

// MaxCause bounds a Cause.
const MaxCause = Cause(theoryFlag)

// A Learner holds clauses and a trail. Its theory drives the search.
type Learner struct {
	engine
	released []Lit // variables that NewVariable may use again
}

// Init readies a zero Learner. A nonzero seed shuffles its first decisions.
func (s *Learner) Init(theory Theory, seed uint64) {
	s.engine = newEngine(seed)
	s.theory = theory
}

// NewVariable returns the positive literal of an unused variable, which is tried false first.
func (s *Learner) NewVariable() Lit {
	l := Lit(2 * len(s.origins))
	if last := len(s.released) - 1; last >= 0 {
		l, s.released = s.released[last], s.released[:last]
		s.order.places[l.Variable()] = absent
		s.order.push(l.Variable())
	} else {
		s.Grow(len(s.origins) + 1)
	}
	s.Prefer(l.Not())
	return l
}

// NumVariables returns a bound on the indices of the variables.
func (s *Learner) NumVariables() int { return len(s.origins) }

// Exclude keeps Choose from ever returning l or its negation.
func (s *Learner) Exclude(l Lit) { s.order.exclude(l.Variable()) }

// Release gives up the variable of l, which must be unassigned and in no clause.
func (s *Learner) Release(l Lit) {
	s.Exclude(l)
	s.released = append(s.released, l&^1)
}

// InClause reports, for each variable, whether a clause holds it.
func (s *Learner) InClause() []bool {
	used := make([]bool, len(s.origins))
	for l, partners := range s.pairs {
		used[l/2] = used[l/2] || len(partners) > 0
	}
	for c := ref(0); int(c) < len(s.arena); c += headerSize + ref(s.arena[c+sizeField]) {
		for _, l := range s.literals(c) {
			used[l.Variable()] = true
		}
	}
	return used
}

// Prefer makes l the value of its variable to try next.
func (s *Learner) Prefer(l Lit) {
	s.saved[l.Variable()], s.target[l.Variable()] = yes-2*truth(l&1), unset
}

// Bump raises the activity of l's variable, as a conflict does.
func (s *Learner) Bump(l Lit) { s.order.bump(l.Variable()) }

// Activity returns how much l's variable has taken part in recent conflicts.
func (s *Learner) Activity(l Lit) float64 { return s.order.activity[l.Variable()] }

// AddClause adds a clause, which it may reorder, and propagates. No decision may stand.
func (s *Learner) AddClause(clause []Lit) { s.add(clause) }

// Refuted reports whether a conflict has arisen without a decision.
func (s *Learner) Refuted() bool { return s.refuted }

// IsOpen reports whether l is unassigned.
func (s *Learner) IsOpen(l Lit) bool { return s.values[l] == unset }

// Level returns the number of decision levels.
func (s *Learner) Level() int { return len(s.starts) }

// LevelOf returns the level at which l was assigned.
func (s *Learner) LevelOf(l Lit) int { return int(s.levelOf(l)) }

// Trail returns the true literals, in the order of their assignment.
func (s *Learner) Trail() []Lit { return s.trail }

// OpenLevel starts a decision level. Its decision is l, which must be unassigned or true.
func (s *Learner) OpenLevel(l Lit) { s.assume(l) }

// Imply assigns l for a cause that the theory can explain.
func (s *Learner) Imply(l Lit, cause Cause) { s.assign(l, theoryFlag|reason(cause)) }

// ImplyBy assigns l because one other literal is true.
func (s *Learner) ImplyBy(l, other Lit) { s.assign(l, binaryFlag|reason(other.Not())) }

// ImplyAt assigns l as of an earlier level. No clause may have held l since that
// level. Backtracking undoes it by its place on the trail, not by its level.
func (s *Learner) ImplyAt(l Lit, cause Cause, level int) {
	s.Imply(l, cause)
	s.origins[l.Variable()].level = int32(level)
}

// PropagateClauses assigns what the clauses force. It returns one that is false, or nil.
func (s *Learner) PropagateClauses() []Lit { return s.propagate() }

// Learn derives a clause from a false one of any level, backtracks, and assigns what it forces.
func (s *Learner) Learn(conflict []Lit) {
	var level int32
	for _, l := range conflict {
		level = max(level, s.levelOf(l))
	}
	s.backtrack(level)
	s.handle(conflict)
}

// Backtrack undoes every decision level above the given one.
func (s *Learner) Backtrack(level int) { s.backtrack(int32(level)) }

// Decisions returns the decisions that made the literals false, latest first.
// The next call reuses the slice.
func (s *Learner) Decisions(falsified ...Lit) []Lit {
	s.core = s.core[:0]
	s.findDecisions(falsified...)
	return s.core
}
