package solve

// The ways from one kind of problem to another. Each keeps solutions one to one.
//
//	Sudoku ──> model <──> exact cover
//	             └─> CNF <─────┘

import (
	"context"
	"errors"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
)

// A Form is a problem as one family of solvers takes it.
type Form[P, S any] struct {
	Problem P
	// Decode turns a solution of Problem into one of the original, verified.
	// Its error wraps ErrWrongAnswer.
	Decode func(S) ([]int, error)
}

var errFormulaOnly = errors.New("a CNF formula goes only to SAT solvers")

// AsCover returns the problem as an exact-cover problem. A formula has no such form.
func (p *Problem) AsCover(ctx context.Context) (Form[*exactcover.Problem, exactcover.Solution], error) {
	form := Form[*exactcover.Problem, exactcover.Solution]{Problem: p.cover}
	if p.cover != nil {
		form.Decode = p.checkedOptions
		return form, nil
	}
	model, err := p.asModel()
	if err != nil {
		return form, err
	}
	lowered, err := csp.ToCover(ctx, model.Problem)
	if err != nil {
		return form, err
	}
	form.Problem, form.Decode = lowered.Problem, chain(lowered.Decode, model.Decode)
	return form, nil
}

// AsCNF returns the problem as a formula, without its costs.
func (p *Problem) AsCNF(ctx context.Context, encoding sat.Encoding) (Form[*sat.Formula, sat.Model], error) {
	form := Form[*sat.Formula, sat.Model]{Problem: p.formula}
	switch {
	case p.formula != nil:
		form.Decode = func(m sat.Model) ([]int, error) { return p.checked(convert[int](m), nil) }
	case p.cover != nil, p.puzzle != nil && len(p.puzzle.Rules()) == 0:
		// The encoding of a cover leaves out the digits that a puzzle's givens rule out.
		cover, err := p.AsCover(ctx)
		if err != nil {
			return form, err
		}
		encoded, err := sat.EncodeContext(ctx, cover.Problem, encoding)
		if err != nil {
			return form, err
		}
		form.Problem, form.Decode = encoded.Formula, chain(encoded.Decode, cover.Decode)
	default:
		model, err := p.asModel()
		if err != nil {
			return form, err
		}
		lowered, err := csp.ToCNF(ctx, model.Problem, encoding)
		if err != nil {
			return form, err
		}
		form.Problem, form.Decode = lowered.Formula, chain(lowered.Decode, model.Decode)
	}
	return form, nil
}

func (p *Problem) asModel() (form Form[*csp.Model, []int], err error) {
	switch {
	case p.model != nil:
		form.Problem = p.model
		form.Decode = p.checkedValues
	case p.puzzle != nil:
		form.Problem, err = p.puzzle.Model()
		form.Decode = func(values []int) ([]int, error) { return p.checked(values[:p.puzzle.Layout().NumCells()], nil) }
	case p.cover != nil:
		form.Problem, err = csp.FromCover(p.cover)
		form.Decode = func(values []int) ([]int, error) { return p.checked(csp.Chosen(p.cover, values), nil) }
	default:
		err = errFormulaOnly
	}
	return form, err
}

// checked passes a decoded solution on, if it was decoded and is one.
func (p *Problem) checked(s []int, err error) ([]int, error) {
	if err == nil {
		err = p.verify(s)
	}
	if err != nil {
		return nil, wrongAnswer(err)
	}
	return s, nil
}

// chain decodes to the solution of an intermediate form, and from there.
func chain[S, T any](first func(S) (T, error), second func(T) ([]int, error)) func(S) ([]int, error) {
	return func(s S) ([]int, error) {
		values, err := first(s)
		if err != nil {
			return nil, wrongAnswer(err)
		}
		return second(values)
	}
}

func (p *Problem) checkedOptions(s exactcover.Solution) ([]int, error) { return p.checked(s, nil) }
func (p *Problem) checkedValues(s []int) ([]int, error)                { return p.checked(s, nil) }
