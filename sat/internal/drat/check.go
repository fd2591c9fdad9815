// Package drat checks refutations in the DRAT format (Wetzler, Heule and Hunt,
// "DRAT-trim"). It shares no code with the solver whose proofs it checks.
//
// A proof adds and deletes clauses. An added clause must be a reverse unit
// propagation (RUP): assuming it false leads to a conflict by unit propagation.
// Failing that, it must be a resolution asymmetric tautology (RAT): all its
// resolvents on its first literal are RUP. Either keeps a formula satisfiable,
// so if unit propagation refutes the result, the formula had no model.
//
// Every step is checked, in order. A literal that unit propagation has forced
// stays forced when its reason is deleted, as if it had been added as a unit.
package drat

import "slices"

// A literal is twice the checker's own number for a variable, plus one if negated.
type literal int32

// A clause is watched by its first two literals. It has none once it is deleted.
type clause struct{ literals []literal }

// A watcher need not be visited while its guard, a literal of its clause, holds.
type watcher struct {
	*clause
	guard literal
}

// A Checker holds the clauses of a formula as a proof changes them.
type Checker struct {
	numbers  map[int32]literal    // by variable of the input: its positive literal
	clauses  map[uint64][]*clause // by fingerprint
	watchers [][]watcher          // by literal
	holds    []bool               // by literal
	trail    []literal            // the literals that hold; between steps, the forced ones
	refuted  bool
}

// NewChecker returns a checker without clauses.
func NewChecker() *Checker {
	return &Checker{numbers: map[int32]literal{}, clauses: map[uint64][]*clause{}}
}

// Refuted reports whether unit propagation refutes the clauses, which ends a proof.
func (c *Checker) Refuted() bool { return c.refuted }

// Assert adds a clause of the formula.
func (c *Checker) Assert(input []int32) { c.insert(c.translate(input)) }

// Derive adds a clause of the proof, or reports false if it is neither RUP nor RAT.
func (c *Checker) Derive(input []int32) bool {
	lemma := c.translate(input)
	if !c.refuted && !c.follows(lemma, input) {
		return false
	}
	c.insert(lemma)
	return true
}

// Delete removes one copy of a clause, if there is any.
func (c *Checker) Delete(input []int32) {
	doomed := c.translate(input)
	key := fingerprint(doomed)
	for i, candidate := range c.clauses[key] {
		if slices.Equal(slices.Sorted(slices.Values(candidate.literals)), doomed) {
			candidate.literals = nil
			if c.clauses[key] = slices.Delete(c.clauses[key], i, i+1); len(c.clauses[key]) == 0 {
				delete(c.clauses, key)
			}
			return
		}
	}
}

// translate returns a clause in the checker's numbers, sorted and without repeats.
func (c *Checker) translate(input []int32) []literal {
	literals := make([]literal, len(input))
	for i, x := range input {
		literals[i] = c.number(x)
	}
	slices.Sort(literals)
	return slices.Compact(literals)
}

func (c *Checker) number(x int32) literal {
	l, ok := c.numbers[max(x, -x)]
	if !ok {
		l = literal(len(c.holds))
		c.numbers[max(x, -x)] = l
		c.holds, c.watchers = append(c.holds, false, false), append(c.watchers, nil, nil)
	}
	if x < 0 {
		return l ^ 1
	}
	return l
}

// fingerprint hashes a sorted clause (FNV-1a, a literal at a time).
func fingerprint(literals []literal) uint64 {
	hash := uint64(14695981039346656037)
	for _, l := range literals {
		hash = (hash ^ uint64(l)) * 1099511628211
	}
	return hash
}

func (c *Checker) isFalse(l literal) bool { return c.holds[l^1] }

func (c *Checker) insert(literals []literal) {
	if c.refuted {
		return
	}
	added, key := &clause{literals}, fingerprint(literals)
	c.clauses[key] = append(c.clauses[key], added)
	open := 0 // the literals that are not false move to the front
	for i, l := range literals {
		if !c.isFalse(l) {
			literals[open], literals[i] = l, literals[open]
			open++
		}
	}
	switch open {
	case 0:
		c.refuted = true
	case 1:
		c.refuted = c.conflicts(literals[0])
	default:
		c.watchers[literals[0]] = append(c.watchers[literals[0]], watcher{added, literals[1]})
		c.watchers[literals[1]] = append(c.watchers[literals[1]], watcher{added, literals[0]})
	}
}

// follows reports whether a lemma is RUP, or RAT on the first literal of its input.
func (c *Checker) follows(lemma []literal, input []int32) bool {
	const none = -1
	forced := len(c.trail)
	defer c.retract(forced)
	if c.denialConflicts(lemma, none) {
		return true
	}
	if len(input) == 0 {
		return false
	}
	opposite := c.number(input[0]) ^ 1
	if slices.Contains(c.trail[:forced], opposite) {
		return false // the resolvent with that unit is the lemma itself
	}
	denied := len(c.trail)
	for _, bucket := range c.clauses {
		for _, partner := range bucket {
			if !slices.Contains(partner.literals, opposite) {
				continue
			}
			if !c.denialConflicts(slices.Clone(partner.literals), opposite) { // propagation reorders the original
				return false
			}
			c.retract(denied)
		}
	}
	return true
}

// denialConflicts assumes all the literals but one false, and reports whether that conflicts.
func (c *Checker) denialConflicts(literals []literal, except literal) bool {
	start := len(c.trail)
	for _, l := range literals {
		if l != except && !c.assume(l^1) {
			return true
		}
	}
	return !c.propagate(start)
}

// conflicts assumes a literal, and reports whether that conflicts.
func (c *Checker) conflicts(l literal) bool {
	start := len(c.trail)
	return !c.assume(l) || !c.propagate(start)
}

// assume makes a literal hold, or reports false if it cannot.
func (c *Checker) assume(l literal) bool {
	if c.isFalse(l) {
		return false
	}
	if !c.holds[l] {
		c.holds[l] = true
		c.trail = append(c.trail, l)
	}
	return true
}

func (c *Checker) retract(length int) {
	for _, l := range c.trail[length:] {
		c.holds[l] = false
	}
	c.trail = c.trail[:length]
}

// propagate follows up the trail from a given place, and reports false on a conflict.
func (c *Checker) propagate(next int) bool {
	for consistent := true; next < len(c.trail); next++ {
		lost := c.trail[next] ^ 1
		kept := c.watchers[lost][:0]
		for _, w := range c.watchers[lost] {
			if consistent && !c.holds[w.guard] {
				if w.literals == nil || c.rewatch(w.clause, lost) {
					continue
				}
				w.guard = w.literals[0]
				consistent = c.assume(w.guard)
			}
			kept = append(kept, w)
		}
		if c.watchers[lost] = kept; !consistent {
			return false
		}
	}
	return true
}

// rewatch moves a clause's watch off a false literal, if it needs to and can.
// Either way the clause's other watched literal comes first.
func (c *Checker) rewatch(watched *clause, lost literal) bool {
	literals := watched.literals
	if literals[0] == lost {
		literals[0], literals[1] = literals[1], lost
	}
	if c.holds[literals[0]] {
		return false
	}
	for i := 2; i < len(literals); i++ {
		if l := literals[i]; !c.isFalse(l) {
			literals[1], literals[i] = l, lost
			c.watchers[l] = append(c.watchers[l], watcher{watched, literals[0]})
			return true
		}
	}
	return false
}
