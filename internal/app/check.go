package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/solve"
)

// A Comparison says which solvers to compare, and how far.
type Comparison struct {
	Solvers []crosscheck.Solver // nil for every engine that takes the problem
	Limit   int64               // of the solutions compared; 0 for the default
	Timeout time.Duration       // for each solver; 0 for the default
}

func (c Comparison) settings(s Search) []crosscheck.Setting {
	return []crosscheck.Setting{
		crosscheck.Limit(cmp.Or(c.Limit, crosscheck.DefaultLimit)),
		crosscheck.Timeout(cmp.Or(c.Timeout, crosscheck.DefaultTimeout)),
		crosscheck.Search(s.forAnyEngine()...),
	}
}

// A CheckRequest asks whether several solvers agree on a problem.
type CheckRequest struct {
	Request
	Comparison
	Besides []crosscheck.Solver // run whatever Solvers says
	Peers   []string            // solvers of MiniZinc, which get the files of a model; these too
}

// A Checked is the verdict on the solvers. Complete tells that two gave the whole count.
type Checked struct {
	Record
	Verdict crosscheck.Verdict `json:"verdict,omitzero"`
	Results []SolverResult     `json:"results,omitzero"`
	Faults  []string           `json:"faults,omitzero"`
	Missed  Solution           `json:"missed,omitzero"`
	Report  crosscheck.Report  `json:"-"`
}

// Interrupted is the outcome of the solver that was running when a check was cancelled.
const Interrupted crosscheck.Outcome = "interrupted"

// A SolverResult is one solver's part in a check.
type SolverResult struct {
	Engine   string             `json:"engine"`
	Outcome  crosscheck.Outcome `json:"outcome"`
	Count    string             `json:"count"`
	Complete bool               `json:"complete"`
	Cost     *int64             `json:"cost,omitzero"`
	Nodes    int64              `json:"nodes"`
	Seconds  float64            `json:"seconds"`
	Error    string             `json:"error,omitzero"`
}

// Check runs the solvers, and compares their answers.
func Check(ctx context.Context, r CheckRequest) (Checked, error) {
	c, err := begin(r.Request)
	if err != nil {
		return Checked{Record: c.failure(err)}, err
	}
	solvers := r.Solvers
	if solvers == nil {
		solvers = crosscheck.Engines(c.solvable)
	} else if name, ok := unfitEngine(solvers, c.solvable); ok {
		err := c.refuse("--engine " + name)
		return Checked{Record: c.failure(err)}, err
	}
	for _, name := range r.Peers {
		m, p := kind.AsModel(c.instance), r.Problem
		if extension := filepath.Ext(p.Input); m == nil || extension != ".mzn" && extension != ".fzn" {
			err := fmt.Errorf("--engine minizinc:%s takes only files that end in .mzn or .fzn", name)
			return Checked{Record: c.failure(err)}, err
		}
		solvers = append(slices.Clip(solvers), crosscheck.MiniZinc(name, m, append([]string{p.Input}, p.Data...)...))
	}
	return c.checked(crosscheck.Check(ctx, c.solvable, slices.Concat(solvers, r.Besides), r.settings(r.Search)...)), nil
}

// unfitEngine returns the name of a built-in engine among the solvers that does not take p.
func unfitEngine(solvers []crosscheck.Solver, p *solve.Problem) (string, bool) {
	for _, solver := range solvers {
		if name := solver.Name(); slices.Contains(solve.Engines(nil), name) && !slices.Contains(solve.Engines(p), name) {
			return name, true
		}
	}
	return "", false
}

