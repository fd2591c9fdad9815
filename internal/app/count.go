package app

import (
	"context"
	"fmt"
	"math/big"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/solve"
)

// Shortcuts turn off ways to count without listing. The count stays the same.
type Shortcuts struct{ NoSymmetry, NoMemo bool }

func (s Shortcuts) switches() []solve.Setting {
	return []solve.Setting{solve.Symmetry(!s.NoSymmetry), solve.Memo(!s.NoMemo)}
}

// A CountRequest asks for the number of solutions.
type CountRequest struct {
	Request
	Shortcuts
	Limit      int64       // stop at so many; 0 is no limit
	Distinct   bool        // count solutions up to symmetry
	Generators *Generators // under Distinct: unless nil, those of an exact cover's group
	// Counter, unless nil, replaces the search, as a checkpoint does. It returns
	// what solve.Count would, and fills in the stats.
	Counter func(context.Context, *solve.Stats) (*big.Int, error)
}

// Count returns the count, which is not complete if it reached the limit or was stopped.
func Count(ctx context.Context, r CountRequest) (record Record, _ error) {
	c, err := begin(r.Request)
	n := new(big.Int)
	switch tiled := kind.AsTiling(c.instance); {
	case err != nil:
	case r.Counter != nil:
		n, err = r.Counter(ctx, &c.searched)
	case !r.Distinct:
		n, err = solve.Count(ctx, c.solvable, c.settings(append(r.switches(), solve.Limit(r.Limit))...)...)
	case c.classified(r.Generators):
		n, err = c.countClasses(ctx, r)
	case tiled == nil:
		err = c.refuse("--distinct")
	default:
		n, err = solve.CountDistinct(ctx, tiled, c.settings(solve.Limit(r.Limit))...)
	}
	complete := err == nil
	switch {
	case solve.Stopped(err) && n.Sign() > 0:
		record = c.stopped(err, fmt.Sprintf("at least %v solutions", n))
	case solve.Stopped(err):
		record = c.stopped(err, "")
	case err != nil:
		return c.failure(err), err
	case n.Sign() == 0:
		record = c.record(kind.None)
	default:
		if record = c.record(kind.Solved); r.Limit > 0 && n.Cmp(big.NewInt(r.Limit)) >= 0 {
			n, complete = big.NewInt(r.Limit), false
		}
	}
	record.Count, record.Complete = n.String(), &complete
	return record, nil
}
