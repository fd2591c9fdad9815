package propagate

import "math/bits"

// Completing an equation that has few open variables. Each value of the first
// is tried in turn, until two are left; those are settled on whole words, since
// reversing and shifting a set subtracts its values from a constant.

// fewOpen is the most open variables for which that pays.
const fewOpen = 3

// A term is an open variable of a sum that is being completed.
type term struct {
	position     int
	sign         int
	domain, kept uint64
}

// complete leaves the open variables the values with which the sum can be met.
func (s *sum) complete(terms []term, domains []uint64) bool {
	rest := s.min
	for i, d := range domains {
		sign := 1
		if i >= s.plus {
			sign = -1
		}
		if single(d) {
			rest -= sign * lowest(d)
		} else {
			terms = append(terms, term{position: i, sign: sign, domain: d})
		}
	}
	if !s.extend(terms, rest) {
		return false
	}
	for _, t := range terms {
		domains[t.position] = t.kept
	}
	return true
}

// extend reports whether the terms can add up to rest, and adds to each the
// values with which they do.
func (s *sum) extend(terms []term, rest int) bool {
	t := &terms[0]
	switch len(terms) {
	case 1:
		found := t.domain & shifted(1, t.sign*rest)
		t.kept |= found
		return found != 0
	case 2:
		return s.pair(t, &terms[1], t.domain, terms[1].domain, rest)
	}
	var saved [fewOpen]uint64
	later, ok := terms[1:], false
	for i := range later {
		saved[i] = later[i].domain
	}
	for d := t.domain; d != 0; d &= d - 1 {
		bit := d & -d
		for i := range later {
			later[i].domain = saved[i] &^ (bit & -(s.differ[t.position] >> later[i].position & 1))
		}
		if s.extend(later, rest-t.sign*lowest(d)) {
			t.kept, ok = t.kept|bit, true
		}
	}
	for i := range later {
		later[i].domain = saved[i]
	}
	return ok
}

// pair is extend for two terms, with the domains x and y.
func (s *sum) pair(a, b *term, x, y uint64, rest int) bool {
	rest *= a.sign
	differ := s.differ[a.position]>>b.position&1 != 0
	if a.sign != b.sign { // x - y = rest
		if differ && rest == 0 {
			return false
		}
		x &= shifted(y, rest)
		a.kept, b.kept = a.kept|x, b.kept|shifted(x, -rest)
		return x != 0
	}
	x &= shifted(bits.Reverse64(y), rest-63)
	if differ && rest%2 == 0 {
		x &^= shifted(1, rest/2)
	}
	a.kept, b.kept = a.kept|x, b.kept|shifted(bits.Reverse64(x), rest-63)
	return x != 0
}
