package solve

// A weighted formula is a formula to list, count and explain, and a model to
// optimise: a Boolean for each variable, and a soft rule for each soft clause.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sat"
)

type weightedKind struct{ formulaKind }

// weighted wraps a formula with costs. Models that differ in any variable may
// differ in cost, so it gives up any projection.
func weighted(f *sat.Formula) *Problem {
	if f.Shown() != nil {
		b := f.Extend()
		for v := range f.NumVariables() {
			b.Show(sat.Lit(v + 1))
		}
		f, _ = b.Build() // Those are its own variables.
	}
	return &Problem{weightedKind{formulaKind{f: f}}}
}

func (weightedKind) hasCosts() bool       { return true }
func (k weightedKind) cost(s []int) int64 { return k.f.Cost(convert[sat.Lit](s)) }

func (k weightedKind) asWCNF(ctx context.Context, encoding sat.Encoding) (cnfForm, error) {
	return k.asCNF(ctx, encoding)
}

// cheapest has plain SAT find a first model, which it does soonest, and "lcg" go on from there.
func (k weightedKind) cheapest(ctx context.Context, s settings) (Optimum, error) {
	var found [][]int
	once := s
	once.limit = 1
	if err := satEngine("cdcl").each(ctx, &Problem{k}, once, collect(&found)); err != nil || found == nil {
		return unbounded, cmp.Or(err, ErrNoSolution)
	}
	first := Optimum{Solution: found[0], Cost: k.cost(found[0]), Bound: k.f.Offset()}
	if s.improved(first); first.Cost == first.Bound {
		return first, nil
	}
	form, err := k.modelFrom(first.Solution)
	if err != nil {
		return unbounded, err
	}
	best, err := modelEngine("lcg").cheapestOf(ctx, form, s)
	if Stopped(err) && (best.Solution == nil || best.Cost > first.Cost) {
		best.Solution, best.Cost = first.Solution, first.Cost
	}
	best.Bound = max(best.Bound, first.Bound)
	return best, err
}

func (k weightedKind) asModel() (modelForm, error) { return k.modelFrom(nil) }

// modelFrom returns the model, with some literals as its hint.
func (k weightedKind) modelFrom(hint []int) (modelForm, error) {
	var b csp.Builder
	variables := make([]csp.Cond, k.f.NumVariables())
	for v := range variables {
		variables[v] = b.Bool(strconv.Itoa(v + 1))
	}
	var conds []csp.Cond
	anyOf := func(clause []sat.Lit) csp.Cond {
		conds = conds[:0]
		for _, l := range clause {
			if l > 0 {
				conds = append(conds, variables[l-1])
			} else {
				conds = append(conds, csp.Not(variables[-l-1]))
			}
		}
		return csp.Or(conds...)
	}
	for i := range k.f.NumClauses() {
		b.Require(anyOf(k.f.Clause(i)))
	}
	for _, l := range hint {
		b.Hint(anyOf([]sat.Lit{sat.Lit(l)}))
	}
	const most = int64(csp.MaxMagnitude / 2) // A negated literal counts twice there.
	room := most - max(k.f.Offset(), -max(k.f.Offset(), -most-1))
	for weight, clause := range k.f.Soft() {
		if room -= weight; room < 0 {
			break
		}
		b.Prefer(int(weight), anyOf(clause))
	}
	if room < 0 {
		return modelForm{}, fmt.Errorf("the weights are %w to optimise: they add up to more than %d (half of csp.MaxMagnitude)", csp.ErrTooLarge, most)
	}
	b.Penalize(csp.Of(int(k.f.Offset())))
	m, err := b.Build()
	return modelForm{m, func(values []int) ([]int, error) {
		literals := make([]int, len(variables))
		for v := range literals {
			literals[v] = (2*values[v] - 1) * (v + 1)
		}
		return checked(k, literals)
	}}, err
}

// byCost finds the cheapest model, forbids it, and goes on.
func (k weightedKind) byCost(ctx context.Context, e engine, n int, s settings) (found [][]int, _ error) {
	s.improved = func(Optimum) {}
	for p := (&Problem{k}); len(found) < n; {
		best, err := cheapest(ctx, e, p, s)
		if best.Solution != nil {
			found = append(found, best.Solution)
		}
		if errors.Is(err, ErrNoSolution) {
			break
		} else if err != nil {
			return found, err
		}
		other := convert[sat.Lit](best.Solution)
		for i := range other {
			other[i] = -other[i]
		}
		b := k.f.Extend()
		b.Add(other...)
		if k.f, err = b.Build(); err != nil {
			return found, err
		}
		p = &Problem{k}
	}
	return found, nil
}
