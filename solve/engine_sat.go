package solve

import (
	"context"
	"math"
	"math/big"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sat"
)

// A satEngine is an engine of package sat, by name.
type satEngine string

// settings translates s. Calling record then fills in its stats.
func (e satEngine) settings(s settings) (with []sat.Setting, record func()) {
	var stats sat.Stats
	with = []sat.Setting{sat.Engine(string(e)), sat.Seed(s.seed), sat.Limit(s.limit), sat.Budget(s.budget),
		sat.Memory(s.memory), sat.Record(&stats)}
	if s.workers != nil {
		with = append(with, sat.Using(s.workers))
	}
	if s.progress != nil {
		with = append(with, sat.Progress(func(now sat.Stats) {
			s.progress(Status{Done: -1, Solutions: big.NewInt(now.Models), Nodes: now.Nodes})
		}))
	}
	return with, func() { s.stats.Engine, s.stats.Nodes = string(e), s.stats.Nodes+stats.Nodes }
}

func (e satEngine) each(ctx context.Context, p *Problem, s settings, visit func([]int) bool) error {
	with, record := e.settings(s)
	defer record()
	form, err := p.AsCNF(ctx, s.encoding)
	if err != nil {
		return err
	}
	return relay(sat.Solutions(ctx, form.Problem, with...), form.Decode, visit)
}

func (e satEngine) count(ctx context.Context, p *Problem, s settings) (*big.Int, error) {
	with, record := e.settings(s)
	defer record()
	form, err := p.AsCNF(ctx, s.encoding)
	if err != nil {
		return nil, err
	}
	return sat.Count(ctx, form.Problem, with...)
}

func (e satEngine) cheapest(ctx context.Context, p *Problem, s settings) (Optimum, error) {
	cover, ok := p.kind.(coverKind)
	if !ok {
		return e.bisect(ctx, p, s)
	}
	with, record := e.settings(s)
	defer record()
	encoded, err := sat.EncodeContext(ctx, cover.p, s.encoding)
	if err != nil {
		return unbounded, err
	}
	found, err := sat.Cheapest(ctx, encoded, with...)
	return decodeOptimum(Optimum{found.Solution, found.Cost, found.Bound}, err, cover.decode)
}

// bisect finds the least cost of a model by asking for ever cheaper solutions. Refutations
// are the dear part, so after each it asks whether there is anything better at all.
func (e satEngine) bisect(ctx context.Context, p *Problem, s settings) (Optimum, error) {
	model, err := p.asModel()
	if err != nil {
		return unbounded, err
	}
	lowered, err := csp.ToCNF(ctx, model.Problem, s.encoding)
	if err != nil {
		return unbounded, err
	}
	f, err := lowered.Weighted(ctx) // Its offset is a bound, and the engines ignore its soft clauses.
	if err != nil {
		return unbounded, err
	}
	s.limit = 1
	best, most := Optimum{Bound: f.Offset()}, int64(math.MaxInt64)
	for err == nil {
		var found [][]int
		with, record := e.settings(s)
		err = relay(sat.Solutions(ctx, f, with...), chain(lowered.Decode, model.Decode), collect(&found))
		switch record(); {
		case err != nil:
			return best, err
		case found != nil && p.Cost(found[0]) > most:
			return unbounded, wrongCost(most, p.Cost(found[0]))
		case found != nil:
			best.Solution, best.Cost = found[0], p.Cost(found[0])
			most = best.Bound + (best.Cost-1-best.Bound)/2
			s.improved(best)
		case best.Solution == nil:
			return unbounded, ErrNoSolution
		default:
			best.Bound, most = most+1, best.Cost-1
		}
		if best.Bound >= best.Cost {
			break
		}
		f, err = lowered.AtMost(ctx, most)
	}
	return best, err
}

func (e satEngine) byCost(ctx context.Context, p *Problem, k int, s settings) ([][]int, error) {
	cover, ok := p.kind.(coverKind)
	if !ok {
		return rankAll(ctx, e, p, k, s)
	}
	with, record := e.settings(s)
	defer record()
	encoded, err := sat.EncodeContext(ctx, cover.p, s.encoding)
	if err != nil {
		return nil, err
	}
	found, err := sat.ByCost(ctx, encoded, k, with...)
	return decodeAll(found, err, cover.decode)
}
