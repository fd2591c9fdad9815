package kind

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
)

// CNF is the kind of formulas in DIMACS format. Their options are their variables.
var CNF = &Kind{
	Noun:    "a CNF formula",
	Clausal: true,
	Read: func(r io.Reader, _ string) (Instance, error) {
		f, err := sat.Read(r)
		return formula{f: f}, err
	},
	Closing: func(o Outcome) string {
		return map[Status]string{None: "s UNSATISFIABLE", Unknown: "s UNKNOWN"}[o.Status]
	},
}

type formula struct {
	plainNumbers
	f *sat.Formula
}

var _ interface {
	Restricter
	ClaimReader
	Explainer
	CandidateLister
} = formula{}

// AsFormula returns the formula that an instance is, or nil.
func AsFormula(in Instance) *sat.Formula {
	c, _ := in.(formula)
	return c.f
}

func (c formula) Solvable() *solve.Problem { return solve.Formula(c.f) }
func (c formula) Warnings() []text.Warning { return c.f.Warnings() }

func (c formula) WriteSolution(w io.Writer, solution []int, optimal bool) error {
	model := make(sat.Model, len(solution))
	for i, literal := range solution {
		model[i] = sat.Lit(literal)
	}
	if c.f.HasCosts() {
		return writeWeighted(w, model, c.f.Cost(model), optimal)
	}
	return sat.WriteModel(w, model)
}

func (c formula) Restrict(require, forbid []string) (Instance, error) {
	required, forbidden, err := optionNames{count: c.f.NumVariables()}.resolve(require, forbid)
	if err != nil {
		return nil, err
	}
	b := c.f.Extend()
	for _, k := range required {
		b.Add(sat.Lit(k + 1))
	}
	for _, k := range forbidden {
		b.Add(-sat.Lit(k + 1))
	}
	c.f, err = b.Build()
	return c, err
}

func (formula) WhyNone(e *solve.Explanation) string {
	return noSolution + tellCore(e, e.Core, "This clause cannot hold", "These %d clauses cannot all hold")
}

// Differences leaves out the variables that a projection hides.
func (c formula) Differences(a, b []int) (names []string) {
	p := c.Solvable()
	a, b = p.Project(a), p.Project(b)
	for i, literal := range a {
		if literal != b[i] {
			names = append(names, fmt.Sprint("variable ", max(literal, -literal)))
		}
	}
	return names
}

func (formula) Candidates(found solve.Possibilities) Candidates { return optionCandidates(found) }

// WriteCandidates says of each shown variable when it is true.
func (formula) WriteCandidates(w io.Writer, found solve.Possibilities, _ bool) error {
	for _, k := range slices.Sorted(slices.Values(slices.Concat(found.Possible, found.Never))) {
		fmt.Fprintf(w, "%s\t%d\n", frequency(found, k), k+1)
	}
	_, err := fmt.Fprintln(w)
	return err
}

// Claims reads a model after each "s" line.
func (c formula) Claims(_ context.Context, t *Transcript) iter.Seq[Claim] {
	return func(yield func(Claim) bool) {
		for t.More() {
			found := Claim{Line: t.Number()}
			block, cost := nextAnswer(t)
			if c.f.HasCosts() {
				found.Cost = cost
			}
			switch model, err := sat.ReadModel(strings.NewReader(block), c.f.NumVariables()); {
			case errors.Is(err, sat.ErrNoSolution):
				found.Status = None
			case errors.Is(err, sat.ErrGaveUp):
				found.Status = Unknown
			default:
				found.Solution, found.Err = make([]int, len(model)), err
				for i, literal := range model {
					found.Solution[i] = int(literal)
				}
			}
			if !yield(found) {
				return
			}
		}
	}
}

// nextAnswer takes the lines about one model, and returns them with the last cost that they state.
func nextAnswer(t *Transcript) (_ string, cost *int64) {
	var block strings.Builder
	for verdict, values := false, false; !t.Ended; t.Advance() {
		tag, rest, _ := strings.Cut(t.Line, " ")
		if verdict && (tag == "s" || tag == "o" && values) {
			break
		}
		if n, err := strconv.ParseInt(strings.TrimSpace(rest), 10, 64); tag == "o" && err == nil {
			cost = &n
		}
		verdict, values = verdict || tag == "s", values || tag == "v"
		block.WriteString(t.Line + "\n")
	}
	return block.String(), cost
}
