package solve

// The exact-cover engines forecast their own searches. For a Sudoku under any
// other engine, this file applies Knuth's random probes ("Estimating the
// efficiency of backtrack programs", 1975) from outside. A probe fills in cells
// at random until the engine can count the rest in a moment, and multiplies
// what that took by the number of choices on the way. The mean of many probes
// is an unbiased estimate of the solutions, and a fair one of the work.

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"time"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/sudoku"
)

type (
	// A Forecast says what Count would come to. Its fields are Count, the exact
	// count if there was time to finish it and otherwise nil, and the ranges
	// Solutions, Nodes and Seconds.
	Forecast = dlx.Forecast

	// A Range is an estimated Value, with bounds Low and High that the truth is
	// likely, but not certain, to lie within.
	Range = dlx.Range
)

// Estimate spends about so much time on forecasting what [Count] would do with
// the same settings. It takes any Sudoku, and other problems under the
// exact-cover engines.
func Estimate(ctx context.Context, p *Problem, effort time.Duration, with ...Setting) (f Forecast, err error) {
	s := newSettings(with)
	s.limit, s.progress = 0, nil
	e, err := p.engine(s.engine)
	if err != nil {
		return f, err
	}
	if s.engine == "auto" && is[coverKind](p) {
		e = p.lister()
	}
	if cover, ok := e.(coverEngine); ok {
		err = cover.run(ctx, p, s, func(c coverSearch) error {
			f, err = dlx.Estimate(ctx, c.Problem, effort, c.with...)
			return err
		})
		return f, err
	}
	k, ok := p.kind.(sudokuKind)
	if !ok {
		return f, fmt.Errorf("there is no estimate for this kind of problem under engine %s", s.engine)
	}
	return (&prober{ctx: ctx, engine: e, settings: s, rng: rand.New(rand.NewPCG(s.seed, 0))}).estimate(k.p, effort)
}

type prober struct {
	ctx context.Context
	engine
	settings settings
	rng      *rand.Rand
	slice    time.Duration // what counting the rest may take
	depth    float64       // the number of choices after which it is first tried
}

// A measure is the size of a search.
type measure struct{ solutions, nodes, seconds float64 }

func (m measure) times(weight float64) measure {
	return measure{m.solutions * weight, m.nodes * weight, m.seconds * weight}
}

func (r *prober) estimate(p *sudoku.Puzzle, effort time.Duration) (Forecast, error) {
	deadline, threads := time.Now().Add(effort), float64(r.settings.threads)
	n, begun, err := r.countWithin(p, effort/4)
	if err != nil {
		return Forecast{}, err
	} else if n != nil {
		exactly := func(x float64) Range { return Range{Low: x, Value: x, High: x} }
		return Forecast{Count: n, Solutions: exactly(begun.solutions), Nodes: exactly(begun.nodes), Seconds: exactly(begun.seconds)}, nil
	}

	const slicesInEffort, fewestProbes = 200, 4
	r.settings.threads, r.slice, r.depth = 1, max(effort/slicesInEffort, time.Millisecond), 2
	var solutions, nodes, seconds []float64
	for len(nodes) < fewestProbes || time.Now().Before(deadline) {
		m, err := r.probe(p)
		if err != nil {
			return Forecast{}, err
		}
		solutions, nodes, seconds = append(solutions, m.solutions), append(nodes, m.nodes), append(seconds, m.seconds/threads)
	}
	f := Forecast{Solutions: rangeOf(solutions, begun.solutions), Nodes: rangeOf(nodes, begun.nodes), Seconds: rangeOf(seconds, begun.seconds)}
	if f.Solutions.High == 0 { // No probe met one, which says little.
		f.Solutions.High = f.Nodes.High
	}
	return f, nil
}

// countWithin returns the count, or nil if that takes too long, and the work done.
func (r *prober) countWithin(p *sudoku.Puzzle, allowed time.Duration) (*big.Int, measure, error) {
	ctx, cancel := context.WithTimeout(r.ctx, allowed)
	defer cancel()
	s, started := r.settings, time.Now()
	s.stats = new(Stats)
	n, err := count(ctx, r.engine, Sudoku(p), s)
	r.settings.stats.Engine, r.settings.stats.Nodes = s.stats.Engine, r.settings.stats.Nodes+s.stats.Nodes
	m := measure{nodes: float64(s.stats.Nodes), seconds: time.Since(started).Seconds()}
	if m.solutions, _ = n.Float64(); errors.Is(err, context.DeadlineExceeded) {
		return nil, m, r.ctx.Err()
	}
	return n, m, err
}

// probe follows one random path. It moves the depth so that counting the rest
// takes a fair part of a slice, and is not mostly the engine's starting up.
func (r *prober) probe(p *sudoku.Puzzle) (measure, error) {
	for weight := 1.0; ; {
		choices, err := r.narrowestCell(p)
		if err != nil || choices == nil {
			return measure{}, err
		}
		if len(choices) == 0 || weight >= r.depth {
			n, m, err := r.countWithin(p, r.slice)
			if n == nil && err == nil && len(choices) == 0 {
				n, m, err = r.countWithin(p, time.Hour)
			}
			if n != nil || err != nil {
				if m.seconds < r.slice.Seconds()/8 {
					r.depth = max(r.depth/1.5, 2)
				}
				return m.times(weight), err
			}
			r.depth = 4 * weight
		}
		narrowed, err := p.Require(choices[r.rng.IntN(len(choices))])
		if err != nil {
			return measure{}, err
		}
		p, weight = narrowed, weight*float64(len(choices))
	}
}

// narrowestCell returns the options of an open cell with the fewest digits after
// AC-3: none if no cell is open, and nil if there is no solution.
func (r *prober) narrowestCell(p *sudoku.Puzzle) ([]int, error) {
	model, err := p.Model()
	if err == nil {
		model, err = csp.AC3(r.ctx, model)
	}
	if errors.Is(err, ErrNoSolution) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	layout, best := p.Layout(), []int{}
	for cell := range layout.NumCells() {
		if digits := model.Domain(csp.Var(cell)); len(digits) > 1 && (len(best) == 0 || len(digits) < len(best)) {
			best = best[:0]
			for _, digit := range digits {
				best = append(best, layout.Option(cell, digit))
			}
		}
	}
	return best, nil
}

// rangeOf returns the mean of some probes, which is known to be at least floor.
// Their distribution has a long upper tail that a few probes miss, so the range
// is three standard errors, and then a factor of two.
func rangeOf(probes []float64, floor float64) Range {
	var mean, variance float64
	n := float64(len(probes))
	for _, x := range probes {
		mean += x / n
	}
	if mean == 0 || math.IsInf(mean, 0) {
		return Range{Low: floor, Value: max(mean, floor), High: max(mean, floor)}
	}
	for _, x := range probes {
		variance += (x/mean - 1) * (x/mean - 1) / (n - 1)
	}
	spread := 2 * (1 + 3*math.Sqrt(variance/n))
	return Range{Low: max(mean/spread, floor), Value: max(mean, floor), High: max(mean, floor) * spread}
}
