package dlx

import (
	"context"
	"math/big"
	"time"

	"github.com/xsolve/xsolve/dlx/internal/auto"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/cube"
)

// A Range is an estimated Value, with bounds that the truth is likely, but not
// certain, to lie within. A number beyond the range of float64 is +Inf.
type Range struct {
	Low, Value, High float64
}

// A Forecast says what [Count] would come to.
type Forecast struct {
	// Count is the exact count if there was time to find it, and otherwise nil.
	Count *big.Int

	Solutions, Nodes Range
	Seconds          Range // on this machine, with the threads that are allowed
}

// Estimate spends about so much time on forecasting what [Count] would do with
// the same settings, less [Limit] and [Budget]. Two seconds are usually enough
// to tell a minute from an hour. If ctx ends first there is no forecast.
//
// Solutions that are rare may all be missed. Their Value is then 0, and High
// says how many there could still be.
func Estimate(ctx context.Context, p *exactcover.Problem, effort time.Duration, with ...Setting) (Forecast, error) {
	s := newSettings(with)
	config := s.config()
	config.Budget, config.Progress = 0, nil
	e, err := s.start(ctx, config)
	if err != nil {
		return Forecast{}, err
	}
	defer s.end(e)
	m, err := flatten(ctx, p)
	if err != nil {
		return Forecast{}, err
	}
	f, err := e.Estimate(m, effort)
	if err != nil {
		return Forecast{}, err
	}
	return Forecast{f.Count, Range(f.Solutions), Range(f.Nodes), Range(f.Seconds)}, nil
}

// Estimate times dancing links for a while. Plain bit sets search much the same
// tree, so they are left to measure it.
func (r *reference) Estimate(m *matrix.Matrix, effort time.Duration) (auto.Forecast, error) {
	outer, began := r.ctx, time.Now()
	ctx, cancel := context.WithTimeout(outer, effort/3)
	defer cancel()
	r.ctx = ctx
	result, err := r.Count(m, []cube.Cube{cube.Whole()})
	took := time.Since(began)
	if err == nil {
		return auto.Finished(result.Count, r.nodes, took), nil
	}
	config := r.Config
	config.Engine = "bits"
	f, err := auto.New(outer, config).Estimate(m, effort-took)
	perNode := took.Seconds() / float64(r.nodes+1)
	f.Seconds = f.Nodes.Times(auto.Range{Low: perNode / 2, Value: perNode, High: perNode * 2})
	return f, err
}
