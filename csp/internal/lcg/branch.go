package lcg

// Choosing a decision: by the linear relaxation if there is one, by the problem's branchings
// if the search is guided, then the literal most active in conflicts, and last any integer that is still open.

import (
	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/cdcl"
)

type brancher struct {
	guided bool
	// A literal that activity picks gets its value in the guide, if there is one and it is followed.
	guide     guide
	following bool
	// The integers that are better large.
	raised map[integer.Var]bool

	cursors []cursor // by level: where the scans stood at its decision
	scanned cursor
	scanAt  int // the level at which scanned was set, plus one
}

// A cursor tells how much of each list is known to be fixed.
type cursor struct {
	branching, variable int
	integer             integer.Var
}

// cursor returns the cursor for the present level, and forgets it.
func (s *search) cursor() cursor {
	at := s.scanAt
	s.scanAt = 0
	switch level := s.Level(); {
	case at == level+1:
		return s.scanned
	case level > 0:
		return s.cursors[level-1]
	}
	return cursor{}
}

// choose returns a fact that is neither true nor false, unless everything is fixed.
func (s *search) choose() (integer.Fact, bool) {
	if s.relaxation != nil {
		if f, ok := s.relaxation.Advise(s.Store); ok {
			return f, true
		}
	}
	s.scanned = s.cursor()
	f, open := s.scan(&s.scanned)
	if open {
		s.scanAt = s.Level() + 1
	}
	return f, open
}

func (s *search) scan(at *cursor) (integer.Fact, bool) {
	for ; s.guided && at.branching < len(s.branchings); at.branching, at.variable = at.branching+1, 0 {
		b := &s.branchings[at.branching]
		for ; at.variable < len(b.Vars); at.variable++ {
			if low, high := s.Bounds(b.Vars[at.variable]); low < high {
				return s.split(s.pick(b.Vars[at.variable:], b.Select), b.Split), true
			}
		}
	}
	if l := s.Choose(); l != cdcl.NoLit {
		if s.following {
			l = s.guide.orient(s.Store, l)
		}
		return integer.Is(l), true
	}
	for ; int(at.integer) < s.NumVars(); at.integer += 2 {
		if x := (integer.Int{Var: at.integer}); !s.Fixed(x) {
			if s.raised[x.Var] {
				x = x.Neg()
			}
			return x.AtMost(s.Min(x)), true
		}
	}
	return integer.Fact{}, false
}

// pick selects one of the open variables, of which the first is one.
func (s *search) pick(vars []int, how network.Selection) int {
	if how == network.InOrder {
		return vars[0]
	}
	s.Steps += int64(len(vars))
	best, least := vars[0], never
	for _, x := range vars {
		low, high := s.Bounds(x)
		if low == high {
			continue
		}
		var key int
		switch how {
		case network.SmallestMin:
			key = low
		case network.LargestMax:
			key = -high
		case network.LargestDomain:
			key = -s.Choices(x)
		default:
			if key = s.Choices(x); key == 2 {
				return x
			}
		}
		if key < least {
			best, least = x, key
		}
	}
	return best
}

func (s *search) split(x int, how network.Split) integer.Fact {
	low, high := s.Bounds(x)
	middle := low + (high-low)/2
	switch how {
	case network.MinValue:
		return s.AtMost(x, low)
	case network.MaxValue:
		return s.AtLeast(x, high)
	case network.UpperHalf:
		return s.AtLeast(x, middle+1)
	case network.MedianValue:
		return s.nearValue(x, middle)
	case network.RandomValue:
		return s.nearValue(x, low+s.random.IntN(high-low+1))
	}
	return s.AtMost(x, middle)
}

// nearValue returns an open fact that leads towards a value within the bounds of x.
func (s *search) nearValue(x, value int) integer.Fact {
	low, high := s.Bounds(x)
	if high-low > 1 {
		if l, ok := s.OpenValue(s.Int(x), value); ok {
			return integer.Is(l)
		}
	}
	if value == high {
		return s.AtLeast(x, value)
	}
	return s.AtMost(x, value)
}

// A guide is a solution as a store holds it.
type guide struct {
	values []int  // by Var
	truths []bool // by variable of the learner
}

// copyFrom takes the solution in the store, but for its cost, which it would have as low as can be.
func (g *guide) copyFrom(s *integer.Store, cost integer.Int) {
	g.values, g.truths = g.values[:0], g.truths[:0]
	for x := range integer.Var(s.NumVars()) {
		g.values = append(g.values, s.Min(integer.Int{Var: x}))
	}
	g.values[cost.Var], g.values[cost.Var.Neg()] = -network.Unbounded, network.Unbounded
	for v := range s.NumVariables() {
		g.truths = append(g.truths, s.IsTrue(integer.Lit(2*v)))
	}
	s.Steps += int64(len(g.values)+len(g.truths)) / 2
}

// orient returns l or its negation, whichever the guide has.
func (g *guide) orient(s *integer.Store, l integer.Lit) integer.Lit {
	holds := true
	if x, bound, ok := s.Bound(l); ok {
		holds = int(x.Var) >= len(g.values) || g.values[x.Var] >= bound
	} else if l.Variable() < len(g.truths) {
		holds = g.truths[l.Variable()] == (l&1 == 0)
	}
	if holds {
		return l
	}
	return l.Not()
}
