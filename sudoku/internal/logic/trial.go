package logic

import "slices"

// A trial assumes a candidate, and follows its consequences breadth first. They are
// made on the solver's own position, which is then put back. The trail records each
// with its cause, so that a conflict can be traced back to the few that it needs.
type trial struct {
	open   bool
	before position
	trail  []event
	head   int     // the events before it have been followed
	placed int     // the number of events that hold
	struck []int32 // by slot: where the trail has the removal of a candidate
	work   int64   // of all trials so far
	steps  []Step  // those that the trail cites
}

// An event is a candidate found to be true, or false.
type event struct {
	Candidate
	holds bool
	cause cause
	index int32 // of the event, house, clue or step that the cause speaks of
	since int32 // for a clue or a step: the length of the trail when it was applied
}

type cause uint8

const (
	assumed   cause = iota
	lastDigit       // of its cell
	lastPlace       // in a house
	excluded        // by an event that holds
	byClue
	byStep
)

// The work of trials is counted in edges of diagrams, and the rest by what it takes in comparison.
const (
	eventWork  = 16
	recallWork = 50
	scanWork   = 100 // for each cell, to look for a step

	// maxWork, for each cell of the board, ends the search for long contradictions. It is some seconds in all.
	maxWork = 20_000_000
)

func (s *Solver) spend(work int) {
	if s.trial.open && !s.telling {
		s.trial.work += int64(work)
	}
}

func (s *Solver) exhausted() bool { return s.trial.work > maxWork*int64(len(s.candidates)) }

// A reach says how far a trial goes.
type reach struct {
	oneDigit   bool // it looks only at the places of the assumed digit
	placements int  // unless 0, it ends after so many
	steps      bool // it applies the techniques of level Simple, not just singles and clues
}

// assume opens a trial, and reports whether it meets a conflict.
func (s *Solver) assume(c Candidate, r reach) bool {
	t := &s.trial
	if t.struck == nil {
		t.struck = make([]int32, s.slot(len(s.candidates), 0))
	}
	t.before.copyFrom(&s.position)
	t.open, t.trail, t.head, t.placed, t.steps = true, t.trail[:0], 0, 0, t.steps[:0]
	s.affirm(c, assumed, 0, r)
	for clue := 0; !s.broken(); {
		switch {
		case t.head < len(t.trail):
			if t.trail[t.head].holds {
				s.follow(t.head, r)
			}
			t.head++
		case r.oneDigit:
			return false
		case s.nextStale(&clue):
			s.denyAll(s.filter(clue), byClue, clue, r)
		case !r.steps || s.stopped():
			return false
		default:
			s.spend(scanWork * len(s.candidates))
			step := s.easiest(Simple)
			if step.Rating == 0 {
				return s.broken()
			}
			if t.steps = append(t.steps, step); s.telling {
				t.steps[len(t.steps)-1].Text = step.reason()
			}
			s.denyAll(step.Removed, byStep, len(t.steps)-1, r)
		}
	}
	return true
}

// retract closes the trial. Its trail stays.
func (s *Solver) retract() {
	s.spend(eventWork * len(s.trial.trail))
	s.position, s.trial.before, s.trial.open = s.trial.before, s.position, false
}

// unchanged reports whether a trial is open, and has struck nothing from some cells.
// Then no step rests on them alone, or it would have been taken before the trial.
func (s *Solver) unchanged(cells []int) bool {
	return s.trial.open && !slices.ContainsFunc(cells, func(cell int) bool { return s.candidates[cell] != s.trial.before.candidates[cell] })
}

// nextStale moves on to the next stale clue, going round, and reports whether there is one.
func (s *Solver) nextStale(clue *int) bool {
	for range s.stale {
		if *clue++; *clue >= len(s.stale) {
			*clue = 0
		}
		if s.stale[*clue] {
			return true
		}
	}
	return false
}

// follow denies what an event that holds excludes in its cell and its groups.
func (s *Solver) follow(at int, r reach) {
	c := s.trial.trail[at].Candidate
	for d := range members(s.candidates[c.Cell] &^ (1 << c.Digit)) {
		if !r.oneDigit {
			s.deny(event{Candidate: Candidate{c.Cell, d}, cause: excluded, index: int32(at)}, r)
		}
	}
	for _, peer := range s.peers[c.Cell] {
		if has(s.candidates[peer], c.Digit) {
			s.deny(event{Candidate: Candidate{peer, c.Digit}, cause: excluded, index: int32(at)}, r)
		}
	}
}

func (s *Solver) affirm(c Candidate, why cause, index int, r reach) {
	if t := &s.trial; !s.filled[c.Cell] && (r.placements == 0 || t.placed < r.placements) {
		s.fill(c)
		t.placed++
		t.trail = append(t.trail, event{Candidate: c, holds: true, cause: why, index: int32(index)})
	}
}

func (s *Solver) denyAll(removed []Candidate, why cause, index int, r reach) {
	since := int32(len(s.trial.trail))
	for _, c := range removed {
		s.deny(event{Candidate: c, cause: why, index: int32(index), since: since}, r)
	}
}

// deny strikes a candidate, and affirms the singles that this leaves.
func (s *Solver) deny(e event, r reach) {
	if s.broken() || !s.allows(e.Candidate) {
		return
	}
	t := &s.trial
	t.struck[s.slot(e.Cell, e.Digit)], t.trail = int32(len(t.trail)), append(t.trail, e)
	if s.strike(e.Candidate); s.broken() {
		return
	}
	if left := s.candidates[e.Cell]; count(left) == 1 && !r.oneDigit {
		s.affirm(Candidate{e.Cell, lowest(left)}, lastDigit, 0, r)
	}
	for _, seat := range s.seats[e.Cell] {
		if left := s.placesOf(seat.house, e.Digit); count(left) == 1 {
			s.affirm(Candidate{s.groups[seat.house].Cells[lowest(left)], e.Digit}, lastPlace, seat.house, r)
		}
	}
}
