package cli

import (
	"context"
	"errors"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/input"
)

func decodeVerb() verb {
	return verb{
		name: "decode", operands: "INPUT MODEL", common: withInput | withTimeout | withEncoding | withJSON | withOutput,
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

func runDecode(ctx context.Context, s *session, args []string) error {
	if len(args) > 0 && len(operandsOf(args)) == 1 {
		args = append(args, input.Stdin)
	}
	o, file, ok := operandAndFile(args)
	if !ok {
		return errors.New("decode takes INPUT and MODEL, of which one may be -")
	}
	return s.answerOne(ctx, o, func(ctx context.Context, j *job) error {
		model, err := s.openDocument(ctx, file)
		if err != nil {
			return err
		}
		return j.showSolved(app.Decode(ctx, app.DecodeRequest{Request: j.request(), Model: model}))
	})
}
