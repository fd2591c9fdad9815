package cli

import (
	"context"
	"errors"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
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
			var v app.SolveRequest
			flags.VarP(parsed(&v.Limit, parsePositive[int64]), "limit", "n", "print up to `n` solutions: the n cheapest")
			flags.BoolVarP(&v.All, "all", "a", false, "print every solution")
			flags.BoolVar(&v.Tag, "tag", false, "under --engine csp, end a Sudoku's line with AC3 or BTS, as search was needed")
			flags.BoolVar(&v.Distinct, "distinct", false, distinctUsage)
			generators := declareGenerators(flags)
			return func(ctx context.Context, s *session, args []string) (err error) {
				if v.Generators, err = s.readGenerators(ctx, *generators, v.Distinct); err != nil {
					return err
				}
				return runSolve(ctx, s, args, v)
			}
		},
	}
}

const distinctUsage = "take solutions as one if they differ by an automorphism of an exact cover, or a turn or reflection of a tiling's board"

func runSolve(ctx context.Context, s *session, args []string, flags app.SolveRequest) error {
	switch {
	case flags.All && flags.Limit > 0:
		return errors.New("give --all or --limit, not both")
	case flags.Generators != nil && !flags.All && flags.Limit == 0:
		return errors.New("--generators needs --all or --limit")
	case flags.Tag && s.engine != "csp":
		return errors.New("--tag needs --engine csp")
	}
	return s.each(ctx, args, handler{
		answer: func(ctx context.Context, j *job) error {
			r := flags
			r.Request, r.Each = j.request(), j.printListed
			return j.showSolved(app.Solve(ctx, r))
		},
		unbounded: flags.All || flags.Limit > 2,
		bulk:      s.bulkSolve(flags),
	})
}
