package lcg

// The loop that every strategy shares: propagate, learn, restart, assume, decide.

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lcg/constraint"
	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/lcg/relaxation"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/stop"
)

type status int

const (
	unfinished status = iota
	solved            // every variable is fixed
	refuted           // the assumptions cannot all hold
)

const (
	never    = math.MaxInt64
	pollWork = 1 << 16 // between two looks at the context
)

// A search looks for a solution in which its assumptions hold. Assumption k has decision level k+1.
type search struct {
	*constraint.Model
	*structure
	random     *rand.Rand
	relaxation *relaxation.Relaxation // nil in most

	assumed []integer.Fact
	failed  int // after refuted: the assumption that was false, unless the store is refuted
	// Until there have been so many conflicts, an assumption that is false is passed over.
	lenientUntil int64
	// No run goes on past so many conflicts.
	conflictLimit int64

	brancher
	decisions, restarts int64
}

func newSearch(ctx context.Context, st *structure, seed uint64, relaxing bool) (*search, error) {
	m, err := constraint.Load(ctx, st.Domains, st.Constraints, seed, relaxing)
	if err != nil {
		return nil, err
	}
	return &search{Model: m, structure: st, random: rand.New(rand.NewPCG(seed, 1)), conflictLimit: never}, nil
}

func (s *search) stats() Stats { return Stats{s.decisions, s.Conflicts, s.restarts, s.Propagations} }

// run goes on with the search until it has a verdict, its work has reached a mark, or ctx ends.
func (s *search) run(ctx context.Context, until int64) status {
	if s.relaxation != nil {
		s.relaxation.Begin(ctx, len(s.assumed))
	}
	rechecked := false
	for poll := s.Work() + pollWork; !s.Refuted(); {
		work := s.Work()
		if work >= until || s.Conflicts >= s.conflictLimit {
			return unfinished
		}
		if work >= poll {
			if poll = work + pollWork; stop.Poll(ctx) != nil {
				return unfinished
			}
		}
		switch conflict, leap, creeping := s.Propagate(); {
		case conflict != nil:
			s.Learn(conflict)
			s.Steps += conflictWork
			rechecked = false
		case s.TidyDue():
			s.Tidy()
		case s.RestartDue():
			s.restart()
		case s.Level() < len(s.assumed):
			if !s.assumeNext() {
				return refuted
			}
		case creeping:
			s.decide(leap)
		case s.relaxation != nil && s.relaxation.Resume(s.Store):
		default:
			if f, open := s.choose(); open {
				s.decide(f)
			} else if rechecked = !rechecked && s.Recheck(); !rechecked {
				return solved
			}
		}
	}
	return refuted
}

// The work of a conflict and of a decision that the store does not count.
const conflictWork, decisionWork = 200, 10

func (s *search) restart() {
	s.restarts++
	if s.guided {
		s.Backtrack(len(s.assumed))
	}
	s.Restart(len(s.assumed))
}

func (s *search) assumeNext() bool {
	next := &s.assumed[s.Level()]
	if s.Holds(next.Not()) {
		if s.Conflicts >= s.lenientUntil {
			s.failed = s.Level()
			return false
		}
		*next = integer.Is(integer.True)
	}
	s.open(*next)
	return true
}

func (s *search) decide(f integer.Fact) {
	s.decisions++
	s.open(f)
}

func (s *search) open(f integer.Fact) {
	s.cursors = append(s.cursors[:s.Level()], s.cursor())
	s.Steps += decisionWork
	s.Decide(f)
}

// assume replaces the assumptions, and keeps the levels of those that stay in place. It keeps the slice.
func (s *search) assume(facts []integer.Fact) {
	same := 0
	for same < min(len(facts), len(s.assumed)) && facts[same] == s.assumed[same] {
		same++
	}
	s.Backtrack(same)
	s.assumed, s.lenientUntil = facts, 0
}

// core returns, after refuted, the ascending places of assumptions that cannot all hold.
func (s *search) core() []int {
	if s.Refuted() {
		return nil
	}
	core := s.Blame(s.assumed[s.failed].Not())
	slices.Reverse(core)
	for i := range core {
		core[i]--
	}
	return append(core, s.failed)
}

// solution appends the value of each variable.
func (s *search) solution(values []int) []int {
	for x := range s.Domains {
		v, _ := s.Bounds(x)
		values = append(values, v)
	}
	s.Steps += int64(len(s.Domains))
	return values
}

// fixing appends the facts that give a variable a value, but for those that hold without decisions.
func (s *search) fixing(facts []integer.Fact, x, value int) []integer.Fact {
	for _, f := range []integer.Fact{s.AtLeast(x, value), s.AtMost(x, value)} {
		if !s.Given(f) {
			facts = append(facts, f)
		}
	}
	return facts
}

// hintConflicts is how long a search tries to keep to a hint.
const hintConflicts = 100

// followHint searches, after any assumptions, with as much of a hint as holds. It may leave the search unfinished.
func (s *search) followHint(ctx context.Context, hint []network.Assignment) status {
	if len(hint) == 0 || s.Refuted() {
		return unfinished
	}
	firm, limit := s.assumed, s.conflictLimit
	facts := slices.Clone(firm)
	for _, a := range hint {
		if d := s.Domains[a.Var]; d.Min <= a.Value && a.Value <= d.Max {
			facts = s.fixing(facts, a.Var, a.Value)
		}
	}
	s.assume(facts)
	s.lenientUntil, s.conflictLimit = never, min(limit, s.Conflicts+hintConflicts)
	result := s.run(ctx, never)
	if s.conflictLimit = limit; result == solved && slices.Equal(facts[:len(firm)], firm) {
		return solved
	}
	s.assume(firm)
	return unfinished
}
