// Package simplex solves linear programs. For a 0/1 matrix, it turns what it
// finds in floating point into bounds that are exact.
//
// The method is the bounded dual simplex, with steepest-edge pricing and a
// ratio test that flips bounds (Koberstein, "The dual simplex method", 2005).
//
// Each row gets a logical variable, which is minus the row's sum. The program
// is then to minimize c·x with Ax = 0 and every variable between two finite
// bounds. Variables are numbered columns first, then logicals.
//
// One variable for each row is basic; the others sit at a bound. The invariant
// is dual feasibility: a variable sits at its lower bound if its reduced cost is
// positive, and at its upper bound if negative. Because all bounds are finite,
// any basis can be made dual feasible, so a solver goes on from where it was
// however the bounds have changed. Each step moves one basic variable that is
// out of bounds to the bound it violates, and never lowers the objective.
package simplex

import (
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/internal/base/budget"
)

const (
	primalTolerance = 1e-7
	dualTolerance   = 1e-9
	pivotTolerance  = 1e-7
	dropTolerance   = 1e-12
	maxUpdates      = 64 // between two factorings of the basis
)

// A Status tells why Solve returned. It is an opinion formed in floating point;
// see [Solver.Certify] and [Solver.Refuted] for proofs.
type Status int

// The ways for Solve to end.
const (
	Unfinished Status = iota // the budget ran out
	Optimal
	Infeasible
	CutOff  // the objective is above the cutoff
	Stalled // it has taken far more steps than any sound run does
)

// A Solver holds a basis of one program, and the bounds now in force.
type Solver struct {
	*Program
	lower, upper []float64
	cost         []float64 // slightly perturbed, against cycling
	tolerance    float64   // of reduced costs; it grows with the duals

	x, reduced []float64
	weight     []float64 // of a basic variable: its row of the inverse basis, squared
	basic      []int32   // the variable of each row
	isBasic    []bool
	basis      *factors
	steps      int  // since bounds last changed
	stale      bool // whether bounds have changed since x was computed

	// The scratch space of a step. The names are the textbooks'.
	rho, tau, column, shift []float64 // by row
	alpha                   []float64 // by variable
	breaks                  []breakpoint

	duals []float64
	exact []int64
}

// NewSolver returns a solver for p with every column between 0 and 1.
func NewSolver(p *Program) *Solver {
	m, n := p.rows(), p.variables()
	floats := func(n int) []float64 { return make([]float64, n) }
	s := &Solver{
		Program: p, stale: true,
		lower: floats(n), upper: floats(n), cost: floats(n), x: floats(n), alpha: floats(n),
		rho: floats(m), tau: floats(m), column: floats(m), shift: floats(m), duals: floats(m),
		weight: slices.Repeat([]float64{1}, n), isBasic: make([]bool, n), exact: make([]int64, m),
		basis: newFactors(p), tolerance: dualTolerance,
	}
	random := rand.New(rand.NewPCG(1, 1))
	noise := 0.02 / float64(m+1) // too little to change a bound that is rounded up
	for j, cost := range p.costs {
		s.cost[j], s.upper[j] = float64(cost)+noise*(1+random.Float64()), 1
	}
	for i, bounds := range p.bounds {
		j := len(p.costs) + i
		s.lower[j], s.upper[j] = -bounds.Upper, -bounds.Lower
		s.basic, s.isBasic[j] = append(s.basic, int32(j)), true
	}
	s.reduced = slices.Clone(s.cost)
	return s
}

// SetBounds confines column j to lower..upper. For certificates, each is 0 or 1.
func (s *Solver) SetBounds(j int32, lower, upper float64) {
	s.lower[j], s.upper[j], s.stale, s.steps = lower, upper, true, 0
}

// Revised returns a solver that goes on from s with other rows. Row i of p is row from[i] of
// the old program, or new if that is negative. The rows left out should be slack.
func (s *Solver) Revised(p *Program, from []int32, work *budget.Budget) *Solver {
	t, n := NewSolver(p), len(p.costs)
	copy(t.lower[:n], s.lower)
	copy(t.upper[:n], s.upper)
	copy(t.x[:n], s.x)
	copy(t.weight[:n], s.weight)
	basic := slices.DeleteFunc(slices.Clone(s.basic), func(j int32) bool { return int(j) >= n })
	for i, old := range from {
		if old >= 0 {
			t.x[n+i], t.weight[n+i] = s.x[n+int(old)], s.weight[n+int(old)]
		}
		if old < 0 || s.Slack(old) {
			basic = append(basic, int32(n+i))
		}
	}
	if len(basic) == len(t.basic) {
		clear(t.isBasic)
		t.basic = basic
	}
	t.refactor(work)
	return t
}

