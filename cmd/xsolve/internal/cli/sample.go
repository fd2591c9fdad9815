package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/solve"
)

// maxSamples bounds one draw, which is held in memory whole.
const maxSamples = 1_000_000

func sampleVerb() verb {
	return verb{
		name: "sample", operands: "[INPUT...]", common: allCommon &^ (withEngine | withEncoding),
		summary: "draw solutions exactly uniformly",
		about: `Each draw is independent, so a solution may come twice. The same --seed gives the same draws.
Sampling takes a whole count; where that is out of reach the answer is "unknown", never a biased draw.`,
		examples: []example{{"xsolve sample --limit 3 --seed 7 examples/queens8.dlx", "three of the 92"}},
		setUp: func(flags *pflag.FlagSet) action {
			n := 1
			flags.VarP(parsed(&n, parsePositive[int]), "limit", "n", "draw `n` solutions (default 1)")
			return func(ctx context.Context, s *session, operands []string) error {
				if n > maxSamples {
					return fmt.Errorf("--limit is at most %d here; draw again with another --seed", maxSamples)
				}
				return s.each(ctx, operands, handler{unbounded: n > 1, answer: func(ctx context.Context, j *job) error {
					return answerSample(ctx, j, n)
				}})
			}
		},
	}
}

func answerSample(ctx context.Context, j *job, n int) error {
	drawn, err := solve.Sample(ctx, j.Solvable(), n, j.settings()...)
	if errors.Is(err, solve.ErrOutOfReach) {
		return codedError{fmt.Errorf("%w; a larger --memory may help", err), exitStopped}
	} else if err != nil {
		return j.printUnsolved(err)
	}
	for _, solution := range drawn {
		if err := j.printListed(solution, ""); err != nil {
			return err
		}
	}
	if j.session.json {
		r := j.record(statusSolved)
		r.Count, r.Complete = strconv.Itoa(n), new(false)
		printJSON(j.out, r)
	}
	return nil
}
