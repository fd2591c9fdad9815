package auto

// A count is estimated by beginning it. If it has not ended when its share of
// the time is up, it has at least settled on a plan, and the rest of the time
// goes into dives under that plan.

import (
	"context"
	"errors"
	"math"
	"math/big"
	"runtime"
	"time"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/memo"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/internal/base/cube"
)

const (
	countingShare = 0.5 // of an estimate's time

	// A dive counts pieces of up to this share of the time for dives.
	pieceShare = 1.0 / 500

	diveMemory = 4 << 20

	// A real search differs from its pieces by up to about this factor, since it
	// learns as it goes and finds its caches warm.
	modelError = 2
)

// A Range is an estimate, between bounds that the truth is likely to lie within.
type Range struct {
	Low, Value, High float64
}

func exactly(x float64) Range { return Range{x, x, x} }

func (r Range) plus(q Range) Range { return Range{r.Low + q.Low, r.Value + q.Value, r.High + q.High} }

// Times returns the range of a product. Zero times infinity is zero.
func (r Range) Times(q Range) Range {
	return Range{search.Times(r.Low, q.Low), search.Times(r.Value, q.Value), search.Times(r.High, q.High)}
}

// beyond corrects a range for a count that has got as far as x, and goes on. If
// that refutes the upper bound, there is none.
func (r Range) beyond(x float64) Range {
	if r.High <= x {
		r.High = math.Inf(1)
	}
	return Range{max(r.Low, x), max(r.Value, x), r.High}
}

// A Forecast says what a count will come to.
type Forecast struct {
	Count                     *big.Int // nil unless the count has ended
	Solutions, Nodes, Seconds Range
}

// Finished returns the forecast of a count that has ended.
func Finished(count *big.Int, nodes int64, took time.Duration) Forecast {
	solutions, _ := count.Float64()
	return Forecast{count, exactly(solutions), exactly(float64(nodes)), exactly(took.Seconds())}
}

// Estimate spends about so much time on forecasting the count of m.
func (s *Session) Estimate(m *matrix.Matrix, effort time.Duration) (Forecast, error) {
	began, whole := time.Now(), newInstance(m, cube.Whole())
	err := s.attempt(whole)
	if !errors.Is(err, search.ErrTrial) {
		return Finished(whole.count, s.Nodes, time.Since(began)), err
	}
	main, minors, err := s.decompose(whole)
	if err != nil {
		return Forecast{}, err
	}
	var hard []*instance
	var counts []*big.Int
	for _, part := range append(minors, main) {
		if len(part.cubes) > 0 {
			hard = append(hard, part)
		} else {
			counts = append(counts, part.count)
		}
	}
	total := Finished(product(counts), s.Nodes, time.Since(began))
	for k, part := range hard {
		if total.Count != nil && total.Count.Sign() == 0 {
			break
		}
		f := s.estimatePart(part, (effort-time.Since(began))/time.Duration(len(hard)-k))
		total.Solutions, total.Nodes, total.Seconds = total.Solutions.Times(f.Solutions), total.Nodes.plus(f.Nodes), total.Seconds.plus(f.Seconds)
		switch {
		case f.Count == nil || f.Count.Sign() == 0:
			total.Count = f.Count
		case total.Count != nil:
			total.Count = new(big.Int).Mul(total.Count, f.Count)
		}
		if err := s.ctx.Err(); err != nil {
			return Forecast{}, err
		}
	}
	return total, nil
}

func (s *Session) estimatePart(inst *instance, effort time.Duration) Forecast {
	outer, began, nodes := s.ctx, time.Now(), s.Nodes
	ctx, cancel := context.WithTimeout(outer, time.Duration(countingShare*float64(effort)))
	defer cancel()
	s.ctx = ctx
	err := s.finish(inst)
	s.ctx = outer
	found := inst.count
	if err != nil && inst.partialCount.Cmp(found) > 0 {
		found = inst.partialCount
	}
	done := Finished(found, s.Nodes-nodes, time.Since(began))
	if err == nil {
		return done
	}
	inst.cubes = []cube.Cube{cube.Whole()}
	f := s.dive(inst, done.Solutions.Value, effort-time.Since(began))
	f.Seconds = f.Seconds.Times(exactly(1 / float64(max(min(s.Threads, runtime.GOMAXPROCS(0)), 1))))
	if s.saving > greatSaving {
		f.Nodes, f.Seconds = remembering(f.Nodes, done.Nodes.Value, done, f), remembering(f.Seconds, done.Seconds.Value, done, f)
	}
	f.Solutions, f.Nodes, f.Seconds = f.Solutions.beyond(done.Solutions.Value), f.Nodes.beyond(done.Nodes.Value), f.Seconds.beyond(done.Seconds.Value)
	return f
}