// Slack reports whether row i has no part in the current bound.
func (s *Solver) Slack(i int32) bool { return s.isBasic[len(s.costs)+int(i)] }

// Multipliers returns a factor for each row, positive where its lower bound matters. After the status
// Infeasible the rows add up with them to a contradiction; otherwise they bound the objective.
func (s *Solver) Multipliers(status Status) []float64 {
	if status == Infeasible {
		return s.rho
	}
	s.computeDuals()
	return s.duals
}

// Value returns the value of column j in the current basic solution.
func (s *Solver) Value(j int32) float64 { return s.x[j] }

// Objective returns the cost of the current basic solution.
func (s *Solver) Objective() (total float64) {
	for j, cost := range s.costs {
		total += float64(cost) * s.x[j]
	}
	return total
}

// CopyFrom gives s the bounds and the basis of another solver of its program.
func (s *Solver) CopyFrom(t *Solver) {
	copy(s.lower, t.lower)
	copy(s.upper, t.upper)
	copy(s.x, t.x)
	copy(s.reduced, t.reduced)
	copy(s.weight, t.weight)
	copy(s.basic, t.basic)
	copy(s.isBasic, t.isBasic)
	s.basis.copyFrom(t.basis)
	s.tolerance, s.stale, s.steps = t.tolerance, t.stale, 0
}

// Glimpse takes at most so many steps, and returns the objective, or the cutoff
// if that is less. Steps never lower the objective, so this tells early how much
// a change of bounds will raise it.
func (s *Solver) Glimpse(work *budget.Budget, steps int, cutoff float64) float64 {
	s.basis.updates = 0 // it is not worth factoring for so short a run
	status := Unfinished
	for status == Unfinished && s.steps < steps && !work.Stopped() {
		status = s.advance(work, cutoff)
	}
	if status == Infeasible {
		return cutoff
	}
	return min(s.Objective(), cutoff)
}

// Solve takes steps until it has a verdict or the budget runs out. A later call
// goes on from there.
func (s *Solver) Solve(work *budget.Budget, cutoff float64) Status {
	for {
		if status := s.advance(work, cutoff); status != Unfinished || work.Spent() {
			return status
		}
	}
}

// advance takes one step, unless it has a verdict.
func (s *Solver) advance(work *budget.Budget, cutoff float64) Status {
	if s.basis.updates >= maxUpdates {
		s.refactor(work)
	}
	if s.stale {
		s.recomputeValues()
		work.Spend(s.variables() + s.basis.size())
	}
	if s.steps++; s.steps%8 == 1 && s.Objective() > cutoff {
		return CutOff
	}
	switch r, excess := s.chooseRow(); {
	case excess == 0:
		return Optimal
	case s.steps > 1000+50*s.rows():
		return Stalled
	case !s.step(r, excess, work):
		return Infeasible
	}
	return Unfinished
}

// refactor factors the basis anew, and sheds the rounding errors gathered.
func (s *Solver) refactor(work *budget.Budget) {
	for _, j := range s.basic {
		s.isBasic[j] = false
	}
	s.basis.factor(s.basic, work)
	for _, j := range s.basic {
		s.isBasic[j] = true
	}
	s.computeDuals()
	s.tolerance = max(dualTolerance, 1e-15*largest(s.duals))
	for j := range s.reduced {
		s.reduced[j] = 0
		if !s.isBasic[j] {
			s.reduced[j] = s.cost[j] - s.byColumn.at(int32(j)).dot(s.duals)
		}
	}
	s.stale = true
	work.Spend(len(s.byColumn.places) + 30*s.basis.size())
}

func (s *Solver) computeDuals() {
	for r, j := range s.basic {
		s.duals[r] = s.cost[j]
	}
	s.basis.solveTransposed(s.duals)
}

// recomputeValues puts each nonbasic variable at the bound that its reduced cost
// calls for, and solves for the basic ones.
func (s *Solver) recomputeValues() {
	clear(s.shift)
	for j, reduced := range s.reduced {
		if s.isBasic[j] {
			s.x[j] = 0
			continue
		}
		if reduced < -s.tolerance || reduced <= s.tolerance && s.x[j] >= s.upper[j] {
			s.x[j] = s.upper[j]
		} else {
			s.x[j] = s.lower[j]
		}
		if s.x[j] != 0 {
			s.byColumn.at(int32(j)).scatter(s.shift, s.x[j])
		}
	}
	s.absorbShift()
	s.stale = false
}

// absorbShift moves the basic variables so as to cancel a shift in the rows.
func (s *Solver) absorbShift() {
	s.basis.solve(s.shift)
	for r, j := range s.basic {
		s.x[j] -= s.shift[r]
	}
}
