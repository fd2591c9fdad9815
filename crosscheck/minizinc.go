package crosscheck

import (
	"context"
	"math/big"

	"github.com/xsolve/xsolve/flatzinc"
	"github.com/xsolve/xsolve/internal/minizinc"
)

// MiniZinc returns an installed MiniZinc solver, such as "gecode", for a problem
// that was read as m. The solver gets the files instead: the model and its data.
// It lists solutions or, if there is an objective, finds the best.
func MiniZinc(name string, m *flatzinc.Model, files ...string) Solver {
	return Solver{name: "minizinc:" + name, ask: func(ctx context.Context, h *hearing) error {
		limit := h.limit
		if m.Goal() != flatzinc.Satisfy {
			limit = 0
		}
		said, err := minizinc.Source(files).SolveWith(ctx, name, limit)
		if h.stopClock(); err != nil {
			return err
		}
		if limit == 0 {
			said.Solutions = said.Solutions[max(len(said.Solutions)-1, 0):]
		}
		var last []int
		for _, written := range said.Solutions {
			if last, err = m.ReadSolution(ctx, written); err != nil {
				return err
			}
			// The solver may tell solutions apart by variables that the model does not show.
			if !h.keys[keyOf(h.problem, last)] {
				if err := h.add(last); err != nil {
					return err
				}
			}
		}
		switch {
		case !said.Complete && last == nil:
			return context.DeadlineExceeded // It gave up.
		case !said.Complete:
			return nil
		case limit == 0 && last != nil:
			return h.cheapest(last, h.problem.Cost(last), nil)
		}
		h.listedAll = true
		return h.count(big.NewInt(int64(len(h.solutions))), true)
	}}
}
