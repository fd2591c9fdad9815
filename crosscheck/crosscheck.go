// Package crosscheck holds solvers against each other.
//
// [Check] gives one problem to several solvers, verifies every solution, and
// compares what they say. [Random] and [RandomModels] do so on random problems and
// shrink a disagreement to a minimal one; [Test] is the first as one call in a Go test.
// A [Solver] is one of xsolve's engines, a Go value, an outside program, or a
// CNF encoding.
package crosscheck

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/xsolve/xsolve/solve"
)

// A Verdict is the outcome of a check.
type Verdict string

// The verdicts.
const (
	Agree        Verdict = "agree"        // two or more solvers answered, and nothing is amiss
	Disagree     Verdict = "disagree"     // some solver is wrong, or failed
	Inconclusive Verdict = "inconclusive" // fewer than two answered
)

// An Outcome is how one solver's run ended.
type Outcome string

// The outcomes. Only Failed counts against a solver.
const (
	Answered    Outcome = "answered"
	Stalled     Outcome = "stalled"     // it does not guess, or used up its budget
	TimedOut    Outcome = "timed out"   // or was cancelled
	NotRun      Outcome = "not run"     // the check had been stopped before its turn
	TooLarge    Outcome = "too large"   // the problem cannot be lowered for it
	Unsupported Outcome = "unsupported" // it does not take such a problem
	Failed      Outcome = "failed"      // it crashed, or gave an answer that is wrong by itself
)

// A Report tells of one check.
type Report struct {
	Verdict Verdict
	Results []Result // in the order of the solvers
	Faults  []string // each a sentence; none unless the verdict is Disagree
	Missed  []int    // a solution that some solver's whole list lacks, or nil
}

// A Result is what one solver said.
type Result struct {
	Solver  string
	Outcome Outcome
	Err     error // why, unless it answered

	// Count is the number of solutions, or only a lower bound unless Complete.
	Count    *big.Int
	Complete bool
	// Cost is the least cost, or nil if the solver gave none.
	Cost *int64
	// Forced holds, after a stall on a Sudoku, the digits found, with its layout's Blank elsewhere.
	Forced []int

	// Time and Stats are those of listing the solutions, up to the limit.
	Time  time.Duration
	Stats solve.Stats

	solutions [][]int         // verified, in the order given
	keys      map[string]bool // of solutions
	listedAll bool
}

// Check runs the solvers on p one after another, so that their times compare.
// With no solvers it runs every engine that takes p.
func Check(ctx context.Context, p *solve.Problem, solvers []Solver, with ...Setting) Report {
	return check(ctx, p, solvers, newSettings(with))
}

func check(ctx context.Context, p *solve.Problem, solvers []Solver, s settings) Report {
	if len(solvers) == 0 {
		solvers = Engines(p)
	}
	report, answers := Report{Verdict: Inconclusive}, 0
	for _, solver := range solvers {
		result := solver.run(ctx, p, s)
		if report.Results = append(report.Results, result); result.Outcome == Answered {
			answers++
		}
	}
	confirmSingleCount(ctx, p, solvers, report.Results, s)
	if report.Faults = compare(p, report.Results); report.Faults != nil {
		report.Verdict, report.Missed = Disagree, missed(p, report.Results)
	} else if answers >= 2 {
		report.Verdict = Agree
	}
	return report
}

// confirmSingleCount has an engine count past the limit if only one solver gave a
// whole count, since any count above the limit would else pass. If the engine
// runs out of time, its first answer stands.
func confirmSingleCount(ctx context.Context, p *solve.Problem, solvers []Solver, results []Result, s settings) {
	whole, second := 0, -1
	for i, result := range results {
		if result.Complete {
			whole++
		} else if second < 0 && result.Outcome == Answered && solvers[i].countAll != nil {
			second = i
		}
	}
	if whole != 1 || second < 0 {
		return
	}
	first := &results[second]
	switch again := (Solver{name: first.Solver, query: solvers[second].countAll}).run(ctx, p, s); {
	case again.Outcome == Failed:
		first.Outcome, first.Err = Failed, again.Err
	case again.Outcome != Answered:
	case again.Count.Cmp(first.Count) < 0:
		first.Outcome, first.Err = Failed, fmt.Errorf("it counts %v solutions, but lists %v", again.Count, first.Count)
	default:
		first.Count, first.Complete = again.Count, true
	}
}
