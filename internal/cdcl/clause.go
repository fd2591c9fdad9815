package cdcl

// The clause store. A binary clause lives only in the two lists of pairs. A
// longer one lies in the arena,
//
//	| size | glue and flags | resume | literal 0 | literal 1 | ... |
//
// and is watched by its first two literals. While it is the reason of an
// assignment, the assigned literal comes first. Glue is the number of decision
// levels that a learned clause spanned at its best, and 0 for a given clause.
// Resume is where the last search for a new watch ended (Gent, "Optimal
// Implementation of Watched Literals").

import (
	"cmp"
	"slices"
)

// A ref is the place of a clause in the arena.
type ref uint32

const (
	sizeField = iota
	glueField
	resumeField
	headerSize
)

const (
	usedFlag Lit = 1 << 31 // took part in a conflict since the last reduction
	deadFlag Lit = 1 << 30
	glueMask     = deadFlag - 1

	keptGlue   = 2 // clauses up to this glue stay for good
	middleGlue = 6 // clauses up to this glue stay while they are used
)

// A watch skips the visit to its clause while the blocker, another of its literals, is true.
type watch struct {
	blocker Lit
	clause  ref
}

// A reason is the long clause that forced a literal, the other literal of the
// binary clause that did, the theory's cause, or decided.
type reason uint32

const (
	binaryFlag reason = 1 << 31
	theoryFlag reason = 1 << 30
	decided           = ^reason(0)
)

func (r reason) isClause() bool { return r < theoryFlag }

func (e *engine) literals(c ref) []Lit {
	return e.arena[c+headerSize:][:e.arena[c+sizeField]]
}

func (e *engine) glue(c ref) Lit { return e.arena[c+glueField] & glueMask }

// attach stores a clause of two or more literals, and returns it as the reason of its first.
func (e *engine) attach(clause []Lit, glue Lit) reason {
	if len(clause) == 2 {
		a, b := clause[0], clause[1]
		e.pairs[a], e.pairs[b] = append(e.pairs[a], b), append(e.pairs[b], a)
		return binaryFlag | reason(b)
	}
	c := ref(len(e.arena))
	e.arena = append(append(e.arena, Lit(len(clause)), glue|usedFlag, 2), clause...)
	e.watch(c)
	return reason(c)
}

func (e *engine) watch(c ref) {
	clause := e.literals(c)
	a, b := clause[0], clause[1]
	e.watches[a] = append(e.watches[a], watch{b, c})
	e.watches[b] = append(e.watches[b], watch{a, c})
	if e.glue(c) > 0 {
		e.learned = append(e.learned, c)
	}
}

// reduce forgets the less promising half of the learned clauses. No decision may stand.
func (e *engine) reduce() {
	idle := e.learned[:0] // collect rebuilds the list
	for _, c := range e.learned {
		used := e.arena[c+glueField]&usedFlag != 0
		e.arena[c+glueField] &^= usedFlag
		if glue := e.glue(c); glue > middleGlue || glue > keptGlue && !used {
			idle = append(idle, c)
			if used {
				e.arena[c+glueField] |= usedFlag
			}
		}
	}
	slices.SortFunc(idle, func(a, b ref) int { // the worst first
		return cmp.Or(
			cmp.Compare(e.arena[a+glueField]&usedFlag, e.arena[b+glueField]&usedFlag),
			cmp.Compare(e.glue(b), e.glue(a)),
			cmp.Compare(e.arena[b+sizeField], e.arena[a+sizeField]))
	})
	for i, c := range idle {
		e.arena[c+glueField] &^= usedFlag
		if i < len(idle)/2 {
			e.arena[c+glueField] |= deadFlag
		}
	}
	e.collect()
}

// collect squeezes dead and satisfied clauses and false literals out of the
// arena, and watches what is left afresh. No decision may stand.
func (e *engine) collect() {
	for _, l := range e.trail[e.schedule.collected:] {
		e.proof.add([]Lit{l}) // its reason is about to go
	}
	e.schedule.collected = len(e.trail)
	for l := range e.watches {
		e.watches[l] = e.watches[l][:0]
	}
	old := e.arena
	e.arena, e.learned = e.arena[:0], e.learned[:0]
	var kept []Lit
	for len(old) > 0 {
		flags, clause := old[glueField], old[headerSize:][:old[sizeField]]
		old = old[headerSize+len(clause):]
		if flags&deadFlag != 0 || slices.ContainsFunc(clause, e.IsTrue) {
			e.proof.remove(clause)
			continue
		}
		kept = slices.DeleteFunc(append(kept[:0], clause...), e.IsFalse)
		if len(kept) < len(clause) {
			e.proof.add(kept)
			e.proof.remove(clause)
		}
		if c := e.attach(kept, flags&glueMask); c&binaryFlag == 0 {
			e.arena[c+glueField] = flags
		}
	}
}

// IsTrue reports whether l is assigned true.
func (e *engine) IsTrue(l Lit) bool { return e.values[l] == yes }

// IsFalse reports whether l is assigned false.
func (e *engine) IsFalse(l Lit) bool { return e.values[l] == no }
