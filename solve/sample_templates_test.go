package solve

import (
	"errors"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

func sixBySix(t *testing.T, givens []int, rules ...sudoku.Rule) *sudoku.Puzzle {
	layout, _ := sudoku.Standard(6)
	p, err := sudoku.New(layout, append(givens, make([]int, 36-len(givens))...), rules...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Draws are uniform if the covers by templates are as many as the solutions.
func TestTemplatesKeepTheCount(t *testing.T) {
	corners := []sudoku.Cell{{Row: 1, Column: 1}, {Row: 4, Column: 4}, {Row: 5, Column: 2}}
	for _, p := range []*sudoku.Puzzle{
		sixBySix(t, []int{1, 2, 3, 4, 5, 6, 4, 5}),
		sixBySix(t, []int{1, 2}, rule.AntiKnight{}),
		sixBySix(t, []int{0, 3}, rule.AntiKing{}),
		sixBySix(t, []int{1, 2, 3, 4, 5, 6}, rule.Cage{Cells: corners}),
	} {
		cover, _, err := sudokuKind{p}.byTemplates(t.Context(), newSettings(nil))
		if err != nil {
			t.Fatalf("%v: %v", p.Rules(), err)
		}
		got, _ := Count(t.Context(), Cover(cover))
		if want, _ := Count(t.Context(), Sudoku(p)); got.Cmp(want) != 0 || want.Sign() == 0 {
			t.Errorf("%v: %v covers for %v solutions", p.Rules(), got, want)
		}
	}
	summed := sixBySix(t, nil, rule.Cage{Cells: corners, Sum: 9})
	if _, _, err := (sudokuKind{summed}).byTemplates(t.Context(), newSettings(nil)); !errors.Is(err, errNoTemplates) {
		t.Errorf("with a sum: %v", err)
	}
}

func TestSampleByTemplates(t *testing.T) {
	p := sixBySix(t, []int{1}, rule.AntiKing{})
	var stats Stats
	one, err := Sample(t.Context(), Sudoku(p), 5, Seed(3), Record(&stats))
	several, _ := Sample(t.Context(), Sudoku(p), 5, Seed(3), Threads(3))
	if err != nil || len(one) != 5 || p.Verify(one[4]) != nil || !slices.EqualFunc(one, several, slices.Equal) {
		t.Errorf("on one thread %v, and on three %v, %v", one, several, err)
	}
	if stats.Engine == "propagate" {
		t.Error("the puzzle was counted by its own engine")
	}
}

func TestSampleCountsEachNodeOnce(t *testing.T) {
	p := Sudoku(sixBySix(t, []int{1, 2, 3, 4, 5, 6}, rule.Cage{Cells: []sudoku.Cell{{Row: 5, Column: 1}, {Row: 5, Column: 2}}, Sum: 7}))
	var counting, sampling Stats
	n, _ := Count(t.Context(), p, Record(&counting))
	if _, err := Sample(t.Context(), p, 1, Record(&sampling)); err != nil || n.Int64() <= listedPart || sampling.Nodes > 3*counting.Nodes {
		t.Errorf("%v solutions in %d nodes, and a sample in %d: %v", n, counting.Nodes, sampling.Nodes, err)
	}
}
