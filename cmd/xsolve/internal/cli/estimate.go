package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
)

func estimateVerb() verb {
	return verb{
		name: "estimate", operands: "[INPUT...]", common: allCommon,
		summary: "forecast the solutions, nodes and time of a count",
		about: `The truth is likely, but not certain, to lie within each range. A count that ends within the
effort is exact. With --timeout alone, the effort is three quarters of it.`,
		examples: []example{{"xsolve estimate --effort 0.5s examples/tiling/pentominoes-6x10.yaml", "before a long count"}},
		setUp: func(flags *pflag.FlagSet) action {
			var effort time.Duration
			var shortcuts app.Shortcuts
			declareShortcuts(flags, &shortcuts)
			flags.Var(parsed(&effort, parseDuration), "effort", "spend about this `time` on each problem (default 2s)")
			return func(ctx context.Context, s *session, operands []string) error {
				const usual = 2 * time.Second
				effort = cmp.Or(effort, s.timeout/4*3, usual)
				// Problems go one at a time, or they would slow each other's clocks.
				return s.each(ctx, operands, handler{unbounded: true, answer: func(ctx context.Context, j *job) error {
					f, err := app.Estimate(ctx, app.EstimateRequest{Request: j.request(), Shortcuts: shortcuts, Effort: effort})
					return j.show(f, err, func() error { return printForecast(j.out, f) })
				}})
			}
		},
	}
}

func printForecast(w io.Writer, f app.Forecast) (err error) {
	if e := f.Estimate; *f.Complete {
		_, err = fmt.Fprintf(w, "solutions exactly %s, nodes %s, time %s\n", f.Count, roughNumber(e.Nodes.Value), roughTime(e.Seconds.Value))
	} else {
		_, err = fmt.Fprintf(w, "solutions %s, nodes %s, time %s\n",
			roughRange(e.Solutions, roughNumber), roughRange(e.Nodes, roughNumber), roughRange(e.Seconds, roughTime))
	}
	return err
}

func roughRange(r app.Range, rough func(float64) string) string {
	return fmt.Sprintf("about %s (%s to %s)", rough(r.Value), rough(r.Low), rough(r.High))
}

func roughNumber(x float64) string {
	if x < 1e6 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.2g", x)
}

// roughTime gives seconds in the largest unit of which there are two or more.
func roughTime(seconds float64) string {
	for _, unit := range []struct {
		name    string
		seconds float64
	}{{"years", 365.25 * 86400}, {"days", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}} {
		if seconds >= 2*unit.seconds {
			return roughNumber(seconds/unit.seconds) + " " + unit.name
		}
	}
	return fmt.Sprintf("%.2g s", seconds)
}
