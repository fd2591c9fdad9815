package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/solve"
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
			var shortcuts shortcutFlags
			shortcuts.declare(flags)
			flags.Var(parsed(&effort, parseDuration), "effort", "spend about this `time` on each problem (default 2s)")
			return func(ctx context.Context, s *session, operands []string) error {
				const usual = 2 * time.Second
				effort = cmp.Or(effort, s.timeout/4*3, usual)
				// Problems go one at a time, or they would slow each other's clocks.
				return s.each(ctx, operands, handler{unbounded: true, answer: func(ctx context.Context, j *job) error {
					return answerEstimate(ctx, j, effort, shortcuts.settings())
				}})
			}
		},
	}
}

type estimateRecord struct {
	record
	Estimate struct {
		Solutions rangeRecord `json:"solutions"`
		Nodes     rangeRecord `json:"nodes"`
		Seconds   rangeRecord `json:"seconds"`
	} `json:"estimate"`
}

type rangeRecord struct {
	Low   float64 `json:"low"`
	Value float64 `json:"value"`
	High  float64 `json:"high"`
}

// newRangeRecord caps the numbers, since JSON has no infinity.
func newRangeRecord(r solve.Range) rangeRecord {
	return rangeRecord{min(r.Low, math.MaxFloat64), min(r.Value, math.MaxFloat64), min(r.High, math.MaxFloat64)}
}

func answerEstimate(ctx context.Context, j *job, effort time.Duration, with []solve.Setting) error {
	if j.Kind == input.CNF {
		return j.Refuse("estimate")
	}
	f, err := solve.Estimate(ctx, j.Solvable(), effort, j.settings(with...)...)
	switch {
	case err != nil:
		return err
	case j.session.json:
		r := estimateRecord{record: j.record(statusSolved)}
		if r.Complete = new(f.Count != nil); f.Count != nil {
			if r.Count = f.Count.String(); f.Count.Sign() == 0 {
				r.Status = statusNone
			}
		}
		r.Estimate.Solutions, r.Estimate.Nodes, r.Estimate.Seconds = newRangeRecord(f.Solutions), newRangeRecord(f.Nodes), newRangeRecord(f.Seconds)
		printJSON(j.out, r)
	case f.Count != nil:
		fmt.Fprintf(j.out, "solutions exactly %v, nodes %s, time %s\n", f.Count, roughNumber(f.Nodes.Value), roughTime(f.Seconds.Value))
	default:
		fmt.Fprintf(j.out, "solutions %s, nodes %s, time %s\n",
			roughRange(f.Solutions, roughNumber), roughRange(f.Nodes, roughNumber), roughRange(f.Seconds, roughTime))
	}
	return nil
}

func roughRange(r solve.Range, rough func(float64) string) string {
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
