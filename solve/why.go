package solve

import (
	"context"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/solve/internal/hall"
)

// An Explanation says why a problem has no solution, one, or several.
type Explanation struct {
	// Solutions holds none, the only one, or two of several.
	Solutions [][]int

	// Core, where there is no solution, names primary items that cannot all get
	// their lower bounds while all upper bounds hold, or a Sudoku's clues that
	// cannot all hold. No fewer of them clash, but the problem may have other
	// cores, so dropping one member need not give it a solution. Core is empty,
	// but not nil, if the required options or the bare grid are at fault.
	Core []string
	// Clashing holds, where the required options are at fault, some that cannot
	// all be chosen, ascending. No fewer of them clash.
	Clashing []int
	// Shortage is the counting argument behind the core, if there is one.
	Shortage *Shortage

	// Spare names the clues of a Sudoku with one solution of which any one
	// could be dropped, and leave it the only one.
	Spare []string

	// Complete is false if Core or Clashing is not known to be minimal, or Spare
	// to be whole. Either the search was stopped, or there is a Shortage, whose
	// core gets only a moment's work.
	Complete bool
}

// Why explains an exact-cover problem, a tiling or a Sudoku. If it is stopped
// after it knows how many solutions there are, it returns the error with an
// explanation that is true but not Complete; before that, with nil.
func Why(ctx context.Context, p *Problem, with ...Setting) (*Explanation, error) {
	q, err := newInquiry(ctx, p, with)
	if err != nil {
		return nil, err
	}
	if p.cover != nil {
		if !fitTogether(p.cover, p.cover.Required()) {
			return q.explainClash()
		}
		for trial := range hall.Trials(ctx, p.cover) {
			if trial.Argument != nil {
				q.stats.Engine = flowEngine
				return q.explainShortage(trial.Network, trial.Argument)
			}
		}
	}
	found, err := q.list(p, 2)
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return q.explainNone(q.demands(), q.refutes)
	case len(found) == 1 && p.puzzle != nil:
		spare, err := q.spareDemands()
		return &Explanation{Solutions: found, Spare: q.namesOf(spare), Complete: err == nil}, err
	}
	return &Explanation{Solutions: found, Complete: true}, nil
}

func (q *inquiry) namesOf(demands []int) []string {
	names := make([]string, len(demands))
	for i, demand := range demands {
		names[i] = q.nameOf(demand)
	}
	return names
}

// refutes reports whether some demands alone leave no solution.
func (q *inquiry) refutes(kept []int) (bool, error) {
	loose, err := q.demanding(kept)
	if err != nil {
		return false, err
	}
	found, err := q.list(loose, 1)
	return len(found) == 0, err
}

func (q *inquiry) explainNone(demands []int, refutes func([]int) (bool, error)) (*Explanation, error) {
	core, err := minimise(demands, refutes)
	return &Explanation{Core: q.namesOf(core), Complete: err == nil}, err
}

// explainClash blames the required options, which do not fit together.
func (q *inquiry) explainClash() (*Explanation, error) {
	cover := q.problem.cover
	clashing, err := minimise(cover.Required(), func(kept []int) (bool, error) { return !fitTogether(cover, kept), q.ctx.Err() })
	return &Explanation{Core: []string{}, Clashing: clashing, Complete: err == nil}, err
}

// fitTogether reports whether options are usable, and keep every upper bound.
func fitTogether(p *exactcover.Problem, options []int) bool {
	uses, colors := map[int]int{}, map[int]int{}
	for _, k := range options {
		if !p.Usable(k) {
			return false
		}
		for e := range p.Entries(k) {
			if e.Color == 0 || colors[e.Item] != e.Color {
				uses[e.Item]++
			}
			if colors[e.Item] = e.Color; uses[e.Item] > p.Item(e.Item).Max {
				return false
			}
		}
	}
	return true
}

// minimise returns a subset of a refuted set that is still refuted, but not
// once any member is dropped. It drops members in blocks, whose size halves
// after a failure and doubles after a success, so a small core in a large set
// takes few questions. With an error it returns the smallest set so far.
func minimise(refuted []int, refutes func([]int) (bool, error)) ([]int, error) {
	needed, block := 0, (len(refuted)+1)/2 // refuted[:needed] cannot be dropped
	for needed < len(refuted) {
		block = min(block, len(refuted)-needed)
		smaller := slices.Concat(refuted[:needed], refuted[needed+block:])
		switch still, err := refutes(smaller); {
		case err != nil:
			return refuted, err
		case still:
			refuted, block = smaller, 2*block
		case block > 1:
			block /= 2
		default:
			needed++
		}
	}
	return refuted, nil
}

// spareDemands returns those without which the solution is still the only one.
func (q *inquiry) spareDemands() (spare []int, err error) {
	all := q.demands()
	for _, demand := range all {
		loose, err := q.demanding(without(all, []int{demand}))
		if err != nil {
			return spare, err
		}
		found, err := q.list(loose, 2)
		if err != nil {
			return spare, err
		}
		if len(found) == 1 {
			spare = append(spare, demand)
		}
	}
	return spare, nil
}
