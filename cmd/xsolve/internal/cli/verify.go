package cli

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/base/text"
)

func verifyVerb() verb {
	return verb{
		name: "verify", operands: "INPUT SOLUTION | --proof PROOF INPUT", common: withInput | withJSON | withOutput,
		summary: "check what solve printed, or a proof, without search",
		about: `SOLUTION is solve's output, as text or JSON, for one problem or a batch. Each problem gets
"ok", "wrong" (exit 1), or "unknown" (exit 3) if there was no solution to check. That a solution
is the only one or the cheapest takes a search or a proof, and is not checked.`,
		examples: []example{
			{"xsolve solve examples/roster.dlx | xsolve verify examples/roster.dlx -", "prints ok"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			proof := flags.String("proof", "", "check this DRAT `file`, text or binary, as a refutation of the CNF that is INPUT")
			return func(ctx context.Context, s *session, operands []string) error {
				if flags.Changed("proof") {
					return verifyProof(ctx, s, *proof, operands)
				}
				return runVerify(ctx, s, operands)
			}
		},
	}
}

func runVerify(ctx context.Context, s *session, operands []string) error {
	if len(operands) != 2 || operands[0] == input.Stdin && operands[1] == input.Stdin {
		return errors.New("verify takes INPUT and SOLUTION, of which one may be -")
	}
	s.promptFor(operands[0])
	s.promptFor(operands[1])
	return s.runTasks(ctx, func(yield func(task) bool) {
		err := verifyTasks(s, operands[0], operands[1], yield)
		if err != nil {
			yield(task{run: func(_ context.Context, r *report) {
				fmt.Fprintf(r.log, "xsolve: %s: %v\n", operands[1], err)
				r.raise(codeOf(err))
			}})
		}
	})
}

// verifyTasks checks each problem as it is read, and yields the tasks that
// print the verdicts. Its error is about the file of solutions.
func verifyTasks(s *session, problems, solutions string, yield func(task) bool) error {
	claims, err := openClaims(solutions)
	if err != nil {
		return err
	}
	defer claims.close()
	source := input.Open(problems, s.reading)
	defer source.Close()
	for p, ok := source.Next(); ok; {
		var following *input.Problem
		following, ok = source.Next()
		v := judge(p, claims.about(p, following))
		if err := claims.lines.Err(); err != nil {
			return err
		}
		j := &job{Problem: p, session: s, inBatch: ok || p.Index > 1}
		if !yield(task{run: func(ctx context.Context, r *report) { j.run(ctx, r, handler{answer: v.print}) }}) {
			return nil
		}
		if p.Err != nil && p.Kind != input.Sudoku {
			return nil
		}
		p = following
	}
	if claims.more() {
		return codedError{text.Errorf(claims.lines.Number(), 0, "there are more answers than problems"), exitNone}
	}
	return nil
}

// A verdict is what verify makes of the claims about one problem.
type verdict struct {
	checked int64 // solutions that hold
	wrong   error // the first fault
	absent  error // why there is no solution to check
}

func judge(p *input.Problem, claims iter.Seq[claim]) (v verdict) {
	seen := map[[sha256.Size]byte]bool{}
	v.wrong = errors.New("there is no answer for it")
	first := true
	for c := range claims {
		if first {
			v.wrong, first = nil, false
		}
		if v.wrong != nil || p.Err != nil {
			continue
		}
		if err := v.weigh(p, c, seen); err != nil {
			v.wrong = fmt.Errorf("the answer on line %d: %w", c.line, err)
		}
	}
	return v
}

func (v *verdict) weigh(p *input.Problem, c claim, seen map[[sha256.Size]byte]bool) error {
	switch {
	case c.err != nil:
		return c.err
	case c.count != "" && c.count != fmt.Sprint(v.checked):
		return fmt.Errorf("it counts %s solutions, but %d are listed", c.count, v.checked)
	case c.status == statusNone && v.checked > 0:
		return errors.New("it says none, after a solution")
	case c.solution == nil:
		v.absent = fmt.Errorf("the answer is %q, which holds no solution to check", c.status)
		return nil
	}
	solvable := p.Solvable()
	if err := solvable.Verify(c.solution); err != nil {
		return err
	}
	if cost := solvable.Cost(c.solution); c.cost != nil && *c.cost != cost {
		return fmt.Errorf("the solution costs %d, not %d", cost, *c.cost)
	}
	if p.Cover != nil {
		slices.Sort(c.solution)
	}
	// Twin options read the same as text, and so may their solutions.
	digest := sha256.Sum256(fmt.Append(nil, c.solution))
	if seen[digest] && !c.mayRepeat {
		return errors.New("the solution is listed twice")
	}
	seen[digest] = true
	v.checked++
	return nil
}

type verifyRecord struct {
	record
	Valid *bool `json:"valid,omitzero"`
}

func (v verdict) print(_ context.Context, j *job) error {
	line, r := "ok", verifyRecord{j.record(statusSolved), new(true)}
	switch {
	case v.wrong != nil:
		j.raise(exitNone)
		j.say("%v", v.wrong)
		line, r.Status, r.Valid, r.Error = "wrong", statusError, new(false), v.wrong.Error()
	case v.checked == 0:
		j.stopped(v.absent, `where there is none, "xsolve prove" can show it`)
		line, r.Status, r.Valid = string(statusUnknown), statusUnknown, nil
	}
	if r.Count = fmt.Sprint(v.checked); j.session.json {
		printJSON(j.out, r)
	} else {
		fmt.Fprintln(j.out, line)
	}
	return nil
}
