package solve

// Rosters are where search is at its worst: it gives the first shifts to the
// first people, and then tries every arrangement of the rest before it sees that
// they do not fit. So under multiplicities "auto" first asks a maximum flow,
// which often shows at once that there is no solution, or is one.

import (
	"context"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/solve/internal/hall"
)

// flowEngine is the name in Stats for an answer that took no search.
const flowEngine = "flow"

// tryFlow answers if a flow refutes p, or solves it when one solution is enough.
func tryFlow(ctx context.Context, p *Problem, s settings) (found [][]int, answered bool) {
	const mostEntries = 1 << 20 // Above this, the flows would hold up an easy search.
	if p.cover == nil || p.cover.NumEntries() > mostEntries || !hasMultiplicities(p.cover) {
		return nil, false
	}
	for trial := range hall.Trials(ctx, p.cover) {
		if solves := trial.Argument == nil && s.limit == 1 && p.verify(trial.Options) == nil; solves {
			found = [][]int{trial.Options}
		} else if trial.Argument == nil {
			continue
		}
		s.stats.Engine = flowEngine
		return found, true
	}
	return nil, false
}

func hasMultiplicities(p *exactcover.Problem) bool {
	for i := range p.NumItems() {
		if p.Item(i).Max > 1 {
			return true
		}
	}
	return false
}
