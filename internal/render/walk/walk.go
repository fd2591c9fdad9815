// Package walk shows the steps that solve a Sudoku: as JSON, as text, and as a web page.
package walk

import (
	"fmt"
	"io"

	"github.com/xsolve/xsolve/sudoku"
)

// A Path is the steps from one position to another, as JSON has them.
type Path struct {
	Start Position `json:"start,omitzero"`
	Steps []Step   `json:"steps,omitzero"`
	End   Position `json:"position,omitzero"`
}

// A Position is a [sudoku.Position].
type Position struct {
	Digits     []int   `json:"digits"`
	Candidates [][]int `json:"candidates"`
}

// A Step is a [sudoku.Step].
type Step struct {
	Technique string  `json:"technique"`
	Rating    float64 `json:"rating"`
	Change
	Clue  string   `json:"clue,omitzero"`
	Cells []string `json:"cells"`
	Chain []Change `json:"chain,omitzero"`
}

// A Change is what a step, or a line of its chain, says and does.
type Change struct {
	Text    string      `json:"text"`
	Placed  []Candidate `json:"placed"`
	Removed []Candidate `json:"removed"`
}

// A Candidate is a digit in a named cell.
type Candidate struct {
	Cell  string `json:"cell"`
	Digit int    `json:"digit"`
}

// Of returns the path of an explanation.
func Of(e *sudoku.Explanation) Path {
	p := Path{Start: Position(e.Start), Steps: make([]Step, len(e.Steps)), End: Position(e.End)}
	for k, s := range e.Steps {
		step := Step{Technique: s.Technique, Rating: s.Rating, Change: Change{s.Text, named(s.Placed), named(s.Removed)}, Clue: s.Clue, Cells: names(s.Cells)}
		for _, line := range s.Chain {
			step.Chain = append(step.Chain, Change{line.Text, named(line.Placed), named(line.Removed)})
		}
		p.Steps[k] = step
	}
	return p
}

func names(cells []sudoku.Cell) []string {
	list := make([]string, len(cells))
	for k, c := range cells {
		list[k] = c.String()
	}
	return list
}

func named(candidates []sudoku.Candidate) []Candidate {
	list := make([]Candidate, len(candidates))
	for k, c := range candidates {
		list[k] = Candidate{c.Cell.String(), c.Digit}
	}
	return list
}

// WriteText writes a numbered line for each step, with its chain indented below it.
func (p Path) WriteText(w io.Writer) {
	for k, step := range p.Steps {
		fmt.Fprintf(w, "%d. %s (%.1f): %s\n", k+1, step.Technique, step.Rating, step.Text)
		for _, line := range step.Chain {
			fmt.Fprintf(w, "      %s\n", line.Text)
		}
	}
}

// Marks returns each cell's candidates, or its digit.
func (p Position) Marks() [][]int {
	marks := make([][]int, len(p.Digits))
	for i, candidates := range p.Candidates {
		if marks[i] = candidates; len(candidates) == 0 {
			marks[i] = p.Digits[i : i+1]
		}
	}
	return marks
}
