package integer

// Holes in domains, and the literals that stand for values. Clauses tie each of those
// to two thresholds. They are made at the root, and only where a constraint asks.

import (
	"slices"
	"sort"
)

// A Value has the literal [x = Value].
type Value struct {
	Value int
	Lit   Lit
}

// Remove takes the values from low to high out of the domain of x.
func (s *Store) Remove(x Int, low, high int) {
	if x.Var&1 != 0 {
		x, low, high = x.Neg(), -high, -low
	}
	switch {
	case low > high || low > s.Max(x) || high < s.Min(x):
	case low <= s.Min(x):
		s.Require(x.AtLeast(high + 1))
	case high >= s.Max(x):
		s.Require(x.AtMost(low - 1))
	default:
		below, above := low-1-x.Offset, high+1-x.Offset
		k, list := s.search(x.Var, below+1), s.variables[x.Var].thresholds
		if k == len(list) || s.weakest(x.Var, list[k]) > above {
			s.insert(x.Var, k, below, above, s.NewLit())
			return
		}
		if low == high {
			s.Equal(x, low)
		}
		s.Clause(s.Lit(x.AtMost(low-1)), s.Lit(x.AtLeast(high+1)))
		for _, v := range s.variables[x.Var].values[s.place(x.Var, below+1):s.place(x.Var, above)] {
			s.Clause(v.Lit.Not())
		}
	}
}

// place returns where a value of an even Var is, or would be, in its list.
func (s *Store) place(x Var, value int) int {
	values := s.variables[x].values
	return sort.Search(len(values), func(k int) bool { return values[k].Value >= value })
}

// Equal returns the literal [x = v].
func (s *Store) Equal(x Int, v int) Lit { return s.EqualAs(x, v, False) }

// EqualAs is Equal, but where it would make a new literal it takes the spare one, unless that is False.
func (s *Store) EqualAs(x Int, v int, spare Lit) Lit {
	if v < s.Min(x) || v > s.Max(x) {
		return False
	}
	if x.Var&1 != 0 {
		x, v = x.Neg(), -v
	}
	values, k := s.variables[x.Var].values, s.place(x.Var, v-x.Offset)
	if k < len(values) && values[k].Value == v-x.Offset {
		return values[k].Lit
	}
	if s.Fixed(x) {
		return True
	}
	if s.variables[x.Var].encoded || s.next(x, v) > v {
		return False
	}
	least, most := s.Lit(x.AtLeast(v)), s.Lit(x.AtMost(v))
	l := spare
	switch {
	case least == True:
		l = most
	case most == True:
		l = least
	default:
		if l == False {
			l = s.NewLit()
		}
		s.Clause(l.Not(), least)
		s.Clause(l.Not(), most)
		s.Clause(l, least.Not(), most.Not())
	}
	s.variables[x.Var].values = slices.Insert(values, k, Value{v - x.Offset, l})
	return l
}

// next returns the least value of x from v on, as far as its thresholds tell.
func (s *Store) next(x Int, v int) int {
	if k := s.search(x.Var, v-x.Offset); s.covers(x.Var, k, v-x.Offset) {
		return s.variables[x.Var].thresholds[k].bound + x.Offset
	}
	return v
}

// Within reports whether x is known to have at most n values.
func (s *Store) Within(x Int, n int) bool {
	if s.Size(x) <= n {
		return true
	}
	if v := &s.variables[x.Var&^1]; v.encoded || len(v.thresholds) == 0 {
		return false
	}
	for v := s.Min(x); v <= s.Max(x) && n >= 0; v = s.next(x, v+1) {
		n--
	}
	return n >= 0
}

// Values gives every value of x its literal, and lists the possible ones in ascending order.
func (s *Store) Values(x Int) []Value {
	if s.Fixed(x) {
		return []Value{{s.Min(x), True}}
	}
	even := Int{Var: x.Var &^ 1}
	if !s.variables[even.Var].encoded {
		for v, high := s.Min(even), s.Max(even); v <= high; v = s.next(even, v+1) {
			s.Equal(even, v)
		}
		s.variables[even.Var].encoded = true
	}
	var values []Value
	for _, v := range s.variables[even.Var].values {
		if x.Var != even.Var {
			v.Value = -v.Value
		}
		if v.Value += x.Offset; !s.IsFalse(v.Lit) && s.Min(x) <= v.Value && v.Value <= s.Max(x) {
			values = append(values, v)
		}
	}
	if x.Var != even.Var {
		slices.Reverse(values)
	}
	return values
}

// MarkEncoded notes that every value of x has its literal.
func (s *Store) MarkEncoded(x Int) {
	if !s.Fixed(x) {
		s.variables[x.Var&^1].encoded = true
	}
}

// Known returns the values of x, an even Var, that have literals, and whether they are all that it can take.
func (s *Store) Known(x Var) (values []Value, all bool) {
	return s.variables[x].values, s.variables[x].encoded
}

// Size returns the number of values left to x. It counts holes unless every value has its literal.
func (s *Store) Size(x Int) int {
	values, all := s.Known(x.Var &^ 1)
	if !all || s.width(x.Var) < 2 {
		return s.width(x.Var) + 1
	}
	size := 0
	for _, v := range values {
		if !s.IsFalse(v.Lit) {
			size++
		}
	}
	s.Steps += int64(len(values) / 4)
	return size
}

// OpenValue returns the literal of a value of x near v, if it has one there that is unassigned.
func (s *Store) OpenValue(x Int, v int) (Lit, bool) {
	if x.Var&1 != 0 {
		x, v = x.Neg(), -v
	}
	for _, value := range s.variables[x.Var].values[s.place(x.Var, v-x.Offset):] {
		if s.IsOpen(value.Lit) {
			return value.Lit, s.variables[x.Var].encoded
		}
	}
	return False, false
}
