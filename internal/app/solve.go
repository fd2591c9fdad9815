package app

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"strconv"
	"time"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
)

// A SolveRequest asks for one solution, or under All or Limit for a list.
type SolveRequest struct {
	Request
	All        bool
	Limit      int64       // up to so many, the cheapest first
	Distinct   bool        // list solutions up to symmetry
	Generators *Generators // under Distinct: unless nil, those of an exact cover's group
	Tag        bool        // tell whether AC-3 alone solved a Sudoku
	// Each gets the solutions of a list. Its error ends the verb.
	Each func(Record) error
	// Improved, unless nil, gets each better solution on the way to the cheapest.
	Improved func(Record)
}

// Solve returns a solution: the cheapest if there are costs, and for a Sudoku
// with word of whether it is the only one. For a list it returns the closing object.
func Solve(ctx context.Context, r SolveRequest) (Record, error) {
	c, err := begin(r.Request)
	listing := r.All || r.Limit > 0
	switch {
	case err != nil:
	case r.Tag && c.sudoku() == nil:
		err = c.refuse("--tag")
	case r.Distinct && listing && c.classified(r.Generators):
		return c.listClasses(ctx, r)
	case r.Distinct && kind.AsCover(c.instance) == nil:
		err = c.refuse("--distinct")
	case listing:
		return c.list(ctx, r)
	case c.sudoku() != nil:
		record, err := c.solveSudoku(ctx)
		return c.tagged(record, r.Tag), err
	default:
		return c.solveCheapest(ctx, r.Improved)
	}
	if listing {
		return c.closeList(r, 0, err)
	}
	return c.ended(0, err)
}

func (c *call) tagged(r Record, wanted bool) Record {
	if wanted {
		if r.Tag = "BTS"; c.searched.AC3Sufficed {
			r.Tag = "AC3"
		}
	}
	return r
}

func (c *call) firstTwo(ctx context.Context) (found [][]int, _ error) {
	for solution, err := range solve.Solutions(ctx, c.solvable, c.settings(solve.Limit(2))...) {
		if err != nil {
			return found, err
		}
		found = append(found, solution)
	}
	return found, nil
}

var severalSolutions = text.Warning{Code: "several-solutions", Message: "there is more than one solution"}

func (c *call) solveSudoku(ctx context.Context) (Record, error) {
	found, err := c.firstTwo(ctx)
	switch {
	case len(found) == 0 || err != nil && !solve.Stopped(err):
		return c.ended(0, err)
	case err != nil:
		r := c.solved(found[0])
		r.Stopped = tellStop(err, "this solution may not be the only one")
		return r, nil
	case len(found) == 1 && c.Stats:
		c.rate(ctx)
	}
	return c.solvedSudoku(found[0], len(found) == 1), nil
}

func (c *call) solvedSudoku(solution []int, unique bool) Record {
	if !unique {
		c.warn(severalSolutions)
	}
	r := c.solved(solution)
	r.Unique = &unique
	return r
}

// rate finds a Sudoku's difficulty. Its time is not the engine's, and is left out.
func (c *call) rate(ctx context.Context) {
	started := time.Now()
	if d, err := sudoku.Rate(ctx, c.sudoku()); err == nil {
		c.difficulty = d.String()
	}
	c.started = c.started.Add(time.Since(started))
}

// BatchEngine is the engine of a sudoku.Batch.
const BatchEngine = "lanes"

// SolvedInBatch is Solve for a Sudoku that a sudoku.Batch has searched already,
// in so much time. A count above 1 means that there are several solutions.
func SolvedInBatch(r Request, a sudoku.Answer, took time.Duration) (Record, error) {
	c, err := begin(r)
	c.started, c.searched = c.started.Add(-took), solve.Stats{Engine: BatchEngine, Nodes: a.Nodes}
	if err != nil || a.Count == 0 {
		return c.ended(0, err)
	}
	solution := make([]int, len(a.Solution))
	for i, digit := range &a.Solution {
		solution[i] = int(digit)
	}
	if err := c.solvable.Verify(solution); err != nil {
		return c.ended(0, fmt.Errorf("%w: %w", solve.ErrWrongAnswer, err))
	}
	return c.solvedSudoku(solution, a.Count == 1), nil
}

