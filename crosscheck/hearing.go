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

// A hearing takes down one solver's answers on one problem. Its methods return
// an error where the solver contradicts itself.
type hearing struct {
	Result
	settings
	problem *solve.Problem
	started time.Time
}

// grace is how long past its time a solver may take to return.
const grace = 500 * time.Millisecond

// run hears the solver out. One that ignores its context is left behind.
func (s Solver) run(ctx context.Context, p *solve.Problem, settings settings) Result {
	if ctx.Err() != nil {
		return Result{Solver: s.name, Outcome: NotRun, Err: ctx.Err(), Count: new(big.Int)}
	}
	ctx, cancel := context.WithTimeout(ctx, settings.timeout)
	defer cancel()
	started, done := time.Now(), make(chan Result, 1)
	go func() {
		h := &hearing{settings: settings, problem: p, started: started}
		h.Solver, h.Count, h.keys = s.name, new(big.Int), map[string]bool{}
		defer func() {
			if cause := recover(); cause != nil {
				h.close(fmt.Errorf("it panicked: %v", cause))
			}
			done <- h.Result
		}()
		h.close(s.ask(ctx, h))
	}()
	select {
	case result := <-done:
		return result
	case <-ctx.Done():
	}
	select {
	case result := <-done:
		return result
	case <-time.After(grace):
		return Result{Solver: s.name, Outcome: TimedOut, Err: ctx.Err(), Count: new(big.Int), Time: time.Since(started)}
	}
}

func (h *hearing) close(err error) {
	h.stopClock()
	stall, stalled := errors.AsType[*solve.Stall](err)
	switch h.Err = err; {
	case err == nil:
		h.Outcome = Answered
	case stalled:
		h.Outcome, h.Forced = Stalled, stall.Digits
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		h.Outcome = TimedOut
	case solve.Stopped(err):
		h.Outcome = Stalled
	case errors.Is(err, sat.ErrTooLarge), errors.Is(err, csp.ErrTooLarge):
		h.Outcome = TooLarge
	case errors.Is(err, errors.ErrUnsupported):
		h.Outcome = Unsupported
	default:
		h.Outcome = Failed
	}
}

func (h *hearing) stopClock() {
	if h.Time == 0 {
		h.Time = time.Since(h.started)
	}
}

// list takes down verified solutions, up to the limit.
func (h *hearing) list(ctx context.Context, solutions iter.Seq2[[]int, error]) error {
	defer h.stopClock()
	for solution, err := range solutions {
		if err == nil {
			err = h.add(solution)
		}
		if err != nil || h.full() {
			return err
		}
	}
	if ctx.Err() != nil {
		return ctx.Err() // A solver may have stopped without a word.
	}
	h.listedAll, h.Complete = true, true
	return nil
}

func (h *hearing) full() bool { return int64(len(h.solutions)) >= h.limit }

func (h *hearing) add(solution []int) error {
	key := keyOf(h.problem, solution)
	if h.keys[key] {
		return errors.New("it lists a solution twice")
	}
	if h.verify != nil {
		if err := h.verify(solution); err != nil {
			return err
		}
	}
	h.keys[key], h.solutions = true, append(h.solutions, solution)
	h.Count.SetInt64(int64(len(h.solutions)))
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

// count takes down a count, which is exact or a lower bound.
func (h *hearing) count(n *big.Int, exact bool) error {
	switch order := n.Cmp(h.Count); {
	case exact && order < 0, h.listedAll && order > 0:
		return fmt.Errorf("it counts %v solutions, but lists %v", n, h.Count)
	case order >= 0:
		h.Count, h.Complete = n, h.Complete || exact
	}
	return nil
}

// cheapest takes down the outcome of a search for the least cost.
func (h *hearing) cheapest(solution []int, cost int64, err error) error {
	switch none := errors.Is(err, solve.ErrNoSolution); {
	case none && h.Count.Sign() > 0:
		return errors.New("it has solutions, but no cheapest one")
	case none:
		return h.count(new(big.Int), true)
	case err != nil:
		return err
	case h.problem.Cost(solution) != cost:
		return fmt.Errorf("its cheapest solution costs %d, not %d", h.problem.Cost(solution), cost)
	case h.lacks(h.problem, solution):
		return errors.New("its cheapest solution is missing from its list")
	}
	h.Cost = &cost
	return nil
}
