package cli

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/sudoku/format"
)

func minimizeVerb() verb {
	return verb{
		name: "minimize", operands: "[INPUT...]", common: allCommon &^ (withEngine | withEncoding),
		summary: "print a Sudoku without its spare clues",
		about: `The puzzle must have one solution. Each clue in turn is removed unless that admits another: the givens,
then the pencil marks, then the rest, or in a random order under --seed. Rules for the whole
board stay, and so does what the file marks with "keep".`,
		examples: []example{
			{"xsolve minimize 1234341221434321", "a full grid, dug out"},
			{"xsolve minimize --keep r1c1,r4c4 --seed 7 1234341221434321", "around two corners"},
			{"xsolve minimize examples/setting/spare.yaml", "a setter's file"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			var keep []string
			var to string
			flags.StringSliceVar(&keep, "keep", nil, "keep these `clues`: cells, lines of the file, names of rules, or givens")
			declareSudokuFormat(flags, &to)
			return func(ctx context.Context, s *session, operands []string) error {
				return s.each(ctx, operands, handler{answer: func(ctx context.Context, j *job) error {
					return j.showMinimized(app.Minimize(ctx, app.MinimizeRequest{Request: j.request(), Keep: keep, Format: format.Format(to)}))
				}})
			}
		},
	}
}

func (j *job) showMinimized(m app.Minimized, err error) error {
	if m.Status == kind.None {
		j.raise(exitNone)
	}
	return j.show(m, err, func() error {
		if m.Status != kind.Solved {
			return j.printAnswer(m.Record)
		}
		_, err := fmt.Fprintln(j.out, m.Text)
		return err
	})
}
