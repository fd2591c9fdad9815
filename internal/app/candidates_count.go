package app

// How many solutions each choice leaves a Sudoku: a digit in a cell, or a value for an open clue.

import (
	"context"
	"strconv"

	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// A Choice is a digit or a value that leaves some solution.
type Choice struct {
	Value    int    `json:"value"`
	Count    string `json:"count"`
	Complete bool   `json:"complete"` // the count is below the limit
}

func newChoice(value int, count, limit int64) Choice {
	return Choice{value, strconv.FormatInt(min(count, limit), 10), count < limit}
}

// IsUnique reports whether the choice leaves exactly one solution.
func (c Choice) IsUnique() bool { return c.Complete && c.Count == "1" }

// An OpenClue is one whose value is "?", with the values that leave a solution.
type OpenClue struct {
	Clue   string   `json:"clue"`
	Line   int      `json:"line,omitzero"`
	Values []Choice `json:"values"`
}

func (c *call) countUpTo(ctx context.Context, p *sudoku.Puzzle, limit int64) (int64, error) {
	var stats solve.Stats
	n, err := solve.Count(ctx, solve.Sudoku(p), c.settings(solve.Limit(limit), solve.Record(&stats), solve.Progress(nil))...)
	c.searched.Nodes += stats.Nodes
	return n.Int64(), err
}

// openClues tries the values of each, while the others stay open. If it is stopped, it returns the clues that it has finished.
func (c *call) openClues(ctx context.Context, limit int64) (all []OpenClue, _ error) {
	p := c.sudoku()
	rules, origins := p.Rules(), p.Origins()
	for k, r := range rules {
		open, ok := r.(rule.Open)
		if !ok {
			continue
		}
		clue := OpenClue{open.String(), origins[len(origins)-len(rules)+k].Line, []Choice{}}
		for value := range open.Values(p.Layout()) {
			valued, err := p.ReplaceRule(k, open.With(value))
			if err != nil {
				return all, err
			}
			n, err := c.countUpTo(ctx, valued, limit)
			if err != nil {
				return all, err
			}
			if n > 0 {
				clue.Values = append(clue.Values, newChoice(value, n, limit))
			}
		}
		all = append(all, clue)
	}
	return all, nil
}

// countDigits counts the solutions for each cell's possible digits.
func (c *call) countDigits(ctx context.Context, digits [][]int, limit int64) ([][]Choice, error) {
	const listed = 5000 // A list of so many settles most digits, and all if it is whole.
	p, layout := c.sudoku(), c.sudoku().Layout()
	tally, found := make([]int64, layout.NumCells()*layout.Size()), 0
	for solution, err := range solve.Solutions(ctx, c.solvable, c.settings(solve.Limit(listed))...) {
		if err != nil {
			return nil, err
		}
		for cell, digit := range solution {
			tally[layout.Option(cell, digit)]++
		}
		found++
	}
	choices := make([][]Choice, len(digits))
	for cell := range digits {
		for _, digit := range digits[cell] {
			option := layout.Option(cell, digit)
			if found == listed && tally[option] < limit {
				given, err := p.Require(option)
				if err == nil {
					tally[option], err = c.countUpTo(ctx, given, limit)
				}
				if err != nil {
					return nil, err
				}
			}
			choices[cell] = append(choices[cell], newChoice(digit, tally[option], limit))
		}
	}
	return choices, nil
}
