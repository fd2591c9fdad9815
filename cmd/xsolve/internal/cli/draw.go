package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/render/draw"
	"github.com/xsolve/xsolve/solve"
)

// The values of --show.
const (
	showPuzzle     = "puzzle"
	showSolution   = "solution"
	showCandidates = "candidates"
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
			var v drawFlags
			flags.Var(parsed(&v.show, oneOf(showPuzzle, showSolution, showCandidates)), "show",
				"`what` to draw: puzzle, solution, or for a Sudoku candidates")
			return v.run
		},
	}
}

type drawFlags struct{ show string }

func (v *drawFlags) run(ctx context.Context, s *session, operands []string) error {
	if kind := s.outputExtension(); kind != "" && kind != "svg" {
		return fmt.Errorf("draw writes SVG, so %s should end in .svg", s.output)
	}
	return s.document(ctx, "draw", operands, v.answer)
}

// outputExtension returns that of the file named by -o, in lower case and without its dot.
func (s *session) outputExtension() string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(s.output), "."))
}

// document runs a verb that turns one problem, of any kind but CNF, into one file.
func (s *session) document(ctx context.Context, verb string, operands []string, answer func(context.Context, *job) error) error {
	if operands = input.Operands(operands); len(operands) > 1 {
		return errors.New(verb + " takes one input")
	}
	j, err := s.one(ctx, operands[0])
	if err != nil {
		return err
	}
	if j.Kind == input.CNF {
		return j.Refuse(verb)
	}
	ctx, cancel := s.timeLimited(ctx)
	defer cancel()
	if err := answer(ctx, j); err != nil {
		return err
	}
	j.printStats()
	return nil
}

func (v *drawFlags) answer(ctx context.Context, j *job) (err error) {
	var marks draw.Marks
	var solution []int
	if j.Kind == input.Cover {
		if err := draw.CheckMatrix(j.Cover); err != nil {
			return fmt.Errorf("%s: %w", j.Place(), err)
		}
	}
	switch {
	case v.show == showCandidates && j.Kind != input.Sudoku:
		return j.Refuse("--show candidates")
	case v.show == showCandidates:
		var possible solve.Possibilities
		if possible, err = solve.Candidates(ctx, j.Solvable(), j.settings()...); err == nil {
			marks.Candidates = possible.Digits
		}
	case v.show == showSolution || v.show == "" && j.Kind != input.Sudoku:
		solution, err = solutionToDraw(ctx, j)
	}
	if errors.Is(err, solve.ErrNoSolution) {
		_, err = j.conclude(0, err)
		j.note("there is no solution, so the picture shows none")
	}
	switch {
	case err != nil:
		return err
	case j.Kind == input.Sudoku:
		marks.Digits = solution
		return draw.Sudoku(j.out, j.Sudoku, marks)
	case j.Kind == input.Tiling:
		return draw.Tiling(j.out, j.Tiling, solution)
	}
	return draw.Matrix(j.out, j.Cover, solution)
}

// solutionToDraw returns the solution that solve would print.
func solutionToDraw(ctx context.Context, j *job) (first []int, err error) {
	if j.Kind != input.Sudoku {
		best, err := solve.Cheapest(ctx, j.Solvable(), j.settings()...)
		return best.Solution, err
	}
	for solution, err := range solve.Solutions(ctx, j.Solvable(), j.settings(solve.Limit(2))...) {
		switch {
		case err != nil:
			return nil, err
		case first == nil:
			first = solution
		default:
			j.warn(severalSolutions)
		}
	}
	if first == nil {
		return nil, solve.ErrNoSolution
	}
	return first, nil
}

// terminalPicture returns a solution as a terminal shows it, or "" if its
// lines are to be printed.
func (j *job) terminalPicture(solution []int) string {
	if !j.session.terminal {
		return ""
	}
	t := draw.Terminal{Color: j.session.colored()}
	switch j.Kind {
	case input.Sudoku:
		return t.Sudoku(j.Sudoku, solution)
	case input.Tiling:
		t.Width, _, _ = term.GetSize(int(os.Stdout.Fd())) // 0 if it cannot be told
		return t.Tiling(j.Tiling, solution) + "\n"
	}
	return ""
}
