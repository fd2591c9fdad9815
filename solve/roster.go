package solve

// Rosters are where search is at its worst: it gives the first shifts to the
// first people, and then tries every arrangement of the rest before it sees that
// they do not fit. So under multiplicities "auto" first asks a maximum flow,
// which often shows at once that there is no solution, or is one. If a search for
// a few solutions then overruns, linear programs get a try.

import (
	"context"
	"time"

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

// tryLinear lists solutions up to the limit by the engine "lp", if that ends in a
// moment. The moment is one of time, not of work, so this is only for searches on
// several threads, whose order of solutions may vary.
func tryLinear(ctx context.Context, p *Problem, s settings) (found [][]int, answered bool) {
	const moment = 2 * time.Second
	if !p.hasMultiplicities() {
		return nil, false
	}
	ctx, cancel := context.WithTimeout(ctx, moment)
	defer cancel()
	found, err := coverEngine("lp").byCost(ctx, p, int(s.limit), s)
	return found, err == nil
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
