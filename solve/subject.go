package solve

// The questions beyond one answer are each written once, over a subject: a
// problem that can be made stricter by choices, or looser by dropping demands.
//
//	             an option is     a demand is
//	exact cover  an option        a primary item's lower bound
//	Sudoku       a cell's digit   a clue

import (
	"errors"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sudoku"
)

type subject interface {
	numOptions() int
	// optionsOf returns the options that a solution chooses, ascending.
	optionsOf(solution []int) []int
	// assuming returns the problem with some options required and some forbidden.
	assuming(required, forbidden []int) (*Problem, error)

	// demands returns all that can be dropped, ascending.
	demands() []int
	nameOf(demand int) string
	// demanding returns a problem that has a solution exactly if the subject
	// has one once every other demand is dropped.
	demanding(kept []int) (*Problem, error)
}

var (
	errNoSubject = errors.New("this question is for exact-cover problems, tilings and Sudoku")
	errNotModels = fmt.Errorf("%w: for a model, lower it with csp.ToCover and ask about the result's Problem", errNoSubject)
)

func (p *Problem) subject() (subject, error) {
	switch {
	case p.cover != nil:
		return coverSubject{p.cover}, nil
	case p.puzzle != nil:
		return puzzleSubject{p.puzzle, p.puzzle.Clues()}, nil
	case p.model != nil:
		return nil, errNotModels
	}
	return nil, errNoSubject
}

type coverSubject struct{ p *exactcover.Problem }

func (c coverSubject) numOptions() int                { return c.p.NumOptions() }
func (c coverSubject) optionsOf(solution []int) []int { return solution }
func (c coverSubject) nameOf(item int) string         { return c.p.Item(item).Name }

func (c coverSubject) assuming(required, forbidden []int) (*Problem, error) {
	return restricted(Cover, c.p, required, forbidden)
}

type restrictable[P any] interface {
	Require(...int) (P, error)
	Forbid(...int) (P, error)
}

func restricted[P restrictable[P]](wrap func(P) *Problem, p P, required, forbidden []int) (*Problem, error) {
	p, err := p.Require(required...)
	if err == nil {
		p, err = p.Forbid(forbidden...)
	}
	if err != nil {
		return nil, err
	}
	return wrap(p), nil
}

func (c coverSubject) demands() (items []int) {
	for i := range c.p.NumItems() {
		if c.p.Item(i).Min > 0 {
			items = append(items, i)
		}
	}
	return items
}

// demanding leaves out the options that serve no demand, since a solution can
// always do without them.
func (c coverSubject) demanding(kept []int) (*Problem, error) {
	demanded, inRequired := make([]bool, c.p.NumItems()), make([]bool, c.p.NumItems())
	for _, i := range kept {
		demanded[i] = true
	}
	required := c.p.Required()
	for _, k := range required {
		for e := range c.p.Entries(k) {
			inRequired[e.Item] = true
		}
	}
	var b exactcover.Builder
	for i := range c.p.NumItems() {
		switch item := c.p.Item(i); {
		case demanded[i]:
			b.Bounded("", item.Min, item.Max)
		case item.Primary && (item.Max > 1 || inRequired[i]):
			b.Bounded("", 0, item.Max)
		default:
			b.Secondary("")
		}
	}
	for color := range c.p.NumColors() {
		b.Color(fmt.Sprint(color))
	}
	var nowRequired, nowForbidden []int
	var entries []exactcover.Entry
	for k := range c.p.NumOptions() {
		entries = slices.AppendSeq(entries[:0], c.p.Entries(k))
		if _, isRequired := slices.BinarySearch(required, k); isRequired {
			at := b.Add(exactcover.Option{Entries: entries})
			if nowRequired = append(nowRequired, at); !c.p.Usable(k) {
				nowForbidden = append(nowForbidden, at)
			}
		} else if c.p.Usable(k) && slices.ContainsFunc(entries, func(e exactcover.Entry) bool { return demanded[e.Item] }) {
			b.Add(exactcover.Option{Entries: entries})
		}
	}
	p, err := b.Build()
	if err != nil {
		return nil, err
	}
	return restricted(Cover, p, nowRequired, nowForbidden)
}

type puzzleSubject struct {
	p     *sudoku.Puzzle
	clues []sudoku.Clue
}

func (s puzzleSubject) numOptions() int        { return s.p.Layout().NumCells() * s.p.Layout().Size() }
func (s puzzleSubject) nameOf(clue int) string { return s.clues[clue].Label }
func (s puzzleSubject) demands() []int         { return upTo(len(s.clues)) }

func (s puzzleSubject) optionsOf(digits []int) []int {
	options := make([]int, len(digits))
	for cell, digit := range digits {
		options[cell] = s.p.Layout().Option(cell, digit)
	}
	return options
}

func (s puzzleSubject) assuming(required, forbidden []int) (*Problem, error) {
	return restricted(Sudoku, s.p, required, forbidden)
}

func (s puzzleSubject) demanding(kept []int) (*Problem, error) {
	return Sudoku(s.p.Without(without(s.demands(), kept)...)), nil
}

// upTo returns 0 to n-1.
func upTo(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

// without returns the members of a that the ascending b lacks.
func without(a, b []int) []int {
	return slices.DeleteFunc(slices.Clone(a), func(x int) bool {
		_, found := slices.BinarySearch(b, x)
		return found
	})
}
