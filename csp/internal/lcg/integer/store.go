// Package integer adds integer variables to the clause learner, by lazy clause
// generation (Ohrimenko, Stuckey and Codish 2009; Feydy and Stuckey 2009).
//
// An integer is its two bounds. Every variable comes with its negation, so an
// upper bound is a lower bound too, and the code speaks of lower bounds only.
//
// Each rise of a bound is an event, and has a literal on the learner's trail. That
// is the threshold literal [x >= bound] if there is one, and otherwise a temporary
// literal, which no clause ever holds. A threshold literal is made only when a
// constraint, a decision or a learned clause needs it. So a variable costs the
// same whatever its range.
//
// Invariant: once the trail has been absorbed, a threshold literal is true
// exactly if its bound holds, and false exactly if its bound is out of reach.
package integer

import "github.com/xsolve/xsolve/internal/cdcl"

// A Lit is a literal of the clause learner.
type Lit = cdcl.Lit

// The literals that are always true and always false.
const (
	True  Lit = 0
	False Lit = 1
)

// A Var is a variable or its negation, which differ in the lowest bit. Var 0 is always 0.
type Var int32

const noVar Var = -1

// Neg returns -x.
func (x Var) Neg() Var { return x ^ 1 }

// An Int is a variable plus a constant.
type Int struct {
	Var    Var
	Offset int
}

// Constant returns the Int that is always v.
func Constant(v int) Int { return Int{Offset: v} }

// Neg returns -x.
func (x Int) Neg() Int { return Int{x.Var.Neg(), -x.Offset} }

// Plus returns x + c.
func (x Int) Plus(c int) Int { return Int{x.Var, x.Offset + c} }

// A Fact is a lower bound on a variable, or a literal.
type Fact struct {
	x     Var // noVar for a literal
	lit   Lit
	bound int
}

// AtLeast returns the fact x >= v.
func (x Int) AtLeast(v int) Fact { return Fact{x: x.Var, bound: v - x.Offset} }

// AtMost returns the fact x <= v.
func (x Int) AtMost(v int) Fact { return x.Neg().AtLeast(-v) }

// Is returns the fact that l is true.
func Is(l Lit) Fact { return Fact{x: noVar, lit: l} }

// Not returns the opposite of f.
func (f Fact) Not() Fact {
	if f.x == noVar {
		return Is(f.lit.Not())
	}
	return Fact{x: f.x.Neg(), bound: 1 - f.bound}
}

// A Store holds variables, constraints and the state of one search. Constraints
// are added at the root, where no decision stands.
type Store struct {
	cdcl.Learner
	// Steps counts the work done outside the clauses, in about the unit of the learner's Visits.
	Steps int64
	// Propagations counts the literals that have been assigned.
	Propagations int64
	// Audit, if set, is shown each explanation: a fact, and facts that imply it.
	Audit func(conclusion Fact, premises []Fact)

	low       []int // by Var: the lower bound
	root      []int // by Var: the lower bound without decisions
	variables []variable
	literals  []literal // by Lit
	absorbed  int       // so much of the trail is reflected in the bounds

	history
	explainer
	agenda
	sums   []sum
	groups [][]Lit // each has at most one true literal

	indicators map[Lit]Int
	transients int // the thresholds made since the last Tidy
}

type variable struct {
	last       int32       // its latest event
	cursor     int32       // near the first threshold above the lower bound
	thresholds []threshold // ascending; those of the negation mirror them
	values     []Value     // ascending; only for the even Var
	encoded    bool        // every value has its literal
	shares     []share
	edges      []edge
	watchers   []int32 // propagators
}

// New returns a store without variables. A nonzero seed shuffles its first decisions.
func New(seed uint64) *Store {
	s := &Store{indicators: map[Lit]Int{}}
	s.Init(s, seed)
	s.guard = True
	s.AddClause([]Lit{s.NewLit()})
	s.newVar(0, 0)
	s.Add(allEdges{}, True, Cheap)
	return s
}

// NewInt returns a variable from low to high, which must not be less.
func (s *Store) NewInt(low, high int) Int {
	if low == high {
		return Constant(low)
	}
	return Int{Var: s.newVar(low, high)}
}

func (s *Store) newVar(low, high int) Var {
	s.low, s.root = append(s.low, low, -high), append(s.root, low, -high)
	s.variables = append(s.variables, variable{last: noEvent}, variable{last: noEvent})
	return Var(len(s.low) - 2)
}

// NumVars returns a bound on the Vars.
func (s *Store) NumVars() int { return len(s.low) }

// Work returns a measure of all that the store has done.
func (s *Store) Work() int64 { return s.Steps + s.Visits + 4*s.Propagations }

// Min returns the lower bound of x.
func (s *Store) Min(x Int) int { return s.low[x.Var] + x.Offset }

// Max returns the upper bound of x.
func (s *Store) Max(x Int) int { return x.Offset - s.low[x.Var.Neg()] }

// RootMin returns the lower bound that x has without decisions.
func (s *Store) RootMin(x Int) int { return s.root[x.Var] + x.Offset }

// Fixed reports whether x has one value left.
func (s *Store) Fixed(x Int) bool { return s.width(x.Var) == 0 }

func (s *Store) width(x Var) int { return -s.low[x.Neg()] - s.low[x] }

// Holds reports whether f is known to be true.
func (s *Store) Holds(f Fact) bool {
	if f.x == noVar {
		return s.IsTrue(f.lit)
	}
	return s.low[f.x] >= f.bound
}

// Require makes f hold. No decision may stand.
func (s *Store) Require(f Fact) {
	if !s.Deduce(f) {
		s.AddClause(nil)
	}
	s.settle()
}

// Clause requires one of the literals, which it may reorder. No decision may stand.
func (s *Store) Clause(literals ...Lit) {
	s.Steps += int64(len(literals))
	s.AddClause(literals)
	s.settle()
}

// settle brings the literals and the bounds of the root into agreement.
func (s *Store) settle() {
	for !s.Refuted() && s.absorbed < len(s.Trail()) {
		if s.PropagateClauses() != nil || !s.absorb() {
			s.AddClause(nil)
		}
	}
}

// Given reports whether f holds without decisions.
func (s *Store) Given(f Fact) bool {
	if f.x == noVar {
		return s.IsTrue(f.lit) && s.LevelOf(f.lit) == 0
	}
	return s.root[f.x] >= f.bound
}
