package cli

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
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
					return j.showSolved(app.Sample(ctx, app.SampleRequest{Request: j.request(), Draws: n, Each: j.printListed}))
				}})
			}
		},
	}
}
