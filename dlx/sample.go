package dlx

import (
	"context"
	"fmt"

	"github.com/xsolve/xsolve/dlx/internal/auto"
	"github.com/xsolve/xsolve/exactcover"
)

// ErrOutOfReach is the error of a [Sample] whose counts do not fit in [Memory].
var ErrOutOfReach = auto.ErrOutOfReach

// maxSample is the most solutions in one sample, all of which are held at once.
const maxSample = 10_000_000

// Sample returns n solutions of p, each drawn independently and exactly
// uniformly from all, so one may come more than once. The same [Seed] and n give
// the same solutions, on any number of threads. Costs play no part.
//
// Sample counts the solutions and remembers the counts of subproblems, so it
// takes at least as long as [Count] without symmetry. It returns all n solutions
// or none: the error may be [exactcover.ErrNoSolution], [ErrOutOfReach],
// [ErrBudget] or the context's. The only engine is "auto", and n is at most ten
// million.
func Sample(ctx context.Context, p *exactcover.Problem, n int, with ...Setting) ([]exactcover.Solution, error) {
	s := newSettings(with)
	if err := s.checkEngine(auto.Auto); err != nil || n <= 0 {
		return nil, err
	}
	if n > maxSample {
		return nil, fmt.Errorf("a sample of %d solutions is too large: the limit is %d", n, maxSample)
	}
	config := s.config()
	config.NoSymmetry, config.NoMemo, config.Memory = true, false, max(s.memory, 1)
	session := auto.New(ctx, config)
	defer s.end(session)
	m, err := flatten(ctx, p)
	if err != nil {
		return nil, err
	}
	return session.Draw(m, n)
}
