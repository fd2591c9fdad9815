package solve

// Rosters are where search is at its worst: it gives the first shifts to the
// first people, and then tries every arrangement of the rest before it sees that
// they do not fit. So under multiplicities "auto" first asks a maximum flow,
// which often shows at once that there is no solution, or is one. If a search for
// a few solutions then overruns, linear programs join the contenders.

import (
	"context"

	"github.com/xsolve/xsolve/solve/internal/hall"
)

// flowEngine is the name in Stats for an answer that took no search.
const flowEngine = "flow"

// tryFlow answers if a flow refutes p, or solves it when one solution is enough.
func tryFlow(ctx context.Context, p *Problem, s settings) (found [][]int, answered bool) {
	const mostEntries = 1 << 20 // Above this, the flows would hold up an easy search.
	if !p.hasMultiplicities() || p.cover.NumEntries() > mostEntries {
		return nil, false
	}
	for trial := range hall.Trials(ctx, p.cover) {
		switch {
		case trial.Argument != nil:
			s.stats.Engine = flowEngine
			return nil, true
		case s.limit == 1 && p.verify(trial.Options) == nil:
			s.stats.Engine = flowEngine
			return [][]int{trial.Options}, true
		}
	}
	return nil, false
}

// linearEngine lists solutions up to a limit, steered by linear programs.
type linearEngine struct{}

func (linearEngine) each(ctx context.Context, p *Problem, s settings, visit func([]int) bool) error {
	found, err := coverEngine("lp").byCost(ctx, p, int(s.limit), s)
	visitAll(found, visit)
	return err
}

// hasMultiplicities reports whether p is an exact-cover problem with an item
// that may be covered several times.
func (p *Problem) hasMultiplicities() bool {
	if p.cover == nil {
		return false
	}
	for i := range p.cover.NumItems() {
		if p.cover.Item(i).Max > 1 {
			return true
		}
	}
	return false
}
