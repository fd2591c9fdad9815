// Package incumbent keeps the cheapest solutions that a search has met.
package incumbent

import (
	"cmp"
	"container/heap"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/exactcover"
)

// An Entry is a solution of the input, with its cost.
type Entry struct {
	Solution exactcover.Solution
	Cost     int64
}

// A Pool holds up to a fixed number of different solutions. Several
// goroutines may use it at once.
type Pool struct {
	ceiling atomic.Int64

	mu       sync.Mutex
	capacity int
	entries  dearestFirst
	held     map[string]bool
}

// New returns a pool for the k cheapest solutions, with k at least 1.
func New(k int) *Pool {
	p := &Pool{capacity: k, held: make(map[string]bool)}
	p.ceiling.Store(math.MaxInt64)
	return p
}

// Ceiling returns the highest cost at which a new solution would be kept.
func (p *Pool) Ceiling() int64 { return p.ceiling.Load() }

// Offer enters a solution of m, unless it is too dear or already there.
func (p *Pool) Offer(m *matrix.Matrix, options []int32) {
	cost := m.TotalCost(options)
	if cost > p.Ceiling() {
		return
	}
	solution := m.Solution(options)
	key := matrix.Key(solution)
	p.mu.Lock()
	defer p.mu.Unlock()
	if cost > p.Ceiling() || p.held[key] {
		return
	}
	if len(p.entries) == p.capacity {
		delete(p.held, matrix.Key(heap.Pop(&p.entries).(Entry).Solution))
	}
	p.held[key] = true
	heap.Push(&p.entries, Entry{solution, cost})
	if len(p.entries) == p.capacity {
		p.ceiling.Store(p.entries[0].Cost - 1)
	}
}

// Len returns the number of solutions held.
func (p *Pool) Len() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.entries)
}

// Entries returns the solutions held, cheapest first.
func (p *Pool) Entries() []Entry {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.SortedFunc(slices.Values(p.entries), compare)
}

func compare(a, b Entry) int {
	if a.Cost != b.Cost {
		return cmp.Compare(a.Cost, b.Cost)
	}
	return slices.Compare(a.Solution, b.Solution)
}

// dearestFirst is a heap of entries.
type dearestFirst []Entry

func (h dearestFirst) Len() int           { return len(h) }
func (h dearestFirst) Less(i, j int) bool { return compare(h[i], h[j]) > 0 }
func (h dearestFirst) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *dearestFirst) Push(e any)        { *h = append(*h, e.(Entry)) }

func (h *dearestFirst) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
