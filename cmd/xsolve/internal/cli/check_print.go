package cli

// What check prints: a table for each problem, and totals for a batch.

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/base/text"
)

func printReport(w io.Writer, place string, c app.Checked) {
	report := c.Report
	rows := []string{"engine\tanswer\tnodes\tseconds"}
	for i, r := range report.Results {
		r.Cost = c.Results[i].Cost // as the problem states it
		rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%.6f", r.Solver, r.Answer(), r.Stats.Nodes, r.Time.Seconds()))
	}
	printTable(w, rows)
	for _, fault := range report.Faults {
		fmt.Fprintln(w, fault)
	}
	if !c.Missed.IsZero() {
		numbers, _ := c.Missed.MarshalJSON() // It is a solution.
		fmt.Fprintln(w, "a missed solution, as --json numbers it:", strings.ReplaceAll(string(numbers), ",", " "))
	}
	if report.Verdict == crosscheck.Agree {
		printReservations(w, c)
	}
	verdict := map[crosscheck.Verdict]string{
		crosscheck.Agree:        "the engines agree",
		crosscheck.Disagree:     "the engines DISAGREE",
		crosscheck.Inconclusive: "inconclusive: fewer than two engines answered",
	}[report.Verdict]
	fmt.Fprintf(w, "%s: %s\n\n", place, verdict)
}

// printReservations says what an agreement leaves open.
func printReservations(w io.Writer, c app.Checked) {
	optimizer := "" // A solver of MiniZinc either lists or optimises.
	for _, r := range c.Report.Results {
		if r.Outcome == crosscheck.TimedOut {
			fmt.Fprintln(w, r.Solver, "gave no answer in time, so the others agree without it; see --timeout")
		} else if r.Cost != nil && strings.HasPrefix(r.Solver, "minizinc:") {
			optimizer = r.Solver
		}
	}
	if !*c.Complete && optimizer != "" {
		fmt.Fprintln(w, optimizer, "looks only for the best solution, so the costs are compared and the counts are not")
	} else if !*c.Complete {
		fmt.Fprintln(w, "fewer than two counts are whole, so they are compared only as far as a + shows; "+
			"raise --limit, or have a program end its JSON with a count")
	}
}

// checkTotals sums the reports of a batch, which come from many goroutines.
type checkTotals struct {
	mu       sync.Mutex
	problems int
	verdicts map[crosscheck.Verdict]int
	engines  []*engineTotal
	unshown  func(io.Writer) // prints the last report that has not been
}

type engineTotal struct {
	name     string
	outcomes map[crosscheck.Outcome]int
	nodes    int64
	time     time.Duration
}

func (t *checkTotals) add(place string, c app.Checked, shown bool) {
	report := c.Report
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.problems++; t.verdicts == nil {
		t.verdicts = map[crosscheck.Verdict]int{}
	}
	if t.verdicts[report.Verdict]++; !shown {
		t.unshown = func(w io.Writer) { printReport(w, place, c) }
	}
	for _, r := range report.Results {
		at := slices.IndexFunc(t.engines, func(e *engineTotal) bool { return e.name == r.Solver })
		if at < 0 {
			at, t.engines = len(t.engines), append(t.engines, &engineTotal{name: r.Solver, outcomes: map[crosscheck.Outcome]int{}})
		}
		e := t.engines[at]
		e.outcomes[r.Outcome]++
		e.nodes, e.time = e.nodes+r.Stats.Nodes, e.time+r.Time
	}
}

func (t *checkTotals) print(w io.Writer) {
	if t.problems < 2 {
		if t.unshown != nil {
			t.unshown(w)
		}
		return
	}
	rows := []string{"engine\tanswer\tnodes\tseconds"}
	for _, e := range t.engines {
		var outcomes []string
		for _, outcome := range slices.Sorted(maps.Keys(e.outcomes)) {
			outcomes = append(outcomes, fmt.Sprintf("%d %s", e.outcomes[outcome], outcome))
		}
		rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%.6f", e.name, strings.Join(outcomes, ", "), e.nodes, e.time.Seconds()))
	}
	printTable(w, rows)
	fmt.Fprintf(w, "%s: the engines agree on %d and disagree on %d; %d inconclusive\n", text.Plural(t.problems, "problem"),
		t.verdicts[crosscheck.Agree], t.verdicts[crosscheck.Disagree], t.verdicts[crosscheck.Inconclusive])
}
