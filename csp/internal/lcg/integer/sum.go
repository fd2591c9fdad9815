package integer

// Linear inequalities under a guard (half reification: Feydy, Somogyi and Stuckey 2011).
//
// A sum keeps its slack: how far it is below its limit with every term at its least.
// No term may rise by more than that. The slack follows each event at once, so a
// sum is looked at only when its widest term no longer fits.

import (
	"cmp"
	"slices"
)

// A Term is a positive coefficient times a variable.
type Term struct {
	Var   Var
	Coeff int
}

type sum struct {
	slack  int
	widest int // the greatest span
	guard  Lit
	queued bool
	// limit is the slack plus the terms at their least. It may wrap around, for only differences from it are used.
	limit int
	terms []spannedTerm // the widest first
}

type spannedTerm struct {
	Term
	span int // the most that the term can rise by
}

// A share is a variable's part in a sum.
type share struct {
	sum   int32
	coeff int
}

// Limit lets the terms, which have distinct variables, rise from their least values by
// at most the slack in all, while the guard is true. No decision may stand.
func (s *Store) Limit(guard Lit, terms []Term, slack int) {
	i := s.newSum(guard, terms, slack)
	slices.SortStableFunc(s.sums[i].terms, func(a, b spannedTerm) int { return cmp.Compare(b.span, a.span) })
	for _, t := range terms {
		v := &s.variables[t.Var]
		v.shares = append(v.shares, share{i, t.Coeff})
	}
	s.react(guard, reaction{kind: wakeSum, a: i})
	s.wakeSum(i)
}

// Cut deduces what Limit would, once, from an inequality that holds in every solution.
// The slack is that at the present bounds. It reports false on a conflict.
func (s *Store) Cut(terms []Term, slack int) bool {
	if slack >= 0 && !slices.ContainsFunc(terms, func(t Term) bool { return t.Coeff*s.width(t.Var) > slack }) {
		return true
	}
	i := s.newSum(True, terms, slack)
	slices.SortFunc(s.sums[i].terms, func(a, b spannedTerm) int { return cmp.Compare(b.span, a.span) })
	ok := s.propagateSum(i)
	if s.Level() == 0 {
		s.sums = s.sums[:i]
	}
	return ok
}

func (s *Store) newSum(guard Lit, terms []Term, slack int) int32 {
	made := sum{slack: slack, guard: guard, limit: slack, terms: make([]spannedTerm, len(terms))}
	for k, t := range terms {
		made.terms[k] = spannedTerm{t, t.Coeff * (-s.root[t.Var.Neg()] - s.root[t.Var])}
		made.widest = max(made.widest, made.terms[k].span)
		made.limit += t.Coeff * s.low[t.Var]
	}
	s.Steps += int64(4 * len(terms))
	s.sums = append(s.sums, made)
	return int32(len(s.sums) - 1)
}

func (s *Store) wakeSum(i int32) {
	if sum := &s.sums[i]; !sum.queued && (s.IsTrue(sum.guard) || sum.slack < 0 && !s.IsFalse(sum.guard)) {
		sum.queued = true
		s.sumQueue.items = append(s.sumQueue.items, i)
	}
}

func (s *Store) propagateSum(i int32) bool {
	sum := &s.sums[i]
	slack := sum.slack
	if slack < 0 {
		return s.imply(sum.guard.Not(), cause{kind: bySum, a: i, b: -1})
	}
	if !s.IsTrue(sum.guard) {
		return true
	}
	for k, t := range sum.terms {
		if t.span <= slack {
			break
		}
		s.Steps++
		if t.Coeff*s.width(t.Var) > slack && !s.raise(t.Var.Neg(), -s.low[t.Var]-slack/t.Coeff, cause{kind: bySum, a: i, b: int32(k)}) {
			return false
		}
	}
	return true
}

// A citedTerm is a term that had risen to a bound at the time of a deduction.
type citedTerm struct {
	Term
	low int
}

// explainSum finds by how much more than enough the terms would exceed the limit if the
// conclusion were false. That excess pays for leaving out the narrowest terms, then for weaker bounds.
func (s *Store) explainSum(clause []Lit, c *cause, need int) ([]Lit, Fact) {
	sum := &s.sums[c.a]
	conclusion, excess := Is(sum.guard.Not()), -sum.limit-1
	s.terms = s.terms[:0]
	for k, t := range sum.terms {
		low := 1 - need
		if k == int(c.b) {
			conclusion = Fact{x: t.Var.Neg(), bound: need}
			clause = s.citeFact(clause, Is(sum.guard))
		} else if low = s.lowAt(t.Var, c.time); low > s.root[t.Var] {
			s.terms = append(s.terms, citedTerm{t.Term, low})
		}
		excess += t.Coeff * low
	}
	s.Steps += int64(len(sum.terms))
	for k := len(s.terms) - 1; k >= 0 && excess > 0; k-- {
		t := &s.terms[k]
		if rise := t.Coeff * (t.low - s.root[t.Var]); rise <= excess {
			excess, t.low = excess-rise, s.root[t.Var]
		}
	}
	for _, t := range s.terms {
		if t.low == s.root[t.Var] {
			continue
		}
		if excess >= t.Coeff {
			t.low, excess = t.low-excess/t.Coeff, excess%t.Coeff
		}
		clause = s.citeFact(clause, Fact{x: t.Var, bound: t.low})
	}
	return clause, conclusion
}
