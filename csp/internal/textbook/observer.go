package textbook

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// An Observer is told of each step. Depth is the number of assigned variables,
// counting the one being assigned or taken back.
type Observer interface {
	Revised(depth, x int, removed, causes []int)
	Assigned(depth, x, value int)
	Backtracked(depth, x, value int)
}

func (s *solver) tried(c *choice) {
	s.steps++
	if s.observer != nil {
		s.observer.Assigned(len(s.stack), c.x, s.Vars[c.x].Value(c.bit))
	}
}

func (s *solver) retracted(c *choice) {
	s.steps++
	if s.observer != nil {
		s.observer.Backtracked(len(s.stack), c.x, s.Vars[c.x].Value(c.bit))
	}
}

// revised counts a step for each run of changes to one variable that arc a has
// made since mark. The arc none stands for the bound on the objective.
func (s *solver) revised(a int32, mark int) {
	for start, end := mark, mark; start < len(s.Trail); start = end {
		for end < len(s.Trail) && s.Trail[end].Var == s.Trail[start].Var {
			end++
		}
		s.steps++
		if s.observer != nil {
			s.report(a, s.Trail[start:end])
		}
	}
}

// report tells the observer what arc a removed from one variable.
func (s *solver) report(a int32, changes []filter.Change) {
	x := int(changes[0].Var)
	v := &s.Vars[x]
	var removed, causes []int
	for _, c := range changes {
		for bit := range (network.Set{c.Lost}).All {
			removed = append(removed, v.Value((int(c.Word)-v.First)*network.WordBits+bit))
		}
	}
	slices.Sort(removed)
	if a != none {
		causes = s.causes(a)
	}
	s.observer.Revised(len(s.stack), x, removed, causes)
}
