package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/solve"
)

func verifyVerb() verb {
	return verb{
		name: "verify", operands: "INPUT SOLUTION | --proof PROOF INPUT", common: withInput | withTimeout | withJSON | withOutput,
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

func runVerify(ctx context.Context, s *session, args []string) error {
	problems, answers, ok := operandAndFile(args)
	if !ok {
		return errors.New("verify takes INPUT and SOLUTION, of which one may be -")
	}
	return s.runTasks(ctx, func(yield func(task) bool) {
		if err := s.verifyTasks(ctx, problems, operand{name: answers}, yield); err != nil {
			yield(task{run: func(_ context.Context, r *report) {
				fmt.Fprintf(r.log, "xsolve: %s: %s\n", answers, app.Explain(err))
				r.raise(codeOf(err))
			}})
		}
	})
}

// verifyTasks checks each problem as it is read, and yields the tasks that
// print the verdicts. Its error is about the file of answers.
func (s *session) verifyTasks(ctx context.Context, problems, answers operand, yield func(task) bool) error {
	timeout := s.timeout
	if s.promptFor(answers); answers.isTyped() {
		timeout = 0
	}
	var file io.ReadCloser
	t, err := awaitWithin(ctx, timeout, func(context.Context) (_ *kind.Transcript, err error) {
		if file, _, err = answers.open(); err != nil {
			return nil, errors.Unwrap(err)
		}
		return kind.NewTranscript(file)
	})
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	src := s.openSource(ctx, problems, s.reading)
	defer src.close()
	for p, ok := src.next(ctx); ok; {
		request := app.VerifyRequest{Request: app.Request{Problem: p}, Answers: t}
		request.Next, ok = src.next(ctx)
		v, err := awaitWithin(ctx, timeout, func(ctx context.Context) (app.Verification, error) { return app.Verify(ctx, request) })
		stopped := solve.Stopped(err) // Then the transcript may still be in use.
		if !stopped && t.Err() != nil {
			return t.Err()
		}
		j := &job{Problem: p, session: s, inBatch: ok || p.Index > 1}
		show := handler{answer: func(_ context.Context, j *job) error { return j.showVerification(v, err) }}
		if !yield(task{run: func(ctx context.Context, r *report) { j.run(ctx, r, show) }}) || stopped || err != nil && p.Kind != kind.Sudoku {
			return nil
		}
		p = request.Next
	}
	more, err := awaitWithin(ctx, timeout, func(context.Context) (bool, error) { return t.More(), nil })
	if more {
		return codedError{text.Errorf(t.Number(), 0, "there are more answers than problems"), exitNone}
	}
	return err
}

func (j *job) showVerification(v app.Verification, err error) error {
	line := "ok"
	switch {
	case err != nil:
		return err
	case v.Valid == nil:
		line = string(kind.Unknown)
	case !*v.Valid:
		line = "wrong"
		j.raise(exitNone)
		j.say("%s", v.Error)
	}
	return j.show(v, nil, func() error {
		fmt.Fprintln(j.out, line)
		return nil
	})
}

// verifyProof answers verify --proof.
func verifyProof(ctx context.Context, s *session, file string, args []string) error {
	operands := operandsOf(args)
	if len(operands) > 1 || operands[0].isStdin() && file == input.Stdin {
		return errors.New("verify --proof PROOF takes one CNF, and only one of the two may be -")
	}
	return s.answerOne(ctx, operands[0], func(ctx context.Context, j *job) error {
		proof, err := s.openDocument(ctx, file)
		if err != nil {
			return err
		}
		return j.showVerification(app.VerifyProof(ctx, app.ProofRequest{Request: j.request(), Proof: proof}))
	})
}
