package crosscheck

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
	"github.com/xsolve/xsolve/solve"
)

// A Survey tells of a check on many random problems.
type Survey struct {
	Verdict Verdict
	// Agreed and Inconclusive count the problems by their verdicts.
	Agreed, Inconclusive int
	// TimedOut counts, by solver, the problems on which it ran out of time. The
	// others may have agreed on those without it.
	TimedOut map[string]int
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
	run := &survey{settings: s, solvers: solvers, Survey: Survey{TimedOut: map[string]int{}}, end: n}
	var wg sync.WaitGroup
	for range s.threads {
		wg.Go(func() { run.work(ctx) })
	}
	wg.Wait()

	switch run.Verdict = Inconclusive; {
	case run.Report.Verdict == Disagree:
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

		if ctx.Err() == nil || report.Verdict == Disagree {
			r.note(number, p, report)
		}
	}
}

// note takes down the check of one problem.
func (r *survey) note(number int, p *exactcover.Problem, report Report) {
	for _, result := range report.Results {
		if result.Outcome == TimedOut {
			r.TimedOut[result.Solver]++
		}
	}
	switch report.Verdict {
	case Agree:
		r.Agreed++
	case Inconclusive:
		r.Inconclusive++
	}
	if ends := report.Verdict == Disagree || report.Verdict == Inconclusive && r.strict; ends && number < r.end {
		r.end, r.Problem, r.Report = number, p, report
	}
	if r.progress != nil {
		r.progress(r.Agreed + r.Inconclusive)
	}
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
