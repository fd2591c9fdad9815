package expr

import (
	"cmp"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Set of integers is a list of intervals: ascending, none empty, and no two touching.
type Set []network.Interval

// Union makes a set of any intervals, in their slice.
func Union(intervals ...network.Interval) Set {
	slices.SortFunc(intervals, func(a, b network.Interval) int { return cmp.Compare(a.Min, b.Min) })
	set := Set(intervals[:0])
	for _, next := range intervals {
		switch last := len(set) - 1; {
		case next.Min > next.Max:
		case last >= 0 && (next.Min <= set[last].Max || next.Min-1 == set[last].Max):
			set[last].Max = max(set[last].Max, next.Max)
		default:
			set = append(set, next)
		}
	}
	return set
}

// Has reports whether n is in s.
func (s Set) Has(n int) bool {
	_, found := s.find(n)
	return found
}

// Remove takes n out of s, and reports whether it was there.
func (s *Set) Remove(n int) bool {
	i, found := s.find(n)
	if found {
		*s = slices.Replace(*s, i, i+1, Set{{Min: n, Max: n}}.Complement((*s)[i].Min, (*s)[i].Max)...)
	}
	return found
}

// find returns the place of the interval with n in it.
func (s Set) find(n int) (int, bool) {
	i, _ := slices.BinarySearchFunc(s, n, func(r network.Interval, n int) int { return cmp.Compare(r.Max, n) })
	return i, i < len(s) && s[i].Min <= n
}

// Single reports whether s has just one member.
func (s Set) Single() bool { return len(s) == 1 && s[0].Min == s[0].Max }

// Within returns the members of s from low to high.
func (s Set) Within(low, high int) Set {
	var part Set
	for _, r := range s {
		if r.Min, r.Max = max(r.Min, low), min(r.Max, high); r.Min <= r.Max {
			part = append(part, r)
		}
	}
	return part
}

// Complement returns the integers from low to high that s lacks. It must have no others.
func (s Set) Complement(low, high int) Set {
	var rest Set
	for _, r := range s {
		if r.Min > low {
			rest = append(rest, network.Interval{Min: low, Max: r.Min - 1})
		}
		if r.Max == high {
			return rest
		}
		low = r.Max + 1
	}
	return append(rest, network.Interval{Min: low, Max: high})
}

// Preimage returns the n from low to high for which coeff*n + constant is in s,
// in room if they fit. Neither coeff, which is not 0, nor constant, nor any such
// sum exceeds network.MaxSum in magnitude.
func (s Set) Preimage(room Set, coeff, constant, low, high int) Set {
	for _, r := range s {
		from, to := max(r.Min, -network.Unbounded), min(r.Max, network.Unbounded)
		if from > to {
			continue
		}
		from, to, step := from-constant, to-constant, coeff
		if step < 0 {
			from, to, step = -to, -from, -step
		}
		room = append(room, network.Interval{Min: max(-floorDiv(-from, step), low), Max: min(floorDiv(to, step), high)})
	}
	return Union(room...)
}

// floorDiv divides by a positive number, and rounds down.
func floorDiv(a, b int) int {
	if a%b < 0 {
		return a/b - 1
	}
	return a / b
}
