package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
)

func decodeVerb() verb {
	return verb{
		name: "decode", operands: "INPUT MODEL", common: withInput | withEncoding | withJSON | withOutput,
		summary: "turn a SAT solver's output into a verified solution",
		about: `MODEL is what a solver printed for "xsolve export --to cnf INPUT", under any encoding: the s and v
lines of cadical, kissat, picosat, cryptominisat or clasp, minisat's result file, or bare literals.
A model that is no solution exits 4.`,
		examples: []example{
			{"xsolve export --to cnf examples/queens8.dlx | xsolve solve | xsolve decode examples/queens8.dlx -",
				"with any SAT solver in the middle"},
		},
		setUp: func(*pflag.FlagSet) action { return runDecode },
	}
}

func runDecode(ctx context.Context, s *session, operands []string) error {
	if len(operands) == 1 {
		operands = append(operands, input.Stdin)
	}
	if len(operands) != 2 || operands[0] == input.Stdin && operands[1] == input.Stdin {
		return errors.New("decode takes INPUT and MODEL, of which one may be -")
	}
	return s.answerOne(ctx, operands[0], func(ctx context.Context, j *job) error {
		form, err := j.Solvable().AsCNF(ctx, sat.Auto) // Only the problem's own variables are read.
		if err != nil {
			return err
		}
		var model sat.Model
		err = s.readOperand(ctx, operands[1], func(r io.Reader) (err error) {
			model, err = sat.ReadModel(r, form.Problem.NumVariables())
			return err
		})
		switch {
		case errors.Is(err, sat.ErrNoSolution):
			j.warn(text.Warningf("unchecked", `that there is no solution is the solver's word; "xsolve prove" shows it`))
			return j.printUnsolved(solve.ErrNoSolution)
		case err != nil:
			return j.printUnsolved(err)
		}
		solution, err := form.Decode(model)
		if err != nil {
			return fmt.Errorf("%s: %w", operands[1], err)
		}
		if s.json {
			return writeJSON(j.out, j.solutionRecord(solution))
		}
		return j.printSolution(solution, "")
	})
}

// answerOne is each, for a verb that takes a single problem.
func (s *session) answerOne(ctx context.Context, operand string, answer func(context.Context, *job) error) error {
	ctx, cancel := s.timeLimited(ctx)
	defer cancel()
	j, err := s.one(ctx, operand)
	if err == nil {
		j.perform(ctx, handler{answer: answer})
	}
	return err
}

// readOperand hands read a file or standard input, and names it in an error. It
// does not wait for read after an interrupt, since that may be blocked for good.
func (s *session) readOperand(ctx context.Context, operand string, read func(io.Reader) error) error {
	file, name := os.Stdin, "standard input"
	if operand != input.Stdin {
		var err error
		if file, err = os.Open(operand); err != nil {
			return err
		}
		defer file.Close() //nolint:errcheck // It is only read.
		name = operand
	} else if isTerminal(file) {
		fmt.Fprintf(s.log, "Reading standard input; %s ends it.\n", endOfInputKey())
	}
	_, err := await(ctx, func() (struct{}, error) { return struct{}{}, read(file) })
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return err
}
