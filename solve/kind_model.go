package solve

import (
	"context"
	"errors"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/internal/base/portfolio"
	"github.com/xsolve/xsolve/sat"
)

// Model wraps a constraint model.
func Model(m *csp.Model) *Problem { return &Problem{modelKind{m}} }

type modelKind struct{ m *csp.Model }

func (k modelKind) verify(s []int) error         { return k.m.Verify(s) }
func (modelKind) hasCosts() bool                 { return true }
func (k modelKind) cost(s []int) int64           { return k.m.Cost(s) }
func (modelKind) portfolio() portfolio.Portfolio { return portfolio.Only(portfolio.Model) }

func (k modelKind) asModel() (modelForm, error) {
	return modelForm{k.m, func(values []int) ([]int, error) { return checked(k, values) }}, nil
}

func (k modelKind) asCover(ctx context.Context) (coverForm, error) { return coverByModel(ctx, k) }

func (k modelKind) asCNF(ctx context.Context, encoding sat.Encoding) (cnfForm, error) {
	return cnfByModel(ctx, k, encoding)
}

func (k modelKind) asWCNF(ctx context.Context, encoding sat.Encoding) (cnfForm, error) {
	lowered, err := csp.ToCNF(ctx, k.m, encoding)
	if err != nil {
		return cnfForm{}, err
	}
	f, err := lowered.Weighted(ctx)
	return cnfForm{f, chain(lowered.Decode, func(values []int) ([]int, error) { return values, nil })}, err
}

func (k modelKind) why(ctx context.Context, s settings) (*Explanation, error) {
	return k.whyAs(ctx, k, s)
}

// whyAs explains the model, whose solutions are those of a kind.
func (k modelKind) whyAs(ctx context.Context, as kind, s settings) (*Explanation, error) {
	switch found, err := newInquiry(ctx, as, s, nil).listFirst(2); {
	case err != nil:
		return nil, err
	case len(found) > 0:
		return &Explanation{Solutions: found, Complete: true}, nil
	}
	with, record := modelEngine("lcg").settings(s)
	defer record()
	switch clash, err := csp.Why(ctx, k.m, with...); {
	case clash != nil:
		return &Explanation{Core: append([]string{}, clash.Rules...), Complete: clash.Minimal}, err
	case err != nil:
		return nil, err
	}
	return nil, wrongAnswer(errors.New("one engine finds a solution where another found none"))
}

func (k modelKind) candidates(ctx context.Context, s settings) (Possibilities, error) {
	return k.candidatesWith(ctx, s)
}

func (k modelKind) candidatesWith(ctx context.Context, s settings, more ...csp.Setting) (Possibilities, error) {
	with, record := modelEngine("lcg").settings(s)
	defer record()
	values, err := csp.Candidates(ctx, k.m, append(with, more...)...)
	return Possibilities{Values: values}, err
}
