package solve

// A count that finds next to no solutions is mostly a refutation, and clause learning
// can be a thousand times faster at those than backtracking. So under "auto" the engine
// "cdcl" gets turns at listing the solutions of such an exact cover, until it finds many.

import (
	"context"
	"errors"
	"math"
	"math/big"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/limit"
	"github.com/xsolve/xsolve/internal/base/portfolio"
)

const (
	// A turn is given one part in so many of the count's work so far, in the unit of
	// dlx.Budget. The first comes after firstListingDue.
	listingPart     = 6
	firstListingDue = 1 << 29

	// maxListed is the number of solutions at which the turns end.
	maxListed = 64
)

// A coverLister is the engine "cdcl", between its turns.
type coverLister struct {
	settings
	p       *Problem
	entries int64
	due     int64    // the count's work at the next turn
	count   *big.Int // nil until a turn has listed every solution
}

// consult takes a turn, if one is due after so much work.
func (l *coverLister) consult(ctx context.Context, work int64) {
	if work < l.due {
		return
	}
	s, found := l.settings, int64(0)
	s.limit, s.progress = maxListed, nil
	s.budget = 1 + work/listingPart/(conflictWork+conflictEntryWork*l.entries)
	l.due = math.MaxInt64 // unless it runs out of budget: there may be many, or the formula too large
	switch err := member(portfolio.CDCL).each(ctx, l.p, s, func([]int) bool { found++; return true }); {
	case err == nil && found < maxListed:
		l.count = big.NewInt(found)
	case errors.Is(err, limit.ErrBudget):
		l.due = portfolio.Growth * work
	}
}

// countCover is the engine "auto" on the count of an exact cover. Either search may end it.
func countCover(ctx context.Context, k coverKind, s settings) (*big.Int, error) {
	counting, finish := context.WithCancel(ctx)
	defer finish()
	l := coverLister{settings: s, p: &Problem{k}, entries: int64(k.p.NumEntries()), due: firstListingDue}
	s.heuristic = func(_ Optimum, work int64) exactcover.Solution {
		if l.consult(ctx, work); l.count != nil {
			finish()
		}
		return nil
	}
	n, err := count(counting, l.p.lister(), l.p, s)
	if l.count == nil {
		return n, err
	}
	s.stats.Engine, s.stats.Plan = portfolio.CDCL, ""
	if s.limit > 0 && l.count.Int64() > s.limit {
		return big.NewInt(s.limit), nil
	}
	return l.count, nil
}
