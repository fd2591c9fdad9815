package crosscheck

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
)

// A handout is a problem as an outside program gets it.
type handout struct {
	text    bytes.Buffer
	file    string       // a name for the text
	formula *sat.Formula // nil if the text is in Knuth's format
	costs   bool         // the text has them
	// decode turns a solution in the program's JSON into one of the problem,
	// verified, and returns what it costs in the text.
	decode func(numbers []int) (solution []int, cost int64, err error)
}

// handOut writes a formula in DIMACS format, weighted if it has costs, and any other problem in Knuth's.
func handOut(ctx context.Context, p *solve.Problem) (*handout, error) {
	form, err := p.AsCover(ctx)
	if errors.Is(err, errors.ErrUnsupported) {
		return handOutFormula(ctx, p)
	} else if err != nil {
		return nil, err
	}
	// Knuth's format leaves unusable options out, so its numbers are not ours.
	var written []int
	for k := range form.Problem.NumOptions() {
		if form.Problem.Usable(k) {
			written = append(written, k)
		}
	}
	h := &handout{file: "problem.dlx", costs: form.Problem.HasCosts(), decode: func(numbers []int) ([]int, int64, error) {
		options := exactcover.Solution{}
		for _, number := range numbers {
			if number < 1 || number > len(written) {
				return nil, 0, fmt.Errorf("its solution has option %d, which does not exist", number)
			}
			options = append(options, written[number-1])
		}
		slices.Sort(options)
		solution, err := form.Decode(options)
		return solution, form.Problem.TotalCost(options), err
	}}
	_, err = form.Problem.Write(&h.text)
	return h, err
}

func handOutFormula(ctx context.Context, p *solve.Problem) (*handout, error) {
	form, err := p.AsWCNF(ctx, sat.Auto)
	if err != nil {
		return nil, err
	}
	h := &handout{file: "problem.cnf", formula: form.Problem, decode: func(literals []int) ([]int, int64, error) {
		model := make(sat.Model, len(literals))
		for i, literal := range literals {
			if n := form.Problem.NumVariables(); literal < -n || literal > n {
				return nil, 0, fmt.Errorf("its solution has the literal %d, which does not exist", literal)
			}
			model[i] = sat.Lit(literal)
		}
		solution, err := form.Decode(model)
		if err != nil {
			return nil, 0, err
		}
		return solution, p.Cost(solution), nil
	}}
	if h.costs = p.HasCosts(); h.costs {
		h.file = "problem.wcnf"
		return h, form.Problem.WriteWeighted(&h.text, sat.Classic)
	}
	return h, form.Problem.Write(&h.text)
}
