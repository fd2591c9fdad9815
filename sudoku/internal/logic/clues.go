package logic

import (
	"fmt"
	"slices"
	"strings"
)

// fillings is a clue with the ways to fill it that the position leaves.
type fillings struct {
	*clue
	diagram *diagram // nil while it is too large
	exact   bool     // the diagram repeats no digit in a group
	retryAt int      // the number of candidates at which to unroll it again, unless exact
}

func (s *Solver) addClue(c *clue) {
	for _, cell := range c.cells {
		s.cluesOf[cell] = append(s.cluesOf[cell], len(s.fillings))
	}
	s.fillings, s.stale = append(s.fillings, fillings{clue: c, retryAt: len(c.cells) * s.size}), append(s.stale, true)
}

func (s *Solver) countUnfilled(cells []int) (n int) {
	for _, cell := range cells {
		if !s.filled[cell] {
			n++
		}
	}
	return n
}

// refresh gives a clue the best diagram that is small enough.
func (s *Solver) refresh(f *fillings) {
	candidates := 0
	for _, cell := range f.cells {
		candidates += count(s.candidates[cell])
	}
	if f.exact || candidates > f.retryAt || s.stopped() {
		return
	}
	f.retryAt = max(candidates*7/8, len(f.cells))
	if d := s.unroll(f.clue, true); d != nil {
		f.diagram, f.exact = d, true
	} else if f.diagram == nil {
		f.diagram = s.unroll(f.clue, false)
	}
}

// unsupported appends the candidates that are in no filling of a clue; see supports.
func (s *Solver) unsupported(list []Candidate, f *fillings, group int, needed uint64) []Candidate {
	for i, supported := range s.supports(f.diagram, f.cells, group, needed) {
		list = s.appendPresent(list, f.cells[i], ^supported)
	}
	return list
}

// filter returns the candidates that are in no filling of a clue.
func (s *Solver) filter(k int) []Candidate {
	f := &s.fillings[k]
	if len(f.cells) == 0 {
		if !f.constraint.Holds(nil) {
			s.fail(noFilling, k, 0)
		}
		return nil
	}
	if !s.trial.open {
		s.refresh(f)
	}
	if s.stale[k] = false; f.diagram == nil {
		return nil
	}
	removed := s.unsupported(nil, f, 0, 0)
	if s.forward[sink] == 0 {
		s.fail(noFilling, k, 0)
		return nil
	}
	if !s.trial.open {
		f.diagram, s.stale[k] = s.trimmed(f.diagram, f.cells), removed != nil
	}
	return removed
}

// filterClues offers what each clue rules out by itself. Rate gives the rating for
// a clue with so many unfilled cells, or 0 to pass it over.
func (s *Solver) filterClues(rate func(c *clue, unfilled int) int) {
	for k, stale := range s.stale {
		if !stale || s.broken() {
			continue
		}
		f := &s.fillings[k]
		rating := rate(f.clue, s.countUnfilled(f.cells))
		if rating == 0 || !s.beats(rating, 0) {
			continue
		}
		if removed := s.filter(k); removed != nil && s.offer(s.clueStep(f, rating, removed)) {
			return
		}
	}
}

// lastCellsOfClues is singleClues for those with one cell unfilled, or none.
func (s *Solver) lastCellsOfClues() {
	s.filterClues(func(c *clue, unfilled int) int {
		if c.derived || unfilled > 1 {
			return 0
		}
		return 15
	})
}

// singleClues strikes each candidate that is in no filling of a clue.
func (s *Solver) singleClues() {
	s.filterClues(func(c *clue, unfilled int) int {
		if c.derived {
			return 0
		}
		return 24 + min(max(unfilled-2, 0), 6)
	})
}

// clueStep returns the step that strikes some candidates from a clue. If that leaves its last cell one digit, it places that.
func (s *Solver) clueStep(f *fillings, rating int, removed []Candidate) Step {
	cells := s.unfilledAmong(f.cells)
	step := Step{Technique: "clue", Rating: rating, Clue: f.rule, Cells: f.cells, Removed: removed}
	if removed = inOrder(removed); len(cells) == 1 && len(removed) == count(s.candidates[cells[0]])-1 {
		left := slices.DeleteFunc(s.appendPresent(nil, cells[0], s.digits), func(c Candidate) bool { return slices.Contains(removed, c) })
		step.Placed, removed = left, nil
	}
	step.Removed = removed
	step.tell = func(step *Step) {
		sets := s.listCombinations(f, cells)
		switch {
		case f.derived:
			step.Technique, step.Text = "innies and outies", f.rule+" that "+f.name
			step.Clue = ""
		case sets != "":
			step.Technique, step.Text = "combinations", fmt.Sprintf("%s needs %s", f.subject(), sets)
			if len(cells) < len(f.cells) {
				step.Text += " in " + s.cellList(cells)
			}
		default:
			step.Text = f.subject() + " can be filled in no other way"
		}
	}
	return step
}

// listCombinations writes the sets of digits that can fill some cells of a clue, if
// they are few and the cells all see each other. Otherwise it returns "".
func (s *Solver) listCombinations(f *fillings, cells []int) string {
	const most = 8
	for i, cell := range cells {
		if slices.ContainsFunc(cells[:i], func(other int) bool { return !s.sees(cell, other) }) {
			return ""
		}
	}
	if len(cells) < 2 || !f.exact || f.constraint != nil && (f.constraint.Coeffs == nil || slices.Max(f.constraint.Coeffs) != slices.Min(f.constraint.Coeffs)) {
		return ""
	}
	words := mapped(s.combinations(f.diagram, f.cells, most), func(set uint64) string { return "{" + strings.Join(s.symbols(set), ",") + "}" })
	slices.Sort(words)
	return list(words, "or")
}
