package cli

// What check prints: a table or an object for each problem, and totals for a batch.

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"
	"time"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/base/text"
)

// printTable aligns rows whose cells are separated by tabs.
func printTable(w io.Writer, rows []string) {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, strings.Join(rows, "\n"))
	_ = table.Flush() // The error stays in the output's buffer.
}

func printReport(w io.Writer, p *input.Problem, place string, report crosscheck.Report) {
	rows := []string{"engine\tanswer\tnodes\tseconds"}
	for _, r := range report.Results {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%.6f", r.Solver, r.Answer(), r.Stats.Nodes, r.Time.Seconds()))
	}
	printTable(w, rows)
	for _, fault := range report.Faults {
		fmt.Fprintln(w, fault)
	}
	if report.Missed != nil {
		fmt.Fprintln(w, "a missed solution, as --json numbers it:", renumber(p, report.Missed, +1))
	}
	if report.Verdict == crosscheck.Agree {
		printReservations(w, report)
	}
	verdict := map[crosscheck.Verdict]string{
		crosscheck.Agree:        "the engines agree",
		crosscheck.Disagree:     "the engines DISAGREE",
		crosscheck.Inconclusive: "inconclusive: fewer than two engines answered",
	}[report.Verdict]
	fmt.Fprintf(w, "%s: %s\n\n", place, verdict)
}

// printReservations says what an agreement leaves open.
func printReservations(w io.Writer, report crosscheck.Report) {
	for _, r := range report.Results {
		if r.Outcome == crosscheck.TimedOut {
			fmt.Fprintln(w, r.Solver, "gave no answer in time, so the others agree without it; see --timeout")
		}
	}
	if !countsCompared(report) {
		fmt.Fprintln(w, "fewer than two counts are whole, so they are compared only as far as a + shows; "+
			"raise --limit, or have a program end its JSON with a count")
	}
}

// countsCompared reports whether two solvers gave the whole count.
func countsCompared(report crosscheck.Report) bool {
	whole := 0
	for _, r := range report.Results {
		if r.Complete {
			whole++
		}
	}
	return whole >= 2
}

type checkRecord struct {
	record
	Verdict crosscheck.Verdict `json:"verdict"`
	Results []resultRecord     `json:"results,omitzero"`
	Faults  []string           `json:"faults,omitzero"`
	Missed  []int              `json:"missed,omitzero"`
}

type resultRecord struct {
	Engine   string             `json:"engine"`
	Outcome  crosscheck.Outcome `json:"outcome"`
	Count    string             `json:"count"`
	Complete bool               `json:"complete"`
	Cost     *int64             `json:"cost,omitzero"`
	Nodes    int64              `json:"nodes"`
	Seconds  float64            `json:"seconds"`
	Error    string             `json:"error,omitzero"`
}

func newCheckRecord(j *job, st status, report crosscheck.Report) checkRecord {
	c := checkRecord{record: j.record(st), Verdict: report.Verdict, Faults: report.Faults}
	if report.Missed != nil {
		c.Missed = renumber(j.Problem, report.Missed, +1)
	}
	if report.Results != nil {
		c.Complete = new(countsCompared(report))
	}
	for _, r := range report.Results {
		result := resultRecord{r.Solver, r.Outcome, r.Count.String(), r.Complete, r.Cost, r.Stats.Nodes, seconds(r.Time), ""}
		if r.Outcome == crosscheck.Failed || r.Outcome == crosscheck.TooLarge {
			result.Error = r.Err.Error()
		}
		c.Results = append(c.Results, result)
	}
	return c
}

// statusOfReport returns what the engines agree on.
func statusOfReport(report crosscheck.Report) status {
	switch {
	case report.Verdict == crosscheck.Disagree:
		return statusError
	case report.Verdict == crosscheck.Inconclusive:
		return statusUnknown
	case slices.ContainsFunc(report.Results, func(r crosscheck.Result) bool { return r.Count.Sign() > 0 }):
		return statusSolved
	}
	return statusNone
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

func (t *checkTotals) add(p *input.Problem, report crosscheck.Report, shown bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.problems++; t.verdicts == nil {
		t.verdicts = map[crosscheck.Verdict]int{}
	}
	if t.verdicts[report.Verdict]++; !shown {
		t.unshown = func(w io.Writer) { printReport(w, p, p.Place(), report) }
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
