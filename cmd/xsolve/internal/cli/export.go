package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
)

func exportVerb() verb {
	return verb{
		name: "export", operands: "--to FORMAT [INPUT...]", common: withInput | withEncoding | withOutput,
		summary: "write a problem in another format",
		about: `Any problem goes to cnf (DIMACS), and any but a formula to dlx (Knuth's format) and lp
(an integer program); these take one problem, and keep its solutions one to one.
Any number of Sudoku go to yaml (xsolve's own format), fpuzzles (a link to click) or line.
A format that cannot hold a rule says so, and never leaves it out. In a link, a
greater-than sign is a thermometer of two cells, and hyper's windows are extra regions.`,
		examples: []example{
			{"xsolve export --to cnf examples/queens8.dlx", "for a SAT solver or a model counter"},
			{"xsolve export --to lp -o roster.lp examples/roster.dlx", "for an integer-programming solver"},
			{"xsolve export --to dlx 1.3..4.....3..2.", "a Sudoku, for Knuth's programs"},
			{"xsolve export --to fpuzzles examples/sudoku/killer.yaml", "a link that opens the puzzle"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			var to string
			flags.Var(parsed(&to, oneOf("cnf", "dlx", "lp", "yaml", "fpuzzles", "line")), "to",
				"the `format` to write: cnf, dlx, lp, yaml, fpuzzles or line")
			return func(ctx context.Context, s *session, operands []string) error {
				if to == "" {
					return errors.New("export needs --to FORMAT")
				}
				if f, err := format.ParseFormat(to); err == nil {
					return exportSudoku(ctx, s, operands, f)
				}
				return exportLowered(ctx, s, operands, to)
			}
		},
	}
}

// exportSudoku writes each puzzle of the operands in a format for Sudoku.
func exportSudoku(ctx context.Context, s *session, operands []string, to format.Format) error {
	write := func(_ context.Context, j *job) error {
		if j.Kind != input.Sudoku {
			return j.Refuse("export --to " + string(to))
		}
		return format.Write(j.out, j.Sudoku, to)
	}
	return s.each(ctx, operands, handler{answer: write, silent: to == format.YAML})
}

// exportLowered writes the one problem of the operands for another solver.
func exportLowered(ctx context.Context, s *session, operands []string, to string) error {
	if operands = input.Operands(operands); len(operands) > 1 {
		return errors.New("export --to " + to + " takes one input")
	}
	j, err := s.one(ctx, operands[0])
	if err != nil {
		return err
	}
	write, err := j.writerOf(ctx, to)
	if err != nil {
		return err
	}
	warnings, err := await(ctx, func() ([]text.Warning, error) { return write(s.out) })
	for _, w := range warnings {
		j.warn(w)
	}
	return err
}

// writerOf lowers the problem, and returns what writes it in a format.
func (j *job) writerOf(ctx context.Context, to string) (func(io.Writer) ([]text.Warning, error), error) {
	if to == "cnf" {
		form, err := j.asCNF(ctx)
		return func(w io.Writer) ([]text.Warning, error) { return nil, form.Problem.Write(w) }, err
	}
	if j.Kind == input.CNF {
		return nil, j.Refuse("export --to " + to)
	}
	form, err := j.Solvable().AsCover(ctx)
	if to == "lp" {
		return func(w io.Writer) ([]text.Warning, error) { return nil, form.Problem.WriteLP(w) }, err
	}
	return form.Problem.Write, err
}

// asCNF returns the formula that is exported, and warns of what it lacks.
func (j *job) asCNF(ctx context.Context) (solve.Form[*sat.Formula, sat.Model], error) {
	p := j.Solvable()
	form, err := p.AsCNF(ctx, j.session.encoding)
	if err != nil {
		return form, err
	}
	if p.HasCosts() {
		j.warn(text.Warningf("costs-left-out", "CNF has no costs, so they are left out; export --to lp keeps them"))
	}
	if j.Kind == input.Sudoku {
		form.Problem, err = nameCells(form.Problem, j.Sudoku.Layout())
	}
	return form, err
}

// nameCells says in comments which variable is which digit of which cell, unless
// the formula has comments already.
func nameCells(f *sat.Formula, layout *sudoku.Layout) (*sat.Formula, error) {
	for range f.Comments() {
		return f, nil
	}
	b := f.Extend()
	for i := range layout.NumCells() {
		for digit := 1; digit <= layout.Size(); digit++ {
			b.Comment(fmt.Sprintf("var %d = %v=%d", layout.Option(i, digit)+1, layout.Cell(i), digit))
		}
	}
	return b.Build()
}
