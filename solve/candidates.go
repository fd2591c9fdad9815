package solve

import (
	"context"
	"slices"

	"github.com/xsolve/xsolve/internal/base/portfolio"
	"github.com/xsolve/xsolve/sat"
)

// Possibilities sorts a problem's options by the solutions that they are in.
// Each list is ascending. A Sudoku's options are its cells' digits, numbered by
// sudoku.Layout.Option. A formula's are its shown variables: a solution has
// option k if it makes variable k+1 true.
type Possibilities struct {
	Possible []int // in some solution
	Always   []int // in every solution
	Never    []int // in none

	// Digits holds, for a Sudoku, the possible digits of each cell.
	Digits [][]int
	// Values holds, for a model, the possible values of each variable, and nil
	// for a helper. A model has no options.
	Values [][]int
}

// Candidates finds what is still possible, or returns [ErrNoSolution]. If it is
// stopped, it returns the error with lists that are true but may be short.
func Candidates(ctx context.Context, p *Problem, with ...Setting) (Possibilities, error) {
	s := newSettings(with)
	if _, err := p.engine(s.engine); err != nil {
		return Possibilities{}, err
	}
	return p.candidates(ctx, s)
}

// A restrictable kind has options. Option k is variable k+1 of its CNF.
type restrictable interface {
	kind
	// optionsOf returns the options that a solution chooses.
	optionsOf(solution []int) []int
	restricted(required, forbidden []int) (*Problem, error)
}

// A backbone settles one option at a time, by asking for a solution with it or
// without it. Each solution found settles all the options that it has or lacks,
// and each option ruled out narrows the questions after it.
type backbone struct {
	*inquiry
	Possibilities
	kind      restrictable
	form      cnfForm
	solutions int
	seenIn    []int // by option: how many of them have it

	toldAlways, toldNever int // how much of those lists the session knows
}

// sortOptions is Candidates for some options, ascending.
func sortOptions(ctx context.Context, k restrictable, options []int, s settings) (Possibilities, error) {
	b := &backbone{kind: k}
	b.inquiry = newInquiry(ctx, k, s, func() (_ *sat.Formula, err error) {
		b.form, err = k.asCNF(ctx, s.encoding)
		return b.form.Problem, err
	})
	if len(options) > 0 {
		b.seenIn = make([]int, options[len(options)-1]+1)
	}
	err := b.settle(options)
	for _, option := range options {
		if b.seenIn[option] > 0 {
			b.Possible = append(b.Possible, option)
		}
	}
	return b.Possibilities, err
}

func (b *backbone) settle(options []int) error {
	found, err := b.listFirst(portfolio.Few)
	for _, solution := range found {
		b.note(solution)
	}
	switch {
	case err != nil:
		return err
	case len(found) == 0:
		b.Never = options
		return ErrNoSolution
	}
	seenAll := len(found) < portfolio.Few
	for _, k := range options {
		if b.seenIn[k] == 0 && !seenAll {
			if err := b.try([]int{k}, nil); err != nil {
				return err
			}
		}
		if b.seenIn[k] == 0 {
			b.Never = append(b.Never, k)
		}
	}
	for _, k := range options {
		if b.seenIn[k] == b.solutions && !seenAll {
			if err := b.try(nil, []int{k}); err != nil {
				return err
			}
		}
		if b.seenIn[k] == b.solutions {
			b.Always = append(b.Always, k)
		}
	}
	return nil
}

// try looks for a solution with some options and without others.
func (b *backbone) try(required, forbidden []int) error {
	b.seed++ // Unlike solutions settle more.
	a, err := b.ask(question{
		assumptions: func() []sat.Lit {
			for _, l := range optionLiterals(b.Always[b.toldAlways:], b.Never[b.toldNever:]) {
				b.session.Add(l)
			}
			b.toldAlways, b.toldNever = len(b.Always), len(b.Never)
			return optionLiterals(required, forbidden)
		},
		restated: func() (*Problem, error) {
			return b.kind.restricted(slices.Concat(b.Always, required), slices.Concat(b.Never, forbidden))
		},
	})
	if err == nil && a.solvable && a.bySolver {
		a.solution, err = b.form.Decode(a.model)
	}
	if err == nil && a.solvable {
		b.note(a.solution)
	}
	return err
}

func (b *backbone) note(solution []int) {
	b.solutions++
	for _, k := range b.kind.optionsOf(solution) {
		if k < len(b.seenIn) {
			b.seenIn[k]++
		}
	}
}

// optionLiterals returns the literals that choose some options and exclude others.
func optionLiterals(required, forbidden []int) (literals []sat.Lit) {
	for _, k := range required {
		literals = append(literals, sat.Lit(k+1))
	}
	for _, k := range forbidden {
		literals = append(literals, -sat.Lit(k+1))
	}
	return literals
}

// restrict is the method restricted for a problem that can require and forbid options itself.
func restrict[P interface {
	Require(...int) (P, error)
	Forbid(...int) (P, error)
}](wrap func(P) *Problem, p P, required, forbidden []int) (*Problem, error) {
	p, err := p.Require(required...)
	if err == nil {
		p, err = p.Forbid(forbidden...)
	}
	if err != nil {
		return nil, err
	}
	return wrap(p), nil
}
