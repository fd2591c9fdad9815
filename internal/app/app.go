// Package app holds the verbs. Each is a function from a request to a result
// that marshals to the verb's documented JSON object. None opens a file or
// prints: what comes before the result goes to callbacks in the request.
//
// Having no solution and being stopped are answers, and show in the result. If
// a verb returns an error, its result is the object that reports that error.
package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
)

// A Request is what the requests of all verbs that take a problem start with.
type Request struct {
	Problem *input.Problem // if it could not be read, the result says so
	Search
	OmitOptions bool // leave Record.Options out, which a long list in text need not pay for
	// Warn, unless nil, gets each of the verb's warnings as it arises. The
	// result has them too, after those of reading the problem.
	Warn func(text.Warning)
}

// A Search says how to search. The zero value is "auto" on one thread.
type Search struct {
	Engine   string
	Threads  int
	Memory   int64
	Seed     uint64
	Encoding sat.Encoding
	Workers  *sat.Workers
	Stats    bool               // whether results have their Stats
	Progress func(solve.Status) // unless nil, called now and then
}

// forAnyEngine returns the settings that do not depend on the engine.
func (s Search) forAnyEngine() []solve.Setting {
	return []solve.Setting{
		solve.Threads(max(s.Threads, 1)), solve.Memory(s.Memory), solve.Seed(s.Seed), solve.Encoding(s.Encoding), solve.Using(s.Workers),
	}
}

// A call is a verb at work on one problem.
type call struct {
	Request
	instance   kind.Instance
	solvable   *solve.Problem
	started    time.Time
	searched   solve.Stats
	difficulty string         // of a Sudoku with one solution
	symmetries Symmetries     // of an exact cover under --distinct
	warnings   []text.Warning // not yet in a record
}

// begin starts a call. The error is that of reading the problem.
func begin(r Request) (*call, error) {
	c := &call{Request: r, instance: r.Problem.Instance, started: time.Now(), warnings: slices.Clip(r.Problem.Warnings())}
	if r.Problem.Err == nil {
		c.solvable = c.instance.Solvable()
	}
	return c, r.Problem.Err
}

// beginAs is begin for a verb that needs an ability of the problem's kind.
func beginAs[Ability any](r Request, verb string) (*call, Ability, error) {
	c, err := begin(r)
	ability, ok := c.instance.(Ability)
	if err == nil && !ok {
		err = c.refuse(verb)
	}
	return c, ability, err
}

func (c *call) refuse(what string) error { return c.Problem.Kind.Refuse(what) }

// sudoku returns the problem if it is a Sudoku, and otherwise nil.
func (c *call) sudoku() *sudoku.Puzzle { return kind.AsSudoku(c.instance) }

// settings returns those of the request, and then the others.
func (c *call) settings(others ...solve.Setting) []solve.Setting {
	with := append(c.forAnyEngine(), solve.Engine(cmp.Or(c.Engine, "auto")), solve.Record(&c.searched))
	if c.Progress != nil {
		with = append(with, solve.Progress(c.Progress))
	}
	return append(with, others...)
}

func (c *call) warn(w text.Warning) {
	if c.warnings = append(c.warnings, w); c.Warn != nil {
		c.Warn(w)
	}
}

func (c *call) maximizes() bool {
	m, ok := c.instance.(kind.Maximizer)
	return ok && m.Maximizes()
}

// stated turns a cost into the value of the objective as the problem states it.
func (c *call) stated(cost int64) int64 {
	if c.maximizes() {
		return -cost
	}
	return cost
}

// Explain words an error for the user.
func Explain(err error) string {
	switch err { //nolint:errorlint // An error that wraps these has its own words.
	case context.DeadlineExceeded:
		return "stopped at the time limit"
	case context.Canceled:
		return "interrupted"
	}
	return err.Error()
}
