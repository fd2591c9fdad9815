package logic

import (
	"fmt"
	"slices"
	"strings"
)

// fillings is a clue with the ways to fill it that the position leaves.
type fillings struct {
	*clue
	number  int           // tells its answers from those of other clues, and of its earlier diagrams
	around  *surroundings // nil until needed
	diagram *diagram      // nil while it is too large
	exact   bool          // the diagram repeats no digit in a group
	retryAt int           // the number of candidates at which to unroll it again, unless exact
}

func (s *Solver) addClue(c *clue) {
	for _, cell := range c.cells {
		s.cluesOf[cell] = append(s.cluesOf[cell], len(s.fillings))
	}
	s.fillings, s.stale = append(s.fillings, fillings{clue: c, number: 2 * len(s.fillings), retryAt: len(c.cells) * s.size}), append(s.stale, true)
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
		f.diagram, f.exact, f.number = d, true, f.number+1
	} else if f.diagram == nil {
		f.diagram = s.unroll(f.clue, false)
	}
}

// maxTrialEdges bounds the diagram of innies and outies that a trial uses. A board
// may have hundreds of them, and the large ones seldom rule anything out.
const maxTrialEdges = 400

func (s *Solver) usable(f *fillings) bool {
	return f.diagram != nil && (!s.trial.open || !f.derived || f.diagram.edges <= maxTrialEdges)
}

// unsupported returns the candidates that are in no filling of a clue; see trace.
func (s *Solver) unsupported(f *fillings, positions, needed uint64) (list []Candidate) {
	for i, supported := range s.supports(f, positions, needed) {
		list = s.appendPresent(list, f.cells[i], ^supported)
	}
	return list
}

// filter returns the candidates that are in no filling of a clue.
func (s *Solver) filter(k int) []Candidate {
	f := &s.fillings[k]
	if s.stale[k] = false; len(f.cells) == 0 {
		if !f.constraint.Holds(nil) {
			s.fail(noFilling, k, 0)
		}
		return nil
	}
	if !s.trial.open {
		s.refresh(f)
	}
	if !s.usable(f) {
		return nil
	}
	var removed []Candidate
	for i, supported := range s.supports(f, 0, 0) {
		if supported == 0 {
			s.fail(noFilling, k, 0)
			return nil
		}
		removed = s.appendPresent(removed, f.cells[i], ^supported)
	}
	if !s.trial.open {
		f.diagram, s.stale[k] = s.trimmed(f), removed != nil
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

// clueStep returns the step that strikes some candidates from a clue. Where that leaves one digit, it places that.
func (s *Solver) clueStep(f *fillings, rating int, removed []Candidate) Step {
	step := Step{Technique: "clue", Rating: rating, Clue: f.rule, Cells: f.cells}
	for cell, lost := range byCell(removed) {
		if left := s.candidates[cell] &^ lost; count(left) == 1 {
			step.Placed = s.appendPresent(step.Placed, cell, left)
		} else {
			step.Removed = s.appendPresent(step.Removed, cell, lost)
		}
	}
	step.tell = func(step *Step) string {
		cells := s.unfilledAmong(f.cells)
		switch sets := s.listCombinations(f, cells); {
		case f.derived:
			step.Technique = "innies and outies"
			return s.derivation(f.clue) + so
		case sets == "":
			return "by " + f.subject() + ", "
		case len(cells) < len(f.cells):
			step.Technique = "combinations"
			return fmt.Sprintf("%s needs %s in %s", f.subject(), sets, s.cellList(cells)) + so
		default:
			step.Technique = "combinations"
			return f.subject() + " needs " + sets + so
		}
	}
	return step
}

// listCombinations writes the sets of digits that can fill some cells of a clue, if
// they are few, the cells all see each other, and their order is free. Otherwise it returns "".
func (s *Solver) listCombinations(f *fillings, cells []int) string {
	const most = 8
	for i, cell := range cells {
		if slices.ContainsFunc(cells[:i], func(other int) bool {
			return !s.sees(cell, other) || !slices.Equal(f.relations[[2]int{cell, other}], f.relations[[2]int{other, cell}])
		}) {
			return ""
		}
	}
	if len(cells) < 2 || !f.exact || f.constraint != nil && (f.constraint.Coeffs == nil || slices.Max(f.constraint.Coeffs) != slices.Min(f.constraint.Coeffs)) {
		return ""
	}
	words := mapped(s.combinations(f, most), func(set uint64) string { return "{" + strings.Join(s.symbols(set), ",") + "}" })
	slices.Sort(words)
	return list(words, "or")
}
