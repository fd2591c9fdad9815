package solve

// For the further questions, a formula's demands are its clauses, and its
// options are its shown variables: option k is chosen where variable k+1 is true.

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/portfolio"
	"github.com/xsolve/xsolve/sat"
)

// Formula wraps a formula. If it is projected, models that agree on the shown
// variables are one solution. If it is weighted, it has costs, and no projection applies.
func Formula(f *sat.Formula) *Problem {
	if f.HasCosts() {
		return weighted(f)
	}
	return &Problem{formulaKind{f, f.Shown()}}
}

type formulaKind struct {
	f     *sat.Formula
	shown []sat.Lit // nil if it is not projected
}

func (k formulaKind) verify(s []int) error         { return k.f.Verify(convert[sat.Lit](s)) }
func (formulaKind) portfolio() portfolio.Portfolio { return portfolio.ForFormula() }

func (k formulaKind) asCNF(context.Context, sat.Encoding) (cnfForm, error) {
	return cnfForm{k.f, func(m sat.Model) ([]int, error) { return checked(k, convert[int](m)) }}, nil
}

func (k formulaKind) project(s []int) []int {
	if k.shown == nil {
		return s
	}
	projected := make([]int, len(k.shown))
	for i, variable := range k.shown {
		projected[i] = s[variable-1]
	}
	return projected
}

func convert[To, From ~int | ~int32](from []From) []To {
	to := make([]To, len(from))
	for i, x := range from {
		to[i] = To(x)
	}
	return to
}

func (k formulaKind) candidates(ctx context.Context, s settings) (Possibilities, error) {
	options := upTo(k.f.NumVariables())
	if k.shown != nil {
		options = options[:len(k.shown)]
		for i, variable := range k.shown {
			options[i] = int(variable) - 1
		}
	}
	return sortOptions(ctx, k, options, s)
}

func (formulaKind) optionsOf(literals []int) (options []int) {
	for _, l := range literals {
		if l > 0 {
			options = append(options, l-1)
		}
	}
	return options
}

func (k formulaKind) restricted(required, forbidden []int) (*Problem, error) {
	b := k.f.Extend()
	for _, l := range optionLiterals(required, forbidden) {
		b.Add(l)
	}
	return built(b)
}

func built(b *sat.Builder) (*Problem, error) {
	f, err := b.Build()
	if err != nil {
		return nil, err
	}
	return Formula(f), nil
}

func (k formulaKind) why(ctx context.Context, s settings) (*Explanation, error) {
	return newRelaxation(ctx, k, k, s).explain(k.demands())
}

func (k formulaKind) demands() []int { return upTo(k.f.NumClauses()) }

func (k formulaKind) nameOf(clause int) string {
	return fmt.Sprintf("clause %d (%s)", clause+1, strings.Trim(fmt.Sprint(k.f.Clause(clause)), "[]"))
}

func (k formulaKind) demanding(kept []int) (*Problem, error) {
	b := sat.NewBuilder(k.f.NumVariables(), sat.Auto)
	for _, clause := range kept {
		b.Add(k.f.Clause(clause)...)
	}
	return built(b)
}

func (k formulaKind) guarded(context.Context, sat.Encoding) (*sat.Formula, []sat.Lit, error) {
	b, selectors := sat.NewBuilder(k.f.NumVariables(), sat.Auto), make([]sat.Lit, k.f.NumClauses())
	for i := range selectors {
		selectors[i] = b.NewVar()
		b.Add(append(slices.Clip(k.f.Clause(i)), -selectors[i])...)
	}
	f, err := b.Build()
	return f, selectors, err
}
