// Package lanes solves classic 9x9 Sudoku in bulk.
//
// Sixteen puzzles are searched at once, one in each 32-bit lane of a vector.
// Assembly from tools/asm/lanes propagates and guesses in all of them without a
// branch; between sweeps, Go keeps each lane's stack and hands out puzzles
// (vector.go). Processors without AVX2 run a scalar twin on the same representation
// (scalar.go). Both ask a more careful search for help when they overrun
// (guard.go). A [Solver] spreads a batch, or one large count, over threads.
package lanes

import (
	"context"
	"errors"
	"math"
	"sync"
	"sync/atomic"
)

// An Answer is what the search found out about one puzzle.
type Answer struct {
	// Count is the number of solutions, or the limit if there are that many.
	Count int64
	// Nodes is the number of guesses made.
	Nodes int64
	// Solution is a solution, if one was asked for and Count is not 0.
	Solution Digits
	// Stopped tells that the search was cut short: Count is only a lower bound.
	Stopped bool
}

// A Request is a batch of puzzles, as either Digits or Marks, and the question
// to answer for each. Digits must be at most 9, and marks below 1<<9.
type Request struct {
	Digits []Digits
	Marks  []Marks
	// Limit is the count at which a search ends; 0 means none.
	Limit int64
	// Solve asks for solutions. Unless Limit is 1, a puzzle gets the first of
	// its [Solutions]. With a Limit of 1, it gets one that depends on the kernel.
	Solve bool

	boards []board // a third form, for the pieces of a large count
}

// slice returns the request for the puzzles from i up to j.
func (r Request) slice(i, j int) Request {
	if r.Digits != nil {
		r.Digits = r.Digits[i:j]
	} else {
		r.Marks = r.Marks[i:j]
	}
	return r
}

// A Solver holds the memory for answering requests, one at a time.
type Solver struct {
	kernel  Kernel
	workers []*worker // one for each thread, made when first needed
}

// NewSolver returns a solver that runs a kernel on up to so many threads. The
// kernel must not be above [Best].
func NewSolver(k Kernel, threads int) *Solver {
	return &Solver{kernel: k, workers: make([]*worker, max(threads, 1))}
}

const (
	// largeCount is the number of solutions from which a puzzle is worth all
	// threads. It takes a few milliseconds to reach.
	largeCount = 1 << 16
	// A thread takes between so many puzzles at a time: enough to fill the lanes,
	// and few enough for all threads to finish together.
	minShare, maxShare = 32, 1024
	// piecesPerThread is how finely a large count is split.
	piecesPerThread = 256
)

// Run fills in one answer for each puzzle of r. If ctx ends first, it returns
// the context's error and marks the unfinished answers as stopped.
func (s *Solver) Run(ctx context.Context, r Request, answers []Answer) error {
	if r.Limit <= 0 {
		r.Limit = math.MaxInt64
	}
	if len(s.workers) == 1 {
		return s.worker(0).run(ctx, &r, answers)
	}
	limit := r.Limit
	r.Limit = min(limit, largeCount)
	err := s.share(ctx, r, answers)
	for i := range answers {
		if a := &answers[i]; a.Count == largeCount && limit > largeCount {
			var root board
			s.kernel.load(&root, &r, i)
			a.Stopped = true
			if err == nil {
				err = s.spread(ctx, &root, limit, a)
			}
		}
	}
	return err
}

func (s *Solver) worker(i int) *worker {
	if s.workers[i] == nil {
		s.workers[i] = newWorker(s.kernel)
	}
	return s.workers[i]
}

// parallel calls task for every number below n, on all threads, and returns one
// of the errors.
func (s *Solver) parallel(n int, task func(w *worker, i int) error) error {
	var (
		group  sync.WaitGroup
		next   atomic.Int64
		failed atomic.Pointer[error]
	)
	for t := range min(n, len(s.workers)) {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				if err := task(s.worker(t), i); err != nil {
					failed.CompareAndSwap(nil, new(err))
				}
			}
		})
	}
	group.Wait()
	if err := failed.Load(); err != nil {
		return *err
	}
	return nil
}

// share divides the puzzles among the threads.
func (s *Solver) share(ctx context.Context, r Request, answers []Answer) error {
	size := min(max(len(answers)/(8*len(s.workers)), minShare), maxShare)
	if len(answers) <= size {
		return s.worker(0).run(ctx, &r, answers)
	}
	return s.parallel((len(answers)+size-1)/size, func(w *worker, k int) error {
		i, j := k*size, min((k+1)*size, len(answers))
		part := r.slice(i, j)
		return w.run(ctx, &part, answers[i:j])
	})
}

// spread counts one puzzle anew on all threads, and updates its answer.
func (s *Solver) spread(ctx context.Context, root *board, limit int64, a *Answer) error {
	pieces := split(root, piecesPerThread*len(s.workers))
	counts := make([]Answer, len(pieces))
	wanted := new(atomic.Int64)
	wanted.Store(limit)
	err := s.parallel(len(pieces), func(w *worker, i int) error {
		w.wanted, w.unreported = wanted, 0
		defer func() { w.wanted = nil }()
		err := w.run(ctx, &Request{boards: pieces[i : i+1], Limit: limit}, counts[i:i+1])
		wanted.Add(-w.unreported)
		if errors.Is(err, errEnough) {
			return nil
		}
		return err
	})
	var total int64
	for i := range counts {
		total += counts[i].Count
		a.Nodes += counts[i].Nodes
	}
	a.Count = min(max(total, a.Count), limit)
	if a.Count == limit {
		err = nil
	}
	a.Stopped = err != nil
	return err
}

// split divides a board's solutions among about n boards, breadth first.
func split(root *board, n int) []board {
	var pieces []board
	queue := []node{newNode(root)}
	for ; len(queue) > 0 && len(queue)+len(pieces) < n; queue = queue[1:] {
		var first node
		var pairs cells
		switch rest := queue[0]; {
		case !rest.propagate(&pairs):
		case rest.solved():
			pieces = append(pieces, rest.board)
		default:
			rest.split(rest.chooseFork(&rest.open, &pairs), &first)
			queue = append(queue, first, rest)
		}
	}
	for i := range queue {
		pieces = append(pieces, queue[i].board)
	}
	return pieces
}
