package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
)

func rateVerb() verb {
	return verb{
		name: "rate", operands: "[INPUT...]", common: logicFlags,
		summary: "rate a Sudoku on the scale of Sudoku Explainer",
		about: `One line a puzzle: the rating of the hardest step that "xsolve steps" takes, such as 7.2, or 9.0+
where logic stalls. For anything but a classic 9x9 puzzle the rating is approximate.`,
		examples: []example{{"xsolve rate examples/sudoku/classic.yaml", "one puzzle, or each of a list"}},
		setUp: func(flags *pflag.FlagSet) action {
			noUniqueness := flags.Bool("no-uniqueness", false, noUniquenessUsage)
			return func(ctx context.Context, s *session, operands []string) error {
				return s.each(ctx, operands, handler{answer: func(ctx context.Context, j *job) error {
					r, err := app.Rate(ctx, app.RateRequest{Request: j.request(), NoUniqueness: *noUniqueness})
					if r.Approximate {
						r.Note = "the rating is approximate, since the scale is made for classic 9x9 puzzles"
					}
					return j.show(r, err, func() error {
						_, err := fmt.Fprintln(j.out, cmp.Or(r.Text, r.Closing))
						return err
					})
				}})
			}
		},
	}
}
