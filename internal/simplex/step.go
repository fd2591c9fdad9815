package simplex

// This file has one step of the method, but for its ratio test.

import (
	"math"

	"github.com/xsolve/xsolve/internal/base/budget"
)

// chooseRow returns the row whose variable is farthest out of bounds for its
// weight. The excess is negative below the lower bound, and 0 if none is out.
func (s *Solver) chooseRow() (row int32, excess float64) {
	var best float64
	for r, j := range s.basic {
		out := 0.0
		if x := s.x[j]; x > s.upper[j]+primalTolerance {
			out = x - s.upper[j]
		} else if x < s.lower[j]-primalTolerance {
			out = x - s.lower[j]
		}
		if out*out > best*s.weight[j] {
			row, excess, best = int32(r), out, out*out/s.weight[j]
		}
	}
	return row, excess
}

// step takes the variable of row r out of the basis. It reports false if nothing
// can take its place; rho is then a ray along which the dual is unbounded.
func (s *Solver) step(r int32, excess float64, work *budget.Budget) bool {
	sign := math.Copysign(1, excess)
	work.Spend(s.computePivotRow(r, sign)/2 + s.variables() + 2*s.rows() + 2*s.basis.size())
	entering, flips := s.ratioTest(math.Abs(excess))
	if entering < 0 {
		return false
	}
	clear(s.column)
	s.byColumn.at(entering).scatter(s.column, 1)
	s.basis.solve(s.column)
	if pivot := s.column[r]; !(math.Abs(pivot-sign*s.alpha[entering]) < 1e-3*math.Abs(pivot)) {
		s.regain(work)
		return true
	}
	leaving := s.basic[r]
	s.updateReducedCosts(entering)
	s.updateWeights(r, entering, sign)
	s.flip(flips)

	bound := s.lower[leaving]
	if excess > 0 {
		bound = s.upper[leaving]
	}
	length := (s.x[leaving] - bound) / s.column[r]
	for i, j := range s.basic {
		s.x[j] -= length * s.column[i]
	}
	s.x[leaving], s.x[entering] = bound, s.x[entering]+length
	s.basic[r], s.isBasic[leaving], s.isBasic[entering] = entering, false, true
	s.basis.update(r, s.column)
	return true
}

// regain deals with a pivot that came out differently by row and by column.
// If fresh factors were to blame, it starts again from the logicals.
func (s *Solver) regain(work *budget.Budget) {
	if s.basis.updates == 0 {
		for r, j := range s.basic {
			s.isBasic[j], s.basic[r] = false, int32(len(s.costs)+r)
			s.weight[s.basic[r]] = 1
		}
	}
	s.refactor(work)
}

// computePivotRow sets rho to row r of the inverse basis, times the sign, and
// alpha to rho times the matrix. It returns the number of entries it read.
func (s *Solver) computePivotRow(r int32, sign float64) (entries int) {
	clear(s.rho)
	s.rho[r] = sign
	s.basis.solveTransposed(s.rho)
	clear(s.alpha)
	for i, y := range s.rho {
		if math.Abs(y) > dropTolerance {
			row := s.byRow.at(int32(i))
			row.scatter(s.alpha, y)
			entries += len(row.places)
		}
	}
	return entries
}

// updateReducedCosts moves the duals along rho until the entering variable's
// reduced cost is zero.
func (s *Solver) updateReducedCosts(entering int32) {
	length := max(s.reduced[entering]/s.alpha[entering], 0)
	reduced := s.reduced[:len(s.alpha)]
	for j, alpha := range s.alpha {
		reduced[j] -= length * alpha
	}
	reduced[entering] = 0
}

// updateWeights applies the recurrence of Forrest and Goldfarb (1992).
func (s *Solver) updateWeights(r, entering int32, sign float64) {
	var norm float64
	for i, y := range s.rho {
		s.tau[i] = sign * y
		norm += y * y
	}
	s.basis.solve(s.tau)
	const least = 1e-4
	pivot := s.column[r]
	for i, a := range s.column {
		if a != 0 {
			ratio, weight := a/pivot, &s.weight[s.basic[i]]
			*weight = max(*weight+ratio*(ratio*norm-2*s.tau[i]), least)
		}
	}
	s.weight[entering] = max(norm/(pivot*pivot), least)
}

// flip moves nonbasic variables to their other bounds.
func (s *Solver) flip(flips []breakpoint) {
	if len(flips) == 0 {
		return
	}
	clear(s.shift)
	for _, b := range flips {
		j := b.variable
		other := s.lower[j] + s.upper[j] - s.x[j]
		s.byColumn.at(j).scatter(s.shift, other-s.x[j])
		s.x[j] = other
	}
	s.absorbShift()
}
