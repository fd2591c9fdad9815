package cli

import (
	"context"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/solve"
)

const distinctUsage = "for a tiling, take solutions as one if they differ by a turn or reflection of the board"

func (j *job) countDistinct(ctx context.Context, limit int64) error {
	if j.Kind != input.Tiling {
		return j.Refuse("--distinct")
	}
	n, err := solve.CountDistinct(ctx, j.Tiling, j.settings(solve.Limit(limit))...)
	return j.printCount(n, limit, err)
}
