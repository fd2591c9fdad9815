// Package search holds what the engines have in common: the description of one
// search, and the counting and stopping that go with it.
package search

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/limit"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// ErrBudget ends a search that has visited as many nodes as it may.
var ErrBudget = limit.ErrBudget

// A Job is one search of a network. The caller fills the exported fields and
// calls Do; the engine's workers share it.
type Job struct {
	Domains network.Domains
	// Found receives each solution, on the goroutine that called Do, and
	// returns false to end the search. If it is nil, solutions are only counted.
	Found func(values []int) bool
	// Limit, if positive, ends the search at so many solutions.
	Limit int64
	// Budget, if positive, is the most nodes to visit.
	Budget int64
	// Objective, if set, must be lower in each solution than in all before.
	Objective *network.Linear
	// Progress, if set, is called now and then, by one worker at a time.
	Progress func()

	Nodes, Solutions atomic.Int64
	// Floor is a lower bound on the objective.
	Floor int

	ctx      context.Context
	ceiling  atomic.Int64 // the highest objective still of interest
	stopped  atomic.Bool
	mu       sync.Mutex // guards err
	err      error
	reporter sync.Mutex // guards reported, and is held during Progress
	reported time.Time
}

// Do runs an engine on the job. It returns nil if the search was complete, or
// ended by Found or Limit, and otherwise the reason why it stopped.
func (j *Job) Do(ctx context.Context, engine func()) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	j.ceiling.Store(int64(network.Unbounded))
	j.ctx, j.reported = ctx, time.Now()
	// A single propagation can be long, so a stop does not wait for a meter's next poll.
	defer context.AfterFunc(ctx, func() { j.Stop(ctx.Err()) })()
	engine()
	j.Stop(nil)
	return j.err
}

// Stop ends the search. The first reason given stands.
func (j *Job) Stop(reason error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if !j.stopped.Load() {
		j.err = reason
		j.stopped.Store(true)
	}
}

// Stopped reports whether the workers should return.
func (j *Job) Stopped() bool { return j.stopped.Load() }

// Improve removes the values that cannot be part of a better solution than the
// best so far, and reports whether there may be one.
func (j *Job) Improve(s *filter.Store) bool {
	return j.Objective == nil ||
		filter.Bounds{Linear: j.Objective}.Within(s, -network.Unbounded, int(j.ceiling.Load()))
}

// RaiseFloor sets Floor from domains that hold all solutions.
func (j *Job) RaiseFloor(s *filter.Store) {
	if j.Objective != nil {
		j.Floor, _ = filter.Bounds{Linear: j.Objective}.Range(s)
	}
}

// Deliver hands a solution to Found, unless the search is over or has seen one
// as cheap. Only the goroutine that called Do may call it.
func (j *Job) Deliver(values []int) {
	if j.Stopped() {
		return
	}
	if j.Objective != nil {
		cost := int64(j.Objective.At(values))
		if cost > j.ceiling.Load() {
			return
		}
		j.ceiling.Store(cost - 1)
	}
	if n := j.Solutions.Add(1); !j.Found(values) || n == j.Limit {
		j.Stop(nil)
	}
}

// Solved counts or delivers the solution in s.
func (j *Job) Solved(s *filter.Store) {
	if j.Found != nil {
		j.Deliver(s.Values())
	} else if j.Solutions.Add(1) == j.Limit {
		j.Stop(nil)
	}
}

const (
	nodeBatch        = 256
	progressInterval = 100 * time.Millisecond
)

// A Meter counts one worker's nodes, and adds them to the job's in batches.
type Meter struct {
	Job         *Job
	used, batch int64
}

// Visit counts a node, or reports that the search is over.
func (m *Meter) Visit() bool {
	if m.used == m.batch {
		m.renew()
	}
	if m.Job.Stopped() {
		return false
	}
	m.used++
	return true
}

// Flush adds the nodes counted so far to the job's.
func (m *Meter) Flush() {
	m.Job.Nodes.Add(m.used)
	m.used, m.batch = 0, 0
}

func (m *Meter) renew() {
	m.Flush()
	j := m.Job
	if err := stop.Poll(j.ctx); err != nil {
		j.Stop(err)
	}
	m.batch = nodeBatch
	if j.Budget > 0 {
		if m.batch = min(nodeBatch, j.Budget-j.Nodes.Load()); m.batch <= 0 {
			j.Stop(ErrBudget)
		}
	}
	if j.Progress != nil && j.reporter.TryLock() {
		defer j.reporter.Unlock()
		if time.Since(j.reported) >= progressInterval {
			j.Progress()
			j.reported = time.Now()
		}
	}
}
