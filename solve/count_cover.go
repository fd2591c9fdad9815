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

// countCover is the engine "auto" on the count of an exact cover. Either search may end it.
func countCover(ctx context.Context, p *Problem, k coverKind, s settings) (*big.Int, error) {
	counting, finish := context.WithCancel(ctx)
	defer finish()
	var listed *big.Int
	due := int64(firstListingDue)
	s.heuristic = func(_ Optimum, work int64) exactcover.Solution {
		if work < due {
			return nil
		}
		turn, found := s, int64(0)
		turn.limit, turn.progress = maxListed, nil
		turn.budget = 1 + work/listingPart/(conflictWork+conflictEntryWork*int64(k.p.NumEntries()))
		switch err := member(portfolio.CDCL).each(ctx, p, turn, func([]int) bool { found++; return true }); {
		case err == nil && found < maxListed:
			listed, due = big.NewInt(found), math.MaxInt64
			finish()
		case errors.Is(err, limit.ErrBudget):
			due = portfolio.Growth * work
		default: // There are many, or the formula is too large.
			due = math.MaxInt64
		}
		return nil
	}
	n, err := count(counting, p.lister(), p, s)
	if listed == nil {
		return n, err
	}
	s.stats.Engine, s.stats.Plan = portfolio.CDCL, ""
	if s.limit > 0 && listed.Int64() > s.limit {
		listed.SetInt64(s.limit)
	}
	return listed, nil
}
