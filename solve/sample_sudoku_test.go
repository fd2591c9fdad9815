package solve

import (
	"fmt"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
)

// Draws are uniform if every rank gives another solution.
func TestEachRankIsAnotherSolution(t *testing.T) {
	layout, _ := sudoku.Standard(6)
	givens := make([]int, 36)
	copy(givens, []int{1, 2, 3, 4, 5, 6, 4, 5})
	p, _ := sudoku.New(layout, givens)
	count, _ := Count(t.Context(), Sudoku(p))
	drawn := make([][]int, count.Int64())
	draws := make([]draw, len(drawn))
	for rank := range draws {
		draws[rank] = draw{int64(rank), &drawn[rank]}
	}
	m := sampler{ctx: t.Context(), settings: newSettings(nil)}
	if err := m.answer(p, count.Int64(), draws); err != nil || len(drawn) <= listedPart {
		t.Fatalf("%d solutions, %v", len(drawn), err)
	}
	seen := map[string]bool{}
	for _, solution := range drawn {
		if seen[fmt.Sprint(solution)] = true; p.Verify(solution) != nil {
			t.Fatalf("%v is no solution", solution)
		}
	}
	if len(seen) != len(drawn) {
		t.Errorf("%d ranks give %d solutions", len(drawn), len(seen))
	}
	one, err := Sample(t.Context(), Sudoku(p), 5, Seed(3))
	several, _ := Sample(t.Context(), Sudoku(p), 5, Seed(3), Threads(3))
	if err != nil || len(one) != 5 || !slices.EqualFunc(one, several, slices.Equal) {
		t.Errorf("on one thread %v, and on three %v, %v", one, several, err)
	}
}
