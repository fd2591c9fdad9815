package plain

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/sudoku"
)

// Marshal returns a puzzle as one line. Its error names what a line cannot hold.
func Marshal(p *sudoku.Puzzle) ([]byte, error) {
	if rules := p.Rules(); len(rules) > 0 {
		return nil, fmt.Errorf("the rule %q", rules[0])
	}
	layout := p.Layout()
	if !layout.IsRegular() {
		return nil, errors.New("a grid with other digits, sides or cells than the usual")
	}
	regions, err := regionsOf(layout)
	if err != nil {
		return nil, err
	}
	for i := range layout.NumCells() {
		if p.Allowed(i) == nil {
			continue
		}
		if size := layout.Size(); regions != "" || size != 6 && size != 9 || layout.NumCells() != size*size {
			return nil, errors.New("pencil marks, other than those of a classic 9x9 or 6x6")
		}
		return pencilMarks(p), nil
	}
	// A line does not state its alphabet, so it needs one that a reader infers rightly.
	givens, size := p.Givens(), layout.Size()
	for _, alphabet := range []string{p.Alphabet(), fromOne[:min(size, len(fromOne))], fromZero[:size], ""} {
		b := p.Builder()
		b.Alphabet(alphabet)
		if q, err := b.Build(); err == nil {
			if line := q.Line(givens) + regions; readsAs(line, givens, regions) {
				return []byte(line), nil
			}
		}
	}
	return nil, errors.New("this grid in a way that reads back the same")
}

// regionsOf returns what follows the givens on the line: nothing, or a space and a jigsaw's regions.
func regionsOf(l *sudoku.Layout) (string, error) {
	usual, err := sudoku.Standard(l.Size())
	if err != nil || l == usual || l == sudoku.Samurai() {
		return "", err
	}
	if l.Rows() != l.Size() || l.Columns() != l.Size() {
		return "", errors.New("overlapping grids other than a samurai")
	}
	regions, latin := make([]int, l.NumCells()), len(l.Regions()) == 0
	for i, c := range l.Cells() {
		if regions[i] = l.Region(c); latin {
			regions[i] = c.Row // regions that are the rows add nothing
		} else if regions[i] < 0 {
			return "", fmt.Errorf("%v, which is in no region", c)
		}
	}
	return " " + RegionNames(regions), nil
}

// RegionNames returns a character for each cell: the same within a region, and a dot outside all.
func RegionNames(regions []int) string {
	const names = letterSymbols + "0123456789"
	var seen []int
	written := make([]byte, len(regions))
	for i, r := range regions {
		if r < 0 {
			written[i] = '.'
			continue
		}
		if !slices.Contains(seen, r) {
			seen = append(seen, r)
		}
		written[i] = names[slices.Index(seen, r)]
	}
	return string(written)
}

// readsAs reports whether a line is read as these givens and regions.
func readsAs(text string, givens []int, regions string) bool {
	l := classify(0, text)
	if l.kind != whole && l.kind != row {
		return false
	}
	o, err := parseOneLine(l)
	if err != nil {
		return false
	}
	b, err := o.start()
	if err != nil {
		return false
	}
	q, err := b.Build()
	return err == nil && slices.Equal(q.Givens(), givens) && o.regions == strings.TrimSpace(regions)
}

func pencilMarks(p *sudoku.Puzzle) (line []byte) {
	size := p.Layout().Size()
	for i := range size * size {
		given, allowed := p.Given(i), p.Allowed(i)
		for d := 1; d <= size; d++ {
			if (given == 0 || given == d) && (allowed == nil || slices.Contains(allowed, d)) {
				line = append(line, fromZero[d])
			} else {
				line = append(line, '.')
			}
		}
	}
	return line
}
