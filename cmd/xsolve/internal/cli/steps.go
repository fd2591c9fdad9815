package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/solve"
)

// logicFlags are the shared flags of steps and rate.
const logicFlags = withInput | withSearch | withTimeout | withJSON | withOutput

const noUniquenessUsage = "leave out the techniques that assume one solution"

func stepsVerb() verb {
	return verb{
		name: "steps", operands: "[INPUT...]", common: logicFlags,
		summary: "solve a Sudoku as a person would, step by step",
		about: `Each step is the easiest there is. It names its technique, its rating, its reason and its result.
Pencil marks in the input are the position to start from. Where logic stalls, it shows the position.`,
		examples: []example{
			{"xsolve steps examples/sudoku/classic.yaml", "every step"},
			{"xsolve steps --hint examples/position.txt", "the next step from some pencil marks"},
			{"xsolve steps --html -o steps.html examples/sudoku/classic.yaml", "a page that walks through them"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			var v stepsFlags
			flags.BoolVar(&v.hint, "hint", false, "give the next step only")
			flags.VarP(parsed(&v.limit, parsePositive[int]), "limit", "n", "stop after `n` steps")
			flags.BoolVar(&v.html, "html", false, "write a web page; -o FILE.html does so too")
			flags.BoolVar(&v.noUniqueness, "no-uniqueness", false, noUniquenessUsage)
			return v.run
		},
	}
}

type stepsFlags struct {
	hint, html, noUniqueness bool
	limit                    int
}

func (v *stepsFlags) run(ctx context.Context, s *session, operands []string) error {
	switch extension := s.outputExtension(); {
	case v.hint && v.limit > 0:
		return errors.New("give --hint or --limit, not both")
	case v.html && s.json:
		return errors.New("give --html or --json, not both")
	case v.html && s.terminal:
		return errors.New("--html needs -o FILE.html")
	case !s.json && (extension == "html" || extension == "htm"):
		v.html = true
	}
	if v.hint {
		v.limit = 1
	}
	if v.html {
		return s.document(ctx, "steps --html", operands, v.answer)
	}
	return s.each(ctx, operands, handler{answer: v.answer})
}

func (v *stepsFlags) answer(ctx context.Context, j *job) error {
	w, err := app.Steps(ctx, app.StepsRequest{Request: j.request(), Limit: v.limit, NoUniqueness: v.noUniqueness})
	return j.show(w, err, func() error {
		if v.html {
			j.answered = true
			return w.WriteHTML(j.out, kind.AsSudoku(j.Instance), summarize(w))
		}
		if j.Index > 1 {
			fmt.Fprintln(j.out)
		}
		w.WriteText(j.out)
		switch {
		case w.Text == "":
			return j.printAnswer(w.Record)
		case w.Stalled:
			fmt.Fprintln(j.out, summarize(w))
			return j.Instance.(kind.CandidateLister).WriteCandidates(j.out, solve.Possibilities{Digits: w.End.Marks()}, true)
		case w.Solution.IsZero(): // The limit was reached.
			return nil
		}
		fmt.Fprintln(j.out, summarize(w))
		return j.printAnswer(w.Record)
	})
}

// summarize says how a walkthrough ends.
func summarize(w app.Walkthrough) string {
	steps, rating := text.Plural(len(w.Steps), "step"), w.Text
	if w.Approximate {
		rating += " (approximate)"
	}
	switch {
	case w.Status == kind.None:
		return "There is no solution."
	case w.Stalled:
		return fmt.Sprintf("Logic stalls after %s. Rating: %s.", steps, rating)
	case w.Solution.IsZero():
		return fmt.Sprintf("Unfinished after %s.", steps)
	}
	return fmt.Sprintf("Solved in %s. Rating: %s.", steps, rating)
}
