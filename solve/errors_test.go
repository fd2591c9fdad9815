package solve_test

import (
	"errors"
	"testing"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
)

func TestErrorsOfOneNameAreOneValue(t *testing.T) {
	for _, same := range [][]error{
		{solve.ErrNoSolution, exactcover.ErrNoSolution, sat.ErrNoSolution, csp.ErrNoSolution},
		{dlx.ErrBudget, sat.ErrBudget, csp.ErrBudget, sudoku.ErrBudget},
		{sat.ErrTooLarge, csp.ErrTooLarge},
	} {
		for i, err := range same {
			if !errors.Is(err, same[0]) {
				t.Errorf("error %d is not %q", i, same[0])
			}
		}
	}
}
