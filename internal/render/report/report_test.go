package report

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/internal/testkit/browsertest"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
)

const hostile = "</script><b>"

// madeUpBatch has 100 checks with known figures, added backwards. On problem n,
// csp takes n ms and Lee's method fills n%17 of 16 blanks. Problem 7 is a disagreement.
func madeUpBatch(t *testing.T) *Batch {
	t.Helper()
	layout, err := sudoku.Standard(4)
	if err != nil {
		t.Fatal(err)
	}
	builder := sudoku.NewBuilder(layout)
	builder.Title("=1+1")
	p, err := builder.Build()
	if err != nil {
		t.Fatal(err)
	}
	b, zero, one := new(Batch), new(big.Int), big.NewInt(1)
	for n := 100; n >= 1; n-- {
		took := time.Duration(n) * time.Millisecond
		forced := append(slices.Repeat([]int{1}, n%17), make([]int, 16-n%17)...)
		report := crosscheck.Report{Verdict: crosscheck.Agree, Results: []crosscheck.Result{
			{Solver: "csp", Outcome: crosscheck.Answered, Count: one, Complete: true, Time: took,
				Stats: solve.Stats{AC3Time: took / time.Duration(4+n%9), SearchTime: took / 2, AC3Sufficed: n <= 10}},
			{Solver: "lee", Outcome: crosscheck.Stalled, Count: zero, Forced: forced},
			{Solver: hostile, Outcome: crosscheck.TimedOut, Count: zero, Err: context.DeadlineExceeded, Time: time.Second},
		}}
		if n == 7 {
			report.Verdict, report.Faults = crosscheck.Disagree, []string{hostile + " is wrong"}
		}
		b.Add(Source{Input: "@" + hostile, Index: n, Sudoku: p}, report)
	}
	return b
}

func TestPage(t *testing.T) {
	var html bytes.Buffer
	if err := madeUpBatch(t).WriteHTML(&html); err != nil {
		t.Fatal(err)
	}
	page := browsertest.Start(t).Open(t, "report.html", html.Bytes())
	for selector, want := range map[string]string{
		"#summary.wrong":   "100 problems: the engines agree on 99 and disagree on 1",
		"#odd h3":          "@" + hostile + ", problem 7 (=1+1): disagree",
		"#odd li":          hostile + " is wrong",
		"#overview td":     "csp50 ms90 ms100 ms5.05 s",
		"#engines h3":      hostile + " 100 timed out",
		"#phases h3":       "it sufficed for 10 of 100",
		"#joint text":      "time in search",
		"#methods section": "Solved 5 of 100, 0 in the first pass, and filled 800 of 1600 blanks.",
	} {
		if got := page.Text(selector); !strings.Contains(got, want) {
			t.Errorf("%s says %q, want %q", selector, got, want)
		}
	}
	for selector, want := range map[string]int{"b, script": 0, "#engines svg": 4, "#phases svg": 5, "#joint circle": 90} {
		if got := browsertest.Eval[int](page, `document.querySelectorAll("`+selector+`").length`); got != want {
			t.Errorf("%d of %q, want %d", got, selector, want)
		}
	}
	page.CheckWidths("report")
}

func TestCSV(t *testing.T) {
	var table bytes.Buffer
	err := madeUpBatch(t).WriteCSV(&table)
	rows, readErr := csv.NewReader(&table).ReadAll()
	if err = errors.Join(err, readErr); err != nil || len(rows) != 301 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for i, want := range []string{
		CSVHeader,
		"1,'@</script><b>,1,'=1+1,agree,csp,answered,1,0,0.001000000,0.000200000,0.000500000,,",
		"1,'@</script><b>,1,'=1+1,agree,lee,stalled,stalled,0,0.000000000,,,16,1",
	} {
		if got := strings.Join(rows[i], ","); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestBins(t *testing.T) {
	s := sample{times: []time.Duration{11 * time.Microsecond, 100 * time.Microsecond, 101 * time.Microsecond, time.Millisecond}}
	on := scaleOf(s)
	if from, to := labelOf(on.first), labelOf(on.last); from != "10 µs" || to != "1 ms" {
		t.Errorf("the scale is %s to %s", from, to)
	}
	if got := on.histogram(s); !slices.Equal(got, []float64{1, 0, 0, 0, 1, 1, 0, 0, 0, 1}) {
		t.Errorf("got %v", got)
	}
}
