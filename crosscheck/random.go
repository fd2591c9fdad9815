package crosscheck

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/randcover"
	"github.com/xsolve/xsolve/solve"
)

// A Survey tells of a check on many random problems.
type Survey struct {
	Verdict Verdict
	// Agreed and Inconclusive count the problems by their verdicts.
	Agreed, Inconclusive int
	// Problem, if the verdict is Disagree, is a minimal problem on which the
	// solvers do, and Report is their check on it.
	Problem *exactcover.Problem
	Report  Report
}

// Random checks the solvers, or else every engine, on n random problems. It
// stops at the first disagreement and shrinks it. If ctx ends first, it returns
// what it has seen with the context's error.
func Random(ctx context.Context, n int, solvers []Solver, with ...Setting) (Survey, error) {
	s := newSettings(with)
	if s.shape.Items < 1 || s.shape.Options < 0 {
		return Survey{Verdict: Inconclusive}, errors.New("random problems need at least one item")
	}
	run := &survey{settings: s, solvers: solvers, end: n}
	var wg sync.WaitGroup
	for range s.threads {
		wg.Go(func() { run.work(ctx) })
	}
	wg.Wait()

	switch run.Verdict = Inconclusive; {
	case run.Problem != nil:
		run.Verdict = Disagree
		run.Problem, run.Report = shrink(ctx, run.Problem, run.Report, run.check)
		return run.Survey, nil
	case ctx.Err() == nil && run.Agreed > 0 && run.Inconclusive == 0:
		run.Verdict = Agree
	}
	return run.Survey, ctx.Err()
}

// A survey hands out the numbers of the problems to its workers.
type survey struct {
	settings
	solvers []Solver

	mu sync.Mutex
	Survey
	next, end int // end falls to the number of the first disagreement
}

func (r *survey) check(ctx context.Context, p *exactcover.Problem) Report {
	return check(ctx, solve.Cover(p), r.solvers, r.settings)
}

func (r *survey) work(ctx context.Context) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.next < r.end && ctx.Err() == nil {
		number := r.next
		r.next++

		r.mu.Unlock()
		p := randcover.Problem(rand.New(rand.NewPCG(r.seed, uint64(number))), r.shape)
		report := r.check(ctx, p)
		r.mu.Lock()

		switch {
		case report.Verdict == Agree:
			r.Agreed++
		case report.Verdict == Inconclusive:
			r.Inconclusive++
		case number < r.end:
			r.end, r.Problem, r.Report = number, p, report
		}
		if r.progress != nil {
			r.progress(r.Agreed + r.Inconclusive)
		}
	}
}

// TB is the part of *testing.T that [Test] uses.
type TB interface {
	Helper()
	Context() context.Context
	Fatal(args ...any)
}

// Test holds a solver to dancing links on 1,000 random problems, and
// fails the test with a minimal problem that it gets wrong. Use [Problems] to
// leave out the features that the solver lacks.
func Test(t TB, solver exactcover.Solver, with ...Setting) {
	t.Helper()
	const problems = 1000
	found, err := Random(t.Context(), problems, []Solver{Value("your solver", solver), Engine("dlx")}, with...)
	switch {
	case err != nil:
		t.Fatal(err)
	case found.Verdict == Inconclusive:
		t.Fatal(fmt.Sprintf("your solver gave no answer on %d problems", found.Inconclusive))
	case found.Verdict == Disagree:
		var problem bytes.Buffer
		_, _ = found.Problem.Write(&problem) // A buffer cannot fail.
		t.Fatal(strings.Join(found.Report.Faults, "\n") + "\non this problem:\n" + problem.String())
	}
}
