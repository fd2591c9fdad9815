package lcg

// Branch and bound: the complete search.

import (
	"context"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
)

// An alternation switches a free search between following the branchings and following activity. Each
// spell lasts a slice and some conflicts at least, so that a dive that meets few is not cut short.
type alternation struct {
	spells int
	ends   int64 // at so many conflicts
}

const spellConflicts, guidedEvery = 50, 4

func (a *alternation) step(s *search, strict bool) {
	if s.Conflicts < a.ends {
		return
	}
	guided := strict || a.spells%guidedEvery == 0
	if a.spells, a.ends = a.spells+1, s.Conflicts+spellConflicts; guided != s.guided {
		s.Backtrack(len(s.assumed))
	}
	s.guided = guided
}

// A branchAndBound asks for ever cheaper solutions. While they come easily, it asks for more each time.
type branchAndBound struct {
	*worker
	strict bool // whether always to follow the branchings
	alternation
	hinted bool
	stride int // how much more than the least improvement is being asked for
}

func newBranchAndBound(w *worker, strict bool) *branchAndBound {
	w.following = true
	return &branchAndBound{worker: w, strict: strict}
}

func (b *branchAndBound) advance(ctx context.Context, until int64) {
	b.synchronize(ctx)
	b.step(b.search, b.strict)
	if !b.hinted {
		if b.hinted = true; b.followHint(ctx, b.Guidance.Hint) == solved {
			b.keep()
		}
	}
	for streak := 0; b.busy(ctx, until); {
		if b.run(ctx, until) != solved {
			b.stride, streak = 0, 0
			if len(b.assumed) > 0 {
				b.assume(nil)
			}
			continue
		}
		before := b.known
		b.keep()
		if streak++; streak > 2 && !b.strict && !b.Refuted() {
			b.stride = min(max(2*b.stride, before.Cost-b.known.Cost), (b.known.Cost-b.RootMin(b.cost))/2)
			b.assume([]integer.Fact{b.cost.AtMost(b.known.Cost - 1 - b.stride)})
		}
	}
}
