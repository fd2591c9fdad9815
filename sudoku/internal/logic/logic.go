// Package logic solves a puzzle as a person does with pencil marks: one step at a
// time, always the easiest, and never by guessing.
//
// Each technique has a file. It looks at the position, and offers the steps that it
// finds; the table in this file orders the techniques by their ratings. Those are the
// ratings of Nicolas Juillerat's Sudoku Explainer, in tenths. The steps that
// rest on a variant's clues have no rating there, and are fitted in between.
//
// A set of digits is a word with bit d for digit d. A group is some cells whose
// digits differ; a house is a group with a cell for every digit. A set of places
// in a group is a word with bit k for its cell k.
package logic

import (
	"cmp"
	"context"
	"slices"

	"github.com/xsolve/xsolve/internal/base/stop"
)

// A Level is a set of techniques. Each has those before it.
type Level int

// The levels.
const (
	Singles Level = iota // and what one clue allows
	Subsets              // and locked candidates
	Simple               // all that a person would apply under an assumption
	All
)

type technique struct {
	rating int // the least that its steps have
	level  Level
	find   func(*Solver)
}

// techniques returns them all, by rating.
func techniques() []technique {
	sized := func(find func(*Solver, int), size int) func(*Solver) { return func(s *Solver) { find(s, size) } }
	return []technique{
		{10, Singles, (*Solver).hiddenSingles},
		{15, Singles, (*Solver).lastCellsOfClues},
		{17, All, (*Solver).directLockedCandidates},
		{20, All, sized((*Solver).directHiddenSubsets, 2)},
		{23, Singles, (*Solver).nakedSingles},
		{24, Singles, (*Solver).singleClues},
		{25, All, sized((*Solver).directHiddenSubsets, 3)},
		{26, Subsets, (*Solver).lockedCandidates},
		{28, All, (*Solver).inniesAndOuties},
		{29, Simple, (*Solver).commonExclusions},
		{30, Subsets, sized((*Solver).nakedSubsets, 2)},
		{31, Simple, (*Solver).digitsInClues},
		{32, Simple, sized((*Solver).fish, 2)},
		{34, Subsets, sized((*Solver).hiddenSubsets, 2)},
		{35, Simple, (*Solver).digitsForClues},
		{36, Subsets, sized((*Solver).nakedSubsets, 3)},
		{38, All, sized((*Solver).fish, 3)},
		{40, Subsets, sized((*Solver).hiddenSubsets, 3)},
		{42, All, sized((*Solver).wings, 2)},
		{44, All, sized((*Solver).wings, 3)},
		{45, All, (*Solver).uniqueLoops},
		{50, Subsets, sized((*Solver).nakedSubsets, 4)},
		{52, All, sized((*Solver).fish, 4)},
		{54, Subsets, sized((*Solver).hiddenSubsets, 4)},
		{56, All, (*Solver).bivalueGrave},
		{60, All, shortContradiction.find},
		{65, All, xChain.find},
		{65, All, yCycle.find},
		{70, All, mixedChain.find},
		{75, All, nishio.find},
		{80, All, (*Solver).forcingChains},
		{85, All, contradiction.find},
		{90, All, deepContradiction.find},
	}
}

// A Step is one deduction.
type Step struct {
	Technique       string
	Rating          int
	Clue            string // the rule that it rests on, if any
	Cells           []int  // those that it rests on
	Placed, Removed []Candidate
	Text            string
	Chain           []Inference

	size    int // of a chain: the lesser wins among steps of one rating
	premise premise
	reason  func() string      // the first half of Text; valid until the position changes
	tell    func(*Step) string // instead of reason: fills in what takes work, and returns Text up to its conclusion
}

// An Inference is one line of a chain: what would follow from an assumption.
type Inference struct {
	Text            string
	Placed, Removed []Candidate
}

// A premise names the candidates whose absence a step of level Simple needs: all
// that some cells lack, and some digits wherever some houses lack them.
type premise struct {
	cells, houses []int
	digits        uint64
}

// A Solver holds a position on a board.
type Solver struct {
	*Board
	position
	tracer

	// Unique allows the techniques that assume one solution.
	Unique bool
	// Symbol writes a digit. It is needed only for Step.
	Symbol func(digit int) string

	techniques []technique
	search     search
	poll       func() error
	fillings   []fillings // by clue: those of the board, then the innies and outies
	cluesOf    [][]int    // by cell
	summed     bool       // the innies and outies have been added
	graph      graph
	trial      trial
	refuted    map[string]refuted // by technique
	telling    bool               // the trial is run again, for its words

	excluded []Candidate // scratch space
}

