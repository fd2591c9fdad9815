package generate

// Finishing a setter's puzzle.
//
// An attempt takes the open clues' values from a random solution. Values with few
// solutions are the least likely to be drawn so, and are the ones wanted; a local
// search therefore changes one value at a time while that leaves fewer solutions.
// What ambiguity remains is ended by givens, which are dug as for any puzzle.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

const (
	manySolutions = 100 // the local search does not tell larger counts apart
	plateau       = 3   // it ends after so many clues of which every value has left that many
)

// newCompletion returns the plan for finishing a puzzle.
func newCompletion(r Request, s settings) (*plan, error) {
	layout := s.start.Layout()
	switch {
	case r.Size != 0 || r.Jigsaw || r.Killer:
		return nil, errors.New("a puzzle to start from has its own size, regions and cages")
	case r.Symmetry != NoSymmetry && layout.Rows() != layout.Columns():
		return nil, errors.New("a symmetry needs a square grid")
	}
	blank, err := s.start.With(r.Rules...)
	if err != nil {
		return nil, err
	}
	r.Size = layout.Size()
	pl := &plan{Request: r, settings: s, blank: blank}
	side := max(layout.Rows(), layout.Columns())
	for _, orbit := range orbits(r.Symmetry.images(side)) {
		var cells []int
		for _, position := range orbit {
			c := sudoku.Cell{Row: position / side, Column: position % side}
			if i, ok := layout.Index(c); ok && !layout.IsExtra(c) && blank.Given(i) == layout.Blank() {
				cells = append(cells, i)
			}
		}
		if cells != nil {
			pl.orbits = append(pl.orbits, cells)
		}
	}
	return pl, nil
}

// complete makes one puzzle from the setter's.
func (pl *plan) complete(ctx context.Context, random *rand.Rand) outcome {
	var err error
	var changeable []sudoku.Rule // none, if the setter has stated the solution
	solution := pl.blank.StatedSolution()
	if pl.blank.Verify(solution) != nil {
		changeable = pl.blank.Rules()
		solution, err = randomSolution(ctx, pl.blank, random, proofNodes)
	}
	switch {
	case errors.Is(err, csp.ErrNoSolution):
		return outcome{err: errors.New("the puzzle to start from has no solution")}
	case errors.Is(err, csp.ErrBudget):
		return outcome{err: fmt.Errorf("%w: it takes too much search to solve the puzzle to start from", ErrGaveUp)}
	case err != nil:
		return outcome{err: err}
	}
	v := valuation{puzzle: pl.blank, solution: solution, random: random}
	if err = v.choose(ctx); err == nil {
		err = v.improve(ctx, changeable)
	}
	if err != nil {
		return outcome{unfilled: true, err: unless(err, csp.ErrNoSolution)}
	}
	if pl.maxGivens == 0 && v.count > 1 && v.count < manySolutions {
		return outcome{rounds: v.rounds}
	}
	d := newDraft(v.puzzle, v.solution, shuffled(random, pl.orbits))
	for i := range d.spare {
		d.spare[i] = true
	}
	d.setSpare(false, slices.Concat(d.orbits...)...)
	full, err := d.puzzle()
	if err != nil {
		return outcome{err: err}
	}
	if found, err := firstSolutions(ctx, full, 2, 1); len(found) != 1 { // Givens leave the extra cells open.
		return outcome{err: err, rounds: v.rounds}
	}
	d.needless = v.count == 1
	o := pl.finish(ctx, random, d)
	if o.puzzle == nil && o.err == nil && o.rounds <= 1 && d.needless && v.puzzle == pl.blank {
		o.err = fmt.Errorf("%w: the puzzle has one solution as it is, and more givens cannot make it harder", ErrGaveUp)
	}
	o.rounds += v.rounds
	return o
}

// unless returns err, or nil if it is one of some that are expected.
func unless(err error, expected ...error) error {
	if slices.ContainsFunc(expected, func(e error) bool { return errors.Is(err, e) }) {
		return nil
	}
	return err
}

// A valuation is a puzzle whose open clues are being given values, with one of its solutions.
type valuation struct {
	puzzle   *sudoku.Puzzle
	solution []int
	count    int64 // of its solutions, up to manySolutions
	random   *rand.Rand
	rounds   int // clues whose values have been tried
}

func (v *valuation) values(open rule.Open) []int {
	return shuffled(v.random, slices.Collect(open.Values(v.puzzle.Layout())))
}

// choose gives each open clue a value, if possible one that the solution has.
func (v *valuation) choose(ctx context.Context) error {
	for k, r := range v.puzzle.Rules() {
		open, ok := r.(rule.Open)
		if !ok {
			continue
		}
		values := v.values(open)
		i := slices.IndexFunc(values, func(value int) bool {
			alone, err := sudoku.New(v.puzzle.Layout(), nil, open.With(value))
			return err == nil && alone.Verify(v.solution) == nil
		})
		var err error
		if i >= 0 {
			v.puzzle, err = v.puzzle.ReplaceRule(k, open.With(values[i]))
		} else {
			err = v.solveAnew(ctx, k, open, values)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// solveAnew gives rule k the first of some values that leaves a solution.
func (v *valuation) solveAnew(ctx context.Context, k int, open rule.Open, values []int) error {
	for _, value := range values {
		p, err := v.puzzle.ReplaceRule(k, open.With(value))
		if err != nil {
			return err
		}
		solution, err := randomSolution(ctx, p, v.random, fillNodes)
		if err == nil {
			v.puzzle, v.solution = p, solution
		}
		if err == nil || unless(err, csp.ErrNoSolution, csp.ErrBudget) != nil {
			return err
		}
	}
	return csp.ErrNoSolution
}

// improve counts the solutions, and goes round those of the rules that were open until none has a value with fewer solutions.
func (v *valuation) improve(ctx context.Context, rules []sudoku.Rule) error {
	var open []int
	for k, r := range rules {
		if _, ok := r.(rule.Open); ok {
			open = append(open, k)
		}
	}
	open = shuffled(v.random, open)
	var err error
	if v.count, err = countBelow(ctx, v.puzzle, manySolutions, proofNodes); err != nil {
		return err
	}
	first := v.puzzle
	for idle := 0; v.count > 1 && idle < len(open) && (v.count < manySolutions || idle < plateau); v.rounds++ {
		k, before := open[v.rounds%len(open)], v.count
		if err := v.improveOne(ctx, k, rules[k].(rule.Open)); err != nil {
			return err
		}
		if idle++; v.count < before {
			idle = 1
		}
	}
	if v.puzzle != first {
		v.solution, err = randomSolution(ctx, v.puzzle, v.random, 0)
	}
	return err
}

func (v *valuation) improveOne(ctx context.Context, k int, open rule.Open) error {
	for _, value := range v.values(open) {
		p, err := v.puzzle.ReplaceRule(k, open.With(value))
		if err != nil {
			return err
		}
		n, err := countBelow(ctx, p, v.count, fillNodes)
		if err != nil {
			return err
		}
		if 0 < n && n < v.count {
			if v.puzzle, v.count = p, n; n == 1 {
				break
			}
		}
	}
	return nil
}

// countBelow returns the number of solutions, or the limit if there are as many or the budget does not tell.
func countBelow(ctx context.Context, p *sudoku.Puzzle, limit, budget int64) (int64, error) {
	n, err := sudoku.Count(ctx, p, sudoku.Limit(limit), sudoku.Budget(budget))
	if err != nil {
		return limit, unless(err, sudoku.ErrBudget)
	}
	return n.Int64(), nil
}
