package lcg

// Large-neighborhood search (Shaw 1998), which improves the incumbent. It assumes most
// decisions to stay as they are, and searches the rest for a few conflicts. A kind of neighborhood
// grows when it is exhausted, and shrinks when it is not. What is learned carries over.

import (
	"cmp"
	"context"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
)

const (
	neighborhoodConflicts = 50
	firstFreed            = 0.2
	freedStep             = 1.1
	// The first assumptions that propagation refutes are passed over, since some decisions must change for the cost to fall.
	lenientConflicts = 2
)

type neighborhoodSearch struct {
	*worker
	vars   []int // the decisions
	freed  []bool
	left   int // how many more of them to free
	shapes []shape
	shape  *shape // of the neighborhood being searched, if any
	ends   int64  // at so many conflicts
}

// A shape is a kind of neighborhood.
type shape struct {
	free     func()
	fraction float64
}

func newNeighborhoodSearch(w *worker) strategy {
	n := &neighborhoodSearch{worker: w, freed: make([]bool, len(w.Domains))}
	for _, b := range w.branchings {
		n.vars = append(n.vars, b.Vars...)
	}
	slices.Sort(n.vars)
	n.vars = slices.DeleteFunc(slices.Compact(n.vars), func(x int) bool {
		return w.Domains[x].Min == w.Domains[x].Max || len(w.objective.Vars) == 1 && x == w.objective.Vars[0]
	})
	if len(n.vars) < 2 || len(w.Constraints) == 0 {
		return nil
	}
	for _, free := range []func(){n.freeAtRandom, n.freeRuns, n.freeSimilar, n.freeConstraints} {
		n.shapes = append(n.shapes, shape{free, firstFreed})
	}
	w.following = true
	return n
}

func (n *neighborhoodSearch) advance(ctx context.Context, until int64) {
	if n.synchronize(ctx) {
		n.shape = nil
	}
	for limit := n.conflictLimit; n.busy(ctx, until); {
		if n.shape == nil {
			n.pickNeighborhood()
		}
		n.conflictLimit = min(limit, n.ends)
		result := n.run(ctx, until)
		switch n.conflictLimit = limit; {
		case result == solved:
			n.keep()
		case result == refuted:
			n.shape.fraction = min(n.shape.fraction*freedStep, 1)
		case n.Conflicts >= n.ends:
			n.shape.fraction = max(n.shape.fraction/freedStep, 1/float64(len(n.vars)))
		default:
			return
		}
		n.shape = nil
	}
}

func (n *neighborhoodSearch) pickNeighborhood() {
	n.shape = &n.shapes[n.random.IntN(len(n.shapes))]
	clear(n.freed)
	n.left = max(1, int(n.shape.fraction*float64(len(n.vars))))
	n.shape.free()
	var facts []integer.Fact
	for _, i := range n.random.Perm(len(n.vars)) {
		if x := n.vars[i]; !n.freed[x] {
			facts = n.fixing(facts, x, n.known.Best[x])
		}
	}
	n.Steps += int64(4*len(n.vars) + len(n.freed)/16)
	n.assume(facts)
	n.lenientUntil, n.ends = n.Conflicts+lenientConflicts, n.Conflicts+neighborhoodConflicts
}

// free frees a decision, or the decisions that a variable depends on.
func (n *neighborhoodSearch) free(x int) {
	if n.freed[x] || n.left == 0 {
		return
	}
	n.freed[x] = true
	if _, decision := slices.BinarySearch(n.vars, x); decision {
		n.left--
	} else {
		n.freeAll(n.sources[x])
	}
}

// freeAll frees a list from a random place on.
func (n *neighborhoodSearch) freeAll(vars []int) {
	if len(vars) > 0 {
		first := n.random.IntN(len(vars))
		for i := 0; i < len(vars) && n.left > 0; i++ {
			n.free(vars[(first+i)%len(vars)])
		}
		n.Steps += int64(len(vars))
	}
}

func (n *neighborhoodSearch) freeAtRandom() {
	for _, i := range n.random.Perm(len(n.vars)) {
		n.free(n.vars[i])
	}
}

// freeInRuns frees a few runs of a list.
func (n *neighborhoodSearch) freeInRuns(vars []int) {
	for runs := 1 + n.random.IntN(3); runs > 0; runs-- {
		rest := n.left - n.left/runs
		n.left -= rest
		n.freeAll(vars)
		n.left += rest
	}
}

// freeRuns frees decisions that were declared together.
func (n *neighborhoodSearch) freeRuns() { n.freeInRuns(n.vars) }

// freeSimilar frees decisions of similar values, such as the tasks of some hours or the items of some bins.
func (n *neighborhoodSearch) freeSimilar() {
	vars := slices.Clone(n.vars)
	n.random.Shuffle(len(vars), func(i, j int) { vars[i], vars[j] = vars[j], vars[i] })
	slices.SortStableFunc(vars, func(x, y int) int { return cmp.Compare(n.known.Best[x], n.known.Best[y]) })
	n.Steps += int64(16 * len(vars))
	n.freeInRuns(vars)
}

// freeConstraints frees the decisions behind constraints that were stated together, preferring those of many variables.
func (n *neighborhoodSearch) freeConstraints() {
	const contenders = 8
	first := 0
	for i := range 1 + n.random.IntN(contenders) {
		if c := n.random.IntN(len(n.Constraints)); i == 0 || len(n.Constraints[c].Scope()) > len(n.Constraints[first].Scope()) {
			first = c
		}
	}
	for i := 0; i < len(n.Constraints) && n.left > 0; i++ {
		n.freeAll(n.Constraints[(first+i)%len(n.Constraints)].Scope())
	}
}
