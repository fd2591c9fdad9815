// Package report turns the checks of a batch into a page of charts, and into CSV.
package report

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/sudoku"
)

// A Batch collects checks, from any number of goroutines. The zero value is empty.
type Batch struct {
	Unchecked  int  // problems that could not be read or were refused
	Unfinished bool // the batch was interrupted

	mutex  sync.Mutex
	checks []check
}

// A Source says which problem was checked.
type Source struct {
	Input  string
	Order  int            // of the input among the others
	Index  int            // within the input, from 1
	Sudoku *sudoku.Puzzle // or nil
}

// A check keeps of a crosscheck.Report only what is shown.
type check struct {
	input, title string
	order, index int
	verdict      crosscheck.Verdict
	faults       []string
	runs         []run
}

// A run is one engine on one problem.
type run struct {
	engine, answer    string
	outcome           crosscheck.Outcome
	nodes             int64
	time, ac3, search time.Duration
	ac3Sufficed       bool
	firstPass         bool // of Lee's method sufficed
	blanks, filled    int  // for a method that does not guess; blanks is 0 where that does not apply
}

// finished reports whether the run's time is that of its whole work.
func (r run) finished() bool {
	return r.outcome == crosscheck.Answered || r.outcome == crosscheck.Stalled
}

// The engines that have figures of their own.
const (
	backtracking = "csp"
	ac3          = "ac3"
	lee          = "lee"
)

// Add records the check of one problem.
func (b *Batch) Add(source Source, report crosscheck.Report) {
	c := check{input: source.Input, order: source.Order, index: source.Index, verdict: report.Verdict, faults: report.Faults}
	for _, result := range report.Results {
		r := run{
			engine: result.Solver, answer: result.Answer(), outcome: result.Outcome, nodes: result.Stats.Nodes,
			time: result.Time, ac3: result.Stats.AC3Time, search: result.Stats.SearchTime,
			ac3Sufficed: result.Stats.AC3Sufficed, firstPass: result.Stats.FirstPassSufficed,
		}
		if source.Sudoku != nil {
			c.title = source.Sudoku.Title()
			r.blanks, r.filled = progress(source.Sudoku, result)
		}
		c.runs = append(c.runs, r)
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.checks = append(b.checks, c)
}

// progress tells how many of a puzzle's blanks a method filled without guessing.
func progress(p *sudoku.Puzzle, result crosscheck.Result) (blanks, filled int) {
	solved := result.Outcome == crosscheck.Answered && result.Count.Sign() > 0
	if result.Solver != ac3 && result.Solver != lee || !solved && result.Forced == nil {
		return 0, 0
	}
	for i, given := range p.Givens() {
		if given == p.Layout().Blank() {
			if blanks++; solved || result.Forced[i] != given {
				filled++
			}
		}
	}
	return blanks, filled
}

// Len returns the number of checks. Like the writers, it is for when all are in.
func (b *Batch) Len() int { return len(b.checks) }

// inOrder returns the checks in the order of the input.
func (b *Batch) inOrder() []check {
	slices.SortStableFunc(b.checks, func(c, d check) int {
		return cmp.Or(cmp.Compare(c.order, d.order), cmp.Compare(c.index, d.index))
	})
	return b.checks
}

// byEngine returns the engines as they first occur, and the runs of each.
func (b *Batch) byEngine() (engines []string, runs map[string][]run) {
	runs = map[string][]run{}
	for _, c := range b.inOrder() {
		for _, r := range c.runs {
			if runs[r.engine] == nil {
				engines = append(engines, r.engine)
			}
			runs[r.engine] = append(runs[r.engine], r)
		}
	}
	return engines, runs
}
