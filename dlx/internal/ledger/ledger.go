// Package ledger keeps the cheapest solutions that a search has met.
package ledger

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

// A Ledger holds up to a fixed number of different solutions. Several
// goroutines may use it at once.
type Ledger struct {
	ceiling atomic.Int64

	mu       sync.Mutex
	capacity int
	entries  dearestFirst
	held     map[string]bool
}

// New returns a ledger for the k cheapest solutions, with k at least 1.
func New(k int) *Ledger {
	l := &Ledger{capacity: k, held: make(map[string]bool)}
	l.ceiling.Store(math.MaxInt64)
	return l
}

// Ceiling returns the highest cost at which a new solution would be kept.
func (l *Ledger) Ceiling() int64 { return l.ceiling.Load() }

// Offer enters a solution of m, unless it is too dear or already there.
func (l *Ledger) Offer(m *matrix.Matrix, options []int32) {
	cost := m.TotalCost(options)
	if cost > l.Ceiling() {
		return
	}
	solution := m.Solution(options)
	key := matrix.Key(solution)
	l.mu.Lock()
	defer l.mu.Unlock()
	if cost > l.Ceiling() || l.held[key] {
		return
	}
	if len(l.entries) == l.capacity {
		delete(l.held, matrix.Key(heap.Pop(&l.entries).(Entry).Solution))
	}
	l.held[key] = true
	heap.Push(&l.entries, Entry{solution, cost})
	if len(l.entries) == l.capacity {
		l.ceiling.Store(l.entries[0].Cost - 1)
	}
}

// Len returns the number of solutions held.
func (l *Ledger) Len() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.entries)
}

// Entries returns the solutions held, cheapest first.
func (l *Ledger) Entries() []Entry {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedFunc(slices.Values(l.entries), compare)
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
