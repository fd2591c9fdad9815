package portfolio

// This file gives one search to several engines, and takes the answer of whichever ends first.

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/xsolve/xsolve/internal/base/limit"
	"github.com/xsolve/xsolve/internal/base/stop"
)

const (
	// Few is the most solutions that are worth asking the finders for.
	Few = 8
	// Growth is the factor between an engine's budgets in two rounds.
	Growth = 4
)

// A Turn is one run of one engine.
type Turn struct {
	Entry
	Limit   int64 // on the solutions
	Threads int
	// Aside is set if the turn runs on another goroutine than the caller's, beside the first engine.
	Aside bool
}

// Rounds calls run with each entry in turn, under budgets that grow, until one
// returns nil. It returns that engine's name. An engine that cannot take the problem,
// as when its form of it would be too large, drops out, and the last one left has no
// budget. If all drop out, or ctx ends, the name is that of the first engine.
func Rounds(ctx context.Context, entries []Entry, run func(Entry) error) (string, error) {
	var refusal error
	for queue := slices.Clone(entries); len(queue) > 0; queue = queue[1:] {
		e := queue[0]
		if len(queue) == 1 {
			e.Budget = 0
		}
		switch err := run(e); {
		case err == nil:
			return e.Engine, nil
		case stop.Poll(ctx) != nil:
			return entries[0].Engine, ctx.Err()
		case errors.Is(err, limit.ErrBudget) && e.Budget > 0:
			queue = append(queue, Entry{e.Engine, e.Budget * Growth})
		case !refused(err):
			return e.Engine, err
		case refusal == nil:
			refusal = err
		}
	}
	return entries[0].Engine, refusal
}

// refused reports whether an error means that an engine cannot take the problem.
func refused(err error) bool {
	return errors.Is(err, limit.ErrTooLarge) || errors.Is(err, errors.ErrUnsupported)
}

// A Search is a listing or a count that may go to the finders.
type Search struct {
	Limit   int64 // on the solutions; 0 for none
	Threads int
	Budget  int64 // on the sum of the budgets of all turns; 0 for none
	// List returns the solutions that a turn finds, also with an error.
	List func(context.Context, Turn) ([][]int, error)
}

// An Answer is the outcome of a search by the finders.
type Answer struct {
	Engine    string
	Solutions [][]int
	Err       error
}

// Find gives a search to the finders if few solutions are wanted or expected. It
// returns nil if that is not so, or if there turn out to be more: the search is then the Lister's.
func (p Portfolio) Find(ctx context.Context, s Search) *Answer {
	wantsFew := s.Limit > 0 && s.Limit <= Few
	if len(p.Finders) == 1 || !wantsFew && !p.ExpectFew {
		return nil
	}
	if !wantsFew {
		s.Limit = Few
	}
	a := s.compete(ctx, p.Finders)
	if !wantsFew && a.Err == nil && len(a.Solutions) == Few {
		return nil
	}
	return &a
}

// compete brings in the other engines only if the first overruns its first
// budget: beside it if there is a thread to spare, and else between its turns.
func (s Search) compete(ctx context.Context, entries []Entry) Answer {
	if s.Threads <= 1 || s.Budget > 0 || len(entries) == 1 {
		return s.inTurns(ctx, entries, false)
	}
	first := Answer{Engine: entries[0].Engine}
	first.Solutions, first.Err = s.List(ctx, Turn{entries[0], s.Limit, s.Threads, false})
	switch {
	case refused(first.Err):
		return s.compete(ctx, entries[1:])
	case errors.Is(first.Err, limit.ErrBudget):
		return s.race(ctx, entries)
	}
	return first
}

// inTurns keeps, if no engine ends, the longest list that any has found.
func (s Search) inTurns(ctx context.Context, entries []Entry, aside bool) (a Answer) {
	left := s.Budget
	a.Engine, a.Err = Rounds(ctx, entries, func(e Entry) error {
		if s.Budget > 0 {
			if left == 0 {
				return errSpent
			}
			if e.Budget == 0 || e.Budget > left {
				e.Budget = left
			}
			left -= e.Budget
		}
		found, err := s.List(ctx, Turn{e, s.Limit, s.Threads, aside})
		if err == nil || len(found) > len(a.Solutions) {
			a.Solutions = found
		}
		return err
	})
	if errors.Is(a.Err, errSpent) {
		a.Err = limit.ErrBudget
	}
	return a
}

// errSpent ends the rounds when the budget of the whole search is spent.
var errSpent = errors.New("no budget is left")

// race runs the first engine without a budget, and the others' rounds on one thread beside it.
func (s Search) race(ctx context.Context, entries []Entry) Answer {
	ctx, cancel := context.WithCancel(ctx)
	var wg sync.WaitGroup
	var other Answer
	wg.Go(func() {
		if other = (Search{s.Limit, 1, 0, s.List}).inTurns(ctx, entries[1:], true); other.Err == nil {
			cancel()
		}
	})
	first := Answer{Engine: entries[0].Engine}
	first.Solutions, first.Err = s.List(ctx, Turn{Entry{first.Engine, 0}, s.Limit, s.Threads - 1, false})
	cancel()
	wg.Wait()
	if first.Err != nil && other.Err == nil {
		return other
	}
	return first
}
