package app

import (
	"context"
	"slices"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/solve"
)

// An Explanation says why there is no solution, one, or several.
type Explanation struct {
	Record
	Core        []string  `json:"core,omitzero"`
	Clashing    []int     `json:"clashing,omitzero"`
	Shortage    *Shortage `json:"shortage,omitzero"`
	Second      Solution  `json:"second,omitzero"`
	Differences []string  `json:"differences,omitzero"`
	Spare       []string  `json:"spare,omitzero"`
	Lines       []int     `json:"lines,omitzero"` // of a Sudoku's clues in Core or Spare, if the input tells any
	Text        string    `json:"explanation,omitzero"`
}

// A Shortage is a counting argument; see solve.Shortage.
type Shortage struct {
	Items  []string `json:"items"`
	Need   int      `json:"need"`
	Room   int      `json:"room"`
	Limits []string `json:"limits"`
}

// Why explains a problem.
func Why(ctx context.Context, r Request) (result Explanation, _ error) {
	c, explainer, err := beginAs[kind.Explainer](r, "why")
	if namer, ok := c.instance.(kind.RuleNamer); ok {
		if c.instance, err = namer.NameRules(); err == nil {
			c.solvable, explainer = c.instance.Solvable(), c.instance.(kind.Explainer)
		}
	}
	var e *solve.Explanation
	if err == nil {
		e, err = solve.Why(ctx, c.solvable, c.settings()...)
	}
	if e == nil || err != nil && !solve.Stopped(err) {
		return Explanation{Record: c.failure(err)}, err
	}
	switch len(e.Solutions) {
	case 0:
		result = Explanation{Record: c.record(kind.None), Core: e.Core, Shortage: (*Shortage)(e.Shortage), Text: explainer.WhyNone(e)}
		if e.Clashing != nil {
			result.Clashing = kind.FromOne(e.Clashing)
		}
	case 1:
		result = Explanation{Record: c.solved(e.Solutions[0]), Spare: e.Spare, Text: c.whyOne(e)}
		result.Unique = new(true)
	default:
		result = Explanation{Record: c.solved(e.Solutions[0]), Second: c.solution(e.Solutions[1])}
		result.Unique, result.Differences = new(false), explainer.Differences(e.Solutions[0], e.Solutions[1])
		result.Text = "There are several solutions. Two of them differ in " + kind.Listed(result.Differences) + "."
	}
	if p := c.sudoku(); p != nil {
		result.Lines = kind.LinesOf(p, slices.Concat(e.Core, e.Spare))
	}
	if result.Complete = &e.Complete; err != nil {
		result.Stopped = Explain(err)
	}
	return result, nil
}

func (c *call) whyOne(e *solve.Explanation) string {
	sentence := "There is exactly one solution."
	switch {
	case len(e.Spare) > 0:
		sentence += " It stays the only one without any one of these clues: " + kind.Listed(kind.WithLines(e.Spare, kind.LinesOf(c.sudoku(), e.Spare))) + "."
	case c.sudoku() != nil && e.Complete:
		sentence += " It needs every clue."
	}
	if !e.Complete {
		sentence += " The search was stopped before every clue had been tried."
	}
	return sentence
}
