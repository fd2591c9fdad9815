package cli

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
)

func countVerb() verb {
	return verb{
		name: "count", operands: "[INPUT...]", common: allCommon,
		summary: "print the number of solutions",
		about: `Symmetric solutions count separately, except for an exact cover or a tiling under --distinct.
A CNF's "c p show" lines project the count.`,
		examples: []example{
			{"xsolve count examples/queens8.dlx", "prints 92"},
			{"xsolve count --limit 2 examples/queens8.dlx", "prints 2+"},
			{"xsolve count --require 1 --stats examples/queens8.dlx", "with a queen on a1"},
			{"xsolve count --distinct examples/queens8.dlx", "prints 12"},
			{"xsolve count --distinct examples/tiling/soma.yaml", "prints 240"},
			{"xsolve count --checkpoint queens.ckpt examples/queens8.dlx", "can be stopped, and run again"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			var v app.CountRequest
			var saving checkpointFlags
			flags.VarP(parsed(&v.Limit, parsePositive[int64]), "limit", "n", "stop at `n` solutions, and print n+")
			flags.BoolVar(&v.Distinct, "distinct", false, distinctUsage)
			generators := declareGenerators(flags)
			declareShortcuts(flags, &v.Shortcuts)
			saving.declare(flags)
			return func(ctx context.Context, s *session, args []string) (err error) {
				if v.Generators, err = s.readGenerators(ctx, *generators, v.Distinct); err != nil {
					return err
				}
				if saving.wanted() {
					return saving.count(ctx, s, args, v.Shortcuts)
				}
				return s.each(ctx, args, handler{bulk: s.bulkCount(v), answer: func(ctx context.Context, j *job) error {
					r := v
					r.Request = j.request()
					return j.showCount(app.Count(ctx, r))
				}})
			}
		},
	}
}

func declareShortcuts(flags *pflag.FlagSet, v *app.Shortcuts) {
	flags.BoolVar(&v.NoSymmetry, "no-symmetry", false, "search symmetric branches separately; the count is the same")
	flags.BoolVar(&v.NoMemo, "no-memo", false, "do not remember the counts of subproblems")
}

func (j *job) showCount(r app.Record, err error) error {
	return j.show(r, err, func() error {
		switch {
		case r.Status == kind.Unknown:
			fmt.Fprintln(j.out, r.Status)
		case *r.Complete:
			fmt.Fprintln(j.out, r.Count)
		default:
			fmt.Fprintln(j.out, r.Count+"+")
		}
		return nil
	})
}
