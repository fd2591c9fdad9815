package sudoku

import "fmt"

// Option returns the number k that stands for a digit in cell number i: it is option k
// of a puzzle as exact cover, and variable k+1 of it as CNF, whatever the clues and rules.
func (l *Layout) Option(i, digit int) int { return i*l.size + digit - l.Lowest() }

// Require returns the puzzle with more givens, each named by its
// [Layout.Option], as the problem's exact-cover form would name it.
func (p *Puzzle) Require(options ...int) (*Puzzle, error) {
	return p.restrict(options, (*Builder).Given)
}

// Forbid returns the puzzle in which cells may not hold some digits, each named
// by its [Layout.Option].
func (p *Puzzle) Forbid(options ...int) (*Puzzle, error) {
	return p.restrict(options, func(b *Builder, c Cell, forbidden int) {
		others := make([]int, 0, p.Layout().Size())
		for digit := p.layout.Lowest(); digit <= p.layout.Highest(); digit++ {
			if digit != forbidden {
				others = append(others, digit)
			}
		}
		b.Allow(c, others...)
	})
}

func (p *Puzzle) restrict(options []int, apply func(b *Builder, c Cell, digit int)) (*Puzzle, error) {
	if len(options) == 0 {
		return p, nil
	}
	b, layout := p.Builder(), p.Layout()
	for _, k := range options {
		if n := layout.NumCells() * layout.Size(); k < 0 || k >= n {
			return nil, fmt.Errorf("no option has index %d: there are %d, from 0", k, n)
		}
		apply(b, layout.Cell(k/layout.Size()), k%layout.Size()+layout.Lowest())
	}
	return b.Build()
}
