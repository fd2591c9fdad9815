package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/render/draw"
)

func whyVerb() verb {
	return verb{
		name: "why", operands: "[INPUT...]", common: allCommon,
		summary: "say why there is no solution, or why there are several",
		about: `With no solution: a minimal set of items that cannot all be covered, or of clues or clauses that clash.
With several: two of them, and where they differ. For a sound Sudoku: the clues it could spare.`,
		examples: []example{
			{"xsolve why examples/understaffed.dlx", "a counting argument"},
			{"xsolve why 1.3..4...2.3..2.", "the clues that clash"},
			{"xsolve why 12343412........", "where two solutions differ"},
		},
		setUp: func(*pflag.FlagSet) action {
			return func(ctx context.Context, s *session, operands []string) error {
				s.traced = true
				return s.each(ctx, operands, handler{answer: answerWhy})
			}
		},
	}
}

func answerWhy(ctx context.Context, j *job) error {
	e, err := app.Why(ctx, j.request())
	return j.show(e, err, func() error { return j.printExplanation(e) })
}

// printExplanation writes the sentences, and two solutions if there are several.
func (j *job) printExplanation(e app.Explanation) error {
	a, b := e.Solution.Values, e.Second.Values
	switch p := kind.AsSudoku(j.Instance); {
	case e.Second.IsZero():
		fmt.Fprintln(j.out, e.Text)
	case p == nil:
		fmt.Fprint(j.out, e.Text, "\n\n")
		return errors.Join(j.printAnswer(app.Record{Solution: e.Solution}), j.printAnswer(app.Record{Solution: e.Second}))
	case j.session.terminal: // Each grid marks where it differs from the other.
		color := j.session.colored()
		fmt.Fprint(j.out, e.Text, "\n\n", draw.Terminal{Color: color, Other: b}.Sudoku(p, a), draw.Terminal{Color: color, Other: a}.Sudoku(p, b))
	default: // One line a puzzle keeps a batch in step.
		fmt.Fprintf(j.out, "%s They are %s and %s.\n", e.Text, p.Line(a), p.Line(b))
	}
	return nil
}
