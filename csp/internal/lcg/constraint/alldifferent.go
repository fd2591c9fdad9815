package constraint

// All-different by values and by Hall intervals (Downing, Feydy and Stuckey,
// "Explaining Alldifferent", 2012), and inverse.

import (
	"maps"
	"slices"
	"sort"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// An all-different is stated by values if that takes at most so many literals, and so many for one variable.
const maxDistinctLiterals, maxDistinctValues = 1 << 20, 1 << 10

// Where values are plentiful, literals for them cost more than they prune, unless a
// variable has so few, or other constraints have a use for them.
const fewDistinctValues = 32

func (m *Model) allDifferent(xs []Int) {
	if len(xs) < 3 {
		if len(xs) == 2 {
			m.notBetween(m.difference(xs[0], xs[1]), 0, 0)
		}
		return
	}
	limit := min(maxDistinctValues, maxDistinctLiterals/len(xs))
	priority := integer.Costly
	if !slices.ContainsFunc(xs, func(x Int) bool { known, _ := m.Known(x.Var &^ 1); return len(known) > 2 }) {
		limit = min(limit, max(fewDistinctValues, 3*len(xs)/2))
	}
	if !slices.ContainsFunc(xs, func(x Int) bool { return !m.Within(x, limit) }) {
		values := make([][]integer.Value, len(xs))
		for i, x := range xs {
			values[i] = m.Values(x)
		}
		m.distinctValues(values)
		priority = integer.Redundant
	}
	sides := [2][]Int{slices.Clone(xs), make([]Int, len(xs))}
	for i, x := range xs {
		sides[1][i] = x.Neg()
	}
	m.Watch(m.Add(&hall{sides: sides}, m.guard, priority), xs...)
}

// distinctValues lets each value go to one variable at most, and to exactly one if none is to spare.
func (m *Model) distinctValues(variables [][]integer.Value) {
	takers := map[int][]Lit{}
	for _, values := range variables {
		for _, v := range values {
			takers[v.Value] = append(takers[v.Value], v.Lit)
		}
	}
	if len(takers) < len(variables) {
		m.clause()
	}
	for _, v := range slices.Sorted(maps.Keys(takers)) {
		m.atMostOne(takers[v])
		if len(takers) == len(variables) {
			m.clause(takers[v]...)
		}
	}
}

// A hall propagator finds intervals that have just as many values as there are variables
// within them, and pushes the other variables out. It takes the variables by rising upper
// bound, and gives each the least free value. A run of taken values that ends at the upper
// bound of the latest variable is such an interval.
type hall struct {
	sides       [2][]Int // the variables, and their negations; each kept in the last order
	placed      []placement
	runs, tight []network.Interval // ascending
	because     []Fact
}

type placement struct {
	x         Int
	low, high int
}

func (p *hall) Propagate(s *integer.Store) bool {
	return p.sweep(s, p.sides[0]) && p.sweep(s, p.sides[1])
}

func (p *hall) sweep(s *integer.Store, xs []Int) bool {
	insertionSort(xs, s.Max)
	p.placed, p.runs, p.tight = p.placed[:0], p.runs[:0], p.tight[:0]
	for _, x := range xs {
		p.placed = append(p.placed, placement{x, s.Min(x), s.Max(x)})
	}
	s.Steps += int64(6 * len(xs))
	for i := range p.placed {
		at := &p.placed[i]
		if k := endingFrom(p.tight, at.low); k < len(p.tight) && p.tight[k].Min <= at.low {
			full := p.tight[k]
			p.because = append(p.because[:0], at.x.AtLeast(full.Min))
			for _, other := range p.placed[:i] {
				if other.low >= full.Min && other.high <= full.Max {
					p.because = append(p.because, other.x.AtLeast(full.Min), other.x.AtMost(full.Max))
				}
			}
			if at.low = full.Max + 1; !s.Deduce(at.x.AtLeast(at.low), p.because...) {
				return false
			}
		}
		if run := p.take(at.low); run.Max == at.high {
			p.tight = append(p.tight[:endingFrom(p.tight, run.Min)], run)
		}
	}
	return true
}

// endingFrom returns the place of the first interval that ends at v or later.
func endingFrom(list []network.Interval, v int) int {
	return sort.Search(len(list), func(k int) bool { return list[k].Max >= v })
}

// take takes the least free value from low on, and returns the run that it is then in.
func (p *hall) take(low int) network.Interval {
	k := endingFrom(p.runs, low-1)
	if k < len(p.runs) && p.runs[k].Min <= low {
		p.runs[k].Max++
	} else {
		p.runs = slices.Insert(p.runs, k, network.Interval{Min: low, Max: low})
	}
	if k+1 < len(p.runs) && p.runs[k+1].Min == p.runs[k].Max+1 {
		p.runs[k].Max = p.runs[k+1].Max
		p.runs = slices.Delete(p.runs, k+1, k+2)
	}
	return p.runs[k]
}

// insertionSort suits a list that was in order a moment ago.
func insertionSort[T any](list []T, key func(T) int) {
	for i := 1; i < len(list); i++ {
		item, k := list[i], i
		for v := key(item); k > 0 && key(list[k-1]) > v; k-- {
			list[k] = list[k-1]
		}
		list[k] = item
	}
}

func (m *Model) inverse(c *network.Inverse) {
	xs := m.Ints(c.Vars)
	f, g := xs[:len(xs)/2], xs[len(xs)/2:]
	for i := range f {
		m.valuesIn(f[i], c.FirstG, c.FirstG+len(g)-1)
		m.within(g[i], []network.Interval{{Min: c.FirstF, Max: c.FirstF + len(f) - 1}})
	}
	for j := range g {
		for i := range f {
			forth, spare := m.Equal(f[i], c.FirstG+j), integer.False
			if m.unconditional() {
				spare = forth
			}
			m.same(forth, m.EqualAs(g[j], c.FirstF+i, spare))
		}
		m.valuesIn(g[j], c.FirstF, c.FirstF+len(f)-1)
	}
}
