package cost

import (
	"container/heap"
	"math"
	"slices"
	"sync"

	"github.com/xsolve/xsolve/dlx/internal/space"
)

// A node is a subproblem: that of its parent, narrowed by some moves.
type node struct {
	parent *node
	moves  []space.Move
	depth  int
	bound  int64 // no solution in it costs less
}

func (n *node) child(bound int64, moves ...space.Move) *node {
	return &node{parent: n, moves: moves, depth: n.depth + 1, bound: bound}
}

// path returns all the moves from the root to n.
func (n *node) path() (moves []space.Move) {
	for ; n != nil; n = n.parent {
		for _, move := range slices.Backward(n.moves) {
			moves = append(moves, move)
		}
	}
	slices.Reverse(moves)
	return moves
}

// A frontier holds the unsearched nodes of one tree, for several threads. It
// hands out the node with the lowest bound. When it is full, further nodes are
// searched depth first, which takes little memory.
type frontier struct {
	mu       sync.Mutex
	best     byBound
	overflow []*node
	capacity int
	taken    int // the nodes that workers hold
}

func newFrontier(floor int64, capacity int) *frontier {
	return &frontier{best: byBound{{bound: floor}}, capacity: capacity}
}

func (f *frontier) add(n *node) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.best) < f.capacity {
		heap.Push(&f.best, n)
	} else {
		f.overflow = append(f.overflow, n)
	}
}

// take returns a node that may hold a solution within the ceiling, or nil. The
// caller must release it, having searched it or added nodes in its place.
func (f *frontier) take(ceiling int64) (n *node) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for n == nil || n.bound > ceiling {
		switch last := len(f.overflow) - 1; {
		case last >= 0:
			n, f.overflow = f.overflow[last], f.overflow[:last]
		case len(f.best) > 0 && f.best[0].bound <= ceiling:
			n = heap.Pop(&f.best).(*node)
		default:
			f.best = nil
			return nil
		}
	}
	f.taken++
	return n
}

func (f *frontier) release() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.taken--
}

// size returns the numbers of nodes that are waiting and that workers hold.
func (f *frontier) size() (waiting, taken int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.best) + len(f.overflow), f.taken
}

func (f *frontier) exhausted() bool {
	waiting, taken := f.size()
	return waiting+taken == 0
}

// bound returns the lowest bound of a waiting node.
func (f *frontier) bound() int64 {
	f.mu.Lock()
	defer f.mu.Unlock()
	bound := int64(math.MaxInt64)
	for _, n := range slices.Concat(f.best[:min(len(f.best), 1)], f.overflow) {
		bound = min(bound, n.bound)
	}
	return bound
}

// byBound is a heap of nodes. Among equal bounds the deepest comes first.
type byBound []*node

func (h byBound) Len() int      { return len(h) }
func (h byBound) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *byBound) Push(n any)   { *h = append(*h, n.(*node)) }

func (h byBound) Less(i, j int) bool {
	return h[i].bound < h[j].bound || h[i].bound == h[j].bound && h[i].depth > h[j].depth
}

func (h *byBound) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
