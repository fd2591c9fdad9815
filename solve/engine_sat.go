package solve

import (
	"context"
	"math/big"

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
		return cheapestOfAll(ctx, e, p, s) // A model's lowering leaves its objective out.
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