// A search is the state of looking for the easiest step.
type search struct {
	best  Step
	floor int        // no technique still to come has a lower rating
	every func(Step) // unless nil, gets all steps instead of best
}

// NewSolver takes over the candidates, a set for each cell. A cell with just one counts as filled.
func NewSolver(b *Board, candidates []uint64) *Solver {
	s := &Solver{Board: b, techniques: techniques(), refuted: map[string]refuted{}, cluesOf: make([][]int, len(candidates))}
	s.start(candidates)
	for k := range b.clues {
		s.addClue(&b.clues[k])
	}
	return s
}

// Cap drops the techniques whose steps are all rated higher than a ceiling.
func (s *Solver) Cap(ceiling int) {
	s.techniques = slices.DeleteFunc(s.techniques, func(t technique) bool { return t.rating > ceiling })
}

// Solved reports whether every cell is filled, within the rules.
func (s *Solver) Solved() bool { return s.unfilled == 0 && !s.broken() }

// Impossible reports whether the position has shown that it has no solution.
func (s *Solver) Impossible() bool { return s.broken() }

// Cell returns a cell's candidates, and whether it is filled.
func (s *Solver) Cell(cell int) (digits uint64, filled bool) {
	return s.candidates[cell], s.filled[cell]
}

// Run takes the easiest step of a level until there is none, and returns the highest rating among them.
func (s *Solver) Run(ctx context.Context, level Level) (rating int, err error) {
	for {
		step, err := s.next(ctx, level)
		if step.Rating == 0 {
			return rating, err
		}
		s.apply(&step)
		rating = max(rating, step.Rating)
	}
}

// Step takes the easiest step, and returns it with its words, or the zero Step if there
// is none. Its Removed has also what a placed digit strikes from other cells.
func (s *Solver) Step(ctx context.Context) (Step, error) {
	step, err := s.next(ctx, All)
	if step.Rating == 0 {
		return step, err
	}
	s.word(&step)
	for _, c := range step.Placed {
		for _, peer := range s.peers[c.Cell] {
			step.Removed = s.appendPresent(step.Removed, peer, 1<<c.Digit)
		}
	}
	step.Removed = inOrder(step.Removed)
	s.apply(&step)
	return step, nil
}

func inOrder(list []Candidate) []Candidate {
	slices.SortFunc(list, func(a, b Candidate) int { return cmp.Or(a.Cell-b.Cell, a.Digit-b.Digit) })
	return slices.Compact(list)
}

func (s *Solver) next(ctx context.Context, level Level) (Step, error) {
	s.poll = func() error { return stop.Poll(ctx) }
	step := s.easiest(level)
	if err := s.poll(); err != nil || s.broken() {
		return Step{}, err
	}
	return step, nil
}

// easiest returns the step of least rating within a level, or the zero Step.
func (s *Solver) easiest(level Level) Step {
	outer := s.search
	defer func() { s.search = outer }()
	s.search = search{}
	for _, t := range s.techniques {
		if s.search.floor = t.rating; s.broken() || !s.beats(t.rating, 0) || s.search.best.Rating == t.rating {
			break
		}
		if t.level <= level && (s.unfilled > 0 || t.level == Singles) {
			t.find(s)
		}
	}
	return s.search.best
}

// beats reports whether a step would be better than the best so far.
func (s *Solver) beats(rating, size int) bool {
	best := &s.search.best
	return best.Rating == 0 || rating < best.Rating || rating == best.Rating && size < best.size
}

// offer considers a step, unless it changes nothing. It reports whether the
// technique may stop, since it can find none easier.
func (s *Solver) offer(step Step) (enough bool) {
	switch {
	case len(step.Placed)+len(step.Removed) == 0:
		return false
	case s.search.every != nil:
		s.search.every(step)
		return false
	case s.beats(step.Rating, step.size):
		s.search.best = step
	}
	return step.Rating <= s.search.floor
}

// stopped reports whether a long technique should give up.
func (s *Solver) stopped() bool { return !s.telling && s.poll() != nil }

func (s *Solver) apply(step *Step) {
	s.graph.current = false
	for _, c := range step.Removed {
		s.strike(c)
	}
	for _, c := range step.Placed {
		s.fill(c)
		for d := range members(s.candidates[c.Cell] &^ (1 << c.Digit)) {
			s.strike(Candidate{c.Cell, d})
		}
		for _, peer := range s.peers[c.Cell] {
			if has(s.candidates[peer], c.Digit) {
				s.strike(Candidate{peer, c.Digit})
			}
		}
	}
}
