package constraint

// Multiplication and division.

import (
	"math/bits"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// times returns a*b, or beyond the range of any variable if that is.
func times(a, b int) int {
	high, low := bits.Mul64(uint64(abs(a)), uint64(abs(b)))
	if high != 0 || low > uint64(network.Unbounded) {
		low = uint64(network.Unbounded)
	}
	if (a < 0) != (b < 0) {
		return -int(low)
	}
	return int(low)
}

func (m *Model) magnitude(x Int) int { return max(m.Max(x), -m.Min(x)) }

func (m *Model) product(x, y, z Int) {
	a, b := times(m.Min(x), m.Min(y)), times(m.Min(x), m.Max(y))
	c, d := times(m.Max(x), m.Min(y)), times(m.Max(x), m.Max(y))
	m.within(z, []network.Interval{{Min: min(a, b, c, d), Max: max(a, b, c, d)}})
	if m.Max(y)-m.Min(y) < m.Max(x)-m.Min(x) {
		x, y = y, x
	}
	if m.Max(x)-m.Min(x) <= 1 && times(m.magnitude(x), m.magnitude(y)) <= network.MaxSum {
		for _, v := range m.Values(x) {
			m.when(v.Lit, func() { m.between(m.sum([]int{v.Value, -1}, y, z), 0, 0) })
		}
		return
	}
	if x == y && m.function(x, z, func(v int) int { return times(v, v) }) {
		return
	}
	m.bySign(x, func(x Int, xNegated bool) {
		m.bySign(y, func(y Int, yNegated bool) {
			p := &product{x, y, z}
			if xNegated != yNegated {
				p.z = z.Neg()
			}
			m.Watch(m.Add(p, m.guard, integer.Cheap), x, y, z)
		})
	})
}

// bySign posts constraints on |x|: once for where x is negative, and once for where it is not.
func (m *Model) bySign(x Int, post func(magnitude Int, negated bool)) {
	natural := m.Lit(x.AtLeast(0))
	m.when(natural, func() { post(x, false) })
	m.when(natural.Not(), func() { post(x.Neg(), true) })
}

// A product keeps z = x*y, where its guard keeps x and y from being negative.
type product struct{ x, y, z Int }

func (p *product) Propagate(s *integer.Store) bool {
	x, y, z := p.x, p.y, p.z
	return s.Deduce(z.AtLeast(times(s.Min(x), s.Min(y))), x.AtLeast(s.Min(x)), y.AtLeast(s.Min(y))) &&
		s.Deduce(z.AtMost(times(s.Max(x), s.Max(y))), x.AtMost(s.Max(x)), y.AtMost(s.Max(y))) &&
		divide(s, z, y, x) && divide(s, z, x, y)
}

// divide bounds q, given that q*y = z and none of them is negative.
func divide(s *integer.Store, z, y, q Int) bool {
	if high := s.Max(y); high > 0 {
		if least := (s.Min(z) + high - 1) / high; !s.Deduce(q.AtLeast(least), y.AtMost(high), z.AtLeast((least-1)*high+1)) {
			return false
		}
	}
	if low := s.Min(y); low > 0 {
		most := s.Max(z) / low
		return s.Deduce(q.AtMost(most), y.AtLeast(low), z.AtMost((most+1)*low-1))
	}
	return true
}

// division states x = y*q + r, where r is smaller than y in magnitude and has the sign of x.
// The variables are x, y, and either q or r.
func (m *Model) division(vars []int, remainder bool) {
	x, y, result := m.Int(vars[0]), m.Int(vars[1]), m.Int(vars[2])
	m.outside(y, 0, 0)
	if divisor := m.Min(y); m.Fixed(y) && divisor != 0 && m.function(x, result, func(v int) int {
		if remainder {
			return v % divisor
		}
		return v / divisor
	}) {
		return
	}
	low, high, reach := min(m.Min(x), 0), max(m.Max(x), 0), max(m.magnitude(y)-1, 0)
	var q Int
	if least := m.Min(y); least > 0 {
		q = m.NewInt(low/least, high/least)
	} else {
		q = m.NewInt(-m.magnitude(x), m.magnitude(x))
	}
	r := m.NewInt(max(low, -reach), min(high, reach))
	if remainder {
		m.equate(r, result)
	} else {
		m.equate(q, result)
	}
	if m.Fixed(y) && times(m.magnitude(q), m.magnitude(y)) <= network.MaxSum {
		m.between(m.sum([]int{1, -m.Min(y), -1}, x, q, r), 0, 0)
	} else {
		multiple := m.NewInt(low, high)
		m.product(y, q, multiple)
		m.between(m.sum([]int{1, -1, -1}, x, multiple, r), 0, 0)
	}
	m.bySign(x, func(_ Int, negative bool) {
		r := r
		if negative {
			r = r.Neg()
		}
		m.require(r.AtLeast(0))
		m.bySign(y, func(y Int, _ bool) { m.precede(r.Plus(1), y) })
	})
}
