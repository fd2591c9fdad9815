package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
)

func drawVerb() verb {
	return verb{
		name: "draw", operands: "[INPUT]", common: allCommon &^ withJSON,
		summary: "draw a Sudoku, a tiling or a small matrix as SVG",
		about: `A Sudoku is drawn unsolved, and a tiling or a matrix with a solution, unless --show says
otherwise. A problem that has no solution is drawn without one, and the exit code is 1.`,
		examples: []example{
			{"xsolve draw -o tiling.svg examples/tiling/pentominoes-8x8.yaml", "a solved tiling"},
			{"xsolve draw -o killer.svg examples/sudoku/killer.yaml", "a puzzle to print"},
			{"xsolve draw --show solution -o killer.svg examples/sudoku/killer.yaml", "and its solution"},
			{"xsolve draw -o roster.svg examples/roster.dlx", "a matrix, with the cheapest options marked"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			var show string
			flags.Var(parsed(&show, oneOf(app.ShowPuzzle, app.ShowSolution, app.ShowCandidates)), "show",
				"`what` to draw: puzzle, solution, or for a Sudoku candidates")
			return func(ctx context.Context, s *session, args []string) error { return runDraw(ctx, s, args, show) }
		},
	}
}

func runDraw(ctx context.Context, s *session, args []string, show string) error {
	if extension := s.outputExtension(); extension != "" && extension != "svg" {
		return fmt.Errorf("draw writes SVG, so %s should end in .svg", s.output)
	}
	return s.document(ctx, "draw", args, func(ctx context.Context, j *job) error {
		r, err := app.Draw(ctx, app.DrawRequest{Request: j.request(), Show: show, To: j.out})
		if r.Status == kind.None {
			j.raise(exitNone)
		}
		return j.show(r, err, nil)
	})
}

// outputExtension returns that of the file named by -o, in lower case and without its dot.
func (s *session) outputExtension() string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(s.output), "."))
}
