package cost

// This file chooses how to divide a node whose program has been solved.
//
// Excluding a single option hardly changes a program with thousands. Ryan and
// Foster (1981) instead take two items that are covered once, and ask whether
// the same option covers both. Either answer excludes many options. Only where
// there is no such pair is the division by one option.
//
// Near the root, where a poor choice costs most, several divisions are tried for
// a few steps, and the one that raises both bounds most is taken. This is called
// strong branching.

import (
	"cmp"
	"math"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/space"
	"github.com/xsolve/xsolve/internal/base/budget"
	"github.com/xsolve/xsolve/internal/simplex"
)

const (
	strongDepth      = 30
	strongCandidates = 8
	strongSteps      = 14
)

// A division is two lists of moves such that each solution of a node follows
// from exactly one. The first is searched first.
type division [2][]space.Move

func byOption(o int32) division { return division{{space.Choose(o)}, {space.Exclude(o)}} }

func (w *relaxedWorker) divide(work *budget.Budget) division {
	wanted := 1
	if w.node.depth < strongDepth {
		wanted = strongCandidates
	}
	candidates := w.pairDivisions(wanted)
	if len(candidates) == 0 {
		candidates = w.optionDivisions(wanted)
	}
	if len(candidates) == 1 {
		return candidates[0]
	}
	var best division
	var merit float64
	for _, d := range candidates {
		first, second := w.gain(d[0], work), w.gain(d[1], work)
		if second < first {
			d[0], d[1] = d[1], d[0]
		}
		if best[0] == nil || first*second > merit {
			best, merit = d, first*second
		}
	}
	return best
}

// gain estimates how much some moves raise the objective. It is never quite 0.
func (w *relaxedWorker) gain(moves []space.Move, work *budget.Budget) float64 {
	if w.trial == nil {
		w.trial = simplex.NewSolver(w.Program)
	}
	w.trial.CopyFrom(w.lp)
	work.Spend(4 * len(w.known))
	for _, move := range moves {
		if move.Chooses() {
			w.trial.SetBounds(move.Option(), 1, 1)
		} else {
			w.trial.SetBounds(move.Option(), 0, 0)
		}
	}
	const least = 0.01
	return max(w.trial.Glimpse(work, strongSteps, w.cutoff())-w.lp.Objective(), least)
}

// pairDivisions returns up to so many divisions, for the items whose value is
// the most scattered among their options.
func (w *relaxedWorker) pairDivisions(wanted int) (found []division) {
	clear(w.byItem)
	for o := range int32(len(w.known)) {
		if x := w.lp.Value(o); x > epsilon && w.known[o] == undecided {
			w.addToItems(o, x*(1-x))
		}
	}
	taken := make(map[int32]bool)
	for _, i := range ranked(len(w.byItem), func(i int32) float64 { return w.byItem[i] }) {
		if len(found) == wanted {
			break
		}
		if taken[i] {
			continue
		}
		if j, ok := w.partner(i); ok {
			if d := w.pairUp(i, j); len(d[0]) > 0 && len(d[1]) > 0 {
				found, taken[j] = append(found, d), true
			}
		}
	}
	return found
}

// partner returns the item that is nearest to sharing half the value of item i.
func (w *relaxedWorker) partner(i int32) (j int32, ok bool) {
	clear(w.byItem)
	for _, o := range w.m.Column(i) {
		if w.known[o] == undecided {
			w.addToItems(o, w.lp.Value(o))
		}
	}
	nearest := 0.49
	for k, share := range w.byItem {
		if distance := math.Abs(share - 0.5); distance < nearest {
			j, nearest, ok = int32(k), distance, true
		}
	}
	return j, ok
}

func (w *relaxedWorker) addToItems(o int32, amount float64) {
	for _, e := range w.m.Option(o) {
		if w.m.Once(e.Item) {
			w.byItem[e.Item] += amount
		}
	}
}

// pairUp divides by whether the option of item i also has item j.
func (w *relaxedWorker) pairUp(i, j int32) division {
	var same, apart []space.Move
	for _, o := range w.m.Column(i) {
		switch {
		case w.known[o] != undecided:
		case slices.Contains(w.m.Option(o), matrix.Entry{Item: j}):
			apart = append(apart, space.Exclude(o))
		default:
			same = append(same, space.Exclude(o))
		}
	}
	return division{same, apart}
}

// optionDivisions returns at least one division: by the options of greatest
// fractional value, or else by one of value 1, or else by any.
func (w *relaxedWorker) optionDivisions(wanted int) (found []division) {
	fallback := w.forks[0].Option()
	fractional := ranked(len(w.known), func(o int32) float64 {
		switch x := w.lp.Value(o); {
		case w.known[o] != undecided:
		case x < 1-epsilon:
			return x
		default:
			fallback = o
		}
		return 0
	})
	for _, o := range fractional[:min(wanted, len(fractional))] {
		found = append(found, byOption(o))
	}
	if len(found) == 0 {
		found = append(found, byOption(fallback))
	}
	return found
}

// ranked returns the numbers below n that have any merit, the greatest first.
func ranked(n int, merit func(int32) float64) (best []int32) {
	for k := range int32(n) {
		if merit(k) > epsilon {
			best = append(best, k)
		}
	}
	slices.SortStableFunc(best, func(a, b int32) int { return cmp.Compare(merit(b), merit(a)) })
	return best
}
