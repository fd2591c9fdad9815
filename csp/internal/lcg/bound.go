package lcg

// Branch and bound: the complete search.

import (
	"context"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
)

// An alternation switches a free search between following the branchings and following activity. A guided
// spell lasts for some conflicts, so that a dive that meets few is not cut short. The next gets several times its work.
type alternation struct {
	began       int64 // the work at which the last guided spell did
	guidedUntil int64 // in conflicts
	freeUntil   int64 // in work
}

const spellConflicts, freeShare = 50, 7

func (a *alternation) step(s *search, strict bool) {
	switch {
	case s.guided && !strict && s.Conflicts >= a.guidedUntil:
		a.freeUntil = s.Work() + freeShare*(s.Work()-a.began)
	case !s.guided && s.Work() >= a.freeUntil:
		a.began, a.guidedUntil = s.Work(), s.Conflicts+spellConflicts
	default:
		return
	}
	s.Backtrack(len(s.assumed))
	s.guided = !s.guided
}

// A branchAndBound asks for ever cheaper solutions. While they come easily, it asks for more each time.
type branchAndBound struct {
	*worker
	strict bool // whether always to follow the branchings
	alternation
	hinted bool

	stride    int   // how much more than the least improvement is being asked for
	streak    int   // the solutions in a row that have come easily
	easyUntil int64 // an answer comes easily until there have been so many conflicts
}

const easyConflicts = 30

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
	for b.busy(ctx, until) {
		result := b.run(ctx, until)
		if b.Conflicts > b.easyUntil {
			b.stride, b.streak = 0, 0
		}
		before := b.known.Cost
		switch {
		case result == solved:
			b.keep()
			b.streak, b.easyUntil = b.streak+1, b.Conflicts+easyConflicts
		case result == refuted && b.stride > 0:
			b.easyUntil = b.Conflicts + easyConflicts
		case b.stride > 0 || len(b.assumed) == 0:
			continue
		}
		if b.assume(nil); b.streak > 2 && !b.strict && !b.Refuted() {
			b.stride = min(max(2*b.stride, before-b.known.Cost), (b.known.Cost-b.RootMin(b.cost))/2)
			b.assume([]integer.Fact{b.cost.AtMost(b.known.Cost - 1 - b.stride)})
		}
	}
}
