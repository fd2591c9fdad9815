package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"
	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/minizinc"
)

func checkVerb() verb {
	return verb{
		name: "check", operands: "[INPUT...]", common: allCommon &^ withEngine,
		summary: "run several engines and compare their answers",
		about: `Every solution is verified; then counts, least costs, sets of solutions and forced digits are
compared. --timeout is for each engine, and 10s by default. An engine that stalls or runs out of
time is no disagreement, but two must answer.

--engine 'cmd:PROGRAM ARGS' runs your solver. It gets Knuth's format on standard input, or as a
file in place of {}, and prints a count, Knuth's "Altogether N solutions", or xsolve's JSON lines.
For a formula it gets DIMACS, and may also answer as a SAT solver or a model counter does.
--engine minizinc:NAME gives a .mzn or .fzn file to an installed MiniZinc solver.`,
		examples: []example{
			{"xsolve check examples/roster.dlx", "every engine"},
			{"xsolve check -e dlx -e 'cmd:xsolve count --engine sat {}' examples/queens8.dlx", "an outside program against dancing links"},
			{"xsolve check --random 100 --seed 1 --colors", "random problems with colors"},
			{"xsolve check --random 100 --models -e auto -e cdcl", "random constraint models, against brute force"},
			{"xsolve check --report report.html examples/sudoku/classic.yaml examples/sudoku/x.yaml", "charts, and report.csv"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			v := new(checkFlags)
			flags.StringArrayVarP(&v.engines, "engine", "e", nil, "run the engine of this `name`; repeat it (default: all that apply)")
			flags.VarP(parsed(&v.Limit, parsePositive[int64]), "limit", "n", "compare up to `n` solutions (default 1000)")
			flags.StringVar(&v.cnf, "cnf", "", "hold the encoding in this `file` to the problem; its variable k is option k")
			flags.StringVar(&v.report, "report", "", "write charts of the times to this `file`.html, and their figures to file.csv")
			v.random.declare(flags)
			return v.run
		},
	}
}

type checkFlags struct {
	app.Comparison
	engines []string
	cnf     string
	report  string
	random  randomFlags

	encoding []crosscheck.Solver // by cnf
	peers    []string            // the names of MiniZinc's solvers
	totals   checkTotals
	files    *reportFiles // by report
}

func (v *checkFlags) run(ctx context.Context, s *session, operands []string) error {
	if err := v.findSolvers(ctx, s); err != nil {
		return err
	}
	if len(v.Solvers) == 1 && v.peers == nil && v.cnf == "" && !v.random.models && !s.quiet {
		fmt.Fprintln(s.log, "xsolve: a check takes two engines to pass; name a second, with another --engine")
	}
	v.Timeout, s.timeoutPerEngine = s.timeout, true
	if v.random.problems > 0 {
		if len(operands) > 0 || v.cnf != "" {
			return errors.New("--random makes its own problems: it takes no input")
		}
		if v.report != "" {
			return errors.New("--report is for a batch of inputs, not for --random")
		}
		return v.random.run(ctx, s, v.Comparison)
	}
	if v.random.given() {
		return errors.New("the flags that shape random problems need --random")
	}
	var err error
	if v.files, err = createReport(v.report, operandsOf(operands)); err != nil {
		return err
	}
	err = s.each(ctx, operands, handler{answer: v.answer})
	if !s.json {
		v.totals.print(s.out)
	}
	return v.files.finish(s, err)
}

func (v *checkFlags) findSolvers(ctx context.Context, s *session) error {
	for i, name := range v.engines {
		if slices.Contains(v.engines[:i], name) {
			return fmt.Errorf("--engine %s is named twice, and would only agree with itself", name)
		}
		if peer, ok := strings.CutPrefix(name, "minizinc:"); ok {
			if err := minizinc.CheckSolver(ctx, peer); err != nil {
				return err
			}
			v.peers = append(v.peers, peer)
			continue
		}
		solver, err := findSolver(name)
		if err != nil {
			return err
		}
		v.Solvers = append(v.Solvers, solver)
	}
	if v.peers != nil && v.random.problems > 0 {
		return errors.New("--engine minizinc:NAME takes only constraint models")
	}
	if v.cnf != "" {
		p, err := s.openSource(ctx, operand{name: v.cnf}, input.Settings{Format: "cnf"}).only(ctx)
		if err != nil {
			return err
		}
		v.encoding = append(v.encoding, crosscheck.Encoding(v.cnf, kind.AsFormula(p.Instance)))
	}
	return nil
}

func findSolver(name string) (crosscheck.Solver, error) {
	line, isCommand := strings.CutPrefix(name, "cmd:")
	if !isCommand {
		return crosscheck.Engine(name), checkEngine(name)
	}
	parser := shellwords.NewParser()
	words, err := parser.Parse(line)
	if err != nil || len(words) == 0 || parser.Position >= 0 {
		return crosscheck.Solver{}, fmt.Errorf("%s is not a program with its arguments: there is no shell, so quote any of ; | & < > ( )", text.Quote(line))
	}
	return crosscheck.Command(words[0], words[1:]...), checkProgram(words[0])
}

func (v *checkFlags) answer(ctx context.Context, j *job) error {
	c, err := app.Check(ctx, app.CheckRequest{Request: j.request(), Comparison: v.Comparison, Besides: v.encoding, Peers: v.peers})
	if err == nil {
		j.raise(codeOfVerdict(c.Verdict))
		v.files.add(j, c.Report)
	}
	return j.show(c, err, func() error {
		// Of a list of Sudoku, only the odd ones get a table of their own.
		shown := j.Kind != kind.Sudoku || c.Verdict != crosscheck.Agree
		if shown {
			printReport(j.out, j.Place(), c)
		}
		v.totals.add(j.Place(), c, shown)
		return nil
	})
}

func codeOfVerdict(verdict crosscheck.Verdict) exitCode {
	switch verdict {
	case crosscheck.Agree:
		return exitAnswered
	case crosscheck.Inconclusive:
		return exitStopped
	default:
		return exitWrong
	}
}
