package crosscheck

import (
	"math/big"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku/format"
)

func TestForcedDigitsMustAgreeWithEverySolution(t *testing.T) {
	puzzle, err := format.Read(strings.NewReader("12343412........"))
	if err != nil {
		t.Fatal(err)
	}
	p := solve.Sudoku(puzzle)
	listed := Engine("dlx").run(t.Context(), p, newSettings(nil))
	for digit, faults := range map[int]int{0: 0, 2: 1} { // The ninth cell is 2 in only some solutions.
		forced := puzzle.Givens()
		forced[8] = digit
		stalled := Result{Solver: "lee", Outcome: Stalled, Count: new(big.Int), Forced: forced}
		if got := compare(p, []Result{listed, stalled}); len(got) != faults {
			t.Errorf("forcing %d: %q", digit, got)
		}
	}
}
