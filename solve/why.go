package solve

import (
	"context"
	"slices"
	"sync"

	"github.com/xsolve/xsolve/internal/base/mus"
	"github.com/xsolve/xsolve/sat"
)

// An Explanation says why a problem has no solution, one, or several.
type Explanation struct {
	// Solutions holds none, the only one, or two of several.
	Solutions [][]int

	// Core, where there is no solution, names primary items that cannot all get
	// their lower bounds while all upper bounds hold, or a Sudoku's clues, a
	// formula's clauses or a model's rules that cannot all hold.
	// No fewer of them clash, but the problem may have other
	// cores, so dropping one member need not give it a solution. Core is empty,
	// but not nil, if the required options or the bare grid are at fault.
	Core []string
	// Clashing holds, where the required options are at fault, some that cannot
	// all be chosen, ascending. No fewer of them clash.
	Clashing []int
	// Shortage is the counting argument behind the core, if there is one.
	Shortage *Shortage

	// Spare names the clues of a Sudoku with one solution of which any one
	// could be dropped, and leave it the only one.
	Spare []string

	// Complete is false if Core or Clashing is not known to be minimal, or Spare
	// to be whole. Either the search was stopped, or there is a Shortage, whose
	// core gets only a moment's work.
	Complete bool
}

// Why explains a problem. If it is stopped after it knows how many solutions
// there are, it returns the error with an explanation that is true but not
// Complete; before that, with nil.
func Why(ctx context.Context, p *Problem, with ...Setting) (*Explanation, error) {
	s := newSettings(with)
	if _, err := p.engine(s.engine); err != nil {
		return nil, err
	}
	return p.why(ctx, s)
}

// A demandSet holds the parts of a problem that can be dropped.
type demandSet interface {
	// demands returns them all, ascending.
	demands() []int
	nameOf(demand int) string
	// demanding returns a problem that has a solution exactly if this one has
	// once every other demand is dropped. The demands are ascending.
	demanding(kept []int) (*Problem, error)
	// guarded returns a formula in which each demand holds where its selector,
	// which the list gives by demand, is true, and is dropped where that is false.
	guarded(context.Context, sat.Encoding) (f *sat.Formula, selectors []sat.Lit, err error)
}

// Where some demands clash, a solution of all but one must break that one. A
// breakable set can say so, which spares a search the proof of the clash.
type breakable interface {
	breaking(kept []int, broken int) (*Problem, error)
}

// A relaxation is an inquiry into the problems that are left when demands are dropped.
type relaxation struct {
	*inquiry
	demandSet
	selectors []sat.Lit // nil until the session starts
}

func newRelaxation(ctx context.Context, k kind, demands demandSet, s settings) *relaxation {
	r := &relaxation{demandSet: demands}
	r.inquiry = newInquiry(ctx, k, s, func() (f *sat.Formula, err error) {
		f, r.selectors, err = demands.guarded(ctx, s.encoding)
		return f, err
	})
	return r
}

// explain tries to drop the demands in the given order.
func (r *relaxation) explain(order []int) (*Explanation, error) {
	switch found, err := r.listFirst(2); {
	case err != nil:
		return nil, err
	case len(found) > 0:
		return &Explanation{Solutions: found, Complete: true}, nil
	}
	return r.explainNone(order, r.oracle())
}

func (r *relaxation) explainNone(demands []int, oracle mus.Oracle) (*Explanation, error) {
	core, err := mus.Minimize(demands, oracle)
	return &Explanation{Core: r.namesOf(core), Complete: err == nil}, err
}

func (r *relaxation) namesOf(demands []int) []string {
	names := make([]string, len(demands))
	for i, demand := range demands {
		names[i] = r.nameOf(demand)
	}
	return names
}

// oracle answers the questions of one search for a core. A demand that is needed
// or dropped for good becomes a unit clause, which keeps it out of what the solver learns.
func (r *relaxation) oracle() mus.Oracle {
	undecided := r.demands() // those without a unit clause
	clashing := r.demands()  // the latest clashing set, ascending
	return func(q mus.Question) (bool, []int, error) {
		needed, kept := slices.Sorted(slices.Values(q.Needed)), slices.Sorted(slices.Values(slices.Concat(q.Needed, q.Trial)))
		a, err := r.ask(question{
			assumptions: func() []sat.Lit {
				undecided = slices.DeleteFunc(undecided, func(demand int) bool {
					switch {
					case has(needed, demand):
						r.session.Add(r.selectors[demand])
					case !has(clashing, demand):
						r.session.Add(-r.selectors[demand])
					default:
						return false
					}
					return true
				})
				return r.assume(q.Trial, without(undecided, kept))
			},
			restated: func() (*Problem, error) {
				if b, ok := r.demandSet.(breakable); ok && len(clashing) == len(kept)+1 {
					return b.breaking(kept, without(clashing, kept)[0])
				}
				return r.demanding(kept)
			},
			effort: 1 << (2 * min(q.Postponed, 12)),
		})
		if err != nil || a.solvable {
			return false, nil, err
		}
		core := r.blamed(a, q.Trial)
		clashing = slices.Sorted(slices.Values(slices.Concat(needed, core)))
		return true, core, nil
	}
}

// assume returns the assumptions that keep some demands and drop others.
func (r *relaxation) assume(kept, dropped []int) []sat.Lit {
	assumptions := make([]sat.Lit, 0, len(kept)+len(dropped))
	for _, demand := range kept {
		assumptions = append(assumptions, r.selectors[demand])
	}
	for _, demand := range dropped {
		assumptions = append(assumptions, -r.selectors[demand])
	}
	return assumptions
}

// blamed returns those of the assumed demands on which a refutation may rest.
func (r *relaxation) blamed(a answer, assumed []int) []int {
	if !a.bySolver {
		return assumed
	}
	slices.Sort(a.core)
	return slices.DeleteFunc(slices.Clone(assumed), func(demand int) bool { return !has(a.core, r.selectors[demand]) })
}

// spareDemands names those without which a solution, given by its options, is still the only one.
// The formula must number the options as for Candidates.
func (r *relaxation) spareDemands(options []int) ([]string, error) {
	var spare []int
	all := r.demands()
	mayBeNeeded := all // One that some proof of uniqueness does without is spare.
	exclude := sync.OnceFunc(func() { r.session.Add(optionLiterals(nil, options)...) })
	for _, demand := range all {
		if has(mayBeNeeded, demand) {
			kept := without(all, []int{demand})
			a, err := r.ask(question{
				assumptions: func() []sat.Lit { exclude(); return r.assume(kept, []int{demand}) },
				restated:    func() (*Problem, error) { return r.demanding(kept) },
				known:       1,
			})
			if err != nil {
				return r.namesOf(spare), err
			}
			if a.solvable {
				continue
			}
			mayBeNeeded = r.blamed(a, mayBeNeeded)
		}
		spare = append(spare, demand)
	}
	return r.namesOf(spare), nil
}
