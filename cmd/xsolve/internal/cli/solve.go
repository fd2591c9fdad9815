package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/solve"
)

func solveVerb() verb {
	return verb{
		name: "solve", operands: "[INPUT...]", common: allCommon,
		summary: "print a solution, the cheapest if there are costs",
		about:   "For a Sudoku, solve also looks for a second solution, and warns if there is one.",
		examples: []example{
			{"xsolve solve examples/roster.dlx", "the cheapest roster"},
			{"xsolve solve --limit 3 --json examples/roster.dlx", "the three cheapest, as JSON"},
			{"xsolve solve --engine sat examples/queens8.dlx", "by a SAT solver"},
			{"xsolve solve 1.3..4.....3..2.", "a pasted Sudoku"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			var v solveFlags
			flags.VarP(parsed(&v.limit, parsePositive[int64]), "limit", "n", "print up to `n` solutions: the n cheapest")
			flags.BoolVarP(&v.all, "all", "a", false, "print every solution")
			flags.BoolVar(&v.tag, "tag", false, "under --engine csp, end a Sudoku's line with AC3 or BTS, as search was needed")
			flags.BoolVar(&v.distinct, "distinct", false, distinctUsage)
			return v.run
		},
	}
}

type solveFlags struct {
	limit    int64
	all, tag bool
	distinct bool
}

func (v *solveFlags) run(ctx context.Context, s *session, operands []string) error {
	switch {
	case v.all && v.limit > 0:
		return errors.New("give --all or --limit, not both")
	case v.tag && s.engine != "csp":
		return errors.New("--tag needs --engine csp")
	}
	return s.each(ctx, operands, handler{answer: v.answer, unknown: v.unknown, unbounded: v.all || v.limit > 2, bulk: v.bulk(s)})
}

func (v *solveFlags) unknown(j *job, err error) error {
	if v.all || v.limit > 0 {
		return v.closeList(j, 0, err)
	}
	return j.printUnsolved(err)
}

func (v *solveFlags) answer(ctx context.Context, j *job) error {
	p := j.Solvable()
	switch {
	case v.tag && j.Kind != input.Sudoku:
		return j.Refuse("--tag")
	case v.distinct && j.Kind != input.Tiling:
		return j.Refuse("--distinct")
	case v.all || v.limit > 0:
		return v.list(ctx, j, p)
	case j.Kind == input.Sudoku:
		return v.solveSudoku(ctx, j, p)
	}
	return v.solveCheapest(ctx, j, p)
}

// solveSudoku prints one solution, and tells whether it is the only one.
func (v *solveFlags) solveSudoku(ctx context.Context, j *job, p *solve.Problem) error {
	var found [][]int
	var err error
	for solution, stop := range solve.Solutions(ctx, p, j.settings(solve.Limit(2))...) {
		if err = stop; err == nil {
			found = append(found, solution)
		}
	}
	if len(found) == 0 || err != nil && !solve.Stopped(err) {
		return j.printUnsolved(err)
	}
	unique := new(len(found) == 1)
	if err != nil {
		unique = nil
		j.stopped(err, "this solution may not be the only one")
	} else if *unique && j.session.stats {
		j.rate(ctx)
	}
	return v.printSudoku(j, found[0], unique)
}

// printSudoku prints a solution. Unique is nil if it is not known.
func (v *solveFlags) printSudoku(j *job, solution []int, unique *bool) error {
	if unique != nil && !*unique {
		j.warn(severalSolutions)
	}
	if !j.session.json {
		return j.printSolution(solution, v.tagFor(j))
	}
	r := j.solutionRecord(solution)
	r.Unique = unique
	printJSON(j.out, r)
	return nil
}

var severalSolutions = text.Warning{Code: "several-solutions", Message: "there is more than one solution"}

// tagFor returns what --tag adds to a solution's line.
func (v *solveFlags) tagFor(j *job) string {
	switch {
	case !v.tag:
		return ""
	case j.searched.AC3Sufficed:
		return " AC3"
	}
	return " BTS"
}

// solveCheapest prints one solution, of least cost if there are costs.
func (v *solveFlags) solveCheapest(ctx context.Context, j *job, p *solve.Problem) error {
	best, err := solve.Cheapest(ctx, p, j.settings()...)
	if best.Solution == nil || err != nil && !solve.Stopped(err) {
		return j.printUnsolved(err)
	}
	bounded := best.Bound > math.MinInt64
	switch {
	case err != nil && bounded:
		j.stopped(err, fmt.Sprintf("the best so far costs %d, at most %d above the least (no solution costs less than %d)",
			best.Cost, best.Cost-best.Bound, best.Bound))
	case err != nil:
		j.stopped(err, fmt.Sprintf("the best so far costs %d", best.Cost))
	}
	if j.session.json {
		r := j.solutionRecord(best.Solution)
		if p.HasCosts() {
			if r.Optimal = new(err == nil); bounded {
				r.Bound = &best.Bound
			}
		}
		printJSON(j.out, r)
		return nil
	}
	if printErr := j.printSolution(best.Solution, ""); printErr != nil {
		return printErr
	}
	if err == nil && p.HasCosts() {
		j.note("cost %d, which is the least", best.Cost)
	}
	return nil
}

// printUnsolved answers for a search that ended in err without a solution.
func (j *job) printUnsolved(err error) error {
	st, err := j.conclude(0, err)
	if err != nil {
		return err
	}
	if j.session.json {
		printJSON(j.out, j.record(st))
	} else {
		j.printStatus(st)
	}
	return nil
}

// conclude returns the status of a search that printed n solutions and ended in
// err, and reports why if that is not "solved". It passes on a failure.
func (j *job) conclude(n int64, err error) (status, error) {
	switch {
	case solve.Stopped(err):
		j.stopped(err, j.knownSoFar(n, err))
		return statusUnknown, nil
	case err != nil && !errors.Is(err, solve.ErrNoSolution):
		return statusError, err
	case n > 0:
		return statusSolved, nil
	}
	j.raise(exitNone)
	if j.Kind == input.Sudoku {
		if clash := j.Sudoku.Clash(); clash != nil {
			j.warn(text.Warningf("clash", "%v", clash))
		}
	}
	return statusNone, nil
}

func (j *job) knownSoFar(n int64, err error) string {
	if stall, ok := errors.AsType[*solve.Stall](err); ok && stall.Digits != nil {
		j.partial = stall.Digits
		return "it got as far as " + j.Sudoku.Line(stall.Digits)
	}
	if n > 0 {
		return text.Plural(n, "solution") + " so far"
	}
	return ""
}

// list answers --limit and --all.
func (v *solveFlags) list(ctx context.Context, j *job, p *solve.Problem) error {
	var n int64
	var ended error
	for solution, err := range v.solutions(ctx, j, p) {
		if ended = err; err != nil {
			break
		}
		n++
		if err := j.printListed(solution, v.tagFor(j)); err != nil {
			return err
		}
	}
	return v.closeList(j, n, ended)
}

// closeList ends a list of n solutions, whose search ended in an error or nil.
func (v *solveFlags) closeList(j *job, n int64, ended error) error {
	st, err := j.conclude(n, ended)
	switch {
	case err != nil:
		return err
	case j.session.json:
		r := j.record(st)
		r.Count, r.Complete = strconv.FormatInt(n, 10), new(ended == nil && (v.all || n < v.limit))
		printJSON(j.out, r)
	case st != statusSolved:
		j.printStatus(st)
	}
	return nil
}

// solutions yields what list prints.
func (v *solveFlags) solutions(ctx context.Context, j *job, p *solve.Problem) iter.Seq2[[]int, error] {
	if v.distinct {
		return solve.Distinct(ctx, j.Tiling, j.settings(solve.Limit(v.limit))...)
	}
	ranked := p.HasCosts() && !v.all
	if !ranked && !v.tag {
		return solve.Solutions(ctx, p, j.settings(solve.Limit(v.limit))...)
	}
	return func(yield func([]int, error) bool) {
		// Ranks, like the stats behind a tag, are known only at the end.
		best, err := solve.ByCost(ctx, p, int(min(cmp.Or(v.limit, math.MaxInt), math.MaxInt)), j.settings()...)
		for _, solution := range best {
			if !yield(solution, nil) {
				return
			}
		}
		if ranked && solve.Stopped(err) && len(best) > 0 {
			j.warn(text.Warningf("not-cheapest", "these are the best so far, and may not be the cheapest"))
		}
		if err != nil {
			yield(nil, err)
		}
	}
}
