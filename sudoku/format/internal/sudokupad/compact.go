package sudokupad

import (
	"fmt"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// runs are the characters of the scf format. Number n is the digit n%10, and then n/10 empty cells.
const runs = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"

// ReadCompact returns the puzzle in the scf format: the givens of a 9x9 grid, perhaps
// a star, and then x for diagonals, w for windows, and t and a before a title and an author.
func ReadCompact(s string) (*sudoku.Puzzle, error) {
	const cells = 81
	var givens []int
	for ; len(givens) < cells && s != "" && strings.Contains(runs, s[:1]); s = s[1:] {
		n := strings.Index(runs, s[:1])
		givens = append(append(givens, n%10), make([]int, n/10)...)
	}
	if len(givens) != cells {
		return nil, fmt.Errorf("it has %s, not %d: copy the whole of it again", text.Plural(len(givens), "cell"), cells)
	}
	layout, _ := sudoku.Standard(9)
	p, err := sudoku.New(layout, givens)
	if err != nil {
		return nil, err
	}
	b := p.Builder()
	for s != "" {
		letter, rest := s[0], s[1:]
		switch letter {
		case '*':
		case 'x':
			b.Add(rule.Diagonal{}, rule.Diagonal{Rising: true})
		case 'w':
			b.Add(rule.Hyper{})
		case 't':
			b.Title(cutName(&rest))
		case 'a':
			b.Author(cutName(&rest))
		default:
			return nil, fmt.Errorf("xsolve does not know what %s means after the givens", text.Quote(s))
		}
		s = rest
	}
	return b.Build()
}

// cutName takes the text up to a single star. Two stars stand for one.
func cutName(s *string) (name string) {
	for {
		part, rest, _ := strings.Cut(*s, "*")
		var doubled bool
		if *s, doubled = strings.CutPrefix(rest, "*"); !doubled {
			return name + part
		}
		name += part + "*"
	}
}
