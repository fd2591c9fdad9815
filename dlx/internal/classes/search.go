package classes

// This file runs the search. Workers take branches from one stack, which has the
// earliest in the tree on top: that is where canonical solutions are common. On one
// thread this is a depth-first search, and the order of the classes repeats.

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/budget"
	"github.com/xsolve/xsolve/internal/base/cube"
)

// An Engine lists and counts solutions without regard to classes.
type Engine interface {
	List(m *matrix.Matrix, yield func(exactcover.Solution) bool) error
	Count(m *matrix.Matrix, cubes []cube.Cube) (search.Result, error)
	Spent() search.Effort
}

// Limits say how a search may run, as in search.Job.
type Limits struct {
	Threads  int
	Budget   int64
	Progress func(search.Result)
}

// A Job is one call's search for classes.
type Job struct {
	*Action
	Limits
	Start func(context.Context, Limits) Engine // for each subproblem

	// Trial, if positive, pauses the job with search.ErrTrial at the first node after so
	// much work. Another call then goes on with the classes that are left.
	Trial int64

	search.Effort          // so far
	stack         []branch // yet to be taken; a pool's mutex guards both
}

// left returns the work that the job may still do, which is at least 1.
func (j *Job) left() int64 { return max(cmp.Or(j.Budget, math.MaxInt64)-j.Work, 1) }

// A Class is an orbit of solutions.
type Class struct {
	Solution []int32 // its canonical form, in rising order
	Size     *big.Int
}

// List passes each class to yield, on the calling goroutine, until that returns false.
func (j *Job) List(ctx context.Context, yield func(Class) bool) error {
	ctx, cancel := context.WithCancel(ctx)
	p := &pool{Job: j, ctx: ctx, cancel: cancel, found: make(chan Class, 64), inSeed: 1}
	if len(j.stack) == 0 {
		j.stack = []branch{{}}
	}
	p.changed.L = &p.mu
	workers := max(j.Threads, 1)
	if !j.large {
		workers, p.inSeed = 1, workers
	}
	var running sync.WaitGroup
	for range workers {
		running.Go(p.work)
	}
	go func() { running.Wait(); close(p.found) }()
	defer func() { cancel(); running.Wait() }()
	if !p.relay(yield) {
		return nil
	}
	if p.err == nil && p.paused {
		return search.ErrTrial
	}
	return p.err
}

// A branch is one of a fork, or without a fork the root of the tree.
type branch struct {
	*fork
	k int
}

// takes returns the branch that b takes at a depth.
func (b branch) takes(depth int) int {
	if depth < len(b.path) {
		return int(b.path[depth].taken)
	}
	return b.k
}

// laterFirst orders two branches of which neither lies below the other.
func laterFirst(a, b branch) (order int) {
	for depth := 0; order == 0; depth++ {
		order = b.takes(depth) - a.takes(depth)
	}
	return order
}

type pool struct {
	*Job
	ctx    context.Context
	cancel context.CancelFunc
	found  chan Class
	inSeed int // the threads for one seed

	mu      sync.Mutex // guards the rest
	changed sync.Cond
	busy    int
	done    float64
	paused  bool
	err     error
}

// relay passes on classes and progress. It reports whether the workers have ended.
func (p *pool) relay(yield func(Class) bool) bool {
	ticker := time.NewTicker(search.ProgressEvery)
	defer ticker.Stop()
	for n := int64(0); ; {
		select {
		case class, more := <-p.found:
			if n++; !more || !yield(class) {
				return !more
			}
		case <-ticker.C:
			p.mu.Lock()
			now := search.Result{Count: big.NewInt(n), Done: p.done, Effort: p.Effort}
			if p.mu.Unlock(); p.Progress != nil {
				p.Progress(now)
			}
		}
	}
}

func (p *pool) work() {
	w := worker{pool: p, tester: tester{place: make([]int32, p.options)}}
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.err == nil && (len(p.stack) > 0 || p.busy > 0) {
		if len(p.stack) == 0 {
			p.changed.Wait()
			continue
		}
		if p.Trial > 0 && p.Work >= p.Trial {
			p.paused = true
			return
		}
		next, left := p.stack[len(p.stack)-1], p.left()
		p.stack[len(p.stack)-1] = branch{}
		p.stack, p.busy = p.stack[:len(p.stack)-1], p.busy+1
		p.mu.Unlock()
		n, f, effort, err := w.visit(next, left)
		p.mu.Lock()
		p.busy--
		p.record(n, f, effort, err)
		p.changed.Broadcast()
	}
}

