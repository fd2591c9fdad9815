package crosscheck

import (
	"context"
	"iter"
	"sync"

	"github.com/xsolve/xsolve/csp/randmodel"
	"github.com/xsolve/xsolve/exactcover"
)

// A Survey tells of a check on many random problems.
type Survey struct {
	Verdict Verdict
	// Agreed and Inconclusive count the problems by their verdicts.
	Agreed, Inconclusive int
	// TimedOut counts, by solver, the problems on which it ran out of time, and
	// Declined those that it cannot take. The others may have agreed without it.
	TimedOut, Declined map[string]int
	// Problem, if the verdict is Disagree, is a minimal problem on which the
	// solvers do, and Report is their check on it.
	Problem *exactcover.Problem
	Report  Report
	// Model takes the place of Problem for [RandomModels]. Under the setting Seed
	// with this value, the first model is the one that it was shrunk from.
	Model *randmodel.Case
	Seed  uint64
}

// A family is one kind of random problem.
type family[P any] struct {
	generate func(number int) P
	check    func(context.Context, P) Report
	simplify func(P) iter.Seq[P] // the problems that are one change simpler
}

// shrink is greedy: it keeps the first simpler problem on which the solvers
// still disagree, and goes on until there is none.
func (f family[P]) shrink(ctx context.Context, p P, report Report) (P, Report) {
	for shrunk := true; shrunk; {
		shrunk = false
		for simpler := range f.simplify(p) {
			if ctx.Err() != nil {
				break
			}
			if r := f.check(ctx, simpler); r.Verdict == Disagree {
				p, report, shrunk = simpler, r, true
				break
			}
		}
	}
	return p, report
}

// A failure is the problem that ended a survey.
type failure[P any] struct {
	number  int
	problem P
}

// A pool hands out the numbers of the problems to its workers.
type pool[P any] struct {
	family[P]
	settings

	mu sync.Mutex
	Survey
	failure   *failure[P]
	next, end int // end falls to the number of the first failure
}

func runSurvey[P any](ctx context.Context, n int, s settings, f family[P]) (Survey, *failure[P], error) {
	p := &pool[P]{family: f, settings: s, Survey: Survey{TimedOut: map[string]int{}, Declined: map[string]int{}}, end: n}
	var wg sync.WaitGroup
	for range s.threads {
		wg.Go(func() { p.work(ctx) })
	}
	wg.Wait()

	switch p.Verdict = Inconclusive; {
	case p.Report.Verdict == Disagree:
		p.Verdict = Disagree
		p.failure.problem, p.Report = f.shrink(ctx, p.failure.problem, p.Report)
		return p.Survey, p.failure, nil
	case ctx.Err() == nil && p.Agreed > 0 && p.Inconclusive == 0:
		p.Verdict = Agree
	}
	return p.Survey, p.failure, ctx.Err()
}

func (p *pool[P]) work(ctx context.Context) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.next < p.end && ctx.Err() == nil {
		number := p.next
		p.next++

		p.mu.Unlock()
		problem := p.generate(number)
		report := p.check(ctx, problem)
		p.mu.Lock()

		if ctx.Err() == nil || report.Verdict == Disagree {
			p.record(number, problem, report)
		}
	}
}

func (p *pool[P]) record(number int, problem P, report Report) {
	for _, result := range report.Results {
		switch result.Outcome {
		case TimedOut:
			p.TimedOut[result.Solver]++
		case TooLarge, Unsupported:
			p.Declined[result.Solver]++
		}
	}
	switch report.Verdict {
	case Agree:
		p.Agreed++
	case Inconclusive:
		p.Inconclusive++
	}
	if fails := report.Verdict == Disagree || report.Verdict == Inconclusive && p.strict; fails && number < p.end {
		p.end, p.failure, p.Report = number, &failure[P]{number, problem}, report
	}
	if p.progress != nil {
		p.progress(p.Agreed + p.Inconclusive)
	}
}
