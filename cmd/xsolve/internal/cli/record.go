package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/xsolve/xsolve/internal/base/text"
)

// A status is the outcome for one problem. Those other than statusSolved also
// stand as a line of plain output.
type status string

const (
	statusSolved  status = "solved"
	statusNone    status = "none"
	statusUnknown status = "unknown"
	statusError   status = "error"
)

// A record is the JSON object for one answer. A verb with fields of its own
// embeds it.
type record struct {
	Input    string         `json:"input"`
	Index    int            `json:"index"`
	Status   status         `json:"status"`
	Solution []int          `json:"solution,omitzero"`
	Options  []optionRecord `json:"options,omitzero"`
	Count    string         `json:"count,omitzero"`
	Complete *bool          `json:"complete,omitzero"`
	Cost     *int64         `json:"cost,omitzero"`
	Optimal  *bool          `json:"optimal,omitzero"`
	Bound    *int64         `json:"bound,omitzero"`
	Unique   *bool          `json:"unique,omitzero"`
	Partial  []int          `json:"partial,omitzero"`
	Warnings []text.Warning `json:"warnings,omitzero"`
	Error    string         `json:"error,omitzero"`
	Engine   string         `json:"engine,omitzero"`
	Nodes    int64          `json:"nodes"`
	Seconds  float64        `json:"seconds"`
	Stats    *statsRecord   `json:"stats,omitzero"`
}

// An optionRecord is a chosen option, by name.
type optionRecord struct {
	Label  string            `json:"label,omitzero"`
	Items  []string          `json:"items"`
	Colors map[string]string `json:"colors,omitzero"`
	Cost   int64             `json:"cost,omitzero"`
}

// A statsRecord is what --stats adds. Each engine has only some of the fields.
type statsRecord struct {
	Plan          string   `json:"plan,omitzero"`
	Steps         int64    `json:"steps,omitzero"`
	AC3Seconds    *float64 `json:"ac3_seconds,omitzero"`
	SearchSeconds *float64 `json:"search_seconds,omitzero"`
	Passes        int      `json:"passes,omitzero"`
	Visits        int      `json:"visits,omitzero"`
	FirstPass     *bool    `json:"first_pass,omitzero"`
	Difficulty    string   `json:"difficulty,omitzero"`
}

// record starts the job's next object. Warnings go into one object only.
func (j *job) record(st status) record {
	r := record{
		Input: j.Input, Index: j.Index, Status: st, Partial: j.partial, Warnings: j.warnings,
		Engine: j.searched.Engine, Nodes: j.searched.Nodes, Seconds: seconds(time.Since(j.started)),
	}
	if j.warnings = nil; j.session.stats {
		r.Stats = j.statsRecord()
	}
	return r
}

func seconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1e6 }

func (j *job) statsRecord() *statsRecord {
	s := j.searched
	r := &statsRecord{Plan: s.Plan, Steps: s.Steps, Passes: s.Passes, Visits: s.Visits, Difficulty: j.difficulty}
	switch s.Engine {
	case "csp", "ac3":
		r.AC3Seconds, r.SearchSeconds = new(seconds(s.AC3Time)), new(seconds(s.SearchTime))
	case "lee":
		r.FirstPass = &s.FirstPassSufficed
	}
	return r
}

// printStats answers --stats on standard error, unless JSON has.
func (j *job) printStats() {
	if !j.session.stats || j.session.json || j.searched.Engine == "" {
		return
	}
	r := j.record(statusSolved)
	parts := []string{"engine " + r.Engine, text.Plural(r.Nodes, "node")}
	add := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	s := r.Stats
	add(s.Steps > 0, "%s", text.Plural(s.Steps, "step"))
	add(true, "%.6f s", r.Seconds)
	add(s.AC3Seconds != nil, "AC-3 %.6f s, search %.6f s", seconds(j.searched.AC3Time), seconds(j.searched.SearchTime))
	add(s.FirstPass != nil, "passes %d, visits %d, first pass sufficed: %t", s.Passes, s.Visits, j.searched.FirstPassSufficed)
	add(s.Difficulty != "", "difficulty %s", s.Difficulty)
	add(s.Plan != "", "plan: %s", s.Plan)
	j.say("%s", strings.Join(parts, ", "))
}

// writeJSON writes an object on one line.
func writeJSON[R any](w io.Writer, r R) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

// printJSON is writeJSON where no long work follows. An error stays in the
// output's buffer, for its Flush to return.
func printJSON[R any](w io.Writer, r R) { _ = writeJSON(w, r) }
