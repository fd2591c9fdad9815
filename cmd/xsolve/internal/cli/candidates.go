package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/solve"
)

func candidatesVerb() verb {
	return verb{
		name: "candidates", operands: "[INPUT...]", common: allCommon,
		summary: "print what occurs in some solution",
		about: `For a Sudoku: each cell's digits. Otherwise: each option, marked as in every solution ("always"),
in some ("sometimes") or in none ("never").`,
		examples: []example{
			{"xsolve candidates --require 1 examples/queens8.dlx", "where the other queens can stand"},
			{"xsolve candidates 12343412........", "each cell's digits"},
		},
		setUp: func(*pflag.FlagSet) action {
			return func(ctx context.Context, s *session, operands []string) error {
				return s.each(ctx, operands, handler{answer: answerCandidates})
			}
		},
	}
}

type candidatesRecord struct {
	record
	Possible   []int   `json:"possible,omitzero"`
	Always     []int   `json:"always,omitzero"`
	Never      []int   `json:"never,omitzero"`
	Candidates [][]int `json:"candidates,omitzero"`
}

func answerCandidates(ctx context.Context, j *job) error {
	if j.Kind == input.CNF {
		return j.Refuse("candidates")
	}
	c, err := solve.Candidates(ctx, j.Solvable(), j.settings()...)
	st := statusSolved
	switch {
	case errors.Is(err, solve.ErrNoSolution):
		st = statusNone
	case solve.Stopped(err):
		st = statusUnknown
		j.stopped(err, fmt.Sprintf("so far %d are known to be possible and %d to be impossible", len(c.Possible), len(c.Never)))
	case err != nil:
		return err
	}
	switch {
	case j.session.json:
		printJSON(j.out, j.candidatesRecord(st, c))
	case st != statusSolved:
		j.printStatus(st)
	case j.Kind == input.Sudoku:
		j.printDigits(c.Digits)
	default:
		j.printOptionFates(c)
	}
	return nil
}

func (j *job) candidatesRecord(st status, c solve.Possibilities) candidatesRecord {
	r := candidatesRecord{record: j.record(st)}
	if r.Complete = new(st != statusUnknown); j.Kind != input.Sudoku {
		r.Possible, r.Always, r.Never = renumber(j.Problem, c.Possible, +1), renumber(j.Problem, c.Always, +1), renumber(j.Problem, c.Never, +1)
	}
	for _, digits := range c.Digits {
		r.Candidates = append(r.Candidates, append([]int{}, digits...))
	}
	return r
}

// printDigits writes each cell's digits as a word: all on one line, or on a
// terminal in their rows and columns.
func (j *job) printDigits(digits [][]int) {
	layout, joint := j.Sudoku.Layout(), ""
	if len(j.Sudoku.Symbol(layout.Size())) > 1 {
		joint = ","
	}
	words, rows := make([]string, len(digits)), make([]string, layout.Rows())
	for i := range digits {
		symbols := make([]string, len(digits[i]))
		for at, digit := range digits[i] {
			symbols[at] = j.Sudoku.Symbol(digit)
		}
		words[i] = strings.Join(symbols, joint)
		c := layout.Cell(i)
		rows[c.Row] += strings.Repeat("\t", c.Column-strings.Count(rows[c.Row], "\t")) + words[i]
	}
	if j.session.terminal {
		printTable(j.out, rows)
	} else {
		fmt.Fprintln(j.out, strings.Join(words, " "))
	}
}

func (j *job) printOptionFates(c solve.Possibilities) {
	for k := range j.Cover.NumOptions() {
		fate := "sometimes"
		if _, never := slices.BinarySearch(c.Never, k); never {
			fate = "never"
		} else if _, always := slices.BinarySearch(c.Always, k); always {
			fate = "always"
		}
		fmt.Fprintf(j.out, "%s\t%d\t%s\n", fate, k+1, appendOption(nil, j.Cover, k))
	}
	fmt.Fprintln(j.out)
}
