package cost

// This file has the plain search: Algorithm X on bit sets or sparse sets, with
// a fixed penalty for each option. A path is given up once its penalties leave
// no room below the ceiling. The bound is weaker than a linear program's, but a
// node takes a thousandth of the time.

import (
	"cmp"
	"math"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/bits"
	"github.com/xsolve/xsolve/dlx/internal/incumbent"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/space"
	"github.com/xsolve/xsolve/dlx/internal/sparse"
	"github.com/xsolve/xsolve/internal/base/budget"
	"github.com/xsolve/xsolve/internal/simplex"
)

// A dualBound limits the penalties in a solution that is within a ceiling.
type dualBound struct {
	floor   int64
	penalty []int64                   // for each option; never negative
	room    func(ceiling int64) int64 // math.MaxInt64 for no limit
}

func ascentBound(m *matrix.Matrix) dualBound {
	floor, excess := m.DualAscent()
	return dualBound{floor, excess, func(ceiling int64) int64 {
		if floor < 0 && ceiling > math.MaxInt64+floor {
			return math.MaxInt64
		}
		return max(ceiling, floor-1) - floor
	}}
}

// linearBound has the reduced costs of the root's program as penalties.
func linearBound(t *relaxedTree, root *simplex.Certificate) dualBound {
	penalty := make([]int64, t.m.NumOptions())
	for o := range penalty {
		penalty[o] = root.Penalty(int32(o))
	}
	return dualBound{t.toCost(root.Bound()), penalty, func(ceiling int64) int64 { return root.Room(t.toUnits(ceiling)) }}
}

// A plainTree is what the workers of a plain search share.
type plainTree struct {
	*frontier
	dualBound
	m       *matrix.Matrix
	best    *incumbent.Pool
	threads int
}

// A fork is a node on a worker's path, with the moves from next to end untried.
type fork struct {
	next, end int
	made      int   // the length of the trail at the node
	penalties int64 // of the options chosen there, clipped to math.MaxInt64
}

type plainWorker struct {
	*plainTree
	trail
	node  *node // the one in hand, or nil
	forks []fork
	moves []space.Move // those of all forks

	ceiling, allowed int64 // allowed is the room below that ceiling
	nodes            int64
}

// advanceSteps is the cost of advance, besides what the space spends.
const advanceSteps = 20

// maxTierOptions is the size up to which bit sets are faster than sparse sets,
// when they are not shortened on the way down.
const maxTierOptions = 8192

func newPlainWorker(t *plainTree) *plainWorker {
	guide := space.NewGuide(t.m, space.Rule{})
	var s space.Space = sparse.New(t.m, guide)
	if model := bits.NewModel(t.m, bits.Fastest(), bits.AVX512); t.m.NumOptions() <= maxTierOptions && model.Fits(t.m.NumOptions(), t.m.NumPrimary()) {
		var whole space.Subproblem
		s.Remaining(&whole)
		tier := bits.New(model, guide)
		tier.Load(&whole)
		s = tier
	}
	return &plainWorker{plainTree: t, trail: newTrail(t.m, s), ceiling: math.MaxInt64, allowed: math.MaxInt64}
}

// run searches until the budget is spent or no node is to be had, and returns
// the nodes that it visited.
func (w *plainWorker) run(work *budget.Budget) int64 {
	w.nodes = 0
	for !work.Spent() {
		if ceiling := w.best.Ceiling(); ceiling != w.ceiling {
			w.ceiling, w.allowed = ceiling, w.room(ceiling)
		}
		switch {
		case len(w.forks) > 0:
			w.advance()
			work.Spend(advanceSteps + int(w.Spent()/2))
		case w.node != nil:
			w.node = nil
			w.release()
		default:
			if w.node = w.take(w.ceiling); w.node == nil {
				return w.nodes
			}
			w.enter()
		}
	}
	w.share()
	return w.nodes
}

// quit puts the node in hand back.
func (w *plainWorker) quit() {
	if w.node != nil {
		w.add(w.node)
		w.release()
	}
}

// enter goes to the node in hand.
func (w *plainWorker) enter() {
	w.undoTo(0)
	if w.assume(w.node.path()...) {
		var penalties int64
		for _, move := range w.made {
			penalties = w.charge(penalties, move)
		}
		w.visit(penalties)
	}
}

func (w *plainWorker) penaltyOf(move space.Move) int64 {
	if move.Chooses() {
		return w.penalty[move.Option()]
	}
	return 0
}

func (w *plainWorker) charge(penalties int64, move space.Move) int64 {
	return penalties + min(w.penaltyOf(move), math.MaxInt64-penalties)
}

// advance tries the next move of the deepest fork, or leaves that fork.
func (w *plainWorker) advance() {
	f := &w.forks[len(w.forks)-1]
	for f.next < f.end {
		move := w.moves[f.next]
		f.next++
		if penalties := w.charge(f.penalties, move); penalties <= w.allowed {
			w.nodes++
			w.undoTo(f.made)
			w.moves = w.moves[:f.end]
			w.make(move)
			w.visit(penalties)
			return
		}
	}
	w.forks = w.forks[:len(w.forks)-1]
}

// visit gives the current node a fork, with the mildest moves first.
func (w *plainWorker) visit(penalties int64) {
	if len(w.forks) == 0 {
		w.moves = w.moves[:0]
	}
	first := len(w.moves)
	var item int32
	if w.moves, item = w.Branch(w.moves); len(w.moves) == first {
		if item == space.NoItem {
			w.offer(w.best)
		}
		return
	}
	slices.SortStableFunc(w.moves[first:], func(a, b space.Move) int { return cmp.Compare(w.penaltyOf(a), w.penaltyOf(b)) })
	w.forks = append(w.forks, fork{next: first, end: len(w.moves), made: len(w.made), penalties: penalties})
}

// share gives away the untried moves nearest the root, if threads want work.
func (w *plainWorker) share() {
	if waiting, taken := w.size(); waiting+taken >= w.threads {
		return
	}
	for k := range w.forks {
		if f := &w.forks[k]; f.next < f.end {
			parent := &node{moves: slices.Clone(w.made[:f.made]), depth: f.made}
			for ; f.next < f.end; f.next++ {
				w.add(parent.child(w.floor, w.moves[f.next]))
			}
			return
		}
	}
}
