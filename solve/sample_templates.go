package solve

// Sampling a Sudoku by its templates.
//
// A template is the set of cells that hold one digit. If the rules only say that some cells
// differ, no digit depends on another, and a solution is any partition of the grid into a
// template for each digit. That exact cover is counted several times as fast as the puzzle,
// because it places a whole digit at once, and comes upon the same open cells again and again.

import (
	"context"
	"errors"
	"slices"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sudoku"
)

// maxTemplates bounds the templates of all digits. More make a cover that is too slow to count.
const maxTemplates = 50_000

var errNoTemplates = errors.New("the puzzle's solutions are not made of few templates")

// A template is the cells of one digit.
type template struct {
	digit int
	cells []int
}

// byTemplates returns the exact cover of a puzzle's cells by templates, or errNoTemplates.
func (k sudokuKind) byTemplates(ctx context.Context, s settings) (*exactcover.Problem, []template, error) {
	placing, err := placingProblem(k.p)
	if err != nil {
		return nil, nil, err
	}
	open, err := k.candidates(ctx, s)
	if err != nil {
		return nil, nil, err
	}
	var b exactcover.Builder
	for range open.Digits {
		b.Bounded("", 1, 1)
	}
	var all []template
	for digit := k.p.Layout().Lowest(); digit <= k.p.Layout().Highest(); digit++ {
		own, err := placing.Forbid(slices.DeleteFunc(upTo(len(open.Digits)), func(cell int) bool { return slices.Contains(open.Digits[cell], digit) })...)
		if err != nil {
			return nil, nil, err
		}
		item := b.Bounded("", 1, 1)
		for cells, err := range dlx.Solutions(ctx, own) {
			if err != nil {
				return nil, nil, err
			} else if len(all) == maxTemplates {
				return nil, nil, errNoTemplates
			}
			all = append(all, template{digit, cells})
			b.Add(optionOn(append(slices.Clone(cells), item)))
		}
	}
	p, err := b.Build()
	return p, all, err
}

// placingProblem returns the problem whose options are a puzzle's cells, and whose solutions are
// the templates of any digit: one cell of each house, and at most one of other cells that differ.
func placingProblem(p *sudoku.Puzzle) (*exactcover.Problem, error) {
	m, err := p.Model()
	if err != nil {
		return nil, err
	} else if m.NumVariables() != p.Layout().NumCells() {
		return nil, errNoTemplates
	}
	var b exactcover.Builder
	items, housed := make([][]int, m.NumVariables()), make([]bool, m.NumVariables())
	for c := range m.Constraints() {
		if !c.Distinct {
			return nil, errNoTemplates
		}
		least := 0
		if len(c.Vars) == p.Layout().Size() {
			least = 1
		}
		item := b.Bounded("", least, 1)
		for _, cell := range c.Vars {
			items[cell], housed[cell] = append(items[cell], item), housed[cell] || least == 1
		}
	}
	if slices.Contains(housed, false) {
		return nil, errNoTemplates
	}
	for _, own := range items {
		b.Add(optionOn(own))
	}
	return b.Build()
}

func optionOn(items []int) (o exactcover.Option) {
	for _, item := range items {
		o.Entries = append(o.Entries, exactcover.Entry{Item: item})
	}
	return o
}

// sampleByTemplates is [Sample] for a puzzle with solutions, or else returns errNoTemplates.
func (k sudokuKind) sampleByTemplates(ctx context.Context, n int, s settings) ([][]int, error) {
	p, templates, err := k.byTemplates(ctx, s)
	if err != nil {
		return nil, err
	}
	drawn, err := sampleCover(ctx, Cover(p), n, s)
	return decodeAll(drawn, err, func(chosen []int) ([]int, error) {
		digits := make([]int, k.p.Layout().NumCells())
		for _, t := range chosen {
			for _, cell := range templates[t].cells {
				digits[cell] = templates[t].digit
			}
		}
		return k.decode(digits)
	})
}
