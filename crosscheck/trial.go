package crosscheck

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"time"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
)

// A trial records one solver's answers on one problem. Its methods return
// an error where the solver contradicts itself.
type trial struct {
	Result
	settings
	problem *solve.Problem
	started time.Time
}

// gracePeriod is how long past its time a solver may take to return.
const gracePeriod = 500 * time.Millisecond

// run queries the solver. One that ignores its context is left behind.
func (s Solver) run(ctx context.Context, p *solve.Problem, settings settings) Result {
	if ctx.Err() != nil {
		return Result{Solver: s.name, Outcome: NotRun, Err: ctx.Err(), Count: new(big.Int)}
	}
	ctx, cancel := context.WithTimeout(ctx, settings.timeout)
	defer cancel()
	started, done := time.Now(), make(chan Result, 1)
	go func() {
		t := &trial{settings: settings, problem: p, started: started}
		t.Solver, t.Count, t.keys = s.name, new(big.Int), map[string]bool{}
		defer func() {
			if cause := recover(); cause != nil {
				t.close(fmt.Errorf("it panicked: %v", cause))
			}
			done <- t.Result
		}()
		t.close(s.query(ctx, t))
	}()
	select {
	case result := <-done:
		return result
	case <-ctx.Done():
	}
	select {
	case result := <-done:
		return result
	case <-time.After(gracePeriod):
		return Result{Solver: s.name, Outcome: TimedOut, Err: ctx.Err(), Count: new(big.Int), Time: time.Since(started)}
	}
}

func (t *trial) close(err error) {
	t.stopClock()
	stall, stalled := errors.AsType[*solve.Stall](err)
	switch t.Err = err; {
	case err == nil:
		t.Outcome = Answered
	case stalled:
		t.Outcome, t.Forced = Stalled, stall.Digits
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		t.Outcome = TimedOut
	case solve.Stopped(err):
		t.Outcome = Stalled
	case errors.Is(err, sat.ErrTooLarge), errors.Is(err, csp.ErrTooLarge):
		t.Outcome = TooLarge
	case errors.Is(err, errors.ErrUnsupported):
		t.Outcome = Unsupported
	default:
		t.Outcome = Failed
	}
}

func (t *trial) stopClock() {
	if t.Time == 0 {
		t.Time = time.Since(t.started)
	}
}

// list records verified solutions, up to the limit.
func (t *trial) list(ctx context.Context, solutions iter.Seq2[[]int, error]) error {
	defer t.stopClock()
	for solution, err := range solutions {
		if err == nil {
			err = t.add(solution)
		}
		if err != nil || t.full() {
			return err
		}
	}
	if ctx.Err() != nil {
		return ctx.Err() // A solver may have stopped without a word.
	}
	t.listedAll, t.Complete = true, true
	return nil
}

func (t *trial) full() bool { return int64(len(t.solutions)) >= t.limit }

func (t *trial) add(solution []int) error {
	key := keyOf(t.problem, solution)
	if t.keys[key] {
		return errors.New("it lists a solution twice")
	}
	if t.verify != nil {
		if err := t.verify(solution); err != nil {
			return err
		}
	}
	t.keys[key], t.solutions = true, append(t.solutions, solution)
	t.Count.SetInt64(int64(len(t.solutions)))
	return nil
}

// keyOf returns what is equal exactly for equal solutions.
func keyOf(p *solve.Problem, solution []int) string {
	var key []byte
	for _, x := range p.Project(solution) {
		key = binary.AppendVarint(key, int64(x))
	}
	return string(key)
}

// count records a count, which is exact or a lower bound.
func (t *trial) count(n *big.Int, exact bool) error {
	switch order := n.Cmp(t.Count); {
	case exact && order < 0, t.listedAll && order > 0:
		return fmt.Errorf("it counts %v solutions, but lists %v", n, t.Count)
	case order >= 0:
		t.Count, t.Complete = n, t.Complete || exact
	}
	return nil
}

// cheapest records the outcome of a search for the least cost.
func (t *trial) cheapest(solution []int, cost int64, err error) error {
	switch none := errors.Is(err, solve.ErrNoSolution); {
	case none && t.Count.Sign() > 0:
		return errors.New("it has solutions, but no cheapest one")
	case none:
		return t.count(new(big.Int), true)
	case err != nil:
		return err
	case t.problem.Cost(solution) != cost:
		return fmt.Errorf("its cheapest solution costs %d, not %d", t.problem.Cost(solution), cost)
	case t.lacks(t.problem, solution):
		return errors.New("its cheapest solution is missing from its list")
	}
	t.Cost = &cost
	return nil
}
