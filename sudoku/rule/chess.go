package rule

import (
	"slices"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
)

// AntiKnight keeps equal digits from standing a knight's move apart.
type AntiKnight struct{}

var _ = spec.Register(spec.Kind{
	Name: "anti-knight", Aliases: "antiknight", Rule: AntiKnight{}, Shape: spec.Law,
	Sentence: "Anti-knight: cells a knight's move apart differ.",
	FPuzzles: spec.FPuzzles{Key: "antiknight", Words: "knight"},
	ISS:      spec.ISS{Type: "AntiKnight"},
})

func (AntiKnight) String() string { return "anti-knight" }

func knightMoves(b *sudoku.Board) [][]sudoku.Cell {
	return asGroups(apart(b, [2]int{1, -2}, [2]int{1, 2}, [2]int{2, -1}, [2]int{2, 1}))
}

// Conditions implements sudoku.Rule.
func (AntiKnight) Conditions(b *sudoku.Board) ([]sudoku.Condition, error) {
	return distinct(knightMoves(b)...), nil
}

// Lower implements sudoku.Rule.
func (AntiKnight) Lower(m *sudoku.Model) {
	allDifferent(m, slices.DeleteFunc(knightMoves(m.Board), func(ends []sudoku.Cell) bool {
		region := m.Board.Region(ends[0])
		return region >= 0 && region == m.Board.Region(ends[1])
	})...)
}

// AntiKing keeps equal digits from touching, even at a corner.
type AntiKing struct{}

var _ = spec.Register(spec.Kind{
	Name: "anti-king", Aliases: "antiking", Rule: AntiKing{}, Shape: spec.Law,
	Sentence: "Anti-king: cells that touch at a corner differ.",
	FPuzzles: spec.FPuzzles{Key: "antiking", Words: "antiking,anti-king,king's move"},
	ISS:      spec.ISS{Type: "AntiKing"},
})

func (AntiKing) String() string { return "anti-king" }

// Conditions implements sudoku.Rule.
func (AntiKing) Conditions(b *sudoku.Board) ([]sudoku.Condition, error) {
	return distinct(asGroups(apart(b, [2]int{0, 1}, [2]int{1, -1}, [2]int{1, 0}, [2]int{1, 1}))...), nil
}

// Lower implements sudoku.Rule: the cells of each 2x2 square all touch.
func (AntiKing) Lower(m *sudoku.Model) {
	missing := func(c sudoku.Cell) bool { return !inGrid(m.Board, c) }
	for row := range max(m.Board.Rows()-1, 1) {
		for column := range max(m.Board.Columns()-1, 1) {
			square := rectangle(sudoku.Cell{Row: row, Column: column}, 2, 2)
			allDifferent(m, slices.DeleteFunc(square, missing))
		}
	}
}

func asGroups(pairs []pair) [][]sudoku.Cell {
	groups := make([][]sudoku.Cell, len(pairs))
	for k := range pairs {
		groups[k] = pairs[k][:]
	}
	return groups
}
