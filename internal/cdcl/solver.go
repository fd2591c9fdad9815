// Package cdcl is an incremental SAT solver by conflict-driven clause learning.
//
// Its shape is MiniSat's (Eén and Sörensson, "An Extensible SAT-solver"): two
// watched literals, first-UIP learning, activity-ordered decisions, solving
// under assumptions. Learned clauses are ranked by glue as in Glucose, and the
// search alternates between a focused and a stable mode as in CaDiCaL.
//
// A [Solver] runs that search on clauses alone. A [Learner] offers its steps one
// by one to a theory, which deduces more and explains it on demand. Each serves
// one goroutine; any number of them may run side by side.
package cdcl

import (
	"math/rand/v2"
	"slices"
)

// A Lit is twice its variable's index, plus one if it is negated.
type Lit uint32

// NoLit is no literal.
const NoLit = ^Lit(0)

// Not returns the negation of l.
func (l Lit) Not() Lit { return l ^ 1 }

// Variable returns the index of the variable of l, from 0.
func (l Lit) Variable() int { return int(l >> 1) }

// fromDIMACS converts a literal of the form v or -v, with v from 1.
func fromDIMACS(x int32) Lit {
	if x < 0 {
		return Lit(-x-1)<<1 | 1
	}
	return Lit(x-1) << 1
}

func (l Lit) dimacs() int32 {
	if l&1 != 0 {
		return -int32(l>>1) - 1
	}
	return int32(l>>1) + 1
}

// A truth is the value of a literal.
type truth int8

const (
	no    truth = -1
	unset truth = 0
	yes   truth = 1
)

// An origin says when and why a variable was assigned.
type origin struct {
	level  int32
	reason reason
}

// A Solver holds clauses, and all that it has learned from them. Its methods
// take literals as in DIMACS, of any type L that is an int32.
//
// Between calls no decision stands, and the trail is fully propagated.
type Solver[L ~int32] struct {
	engine
	scratch []Lit
}

// An engine is the state of the search.
type engine struct {
	// Conflicts counts the conflicts of all calls so far.
	Conflicts int64
	// Visits counts the watches that propagation has looked at.
	Visits int64

	arena   []Lit     // clauses of three or more literals; see clause.go
	learned []ref     // the learned ones among them
	watches [][]watch // by literal: long clauses to visit when it turns false
	pairs   [][]Lit   // by literal: its partners in binary clauses

	values  []truth  // by literal
	origins []origin // by variable
	trail   []Lit    // the true literals, in the order of assignment
	starts  []int    // starts[d] is where decision level d+1 begins on the trail
	head    int      // trail[:head] has been propagated
	refuted bool     // the clauses alone are contradictory

	order    order
	saved    []truth // by variable: its last value
	target   []truth // by variable: its value in the longest trail without conflict
	schedule schedule
	analysis analysis
	proof    *proof
	theory   Theory // nil in a Solver

	model []bool
	core  []Lit
}

// New returns a solver without clauses. A nonzero seed shuffles its first decisions.
func New[L ~int32](seed uint64) *Solver[L] {
	return &Solver[L]{engine: newEngine(seed)}
}

func newEngine(seed uint64) engine {
	e := engine{order: order{increment: 1}, schedule: newSchedule()}
	if seed != 0 {
		e.order.noise = rand.New(rand.NewPCG(seed, 0))
	}
	return e
}

// Grow makes sure that variables 1 to n exist.
func (e *engine) Grow(n int) {
	more := n - len(e.origins)
	if more <= 0 {
		return
	}
	e.watches = extend(e.watches, 2*more)
	e.pairs = extend(e.pairs, 2*more)
	e.values = extend(e.values, 2*more)
	e.origins = extend(e.origins, more)
	e.saved = extend(e.saved, more)
	e.target = extend(e.target, more)
	e.analysis.marks = extend(e.analysis.marks, more)
	e.order.grow(n)
}

func extend[T any](s []T, more int) []T { return append(s, make([]T, more)...) }

// convert translates literals into a buffer that the next call reuses.
func (s *Solver[L]) convert(literals []L) []Lit {
	s.scratch = s.scratch[:0]
	for _, x := range literals {
		l := fromDIMACS(int32(x))
		s.Grow(l.Variable() + 1)
		s.scratch = append(s.scratch, l)
	}
	return s.scratch
}

// Add adds a clause, which may repeat literals and name new variables.
func (s *Solver[L]) Add(clause []L) { s.add(s.convert(clause)) }

func (e *engine) add(clause []Lit) {
	if e.refuted {
		return
	}
	slices.Sort(clause)
	clause = slices.Compact(clause)
	kept, previous := clause[:0], NoLit
	for _, l := range clause {
		if e.values[l] == yes || l == previous.Not() {
			return
		}
		if e.values[l] == unset {
			kept = append(kept, l)
		}
		previous = l
	}
	if len(kept) < len(clause) && len(kept) > 0 {
		e.proof.add(kept)
	}
	switch len(kept) {
	case 0:
		e.refute()
	case 1:
		e.assign(kept[0], decided)
		if e.propagate() != nil {
			e.refute()
		}
	default:
		e.attach(kept, 0)
	}
}

func (e *engine) refute() {
	e.refuted = true
	e.proof.add(nil)
}

// Value reports whether variable v is true in the model that Solve last found.
func (s *Solver[L]) Value(v L) bool { return int(v) <= len(s.model) && s.model[v-1] }

// Core returns, after Solve has answered Unsatisfiable, assumptions that cannot
// all hold. It is empty if the clauses are contradictory by themselves.
func (s *Solver[L]) Core() []L {
	core := make([]L, len(s.core))
	for i, l := range s.core {
		core[i] = L(l.dimacs())
	}
	return core
}

// Essential returns those of the literals that unit propagation does not derive
// from the ones before them. Given the clauses, they imply all the others.
func (s *Solver[L]) Essential(literals []L) []L {
	var essential []L
	for i, l := range s.convert(literals) {
		if s.values[l] == yes {
			continue
		}
		essential = append(essential, literals[i])
		if s.values[l] == no {
			break
		}
		s.decide(l)
		if s.propagate() != nil {
			break
		}
	}
	s.backtrack(0)
	return essential
}

func (e *engine) level() int32 { return int32(len(e.starts)) }

func (e *engine) assign(l Lit, why reason) {
	e.values[l], e.values[l.Not()] = yes, no
	e.origins[l.Variable()] = origin{e.level(), why}
	e.trail = append(e.trail, l)
}

func (e *engine) decide(l Lit) {
	e.starts = append(e.starts, len(e.trail))
	e.assign(l, decided)
}

// backtrack undoes every decision level above the given one.
func (e *engine) backtrack(level int32) {
	if e.level() <= level {
		return
	}
	start := e.starts[level]
	for _, l := range e.trail[start:] {
		v := l.Variable()
		e.saved[v] = e.values[l&^1]
		e.values[l], e.values[l.Not()] = unset, unset
		e.order.push(v)
	}
	e.trail, e.starts, e.head = e.trail[:start], e.starts[:level], start
	if e.theory != nil {
		e.theory.Backtracked()
		e.head = len(e.trail)
	}
}
