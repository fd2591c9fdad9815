package app

import (
	"errors"
	"time"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku/generate"
)

// A Record is the JSON object for one answer. A verb with fields of its own
// embeds it in its result.
type Record struct {
	Input    string         `json:"input"`
	Index    int            `json:"index"`
	Status   kind.Status    `json:"status"`
	Solution Solution       `json:"solution,omitzero"`
	Options  []Option       `json:"options,omitzero"`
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
	Stats    *Stats         `json:"stats,omitzero"`
	Symmetries

	// What only text tells.
	Stopped string `json:"-"` // why the work ended early, and what is known so far
	Note    string `json:"-"` // a remark on the answer
	Tag     string `json:"-"` // AC3 or BTS, if the request asks
	Closing string `json:"-"` // the line that ends the answer, after any solution
}

// A Result is a Record, or embeds one.
type Result interface{ Common() Record }

// Common returns the fields that all verbs share.
func (r Record) Common() Record { return r }

// Failed returns the record for an error in the work that r tells of.
func (r Record) Failed(err error) Record {
	failed := Record{
		Input: r.Input, Index: r.Index, Status: kind.Error, Error: Explain(err),
		Warnings: r.Warnings, Engine: r.Engine, Nodes: r.Nodes, Seconds: r.Seconds, Stats: r.Stats,
	}
	if GaveUp(err) {
		failed.Status = kind.Unknown
	}
	return failed
}

// GaveUp reports whether an error leaves the answer unknown through nobody's fault.
func GaveUp(err error) bool {
	return solve.Stopped(err) || errors.Is(err, solve.ErrOutOfReach) || errors.Is(err, generate.ErrGaveUp)
}

// Stats tells more of a search. Each engine has only some of the fields.
type Stats struct {
	Plan          string   `json:"plan,omitzero"`
	Steps         int64    `json:"steps,omitzero"`
	AC3Seconds    *float64 `json:"ac3_seconds,omitzero"`
	SearchSeconds *float64 `json:"search_seconds,omitzero"`
	Passes        int      `json:"passes,omitzero"`
	Visits        int      `json:"visits,omitzero"`
	FirstPass     *bool    `json:"first_pass,omitzero"`
	Difficulty    string   `json:"difficulty,omitzero"`
}

// Seconds returns a time as records give it, to the microsecond.
func Seconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1e6 }

// record starts the call's next object. Warnings go into one object only.
func (c *call) record(status kind.Status) Record {
	r := Record{
		Input: c.Problem.Input, Index: c.Problem.Index, Status: status, Warnings: c.warnings,
		Engine: c.searched.Engine, Nodes: c.searched.Nodes, Seconds: Seconds(time.Since(c.started)), Symmetries: c.symmetries,
	}
	if c.warnings = nil; c.Stats {
		r.Stats = c.stats()
	}
	return r
}

func (c *call) stats() *Stats {
	s := c.searched
	r := &Stats{Plan: s.Plan, Steps: s.Steps, Passes: s.Passes, Visits: s.Visits, Difficulty: c.difficulty}
	switch s.Engine {
	case "csp", "ac3":
		r.AC3Seconds, r.SearchSeconds = new(Seconds(s.AC3Time)), new(Seconds(s.SearchTime))
	case "lee":
		r.FirstPass = &s.FirstPassSufficed
	}
	return r
}

// failure returns the object for an error.
func (c *call) failure(err error) Record { return c.record(kind.Error).Failed(err) }

// solved returns the object for a solution.
func (c *call) solved(solution []int) Record {
	r := c.record(kind.Solved)
	r.Solution, r.Options = c.solution(solution), c.options(solution)
	if c.solvable.HasCosts() {
		r.Cost = new(c.stated(c.solvable.Cost(solution)))
	}
	return r
}

// ended returns the object for a search that ended in err, or nil, after n
// solutions that have objects of their own. It passes on a failure.
func (c *call) ended(n int64, err error) (r Record, _ error) {
	switch {
	case solve.Stopped(err):
		known := ""
		if n > 0 {
			known = text.Plural(n, "solution") + " so far"
		}
		r = c.stopped(err, known)
	case err != nil && !errors.Is(err, solve.ErrNoSolution):
		return c.failure(err), err
	case n > 0:
		r = c.record(kind.Solved)
	default:
		if p := c.sudoku(); p != nil && p.Clash() != nil {
			c.warn(text.Warningf("clash", "%v", p.Clash()))
		}
		r = c.record(kind.None)
	}
	r.Closing = c.Problem.Kind.ClosingLine(kind.Outcome{Status: r.Status, Solutions: n})
	return r, nil
}

// stopped returns the object for a search that was stopped before its answer.
func (c *call) stopped(err error, known string) Record {
	r := c.record(kind.Unknown)
	if stall, ok := errors.AsType[*solve.Stall](err); ok && stall.Digits != nil {
		r.Partial, known = stall.Digits, "it got as far as "+c.sudoku().Line(stall.Digits)
	}
	r.Stopped = tellStop(err, known)
	return r
}

func tellStop(err error, known string) string {
	if known == "" {
		return Explain(err)
	}
	return Explain(err) + "; " + known
}