// remembering corrects the measure of a tree for a memo that makes most of it
// needless. Dives cannot see how much, so the truth may be anywhere down to what
// has been spent. The guess is that the cost grows as a power of the number of
// digits in the count.
func remembering(tree Range, spent float64, done, whole Forecast) Range {
	const power = 6
	if done.Solutions.Value == 0 || whole.Solutions.Value <= done.Solutions.Value {
		return Range{spent, tree.Value, tree.High}
	}
	digits := math.Log1p(whole.Solutions.Value) / math.Log1p(min(done.Solutions.Value, math.MaxFloat64))
	return Range{spent, min(2*spent*math.Pow(digits, power), tree.Value), tree.High}
}

// forecaster returns one for a job, with a memo of its own: pieces that the
// count has done must not seem free.
func (s *Session) forecaster(job search.Job, piece int64) *search.Forecaster {
	if job.Memo != nil {
		job.Memo = memo.New(min(diveMemory, s.Memory))
	}
	return search.NewForecaster(s.ctx, job, piece, s.Seed)
}

// dive sums up as many dives as there is time for, and at least two. If they show
// no more solutions than have been found, they have missed most.
func (s *Session) dive(inst *instance, found float64, effort time.Duration) Forecast {
	const minPiece = 50_000
	end := time.Now().Add(effort)
	f := s.forecaster(s.job(inst, s.chosen), max(int64(pieceShare*float64(effort)), minPiece))
	var solutions, nodes, seconds, reach moments
	for nodes.n < 2 || time.Now().Before(end) {
		d, ok := f.Dive()
		if !ok {
			break
		}
		solutions.add(d.Solutions)
		nodes.add(d.Nodes)
		seconds.add(d.Seconds)
		reach.add(d.Reach)
	}
	s.last, s.used = s.chosen, f.Used()
	height := math.Log1p(min(reach.mean(), math.MaxFloat64))
	model := Range{1.0 / modelError, 1, modelError}
	forecast := Forecast{nil, solutions.bounds(height), nodes.bounds(height).Times(model), seconds.bounds(height).Times(model)}
	if forecast.Solutions.Value <= found {
		forecast.Solutions.High = reach.bounds(height).High
	}
	if found > 100*(forecast.Solutions.Value+100) { // the dives are lost, and bound nothing
		forecast.Solutions.High, forecast.Nodes.High, forecast.Seconds.High = math.Inf(1), math.Inf(1), math.Inf(1)
	}
	return forecast
}

// moments sum up numbers that are never negative.
type moments struct {
	n, sum, norm float64 // norm is the root of the sum of squares
}

func (m *moments) add(x float64) { m.n, m.sum, m.norm = m.n+1, m.sum+x, math.Hypot(m.norm, x) }

func (m *moments) mean() float64 { return m.sum / max(m.n, 1) }

// bounds returns the mean with its range. Dives have a long tail, so the range
// is in ratios, and reaches further up than down. When a few dives make the sum,
// how much the others missed grows with the height: the logarithm of the tree.
func (m *moments) bounds(height float64) Range {
	switch mean := m.mean(); {
	case mean == 0:
		return Range{}
	case math.IsInf(mean, 1):
		return Range{0, mean, mean}
	default:
		share := m.norm / m.sum // near 1 if a single number makes the sum
		variance := max(share*share-1/m.n, 0) + 1/(m.n*m.n)
		spread := math.Sqrt(variance)
		return Range{mean * math.Exp(-3*spread), mean, mean * math.Exp(3*spread+variance*height/4)}
	}
}
