// Package budget limits an analysis by the work it does, not by the time it
// takes, so that runs repeat.
package budget

import (
	"context"

	"github.com/xsolve/xsolve/internal/base/stop"
)

const (
	stepWork = 2       // the work of one step: a few memory accesses
	pollWork = 1 << 19 // the work between two looks at the context
)

// A Budget is an allowance of work. A unit is roughly a nanosecond.
type Budget struct {
	ctx          context.Context
	left, pollAt int64
}

// New returns a budget that runs out after the given work, or when ctx ends.
func New(ctx context.Context, work int64) *Budget {
	return &Budget{ctx: ctx, left: work, pollAt: work}
}

// Spend deducts the work of so many steps.
func (b *Budget) Spend(steps int) { b.left -= stepWork * int64(steps) }

// Left returns the work that remains, which is negative once overspent.
func (b *Budget) Left() int64 { return b.left }

// Stopped reports whether the context has ended.
func (b *Budget) Stopped() bool { return stop.Poll(b.ctx) != nil }

// Spent reports whether the budget has run out.
func (b *Budget) Spent() bool {
	if b.left <= b.pollAt {
		b.pollAt = b.left - pollWork
		if b.Stopped() {
			b.left = min(b.left, 0)
		}
	}
	return b.left <= 0
}
