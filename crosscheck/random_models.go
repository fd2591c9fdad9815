package crosscheck

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/xsolve/xsolve/csp/randmodel"
	"github.com/xsolve/xsolve/solve"
)

// RandomModels is [Random] on constraint models, with every kind of constraint,
// soft rules and objectives. Brute force joins the solvers, so one is enough.
func RandomModels(ctx context.Context, n int, solvers []Solver, with ...Setting) (Survey, error) {
	s := newSettings(with)
	seedOf := func(number int) uint64 { return s.seed + uint64(number)*0x9e3779b97f4a7c15 } // Near seeds share no model.
	found, failure, err := runSurvey(ctx, n, s, family[*randmodel.Case]{
		generate: func(number int) *randmodel.Case { return randmodel.New(seedOf(number)) },
		check:    func(ctx context.Context, c *randmodel.Case) Report { return checkModel(ctx, c, solvers, s) },
		simplify: (*randmodel.Case).Simplifications,
	})
	if failure != nil {
		found.Model, found.Seed = failure.problem, seedOf(failure.number)
	}
	return found, err
}

func checkModel(ctx context.Context, c *randmodel.Case, solvers []Solver, s settings) Report {
	m, err := c.Model()
	if err != nil {
		return Report{Verdict: Disagree, Faults: []string{"the model cannot be built: " + err.Error()}}
	}
	p := solve.Model(m)
	if len(solvers) == 0 {
		solvers = Engines(p)
	}
	s.verify = func(solution []int) error {
		if _, ok := slices.BinarySearchFunc(c.Solutions(), solution, comparePrefix); !ok {
			return fmt.Errorf("brute force rejects its solution %v", solution)
		}
		if c.Cost(solution) != p.Cost(solution) {
			return fmt.Errorf("its solution %v costs %d in the model, but %d by the rules", solution, p.Cost(solution), c.Cost(solution))
		}
		return nil
	}
	return check(ctx, p, append(slices.Clip(solvers), bruteForce(c)), s)
}

// comparePrefix compares values with the start of a solution, which goes on with helpers.
func comparePrefix(values, solution []int) int { return slices.Compare(values, solution[:len(values)]) }

// bruteForce gives the count and the least cost. It lists nothing, since it knows no helper variables.
func bruteForce(c *randmodel.Case) Solver {
	return Solver{name: "brute force", query: func(_ context.Context, t *trial) error {
		for _, solution := range c.Solutions() {
			if cost := c.Cost(solution); t.Cost == nil || cost < *t.Cost {
				t.Cost = &cost
			}
		}
		return t.count(big.NewInt(int64(len(c.Solutions()))), true)
	}}
}
