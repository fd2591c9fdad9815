package filter

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// Bounds filters a linear constraint that is not negated by the least and the
// greatest value of each term.
type Bounds struct{ *network.Linear }

// boundsSuffice reports whether Bounds removes all that can be removed: the
// constraint is an inequality, or each term has at most two adjacent values.
func boundsSuffice(net *network.Network, c *network.Linear) bool {
	if c.Min < -network.MaxSum || c.Max > network.MaxSum {
		return true
	}
	for i, x := range c.Vars {
		values := net.Variables[x].Values
		if len(values) > 1 && max(c.Coeffs[i], -c.Coeffs[i])*(values[len(values)-1]-values[0]) > 1 {
			return false
		}
	}
	return true
}

// Range returns the least and the greatest sum that the domains allow.
func (c Bounds) Range(s *Store) (least, most int) {
	for i, x := range c.Vars {
		a, b := c.Coeffs[i]*s.Min(x), c.Coeffs[i]*s.Max(x)
		least, most = least+min(a, b), most+max(a, b)
	}
	return least, most
}

// Filter implements Filter.
func (c Bounds) Filter(s *Store) bool { return c.Within(s, c.Min, c.Max) }

// Within is Filter with other bounds on the sum.
func (c Bounds) Within(s *Store, low, high int) bool {
	least, most := c.Range(s)
	if least > high || most < low {
		return false
	}
	if least >= low && most <= high {
		return true
	}
	for i, x := range c.Vars {
		// How far the value of x may be above its least and below its greatest.
		rise, fall := (high-least)/c.Coeffs[i], (most-low)/c.Coeffs[i]
		if c.Coeffs[i] < 0 {
			rise, fall = -fall, -rise
		}
		lowest, highest := s.Min(x), s.Max(x)
		if highest-lowest > min(rise, fall) && !s.keepValues(x, highest-fall, lowest+rise) {
			return false
		}
	}
	return true
}

// keepValues leaves x only the values from low to high.
func (s *Store) keepValues(x, low, high int) bool {
	v := &s.Vars[x]
	if v.Small {
		return s.keepBits(x, low, high)
	}
	from, _ := slices.BinarySearch(v.Values, low)
	end, _ := slices.BinarySearch(v.Values, high+1)
	return s.keepBits(x, from, end-1)
}

// otherSum filters a negated linear constraint, which rules out nothing while
// two of its variables are open.
type otherSum struct{ *network.Linear }

func (c otherSum) Filter(s *Store) bool {
	rest, open := c.Min, -1
	for i, x := range c.Vars {
		switch {
		case s.Size(x) == 1:
			rest -= c.Coeffs[i] * s.Min(x)
		case open >= 0:
			return true
		default:
			open = i
		}
	}
	if open < 0 {
		return rest != 0
	}
	return rest%c.Coeffs[open] != 0 || s.RemoveValue(c.Vars[open], rest/c.Coeffs[open])
}