// record takes note of a visit to a node.
func (p *pool) record(n node, f *fork, effort search.Effort, err error) {
	switch p.Charge(effort); {
	case err != nil:
		p.err = cmp.Or(p.err, err)
		p.cancel()
	case f == nil:
		p.done += n.share
	default:
		children := make([]branch, f.branches)
		for k := range children {
			children[k] = branch{f, f.branches - 1 - k}
		}
		at, _ := slices.BinarySearchFunc(p.stack, children[0], laterFirst)
		p.stack = slices.Insert(p.stack, at, children...)
	}
}

type worker struct {
	*pool
	tester tester
	set    []int32
}

// visit makes the node at the end of a branch. It returns its fork, unless the node
// is rejected or has been completed.
func (w *worker) visit(b branch, allowed int64) (n node, f *fork, effort search.Effort, err error) {
	work := budget.New(w.ctx, allowed)
	w.tester.work = work
	if b.fork == nil {
		n = node{m: settle(w.root, work), group: w.group, share: 1}
	} else {
		n = b.child(b.k, work)
	}
	if !work.Spent() && !n.m.Infeasible() && w.mayBeLeast(n) {
		f, effort, err = w.expand(n, work)
	}
	if err == nil && work.Spent() {
		err = cmp.Or(w.ctx.Err(), search.ErrBudget)
	}
	effort.Charge(search.Effort{Nodes: 1, Work: allowed - work.Left()})
	return n, f, effort, err
}

// expand returns the fork of a node, or else deals with all its solutions.
func (w *worker) expand(n node, work *budget.Budget) (*fork, search.Effort, error) {
	orbits := n.group.Orbits(work)
	if w.large {
		if n.m = w.counted(w.ctx, n, orbits, work); n.m.Infeasible() {
			return nil, search.Effort{}, nil
		}
	}
	if f := w.fork(n, orbits, work); f != nil {
		return f, search.Effort{}, nil
	}
	return w.complete(n, work)
}

// mayBeLeast tests the options chosen so far. Nothing precedes a path of first branches.
func (w *worker) mayBeLeast(n node) bool {
	w.set = w.withoutFillers(w.set[:0], n.m.Fixed)
	return !slices.ContainsFunc(n.path, func(s step) bool { return s.taken > 0 }) || w.tester.isLeast(n.path, w.set, false)
}

// Under a large group, most completions of a seed are not canonical. So one with more
// than maxCompletions is divided further, up to maxDivisions times over.
const (
	maxCompletions = 64
	maxDivisions   = 32
)

// complete lists the solutions of a seed, and passes on those that are canonical. If
// they are too many, it returns the seed's fork instead.
func (w *worker) complete(seed node, work *budget.Budget) (*fork, search.Effort, error) {
	seed.m = w.pruned(seed, work)
	engine := w.Start(w.ctx, Limits{Threads: w.inSeed, Budget: max(work.Left(), 1)})
	var stopped error
	offer := func(solution exactcover.Solution) bool {
		w.set = w.withoutFillers(w.set[:0], solution)
		if w.tester.isLeast(seed.path, w.set, true) {
			select {
			case w.found <- Class{slices.Clone(w.set), w.withTwins(w.tester.size(), w.set)}:
			case <-w.ctx.Done():
				stopped = w.ctx.Err()
			}
		}
		return stopped == nil && !work.Spent()
	}
	if !w.large || seed.divisions == maxDivisions {
		err := engine.List(seed.m, offer)
		return nil, engine.Spent(), cmp.Or(err, stopped)
	}
	var all []exactcover.Solution
	err := engine.List(seed.m, func(solution exactcover.Solution) bool {
		all = append(all, solution)
		return len(all) <= maxCompletions
	})
	if len(all) > maxCompletions {
		return w.forkSeed(seed), engine.Spent(), err
	}
	for len(all) > 0 && offer(all[0]) {
		all = all[1:]
	}
	return nil, engine.Spent(), cmp.Or(err, stopped)
}
