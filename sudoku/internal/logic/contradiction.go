package logic

import (
	"fmt"
	"slices"
)

// A refutation strikes a candidate whose trial ends in a conflict.
type refutation struct {
	name   string
	rating int // of the shortest
	reach
}

var (
	shortContradiction = refutation{"short contradiction", 60, reach{placements: 3}}
	nishio             = refutation{"Nishio", 75, reach{oneDigit: true}}
	contradiction      = refutation{"contradiction", 85, reach{}}
	deepContradiction  = refutation{"deep contradiction", 90, reach{steps: true}}
)

// refuted is what the last trial of all candidates found.
type refuted struct {
	candidates []Candidate
	rating     int // the least among them
}

// find looks for the shortest proof. Trying every candidate is slow, and often refutes
// many. So it first tries those again, and is content if one is as easy as the easiest was then.
func (r refutation) find(s *Solver) {
	if r.placements > 0 && s.regular {
		return // On a plain board, chains tell these better.
	}
	last := s.refuted[r.name]
	for _, c := range last.candidates {
		if s.allows(c) && !s.filled[c.Cell] && !r.over(s) {
			r.try(s, c)
		}
	}
	if best := &s.search.best; best.Technique == r.name && best.Rating <= last.rating {
		return
	}
	s.refuted[r.name] = refuted{r.tryAll(s), s.search.best.Rating}
}

// over reports whether there are to be no more trials.
func (r refutation) over(s *Solver) bool {
	return s.stopped() || r.rating >= contradiction.rating && s.exhausted()
}

// tryAll returns the candidates that it refutes.
func (r refutation) tryAll(s *Solver) (all []Candidate) {
	untried := slices.Clone(s.candidates)
	for cell := range untried {
		for d := range members(untried[cell]) {
			switch c := (Candidate{cell, d}); {
			case s.filled[cell] || r.over(s):
			case r.try(s, c):
				all = append(all, c)
			case r.placements == 0: // What this trial has placed leads to no more than it did.
				for _, e := range s.trial.trail {
					if e.holds {
						untried[e.Cell] &^= 1 << e.Digit
					}
				}
			}
		}
	}
	return all
}

// try offers the step for a candidate, and reports whether there is one.
func (r refutation) try(s *Solver, c Candidate) bool {
	defer s.retract()
	if !s.assume(c, r.reach) {
		return false
	}
	if p, ok := s.prove(func(size int) bool { return s.beats(r.rating+lengthSurcharge(size), size) }); ok {
		s.offer(Step{
			Technique: r.name, Rating: r.rating + lengthSurcharge(p.size), size: p.size, Removed: []Candidate{c},
			tell: func(step *Step) string { return r.tell(s, c, step) },
		})
	}
	return true
}

// tell runs a trial again, to word it. That one is not stopped.
func (r refutation) tell(s *Solver, c Candidate, step *Step) string {
	s.telling = true
	defer func() { s.telling = false }()
	s.assume(c, r.reach)
	defer s.retract()
	p, _ := s.prove(func(int) bool { return true })
	step.Chain = p.inferences()
	var all []Candidate
	for _, line := range step.Chain {
		all = append(append(all, line.Placed...), line.Removed...)
	}
	if step.Cells = cellsOf(all); s.conflict.kind == noFilling {
		step.Clue = s.fillings[s.conflict.index].rule
	}
	return fmt.Sprintf("if %s, then %s", s.is(c), s.conflictText()) + so
}
