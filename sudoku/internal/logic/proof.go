package logic

import (
	"fmt"
	"slices"
)

// A proof is the part of a trial that its conflict needs.
//
// Sudoku Explainer sees a conflict as two chains, one that makes a candidate false
// and one that makes it true, and adds up their lengths. So each event is marked
// with the sides that need it. All that one clue or step removes counts once, and
// so does a filled cell among clues.
type proof struct {
	*Solver
	sides []uint8 // by event
	size  int
}

const (
	lastRemoval = 1 << iota
	otherRemovals
)

// prove traces the conflict of the open trial back. It gives up at a size that is not wanted.
func (s *Solver) prove(wanted func(size int) bool) (p proof, ok bool) {
	trail := s.trial.trail
	p = proof{Solver: s, sides: make([]uint8, len(trail)), size: 1}
	end := int32(len(trail))
	switch c := s.conflict; c.kind {
	case noDigit:
		p.needCell(c.index, s.digits, end, otherRemovals)
		p.sides[end-1] = lastRemoval
	case noPlace:
		p.needPlaces(c.index, c.digit, end, otherRemovals)
		p.sides[end-1] = lastRemoval
	default:
		p.needClue(&s.fillings[c.index], nil, end, otherRemovals)
	}
	var removed []Candidate // what is needed of the clue or step that is being passed
	var jointly uint8
	for at := end - 1; at >= 0 && wanted(p.size); at-- {
		e, sides := trail[at], p.sides[at]
		switch {
		case sides == 0:
		case e.cause == byClue || e.cause == byStep:
			removed, jointly, sides = append(removed, e.Candidate), jointly|sides, 0
		case e.cause == lastDigit:
			p.needCell(e.Cell, s.digits, at, sides)
		case e.cause == lastPlace:
			p.needPlaces(int(e.index), e.Digit, at, sides)
		case e.cause == excluded:
			if p.sides[e.index] |= sides; s.ruled[e.Cell] && trail[e.index].Cell == e.Cell {
				sides = 0
			}
		}
		if removed != nil && at == e.since {
			if e.cause == byClue {
				p.needClue(&s.fillings[e.index], removed, at, jointly)
			} else {
				p.needPremise(s.trial.steps[e.index].premise, at, jointly)
			}
			sides, removed, jointly = jointly, nil, 0
			p.size++
		}
		p.size += count(uint64(sides))
	}
	return p, wanted(p.size)
}

// lost returns the digits that the trial had struck from a cell before some event.
func (p *proof) lost(cell int, before int32) (digits uint64) {
	for d := range members(p.trial.before.candidates[cell] &^ p.candidates[cell]) {
		if p.trial.struck[p.slot(cell, d)] < before {
			digits |= 1 << d
		}
	}
	return digits
}

// needCell marks the removals of some digits from a cell, before some event.
func (p *proof) needCell(cell int, digits uint64, before int32, sides uint8) {
	for d := range members(p.lost(cell, before) & digits) {
		p.sides[p.trial.struck[p.slot(cell, d)]] |= sides
	}
}

func (p *proof) needPlaces(house, digit int, before int32, sides uint8) {
	for k := range members(p.trial.before.places[p.slot(house, digit)]) {
		p.needCell(p.groups[house].Cells[k], 1<<digit, before, sides)
	}
}

func (p *proof) needPremise(premise premise, before int32, sides uint8) {
	for _, cell := range premise.cells {
		p.needCell(cell, p.digits, before, sides)
	}
	for _, h := range premise.houses {
		for d := range members(premise.digits) {
			p.needPlaces(h, d, before, sides)
		}
	}
}

// needClue marks the removals from those cells of a clue without which it would
// allow one of the removed candidates or, if there are none, any filling.
func (p *proof) needClue(f *fillings, removed []Candidate, before int32, sides uint8) {
	cells := slices.Compact(slices.Sorted(slices.Values(f.cells)))
	now, lost := make([]uint64, len(cells)), make([]uint64, len(cells))
	changed := 0
	for i, cell := range cells {
		if now[i], lost[i] = p.candidates[cell], p.lost(cell, before); lost[i] != 0 {
			changed++
		}
		p.candidates[cell] = p.trial.before.candidates[cell] &^ lost[i]
	}
	for i, cell := range cells {
		if lost[i] == 0 || changed == 1 {
			continue
		}
		p.candidates[cell] |= lost[i]
		supports := p.supports(f, 0, 0)
		allowed := func(c Candidate) bool { return has(supports[slices.Index(f.cells, c.Cell)], c.Digit) }
		if supports[0] == 0 || removed != nil && !slices.ContainsFunc(removed, allowed) {
			lost[i], changed = 0, changed-1
		}
		p.candidates[cell] &^= lost[i]
	}
	for i, cell := range cells {
		p.candidates[cell] = now[i]
		p.needCell(cell, lost[i], before, sides)
	}
}

// inferences words the proof: a line for each digit that it places, and for each clue or step that it uses.
func (p *proof) inferences() (chain []Inference) {
	since := int32(-1)
	var reasons []string    // by line; "" for a placement
	line := map[int32]int{} // by event that holds, or by the start of a clue or step
	for at, e := range p.trial.trail {
		switch {
		case p.sides[at] == 0:
		case e.holds:
			line[int32(at)] = len(chain)
			chain, reasons = append(chain, Inference{Text: sentence(p.placement(e)), Placed: []Candidate{e.Candidate}}), append(reasons, "")
		case e.cause == excluded:
			if k := line[e.index]; chain[k].Placed[0].Cell != e.Cell {
				chain[k].Removed = append(chain[k].Removed, e.Candidate)
			}
		default:
			if e.since != since {
				since, line[e.since] = e.since, len(chain)
				chain, reasons = append(chain, Inference{}), append(reasons, p.removal(e))
			}
			chain[line[since]].Removed = append(chain[line[since]].Removed, e.Candidate)
		}
	}
	for k, reason := range reasons {
		if reason != "" {
			chain[k].Text = sentence(reason + p.denials(chain[k].Removed, nil))
		}
	}
	return append(chain, Inference{Text: sentence("now " + p.conflictText())})
}

func (p *proof) placement(e event) string {
	switch e.cause {
	case lastDigit:
		return fmt.Sprintf("then %s (its last candidate)", p.is(e.Candidate))
	case lastPlace:
		return fmt.Sprintf("then %s (its last place in %s)", p.is(e.Candidate), p.groups[e.index].Name)
	}
	return "suppose " + p.is(e.Candidate)
}

func (p *proof) removal(e event) string {
	if e.cause == byStep {
		return "then " + p.trial.steps[e.index].Text + so
	}
	f := &p.fillings[e.index]
	return p.preamble(f.clue) + "by " + f.subject() + ", "
}
