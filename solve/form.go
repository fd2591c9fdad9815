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

type (
	coverForm = Form[*exactcover.Problem, exactcover.Solution]
	modelForm = Form[*csp.Model, []int]
	cnfForm   = Form[*sat.Formula, sat.Model]
)

// errFormulaOnly is an [errors.ErrUnsupported].
type errFormulaOnly struct{}

func (errFormulaOnly) Error() string { return "a CNF formula goes only to SAT solvers" }
func (errFormulaOnly) Unwrap() error { return errors.ErrUnsupported }

// AsCover returns the problem as an exact-cover problem. A formula has no such form.
func (p *Problem) AsCover(ctx context.Context) (Form[*exactcover.Problem, exactcover.Solution], error) {
	if k, ok := p.kind.(lowerable); ok {
		return k.asCover(ctx)
	}
	return coverForm{}, errFormulaOnly{}
}

// AsCNF returns the problem as a formula, without its costs.
func (p *Problem) AsCNF(ctx context.Context, encoding sat.Encoding) (Form[*sat.Formula, sat.Model], error) {
	return p.asCNF(ctx, encoding)
}

// AsWCNF is AsCNF with the costs, as soft clauses: a model costs what its solution does.
func (p *Problem) AsWCNF(ctx context.Context, encoding sat.Encoding) (Form[*sat.Formula, sat.Model], error) {
	if k, ok := p.kind.(costed); ok {
		return k.asWCNF(ctx, encoding)
	}
	return p.asCNF(ctx, encoding)
}

func (p *Problem) asModel() (modelForm, error) {
	if k, ok := p.kind.(modelled); ok {
		return k.asModel()
	}
	return modelForm{}, errFormulaOnly{}
}

func coverByModel(ctx context.Context, k lowerable) (coverForm, error) {
	model, err := k.asModel()
	if err != nil {
		return coverForm{}, err
	}
	lowered, err := csp.ToCover(ctx, model.Problem)
	if err != nil {
		return coverForm{}, err
	}
	return coverForm{lowered.Problem, chain(lowered.Decode, model.Decode)}, nil
}

func cnfByModel(ctx context.Context, k lowerable, encoding sat.Encoding) (cnfForm, error) {
	model, err := k.asModel()
	if err != nil {
		return cnfForm{}, err
	}
	lowered, err := csp.ToCNF(ctx, model.Problem, encoding)
	if err != nil {
		return cnfForm{}, err
	}
	return cnfForm{lowered.Formula, chain(lowered.Decode, model.Decode)}, nil
}

func cnfByCover(ctx context.Context, k lowerable, encoding sat.Encoding) (cnfForm, error) {
	cover, err := k.asCover(ctx)
	if err != nil {
		return cnfForm{}, err
	}
	encoded, err := sat.EncodeContext(ctx, cover.Problem, encoding)
	if err != nil {
		return cnfForm{}, err
	}
	return cnfForm{encoded.Formula, chain(encoded.Decode, cover.Decode)}, nil
}

// checked passes a decoded solution on, if it is one.
func checked(k kind, s []int) ([]int, error) {
	if err := k.verify(s); err != nil {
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
