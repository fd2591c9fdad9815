package cli

import (
	"context"
	"fmt"
	"math/big"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/solve"
)

func countVerb() verb {
	return verb{
		name: "count", operands: "[INPUT...]", common: allCommon,
		summary: "print the number of solutions",
		about: `Symmetric solutions count separately, except for a tiling under --distinct.
A CNF's "c p show" lines project the count.`,
		examples: []example{
			{"xsolve count examples/queens8.dlx", "prints 92"},
			{"xsolve count --limit 2 examples/queens8.dlx", "prints 2+"},
			{"xsolve count --require 1 --stats examples/queens8.dlx", "with a queen on a1"},
			{"xsolve count --distinct examples/tiling/soma.yaml", "prints 240"},
			{"xsolve count --checkpoint queens.ckpt examples/queens8.dlx", "can be stopped, and run again"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			var v countFlags
			flags.VarP(parsed(&v.limit, parsePositive[int64]), "limit", "n", "stop at `n` solutions, and print n+")
			flags.BoolVar(&v.distinct, "distinct", false, distinctUsage)
			v.declare(flags)
			v.checkpoint.declare(flags)
			return v.run
		},
	}
}

type countFlags struct {
	limit      int64
	distinct   bool
	checkpoint checkpointFlags
	shortcutFlags
}

// shortcutFlags turn off ways to count without listing.
type shortcutFlags struct{ noSymmetry, noMemo bool }

func (v *shortcutFlags) declare(flags *pflag.FlagSet) {
	flags.BoolVar(&v.noSymmetry, "no-symmetry", false, "search symmetric branches separately; the count is the same")
	flags.BoolVar(&v.noMemo, "no-memo", false, "do not remember the counts of subproblems")
}

func (v *shortcutFlags) settings() []solve.Setting {
	return []solve.Setting{solve.Symmetry(!v.noSymmetry), solve.Memo(!v.noMemo)}
}

func (v *countFlags) run(ctx context.Context, s *session, operands []string) error {
	if v.checkpoint.wanted() {
		return v.checkpoint.count(ctx, s, operands, dlx.Symmetry(!v.noSymmetry), dlx.Memo(!v.noMemo))
	}
	unknown := func(j *job, err error) error { return j.printCount(new(big.Int), v.limit, err) }
	return s.each(ctx, operands, handler{answer: v.answer, unknown: unknown, bulk: v.bulk(s)})
}

func (v *countFlags) answer(ctx context.Context, j *job) error {
	if v.distinct {
		return j.countDistinct(ctx, v.limit)
	}
	n, err := solve.Count(ctx, j.Solvable(), j.settings(append(v.settings(), solve.Limit(v.limit))...)...)
	return j.printCount(n, v.limit, err)
}

// printCount answers for a count that reached n under a limit and ended in err.
func (j *job) printCount(n *big.Int, limit int64, err error) error {
	st, line, complete := statusSolved, n.String(), true
	switch {
	case solve.Stopped(err):
		known := j.knownSoFar(0, err)
		if n.Sign() > 0 {
			known = fmt.Sprintf("at least %v solutions", n)
		}
		j.stopped(err, known)
		st, line, complete = statusUnknown, string(statusUnknown), false
	case err != nil:
		return err
	case n.Sign() == 0:
		st = statusNone
	case limit > 0 && n.Cmp(big.NewInt(limit)) >= 0:
		n = big.NewInt(limit)
		line, complete = n.String()+"+", false
	}
	if j.session.json {
		r := j.record(st)
		r.Count, r.Complete = n.String(), &complete
		printJSON(j.out, r)
	} else {
		fmt.Fprintln(j.out, line)
	}
	return nil
}
