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
			s.report(a, start, end)
		}
	}
}

// report tells the observer what the changes Trail[start:end] removed.
func (s *solver) report(a int32, start, end int) {
	x := int(s.Trail[start].Var)
	v := &s.Vars[x]
	lost, after := s.domainAt(x, start), s.domainAt(x, end)
	var removed, causes []int
	for bit := range lost.All {
		if !after.Has(bit) {
			removed = append(removed, v.Value(bit))
		}
	}
	if a != none {
		causes = s.causes(a)
	}
	s.observer.Revised(len(s.stack), x, removed, causes)
}

// domainAt returns the domain that x had when the trail had the length mark.
func (s *solver) domainAt(x, mark int) network.Set {
	domain := slices.Clone(s.Domain(x))
	var changes []filter.Change
	for _, c := range s.Trail[mark:] {
		if int(c.Var) == x {
			c.Word -= int32(s.Vars[x].First)
			changes = append(changes, c)
		}
	}
	filter.Rewind(network.Domains(domain), changes)
	return domain
}