// objectiveWords are the sentences about an objective, for one direction.
type objectiveWords struct{ optimal, soFar, gap string }

var (
	minimizing = objectiveWords{"cost %d, which is the least", "the best so far costs %d", ", at most %d above the least (no solution costs less than %d)"}
	maximizing = objectiveWords{"value %d, which is the greatest", "the best so far has the value %d", ", at most %d below the greatest (no solution has more than %d)"}
)

// bounded returns the object for the best solution so far.
func (c *call) bounded(best solve.Optimum) Record {
	r := c.solved(best.Solution)
	if r.Cost != nil && best.Bound > math.MinInt64 {
		r.Bound = new(c.stated(best.Bound))
	}
	return r
}

func (c *call) solveCheapest(ctx context.Context, improved func(Record)) (Record, error) {
	with := c.settings()
	if improved != nil {
		interim := *c // The search writes its stats into c, and the result keeps the warnings.
		with = append(with, solve.Improved(func(best solve.Optimum) { improved(interim.bounded(best)) }))
	}
	best, err := solve.Cheapest(ctx, c.solvable, with...)
	if best.Solution == nil || err != nil && !solve.Stopped(err) {
		return c.ended(0, err)
	}
	r, words := c.bounded(best), minimizing
	if c.maximizes() {
		words = maximizing
	}
	known := ""
	if r.Cost != nil {
		r.Optimal, known = new(err == nil), fmt.Sprintf(words.soFar, *r.Cost)
		if r.Bound != nil {
			known += fmt.Sprintf(words.gap, best.Cost-best.Bound, *r.Bound)
		}
	}
	if err != nil {
		r.Stopped = tellStop(err, known)
	} else if r.Cost != nil {
		r.Note = fmt.Sprintf(words.optimal, *r.Cost)
		r.Closing = c.Problem.Kind.ClosingLine(kind.Outcome{Status: kind.Solved, Solutions: 1, Exhausted: true})
	}
	return r, nil
}

func (c *call) list(ctx context.Context, r SolveRequest) (Record, error) {
	var n int64
	for solution, err := range c.solutions(ctx, r) {
		if err != nil {
			return c.closeList(r, n, err)
		}
		n++
		if err := r.Each(c.tagged(c.solved(solution), r.Tag)); err != nil {
			return c.failure(err), err
		}
	}
	return c.closeList(r, n, nil)
}

// closeList ends a list of n solutions, whose search ended in an error or nil.
func (c *call) closeList(r SolveRequest, n int64, ended error) (Record, error) {
	closing, err := c.ended(n, ended)
	if err == nil {
		complete := ended == nil && (r.All || n < r.Limit)
		closing.Count, closing.Complete = strconv.FormatInt(n, 10), &complete
		closing.Closing = c.Problem.Kind.ClosingLine(kind.Outcome{Status: closing.Status, Solutions: n, Exhausted: complete})
	}
	return closing, err
}

var notCheapest = text.Warning{Code: "not-cheapest", Message: "these are the best so far, and may not be the cheapest"}

// solutions yields those of a list.
func (c *call) solutions(ctx context.Context, r SolveRequest) iter.Seq2[[]int, error] {
	if r.Distinct {
		return solve.Distinct(ctx, kind.AsTiling(c.instance), c.settings(solve.Limit(r.Limit))...)
	}
	ranked := c.solvable.HasCosts() && !r.All
	if !ranked && !r.Tag {
		return solve.Solutions(ctx, c.solvable, c.settings(solve.Limit(r.Limit))...)
	}
	return func(yield func([]int, error) bool) {
		// Ranks, like the stats behind a tag, are known only at the end.
		best, err := solve.ByCost(ctx, c.solvable, int(min(cmp.Or(r.Limit, math.MaxInt), math.MaxInt)), c.settings()...)
		for _, solution := range best {
			if !yield(solution, nil) {
				return
			}
		}
		if ranked && solve.Stopped(err) && len(best) > 0 {
			c.warn(notCheapest)
		}
		if err != nil {
			yield(nil, err)
		}
	}
}
