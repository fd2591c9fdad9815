package cli

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/sudoku"
)

func candidatesVerb() verb {
	return verb{
		name: "candidates", operands: "[INPUT...]", common: allCommon,
		summary: "print what occurs in some solution",
		about: `For a Sudoku: each cell's digits. Otherwise: each option, marked as in every solution ("always"),
in some ("sometimes") or in none ("never"). A formula's options are its variables, chosen where true.
For a clue whose value is "?": the values that leave a solution, with "*" where just one.`,
		examples: []example{
			{"xsolve candidates --require 1 examples/queens8.dlx", "where the other queens can stand"},
			{"xsolve candidates 12343412........", "each cell's digits"},
			{"xsolve candidates --grid examples/setting/open.yaml", "and the values for each \"?\""},
			{"xsolve candidates --counts 100 12343412........", "the solutions with each digit"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			var v candidatesFlags
			flags.Var(parsed(&v.counts, parsePositive[int64]), "counts", "for a Sudoku, count each candidate's solutions up to `n`")
			flags.BoolVar(&v.grid, "grid", false, "draw a Sudoku's grid, also into a pipe or a file")
			return func(ctx context.Context, s *session, operands []string) error {
				return s.each(ctx, operands, handler{answer: v.answer})
			}
		},
	}
}

type candidatesFlags struct {
	counts int64
	grid   bool
}

func (v candidatesFlags) answer(ctx context.Context, j *job) error {
	r, err := app.CountCandidates(ctx, j.request(), v.counts)
	return j.show(r, err, func() error {
		if r.Status != kind.Solved {
			return j.printAnswer(r.Record)
		}
		err := j.Instance.(kind.CandidateLister).WriteCandidates(j.out, r.Found, v.grid || j.session.terminal)
		v.printChoices(j.out, kind.AsSudoku(j.Instance), r)
		return err
	})
}

// printChoices writes a line for each cell that has counts and is not given, and one for each open clue.
func (v candidatesFlags) printChoices(w io.Writer, p *sudoku.Puzzle, r app.Possibilities) {
	printLine := func(name string, choices []app.Choice, spell func(int) string) {
		words := []string{name + ":"}
		for _, c := range choices {
			word := spell(c.Value)
			if v.counts > 0 {
				word += "=" + c.Count
			}
			if c.IsUnique() {
				word += "*"
			} else if v.counts > 0 && !c.Complete {
				word += "+"
			}
			words = append(words, word)
		}
		if len(choices) == 0 {
			words = append(words, string(kind.None))
		}
		fmt.Fprintln(w, strings.Join(words, " "))
	}
	for i, choices := range r.Counts {
		if p.Given(i) == p.Layout().Blank() {
			printLine(p.Layout().Cell(i).String(), choices, p.Symbol)
		}
	}
	for _, open := range r.Open {
		printLine(kind.WithLines([]string{open.Clue}, []int{open.Line})[0], open.Values, strconv.Itoa)
	}
}
