package dlx

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/xsolve/xsolve/dlx/internal/auto"
	"github.com/xsolve/xsolve/dlx/internal/links"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/dlx/internal/setup"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/cube"
)

const referenceName = "dlx"

// reference is the engine that runs plain dancing links, on one thread. It
// shares nothing with the others but the matrix, so it can vouch for them.
type reference struct {
	auto.Config
	ctx   context.Context
	nodes int64
}

func (r *reference) Spent() search.Effort { return search.Effort{Nodes: r.nodes} }
func (r *reference) Techniques() []string { return []string{referenceName} }

func (r *reference) List(m *matrix.Matrix, yield func(exactcover.Solution) bool) error {
	_, err := r.visit(m, big.NewInt, func(_ int64, options []int32) bool {
		return yield(m.Solution(options))
	})
	return err
}

// Count takes the cubes in turn. It can resume only between two of them.
func (r *reference) Count(m *matrix.Matrix, cubes []cube.Cube) (search.Result, error) {
	result, saved := search.Result{Count: new(big.Int), Cubes: cubes}, time.Now()
	for len(result.Cubes) > 0 {
		total := func(n int64) *big.Int {
			sum := new(big.Int).Mul(big.NewInt(n), result.Cubes[0].Weight)
			return sum.Add(sum, result.Count)
		}
		n, err := r.countCube(m, result.Cubes[0], total)
		if err == nil || !r.Resumable {
			result.Count, result.Cubes = total(n), result.Cubes[1:]
		}
		if err == nil && r.Save != nil && len(result.Cubes) > 0 && time.Since(saved) >= r.SaveEvery {
			err, saved = r.Save(result), time.Now()
		}
		if err != nil {
			return result, err
		}
	}
	return result, nil
}

func (r *reference) countCube(m *matrix.Matrix, c cube.Cube, total func(int64) *big.Int) (int64, error) {
	if !c.IsWhole() {
		local := auto.Localize(m, []cube.Cube{c})
		if len(local) == 0 {
			return 0, nil
		}
		m = m.Restrict(local[0].Chosen, local[0].Excluded)
	}
	return r.visit(m, total, func(n int64, _ []int32) bool { return uint64(n) != r.Enough })
}

// visit shows the solutions of m, numbered from 1, until show returns false.
// They are counted one at a time, so the number cannot wrap in a lifetime.
// For a progress report, total turns it into the call's count so far.
func (r *reference) visit(m *matrix.Matrix, total func(int64) *big.Int, show func(int64, []int32) bool) (n int64, err error) {
	dance, err := setup.Do(r.ctx, len(m.Entries), func() *links.Search { return links.New(m) })
	if err != nil {
		return 0, err
	}
	before := r.nodes
	for {
		ctx, cancel := r.untilReport()
		more := true
		for more {
			if more, err = dance.Next(ctx); more {
				n++
				more = show(n, dance.Chosen())
			}
		}
		cancel()
		r.nodes = before + dance.Nodes()
		if !errors.Is(err, context.DeadlineExceeded) || r.ctx.Err() != nil || r.Progress == nil {
			return n, err
		}
		r.Progress(search.Result{Count: total(n), Effort: r.Spent()})
	}
}

// untilReport returns a context that also ends when a progress report is due.
func (r *reference) untilReport() (context.Context, context.CancelFunc) {
	if r.Progress == nil {
		return r.ctx, func() {}
	}
	return context.WithTimeout(r.ctx, search.ProgressEvery)
}
