package cli

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
)

func candidatesVerb() verb {
	return verb{
		name: "candidates", operands: "[INPUT...]", common: allCommon,
		summary: "print what occurs in some solution",
		about: `For a Sudoku: each cell's digits. Otherwise: each option, marked as in every solution ("always"),
in some ("sometimes") or in none ("never"). A formula's options are its variables, chosen where true.`,
		examples: []example{
			{"xsolve candidates --require 1 examples/queens8.dlx", "where the other queens can stand"},
			{"xsolve candidates 12343412........", "each cell's digits"},
		},
		setUp: func(*pflag.FlagSet) action {
			return func(ctx context.Context, s *session, operands []string) error {
				return s.each(ctx, operands, handler{answer: answerCandidates})
			}
		},
	}
}

func answerCandidates(ctx context.Context, j *job) error {
	r, err := app.Candidates(ctx, j.request())
	return j.show(r, err, func() error {
		if r.Status != kind.Solved {
			return j.printAnswer(r.Record)
		}
		return j.Instance.(kind.CandidateLister).WriteCandidates(j.out, r.Found, j.session.terminal)
	})
}
