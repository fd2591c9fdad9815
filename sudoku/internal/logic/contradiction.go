package logic

import "fmt"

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

// find tries every candidate, for the shortest proof.
func (r refutation) find(s *Solver) {
	if r.placements > 0 && s.regular {
		return // On a plain board, chains tell these better.
	}
	harmless := make([]uint64, len(s.candidates)) // by cell: the digits that a trial has placed without a conflict
	for cell := range s.candidates {
		if s.filled[cell] {
			continue
		}
		for d := range members(s.candidates[cell]) {
			if s.stopped() {
				return
			}
			if has(harmless[cell], d) || r.try(s, Candidate{cell, d}) || r.placements > 0 {
				continue
			}
			for _, e := range s.trial.trail {
				if e.holds {
					harmless[e.Cell] |= 1 << e.Digit
				}
			}
		}
	}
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
			tell: func(step *Step) { r.tell(s, c, step) },
		})
	}
	return true
}

// tell runs a trial again, to word it.
func (r refutation) tell(s *Solver, c Candidate, step *Step) {
	poll := s.poll
	s.telling, s.poll = true, func() error { return nil }
	s.assume(c, r.reach)
	p, _ := s.prove(func(int) bool { return true })
	step.Chain = p.inferences()
	step.Text = fmt.Sprintf("if %s, then %s", s.is(c), s.conflictText())
	var all []Candidate
	for _, line := range step.Chain {
		all = append(append(all, line.Placed...), line.Removed...)
	}
	if step.Cells = cellsOf(all); s.conflict.kind == noFilling && !s.fillings[s.conflict.index].derived {
		step.Clue = s.fillings[s.conflict.index].rule
	}
	s.retract()
	s.telling, s.poll = false, poll
}
