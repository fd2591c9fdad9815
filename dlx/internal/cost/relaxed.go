package cost

// This file has branch and bound with linear programs.
//
// A worker takes the node with the lowest bound and plunges: it solves the
// node's program, branches, leaves one child in the frontier and goes on with
// the other, until it comes to a dead end. The floating-point solution only
// steers. Whatever is discarded, a certificate has proved to be too dear.

import (
	"math"
	"sync/atomic"

	"github.com/xsolve/xsolve/dlx/internal/incumbent"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/space"
	"github.com/xsolve/xsolve/dlx/internal/sparse"
	"github.com/xsolve/xsolve/internal/base/budget"
	"github.com/xsolve/xsolve/internal/simplex"
)

// epsilon is how near to 0 or 1 a value must be to pass for it.
const epsilon = 1e-6

// A relaxedTree is what the workers on linear programs share.
type relaxedTree struct {
	*frontier
	*relaxation
	m    *matrix.Matrix
	best *incumbent.Pool
	root atomic.Pointer[simplex.Certificate] // nil until the root has been solved
}

// A verdict is what has been decided about an option.
type verdict int8

const (
	undecided verdict = iota
	excluded
	chosen
)

type relaxedWorker struct {
	*relaxedTree
	lp    *simplex.Solver
	trial *simplex.Solver // for strong branching; nil until then
	known []verdict       // for each option, as lp has it
	proof simplex.Certificate
	node  *node // the one in hand, or nil

	trail
	forks []space.Move // the moves on the best item, as of the last propagation

	// The first base moves of the trail hold in every node. They follow from the
	// root's certificate and the ceiling baseCeiling.
	base        int
	baseCeiling int64

	byItem []float64 // scratch for dividing
	nodes  int64
}

func newRelaxedWorker(t *relaxedTree) *relaxedWorker {
	return &relaxedWorker{
		relaxedTree: t, lp: simplex.NewSolver(t.Program), baseCeiling: math.MaxInt64,
		trail:  newTrail(t.m, sparse.New(t.m, space.NewGuide(t.m, space.Rule{}))),
		known:  make([]verdict, t.m.NumOptions()),
		byItem: make([]float64, t.m.NumPrimary()),
	}
}

// run searches until the budget is spent or no node is to be had, and returns
// the nodes that it visited.
func (w *relaxedWorker) run(work *budget.Budget) int64 {
	w.nodes = 0
	for !work.Spent() {
		if w.node == nil {
			if w.node = w.take(w.best.Ceiling()); w.node == nil {
				return w.nodes
			}
			work.Spend(2 * len(w.m.Entries))
			if !w.jump() {
				w.drop()
				continue
			}
		}
		status := w.lp.Solve(work, w.cutoff())
		if status == simplex.Unfinished {
			return w.nodes
		}
		work.Spend(len(w.m.Entries) + 8*w.m.NumOptions() + 500)
		if !w.examine(status, work) {
			w.drop()
		}
	}
	return w.nodes
}

// cutoff returns the objective above which a node is of no interest.
func (w *relaxedWorker) cutoff() float64 { return float64(w.toUnits(w.best.Ceiling())) + 0.5 }

// drop ends the plunge.
func (w *relaxedWorker) drop() {
	w.node = nil
	w.release()
}

// quit puts the node in hand back.
func (w *relaxedWorker) quit() {
	if w.node != nil {
		w.lp.Certify(&w.proof)
		w.node.bound = max(w.node.bound, w.toCost(w.proof.Bound()))
		w.add(w.node)
		w.drop()
	}
}

// jump goes to the node in hand from wherever the worker was. Like the methods
// below, it reports whether the node has anything left to search.
func (w *relaxedWorker) jump() bool {
	w.nodes++
	w.undoTo(w.base)
	if root, ceiling := w.root.Load(), w.best.Ceiling(); root != nil && ceiling < w.baseCeiling {
		if !w.fix(root, ceiling) {
			w.undoTo(w.base)
			return false
		}
		w.base, w.baseCeiling = len(w.made), ceiling
	}
	return w.assume(w.node.path()...) && w.propagate()
}

// fix makes the moves that a certificate shows all cheap solutions to have.
func (w *relaxedWorker) fix(proof *simplex.Certificate, ceiling int64) bool {
	possible := true
	proof.Fix(w.toUnits(ceiling), func(o int32, one bool) {
		switch {
		case !possible || int(o) >= w.m.NumOptions():
		case one:
			possible = w.assume(space.Choose(o))
		default:
			possible = w.assume(space.Exclude(o))
		}
	})
	return possible
}

// propagate makes the forced moves, and passes all decisions on to the program.
func (w *relaxedWorker) propagate() bool {
	for {
		var item int32
		if w.forks, item = w.Branch(w.forks[:0]); len(w.forks) == 0 {
			if item == space.NoItem {
				w.offer(w.best)
			}
			return false
		}
		if len(w.forks) > 1 {
			break
		}
		w.assume(w.forks[0])
	}
	for o := range int32(len(w.known)) {
		now, lower, upper := excluded, 0.0, 0.0
		if w.Live(o) {
			now, upper = undecided, 1
		} else if w.isChosen[o] {
			now, lower, upper = chosen, 1, 1
		}
		if w.known[o] != now {
			w.known[o] = now
			w.lp.SetBounds(o, lower, upper)
		}
	}
	return true
}

// examine draws the conclusions from a program that has been solved.
func (w *relaxedWorker) examine(status simplex.Status, work *budget.Budget) bool {
	if status == simplex.Infeasible && w.lp.Refuted() {
		return false
	}
	proof := &w.proof
	if w.node.parent == nil && w.root.Load() == nil {
		proof = new(simplex.Certificate)
		defer w.root.Store(proof)
	}
	w.lp.Certify(proof)
	if status == simplex.Optimal {
		w.round()
	}
	ceiling, bound := w.best.Ceiling(), proof.Bound()
	w.node.bound = max(w.node.bound, w.toCost(bound))
	if bound > w.toUnits(ceiling) || w.node.bound > ceiling {
		return false
	}
	before := len(w.made)
	if !w.fix(proof, ceiling) || !w.propagate() {
		return false
	}
	if len(w.made) > before && w.outdated() {
		return true
	}
	d := w.divide(work)
	w.add(w.node.child(w.node.bound, d[1]...))
	w.node = w.node.child(w.node.bound, d[0]...)
	w.nodes++
	return w.assume(d[0]...) && w.propagate()
}

// outdated reports whether a decision contradicts the program's solution.
func (w *relaxedWorker) outdated() bool {
	for o, known := range w.known {
		if x := w.lp.Value(int32(o)); known == excluded && x > epsilon || known == chosen && x < 1-epsilon {
			return true
		}
	}
	return false
}

// round offers the options that the program chooses, if it chooses none in part
// and they prove to be a solution.
func (w *relaxedWorker) round() {
	var moves []space.Move
	for o, known := range w.known {
		switch x := w.lp.Value(int32(o)); {
		case known != undecided || x < epsilon:
		case x > 1-epsilon:
			moves = append(moves, space.Choose(int32(o)))
		default:
			return
		}
	}
	defer w.undoTo(len(w.made))
	if w.assume(moves...) {
		if _, open := w.Size(); open == 0 {
			w.offer(w.best)
		}
	}
}
