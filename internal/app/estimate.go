package app

import (
	"context"
	"math"
	"time"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/solve"
)

// An EstimateRequest asks what a count would come to.
type EstimateRequest struct {
	Request
	Shortcuts
	Effort time.Duration // about how long to spend
}

// A Forecast has a Count too, if there was time to finish it.
type Forecast struct {
	Record
	Estimate struct {
		Solutions Range `json:"solutions"`
		Nodes     Range `json:"nodes"`
		Seconds   Range `json:"seconds"`
	} `json:"estimate,omitzero"`
}

// A Range is a value, with bounds that the truth is likely to lie within.
type Range struct {
	Low   float64 `json:"low"`
	Value float64 `json:"value"`
	High  float64 `json:"high"`
}

// capped keeps the numbers finite, since JSON has no infinity.
func capped(r solve.Range) Range {
	return Range{min(r.Low, math.MaxFloat64), min(r.Value, math.MaxFloat64), min(r.High, math.MaxFloat64)}
}

// Estimate forecasts the solutions, nodes and time of a count.
func Estimate(ctx context.Context, r EstimateRequest) (Forecast, error) {
	c, err := begin(r.Request)
	var f solve.Forecast
	if err == nil && c.Problem.Kind.Clausal {
		err = c.refuse("estimate")
	} else if err == nil {
		f, err = solve.Estimate(ctx, c.solvable, r.Effort, c.settings(r.switches()...)...)
	}
	if err != nil {
		return Forecast{Record: c.failure(err)}, err
	}
	result := Forecast{Record: c.record(kind.Solved)}
	if result.Complete = new(f.Count != nil); f.Count != nil {
		if result.Count = f.Count.String(); f.Count.Sign() == 0 {
			result.Status = kind.None
		}
	}
	result.Estimate.Solutions, result.Estimate.Nodes, result.Estimate.Seconds = capped(f.Solutions), capped(f.Nodes), capped(f.Seconds)
	return result, nil
}
