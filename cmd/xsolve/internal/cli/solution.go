package cli

// Printing one solution, as text or in a record.

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/sat"
)

// solutionRecord returns the object for a solution.
func (j *job) solutionRecord(solution []int) record {
	r := j.record(statusSolved)
	r.Solution = renumber(j.Problem, solution, +1)
	if j.Cover == nil {
		return r
	}
	r.Options = make([]optionRecord, len(solution))
	for i, k := range solution {
		r.Options[i] = describeOption(j.Cover, k)
	}
	if j.Cover.HasCosts() {
		r.Cost = new(j.Cover.TotalCost(solution))
	}
	return r
}

// renumber moves a solution's options between Go's numbering and that of JSON.
func renumber(p *input.Problem, solution []int, by int) []int {
	if p.Cover == nil {
		by = 0
	}
	renumbered := make([]int, len(solution))
	for i, k := range solution {
		renumbered[i] = k + by
	}
	return renumbered
}

func describeOption(p *exactcover.Problem, k int) optionRecord {
	r := optionRecord{Label: p.Label(k), Items: []string{}, Cost: p.Cost(k)}
	for e := range p.Entries(k) {
		name := p.Item(e.Item).Name
		if r.Items = append(r.Items, name); e.Color != 0 {
			if r.Colors == nil {
				r.Colors = map[string]string{}
			}
			r.Colors[name] = p.ColorName(e.Color)
		}
	}
	return r
}

// printListed writes one solution of several, as JSON or as text.
func (j *job) printListed(solution []int, tag string) error {
	if j.session.json {
		return writeJSON(j.out, j.solutionRecord(solution))
	}
	return j.printSolution(solution, tag)
}

// printSolution writes a solution as text. A tag may follow a Sudoku's line.
func (j *job) printSolution(solution []int, tag string) error {
	if picture := j.terminalPicture(solution); picture != "" {
		_, err := io.WriteString(j.out, strings.TrimSuffix(picture, "\n")+tag+"\n")
		return err
	}
	switch j.Kind {
	case input.Sudoku:
		_, err := io.WriteString(j.out, j.Sudoku.Line(solution)+tag+"\n")
		return err
	case input.CNF:
		model := make(sat.Model, len(solution))
		for i, literal := range solution {
			model[i] = sat.Lit(literal)
		}
		return sat.WriteModel(j.out, model)
	default:
		var lines []byte
		for _, k := range solution {
			lines = append(appendOption(lines, j.Cover, k), '\n')
		}
		_, err := j.out.Write(append(lines, '\n'))
		return err
	}
}

// appendOption spells an option as Knuth's format does, after its label.
func appendOption(line []byte, p *exactcover.Problem, k int) []byte {
	if label := p.Label(k); label != "" {
		line = append(append(line, label...), ": "...)
	}
	start := len(line)
	for e := range p.Entries(k) {
		if len(line) > start {
			line = append(line, ' ')
		}
		if line = append(line, p.Item(e.Item).Name...); e.Color != 0 {
			line = append(append(line, ':'), p.ColorName(e.Color)...)
		}
	}
	if cost := p.Cost(k); cost != 0 {
		line = strconv.AppendInt(append(line, " |"...), cost, 10)
	}
	return line
}

// printStatus writes the line for a problem without a solution to print.
func (j *job) printStatus(st status) {
	switch {
	case j.Kind != input.CNF:
		fmt.Fprintln(j.out, st)
	case st == statusNone:
		fmt.Fprintln(j.out, "s UNSATISFIABLE")
	default:
		fmt.Fprintln(j.out, "s UNKNOWN")
	}
}
