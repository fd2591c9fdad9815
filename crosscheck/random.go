package crosscheck

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
	"github.com/xsolve/xsolve/solve"
)

// Random checks the solvers, or else every engine, on n random exact-cover
// problems. It stops at the first disagreement and shrinks it. If ctx ends first,
// it returns what it has seen with the context's error.
func Random(ctx context.Context, n int, solvers []Solver, with ...Setting) (Survey, error) {
	s := newSettings(with)
	if s.shape.Items < 1 || s.shape.Options < 0 {
		return Survey{Verdict: Inconclusive}, errors.New("random problems need at least one item")
	}
	found, failure, err := runSurvey(ctx, n, s, family[*exactcover.Problem]{
		generate: func(number int) *exactcover.Problem {
			return randcover.Problem(rand.New(rand.NewPCG(s.seed, uint64(number))), s.shape)
		},
		check:    func(ctx context.Context, p *exactcover.Problem) Report { return check(ctx, solve.Cover(p), solvers, s) },
		simplify: simplerCovers,
	})
	if failure != nil {
		found.Problem = failure.problem
	}
	return found, err
}

// TB is the part of *testing.T that [Test] uses.
type TB interface {
	Helper()
	Context() context.Context
	Fatal(args ...any)
}

// Test holds a solver to dancing links on 1,000 random problems, and fails the
// test with a minimal problem that it gets wrong, or the first on which it runs
// out of time. Use [Problems] to leave out the features that the solver lacks.
func Test(t TB, solver exactcover.Solver, with ...Setting) {
	t.Helper()
	const problems = 1000
	with = append(slices.Clip(with), func(s *settings) { s.strict = true })
	found, err := Random(t.Context(), problems, []Solver{Value("your solver", solver), Engine("dlx")}, with...)
	switch {
	case err != nil:
		t.Fatal(err)
	case found.Problem != nil:
		faults := found.Report.Faults
		for _, result := range found.Report.Results {
			if result.Outcome != Answered && result.Outcome != Failed {
				faults = append(faults, fmt.Sprintf("%s gave no answer (%s)", result.Solver, result.Outcome))
			}
		}
		var problem bytes.Buffer
		_, _ = found.Problem.Write(&problem) // A buffer cannot fail.
		t.Fatal(strings.Join(faults, "\n") + "\non this problem:\n" + problem.String())
	}
}
