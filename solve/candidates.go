package solve

import (
	"context"
	"slices"
)

// Possibilities sorts a problem's options by the solutions that they are in.
// Each list is ascending. A Sudoku's options are its cells' digits, numbered by
// sudoku.Layout.Option.
type Possibilities struct {
	Possible []int // in some solution
	Always   []int // in every solution
	Never    []int // in none

	// Digits holds, for a Sudoku, the possible digits of each cell.
	Digits [][]int
}

// Candidates finds what is still possible in an exact-cover problem, a tiling or
// a Sudoku, or returns [ErrNoSolution]. If it is stopped, it returns the error
// with lists that are true but may be short.
func Candidates(ctx context.Context, p *Problem, with ...Setting) (Possibilities, error) {
	q, err := newInquiry(ctx, p, with)
	if err != nil {
		return Possibilities{}, err
	}
	c := &census{inquiry: q, seenIn: make([]int, q.numOptions())}
	err = c.take()

	result := Possibilities{Always: c.always, Never: c.never}
	for k, n := range c.seenIn {
		if n > 0 {
			result.Possible = append(result.Possible, k)
		}
	}
	if p.puzzle != nil {
		size := p.puzzle.Layout().Size()
		result.Digits = make([][]int, p.puzzle.Layout().NumCells())
		for _, k := range result.Possible {
			result.Digits[k/size] = append(result.Digits[k/size], k%size+1)
		}
	}
	return result, err
}

// A census settles one option at a time, by asking for a solution with it or
// without it. Each solution found settles all the options that it has or lacks,
// and each option ruled out narrows the questions after it.
type census struct {
	*inquiry
	solutions     int
	seenIn        []int // by option: how many of them have it
	always, never []int
}

func (c *census) take() error {
	found, err := c.list(c.problem, few)
	c.note(found)
	switch {
	case err != nil:
		return err
	case len(found) == 0:
		c.never = upTo(len(c.seenIn))
		return ErrNoSolution
	}
	seenAll := len(found) < few
	if err := c.settle(&c.never, seenAll, 0); err != nil {
		return err
	}
	if c.problem.puzzle != nil {
		seenAll = true // Any other digit of a cell has been seen, in a solution without this one.
	}
	return c.settle(&c.always, seenAll, 1)
}

// settle lists the options that are in no solution (share 0) or in all (share 1).
// One that is so in the solutions seen is tried the other way, unless those are enough.
func (c *census) settle(list *[]int, seenEnough bool, share int) error {
	for k := range c.seenIn {
		if c.seenIn[k] == share*c.solutions && !seenEnough {
			required, forbidden := []int{k}, c.never
			if share == 1 {
				required, forbidden = c.always, append(slices.Clip(c.never), k)
			}
			narrowed, err := c.assuming(required, forbidden)
			if err != nil {
				return err
			}
			c.seed++ // Unlike solutions settle more.
			found, err := c.list(narrowed, 1)
			if c.note(found); err != nil {
				return err
			}
		}
		if c.seenIn[k] == share*c.solutions {
			*list = append(*list, k)
		}
	}
	return nil
}

func (c *census) note(solutions [][]int) {
	for _, solution := range solutions {
		c.solutions++
		for _, k := range c.optionsOf(solution) {
			c.seenIn[k]++
		}
	}
}
