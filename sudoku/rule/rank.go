package rule

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
)

// This file holds the rules that read each row and column as a number, from either end.

// FullRank gives the place of a row or column, read as a number from the clue, among
// the 4N numbers that all rows and columns make from both ends. The least has rank 1.
type FullRank struct {
	Clue sudoku.Cell // outside the grid, at the end that the line is read from
	Rank int
	Ties bool // other lines may make the same number, and then share its rank
}

var _ = spec.Register(spec.Kind{
	Name: "full-rank", Nicknames: "rank", Rule: FullRank{}, Shape: spec.Outside,
	Number: "rank", Example: "r0c3 = 14", Style: spec.Style{Figure: spec.Numeral, Label: "#"},
	Sentence: "Full rank: read all rows and columns as numbers from both ends; # is this one's place from the least, without a tie.",
	Detail:   "Lines without a clue may tie.",
	ISS:      spec.ISS{Type: "FullRank", BothEnds: true},
})

var _ = spec.Register(spec.Kind{
	Name: "tied-rank", Rule: FullRank{Ties: true}, Shape: spec.Outside,
	Number: "rank", Example: "r0c3 = 14", Style: spec.Style{Figure: spec.Numeral, Label: "#="},
	Sentence: "Tied rank: read all rows and columns as numbers from both ends; #= is one more than how many are less than this one.",
	Detail:   "In ISS, `.FullRankTies~any` makes every full rank one of these.",
	ISS:      spec.ISS{BothEnds: true},
})

func (r FullRank) String() string { return describe(fmt.Sprint("rank ", r.Rank), r.Clue) }

// readings returns each row and column of a square grid from each end, side by side of the grid.
func readings(b *sudoku.Board) (lines [][]sudoku.Cell) {
	n := b.Size()
	for side := range 4 {
		for k := range n {
			line := rectangle(sudoku.Cell{Row: k}, 1, n)
			if side >= 2 {
				line = rectangle(sudoku.Cell{Column: k}, n, 1)
			}
			if side%2 == 1 {
				slices.Reverse(line)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// checkLatin checks that the board is one grid, with every digit once in each row and column.
func checkLatin(b *sudoku.Board) error {
	if s := b.Shape(); s.Rows != b.Size() || s.Columns != b.Size() {
		return errors.New("this rule needs every digit in each row and column")
	}
	return cmp.Or(checkSingle(b), checkLines(b))
}

// Conditions implements sudoku.Rule.
func (r FullRank) Conditions(b *sudoku.Board) ([]sudoku.Condition, error) {
	line, err := facing(b, r.Clue)
	if err = cmp.Or(err, checkLatin(b), checkNumber("rank", r.Rank, 1)); err != nil {
		return nil, err
	}
	n, lines := b.Size(), readings(b)
	return whole(gridCells(b), func(grid []int) bool {
		var outcomes [3]int // less, equal, greater
		for _, other := range lines {
			outcomes[1+slices.CompareFunc(other, line, func(x, y sudoku.Cell) int {
				return cmp.Compare(grid[x.Row*n+x.Column], grid[y.Row*n+y.Column])
			})]++
		}
		return outcomes[0] == r.Rank-1 && (r.Ties || outcomes[1] == 1)
	}), nil
}

// Lower implements sudoku.Rule. Each digit starts one line from each side, so the rank
// tells the first digit, and how many of the three other such lines are less.
func (r FullRank) Lower(m *sudoku.Model) {
	line, _ := facing(m.Board, r.Clue) // Conditions has reported any error
	first, below := m.Board.Lowest()+(r.Rank-1)/4, (r.Rank-1)%4
	restrict(m, line[0], func(digit int) bool { return digit == first })
	var less, greater []csp.Cond
	for side := range slices.Chunk(readings(m.Board), m.Board.Size()) {
		if slices.ContainsFunc(side, func(other []sudoku.Cell) bool { return slices.Equal(other, line) }) {
			continue
		}
		var anyLess, anyGreater []csp.Cond
		for _, other := range side {
			cells := append([]sudoku.Cell{other[0]}, interleave(other[1:], line[1:])...)
			anyLess = append(anyLess, accepts(m, cells, comparing(first, -1)))
			if !r.Ties {
				anyGreater = append(anyGreater, accepts(m, cells, comparing(first, +1)))
			}
		}
		less, greater = append(less, csp.Or(anyLess...)), append(greater, csp.Or(anyGreater...))
		if !r.Ties {
			m.Require(csp.Ne(less[len(less)-1], greater[len(greater)-1]))
		}
	}
	m.Require(csp.Eq(csp.Sum(less), below))
}

func interleave(x, y []sudoku.Cell) (cells []sudoku.Cell) {
	for k := range x {
		cells = append(cells, x[k], y[k])
	}
	return cells
}

// comparing returns an automaton that reads one digit, which must be first, and then two
// numbers in turns. They must compare as the sign says. The state is the digit read last.
func comparing(first, sign int) csp.Automaton {
	const decided = -1
	return csp.Automaton{
		Next: func(position, last, digit int) (int, bool) {
			switch {
			case position == 0:
				return 0, digit == first
			case last == decided:
				return decided, true
			case position%2 == 1:
				return digit, true
			case last == digit:
				return 0, true
			}
			return decided, cmp.Compare(last, digit) == sign
		},
		Accept: stateIs(decided),
	}
}

// DistinctLines makes all rows and columns, read from either end, different numbers.
type DistinctLines struct{}

var _ = spec.Register(spec.Kind{
	Name: "distinct-lines", Nicknames: "noties", Rule: DistinctLines{}, Shape: spec.Law,
	Sentence: "No row reads the same as a column, or as another row, from either end; nor does a column.",
	Detail:   "So no full ranks tie.",
	ISS:      spec.ISS{Type: "FullRankTies", Flag: "none"},
})

func (DistinctLines) String() string { return "distinct lines" }

// pairs returns the cells of two lines in turns, for each two that might read the same.
// One is read forward, and they start from different sides.
func (DistinctLines) pairs(b *sudoku.Board) (all [][]sudoku.Cell) {
	n, lines := b.Size(), readings(b)
	for i, line := range lines {
		if side := i / n; side%2 == 0 {
			for _, other := range lines[(side+1)*n:] {
				all = append(all, interleave(line, other))
			}
		}
	}
	return all
}

// Conditions implements sudoku.Rule.
func (r DistinctLines) Conditions(b *sudoku.Board) (conditions []sudoku.Condition, err error) {
	if err := checkLatin(b); err != nil {
		return nil, err
	}
	for _, cells := range r.pairs(b) {
		conditions = append(conditions, whole(cells, func(d []int) bool {
			for k := 0; k < len(d); k += 2 {
				if d[k] != d[k+1] {
					return true
				}
			}
			return false
		})...)
	}
	return conditions, nil
}

// Lower implements sudoku.Rule.
func (r DistinctLines) Lower(m *sudoku.Model) {
	for _, cells := range r.pairs(m.Board) {
		var differ []csp.Cond
		for two := range slices.Chunk(m.Cells(cells...), 2) {
			differ = append(differ, csp.Ne(two[0], two[1]))
		}
		m.Require(csp.Or(differ...))
	}
}
