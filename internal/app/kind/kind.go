// Package kind holds what differs between the kinds of problem.
//
// A kind is one file. It has a [Kind], which the table of formats in package
// input points to, and a type that is an [Instance]. That type lists the further
// interfaces of this file that it implements, and a verb refuses a problem that
// lacks the one it needs.
package kind

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/render/draw"
	"github.com/xsolve/xsolve/internal/render/trace"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
)

// A Kind is a family of problems.
type Kind struct {
	Noun string // fits into a sentence: "a tiling"
	// Read reads a whole text. It is nil for Sudoku, which come many to a text.
	Read func(r io.Reader, format string) (Instance, error)
	// Clausal tells that its problems have no exact-cover form.
	Clausal bool
	// Closing, unless nil, replaces the usual line that ends an answer.
	Closing func(Outcome) string
}

func (k *Kind) String() string { return k.Noun }

// Refuse returns the error for something that makes no sense for the kind.
func (k *Kind) Refuse(what string) error { return fmt.Errorf("%s makes no sense for %s", what, k) }

// A Status is the verdict on one problem.
type Status string

// The statuses.
const (
	Solved  Status = "solved"
	None    Status = "none"
	Unknown Status = "unknown"
	Error   Status = "error"
)

// An Outcome is how an answer ends.
type Outcome struct {
	Status    Status
	Solutions int64 // how many were written before
	Exhausted bool  // they are all that there are, or the last is optimal
}

// ClosingLine returns the line that follows an answer's solutions, or "". The
// kind may be nil, for an input whose format was never told.
func (k *Kind) ClosingLine(o Outcome) string {
	switch {
	case k != nil && k.Closing != nil:
		return k.Closing(o)
	case o.Status == Solved:
		return ""
	}
	return string(o.Status)
}

// An Instance is one problem. Its solutions are those of package solve.
type Instance interface {
	// Solvable returns the problem as package solve takes it.
	Solvable() *solve.Problem
	// Warnings returns what was doubtful in reading it.
	Warnings() []text.Warning
	// WriteSolution writes a solution as text. Optimal tells that a search has
	// shown that none is better.
	WriteSolution(w io.Writer, solution []int, optimal bool) error
	// MarshalSolution returns a solution as JSON.
	MarshalSolution(solution []int) ([]byte, error)
}

// A Maximizer may seek the greatest value of its objective. Then the costs of
// package solve are the values negated.
type Maximizer interface {
	Maximizes() bool
}

// A Restricter can require and forbid options, which are named as the user did.
type Restricter interface {
	Restrict(require, forbid []string) (Instance, error)
}

// A ClaimReader reads solutions back, to verify them.
type ClaimReader interface {
	// UnmarshalSolution reverses MarshalSolution.
	UnmarshalSolution(ctx context.Context, data []byte) ([]int, error)
	// Claims reverses WriteSolution and the closing line. It takes from t the
	// answers that are about this problem.
	Claims(ctx context.Context, t *Transcript) iter.Seq[Claim]
}

// A RuleNamer names its constraints only when an explanation needs that.
type RuleNamer interface {
	NameRules() (Instance, error)
}

// An Explainer puts an explanation into its own words.
type Explainer interface {
	// WhyNone returns the sentences for a problem with no solution.
	WhyNone(e *solve.Explanation) string
	// Differences names what two solutions differ in.
	Differences(a, b []int) []string
}

// A CandidateLister shows what occurs in some solution.
type CandidateLister interface {
	Candidates(c solve.Possibilities) Candidates
	// WriteCandidates writes them as text; if aligned, for a person to read.
	WriteCandidates(w io.Writer, c solve.Possibilities, aligned bool) error
}

// Candidates holds the JSON fields for what occurs in some solution: either
// options, numbered from 1, or the values of each cell or variable.
type Candidates struct {
	Possible []int           `json:"possible,omitzero"`
	Always   []int           `json:"always,omitzero"`
	Never    []int           `json:"never,omitzero"`
	Values   json.RawMessage `json:"candidates,omitzero"`
}

// A VariableNamer adds comments to its CNF that say what the variables stand for.
type VariableNamer interface {
	NameVariables(f *sat.Formula) (*sat.Formula, error)
}

// A Drawer has a picture, and a search that can be replayed.
type Drawer interface {
	// Drawable returns an error if the problem is too large to draw.
	Drawable() error
	// Draw writes SVG, with a solution or candidates unless they are empty.
	Draw(w io.Writer, solution []int, c solve.Possibilities) error
	// Trace records a search; if no engine is named, by the kind's usual one.
	Trace(ctx context.Context, engine string, settings trace.Settings) (*trace.Trace, error)
}

// A TextDrawer draws a solution in characters.
type TextDrawer interface {
	DrawText(style draw.Terminal, solution []int) string
}
