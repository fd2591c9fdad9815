package simplex

// This file derives bounds that no rounding error can make wrong (after Neumaier
// and Shcherbina, "Safe bounds in linear and mixed-integer programming", 2004).
//
// For any multipliers y whatever, Ax = 0 gives c·x = (c - yA)·x, and the right
// side is least with each variable at one of its bounds. Good multipliers give a
// good bound, and poor ones a poor bound that is true all the same. So the duals
// are rounded to fixed point, and the sum is taken in integers. With c = 0, a
// positive bound shows that there is no x at all.

import (
	"math"
	"math/big"
	"math/bits"
)

// A Certificate proves lower bounds on the cost of the integer solutions within
// the bounds that were in force when it was made.
type Certificate struct {
	scale   int     // the numbers below are multiplied by 2^scale
	total   big.Int // the bound
	reduced []int64 // for each column
}

// headroom is how many bits the duals may exceed the dearest cost by.
const headroom = 8

// Certify overwrites c with what the current basis proves.
func (s *Solver) Certify(c *Certificate) {
	s.computeDuals()
	c.scale = s.dualBits() - headroom - bits.Len64(uint64(s.dearest))
	c.reduced = c.reduced[:0]
	for _, cost := range s.costs {
		if c.scale >= 0 {
			c.reduced = append(c.reduced, cost<<c.scale)
		} else {
			c.reduced = append(c.reduced, cost>>-c.scale) // downwards, so bounds stay true
		}
	}
	s.lagrangian(s.duals, c.scale, c.reduced).put(&c.total)
}

// Refuted reports whether, after the status Infeasible, it is proved that no
// solution lies within the bounds.
func (s *Solver) Refuted() bool {
	_, exponent := math.Frexp(largest(s.rho))
	total := s.lagrangian(s.rho, s.dualBits()-exponent, make([]int64, len(s.costs)))
	return total.high >= 0 && total != wide{}
}

// dualBits returns how long fixed-point duals and costs may be, for reduced
// costs to fit in 62 bits.
func (p *Program) dualBits() int { return 62 - bits.Len(uint(p.longest+1)) }

// lagrangian returns the bound that y gives, at the given scale. It turns the
// scaled costs into reduced costs.
func (s *Solver) lagrangian(y []float64, scale int, costs []int64) (bound wide) {
	limit := math.Ldexp(1, s.dualBits())
	for i, bounds := range s.bounds {
		s.exact[i] = 0
		if scaled := math.Round(math.Ldexp(y[i], scale)); math.Abs(scaled) <= limit { // not so for NaN
			s.exact[i] = int64(scaled)
		}
		if s.exact[i] > 0 {
			bound.add(s.exact[i], int32(bounds.Lower))
		} else {
			bound.add(s.exact[i], int32(bounds.Upper))
		}
	}
	for j := range costs {
		if s.upper[j] == 0 {
			costs[j] = 0
			continue
		}
		costs[j] -= total(s.exact, s.byColumn.of(int32(j)))
		if costs[j] < 0 || s.lower[j] == 1 {
			bound.add(costs[j], 1)
		}
		if s.lower[j] == 1 {
			costs[j] = 0
		}
	}
	return bound
}

// Bound returns a cost that no integer solution is below.
func (c *Certificate) Bound() int64 {
	bound := new(big.Int).Neg(&c.total)
	return saturate(bound.Neg(shift(bound, -c.scale)))
}

// Fix calls fixed for each free column that has only one possible value in the
// integer solutions that cost at most the ceiling.
func (c *Certificate) Fix(ceiling int64, fixed func(column int32, one bool)) {
	room := max(c.Room(ceiling), 0)
	for j, reduced := range c.reduced {
		if reduced > room || reduced < -room {
			fixed(int32(j), reduced < 0)
		}
	}
}

// Penalty returns how much of the room a free column uses up by being 1.
func (c *Certificate) Penalty(column int32) int64 { return max(c.reduced[column], 0) }

// Room returns the most that the penalties of a solution can add up to, if it
// costs at most the ceiling. The value math.MaxInt64 stands for no limit.
func (c *Certificate) Room(ceiling int64) int64 {
	gap := shift(big.NewInt(ceiling), c.scale)
	return saturate(gap.Sub(gap, &c.total))
}

// shift multiplies z by 2^n, rounding down.
func shift(z *big.Int, n int) *big.Int {
	if n < 0 {
		return z.Rsh(z, uint(-n))
	}
	return z.Lsh(z, uint(n))
}

func saturate(z *big.Int) int64 {
	if z.IsInt64() {
		return z.Int64()
	}
	return int64(z.Sign()) * math.MaxInt64
}

// A wide is a signed integer of 128 bits.
type wide struct {
	high int64
	low  uint64
}

// add adds x times n, which is not negative.
func (w *wide) add(x int64, n int32) {
	high, low := bits.Mul64(uint64(x), uint64(n))
	if x < 0 {
		high -= uint64(n)
	}
	var carry uint64
	w.low, carry = bits.Add64(w.low, low, 0)
	w.high += int64(high + carry)
}

func (w wide) put(z *big.Int) {
	z.Add(z.Lsh(z.SetInt64(w.high), 64), new(big.Int).SetUint64(w.low))
}
