package simplex

// This file chooses the entering variable.
//
// As the duals move along rho, the objective rises with a slope equal to the
// leaving variable's excess. At a breakpoint some reduced cost changes sign, and
// its variable must either enter the basis or flip to its other bound, which
// lowers the slope. The test flips for as long as the slope stays positive.
// Breakpoints that coincide within the tolerance are taken together, and the
// one with the largest pivot enters (Harris, 1973).

import "math"

// A breakpoint lies at the distance slack/pivot.
type breakpoint struct {
	variable     int32
	slack, pivot float64
}

// ratioTest returns the variable to enter and those to flip. The former is -1
// if the slope never reaches zero.
func (s *Solver) ratioTest(slope float64) (entering int32, flips []breakpoint) {
	all := s.breakpoints()
	for passed := 0; passed < len(all); {
		group := s.nearest(all[passed:])
		best := group[0]
		for _, b := range group {
			slope -= b.pivot * (s.upper[b.variable] - s.lower[b.variable])
			if b.pivot > best.pivot {
				best = b
			}
		}
		if slope <= primalTolerance {
			return best.variable, all[:passed]
		}
		passed += len(group)
	}
	return -1, nil
}

func (s *Solver) breakpoints() []breakpoint {
	s.breaks = s.breaks[:0]
	for j, alpha := range s.alpha {
		if math.Abs(alpha) < pivotTolerance || s.lower[j] == s.upper[j] || s.isBasic[j] {
			continue
		}
		reduced := s.reduced[j]
		if s.x[j] == s.upper[j] {
			alpha, reduced = -alpha, -reduced
		}
		if alpha > 0 {
			s.breaks = append(s.breaks, breakpoint{int32(j), reduced, alpha})
		}
	}
	return s.breaks
}

// nearest moves to the front, and returns, the nearest breakpoint and those
// that coincide with it.
func (s *Solver) nearest(breaks []breakpoint) []breakpoint {
	reach := math.Inf(1)
	for _, b := range breaks {
		if b.slack+s.tolerance < reach*b.pivot {
			reach = (b.slack + s.tolerance) / b.pivot
		}
	}
	n := 0
	for k, b := range breaks {
		if b.slack <= reach*b.pivot {
			breaks[k], breaks[n] = breaks[n], b
			n++
		}
	}
	return breaks[:max(n, 1)]
}