func (c *call) checked(report crosscheck.Report) Checked {
	result := Checked{Record: c.record(statusOfReport(report)), Verdict: report.Verdict, Faults: report.Faults, Report: report}
	if report.Missed != nil {
		result.Missed = c.solution(report.Missed)
	}
	whole := 0
	for i := range report.Results {
		r := &report.Results[i]
		if r.Outcome == crosscheck.TimedOut && errors.Is(r.Err, context.Canceled) {
			r.Outcome = Interrupted
		}
		part := SolverResult{r.Solver, r.Outcome, r.Count.String(), r.Complete, nil, r.Stats.Nodes, Seconds(r.Time), ""}
		if r.Cost != nil {
			part.Cost = new(c.stated(*r.Cost))
		}
		if r.Outcome == crosscheck.Failed || r.Outcome == crosscheck.TooLarge || r.Outcome == crosscheck.Unsupported {
			part.Error = r.Err.Error()
		}
		if r.Complete {
			whole++
		}
		result.Results, result.Complete = append(result.Results, part), new(whole >= 2)
	}
	return result
}

// statusOfReport returns what the engines agree on.
func statusOfReport(report crosscheck.Report) kind.Status {
	switch {
	case report.Verdict == crosscheck.Disagree:
		return kind.Error
	case report.Verdict == crosscheck.Inconclusive:
		return kind.Unknown
	case slices.ContainsFunc(report.Results, func(r crosscheck.Result) bool { return r.Count.Sign() > 0 }):
		return kind.Solved
	}
	return kind.None
}

// A SurveyRequest asks whether solvers agree on random exact-cover problems, or on random models.
type SurveyRequest struct {
	Search
	Comparison
	Problems int
	Models   bool
	Shape    crosscheck.Shape   // unless Models
	Checked  func(problems int) // unless nil, told of the progress
}

// A Surveyed sums up the checks. After a disagreement, it holds the check of a shrunken problem.
type Surveyed struct {
	Checked
	Agreed       int                 `json:"agreed"`
	Inconclusive int                 `json:"inconclusive"`
	TimedOut     map[string]int      `json:"timed_out,omitempty"`
	Declined     map[string]int      `json:"declined,omitempty"`
	Problem      *exactcover.Problem `json:"-"`
	// A shrunken model as text, and the seed under which it is found again first.
	Model string `json:"model,omitzero"`
	Seed  string `json:"seed,omitzero"`
}

// Survey checks random problems. If it is stopped, it returns the sums so far with the error.
func Survey(ctx context.Context, r SurveyRequest) (Surveyed, error) {
	empty := kind.OfCover(&exactcover.Problem{})
	c, _ := begin(Request{Problem: &input.Problem{Input: "random", Index: 1, Kind: kind.Cover, Instance: empty}, Search: r.Search})
	survey, sample, noun := crosscheck.Random, c.solvable, "exact-cover problem"
	if r.Models {
		m, _ := new(csp.Builder).Build() // An empty model has no fault.
		survey, sample, noun = crosscheck.RandomModels, solve.Model(m), "model"
	}
	if name, ok := unfitEngine(r.Solvers, sample); ok {
		err := fmt.Errorf("--engine %s does not take every %s, as --random needs", name, noun)
		return Surveyed{Checked: Checked{Record: c.failure(err)}}, err
	}
	with := append(r.settings(r.Search), crosscheck.Problems(r.Shape), crosscheck.Seed(r.Seed), crosscheck.Threads(max(r.Threads, 1)))
	if r.Checked != nil {
		with = append(with, crosscheck.Progress(r.Checked))
	}
	found, err := survey(ctx, r.Problems, r.Solvers, with...)
	if r.Models || found.Problem != nil && !allUsable(found.Problem) {
		found.Report.Missed = nil // The text leaves helpers or options out, and so has other numbers.
	}
	found.Report.Verdict = found.Verdict
	result := Surveyed{Checked: c.checked(found.Report), Agreed: found.Agreed, Inconclusive: found.Inconclusive,
		TimedOut: found.TimedOut, Declined: found.Declined, Problem: found.Problem}
	if found.Model != nil {
		result.Model, result.Seed = found.Model.String(), fmt.Sprint(found.Seed)
	}
	if found.Verdict == crosscheck.Agree {
		result.Status = kind.Solved
	}
	return result, err
}

func allUsable(p *exactcover.Problem) bool {
	for k := range p.NumOptions() {
		if !p.Usable(k) {
			return false
		}
	}
	return true
}
