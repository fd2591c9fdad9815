package exactcover

import (
	"context"
	"errors"
	"iter"
	"math/big"
)

// A Solution lists the chosen options in ascending order. It is empty, but not
// nil, when choosing nothing solves the problem.
type Solution []int

// An Optimum is the outcome of a search for the cheapest solution. After a
// whole search Bound equals Cost. After a stopped one, Solution is the best
// found, or nil if none was.
type Optimum struct {
	Solution Solution
	Cost     int64 // of Solution
	Bound    int64 // no solution costs less
}

// ErrNoSolution tells that a whole search found no solution. A search that
// was stopped never returns it.
var ErrNoSolution = errors.New("no solution")

// A Solver lists solutions, each once. If it cannot finish, its last pair
// holds the error. Leaving the loop stops the search.
type Solver interface {
	Solutions(ctx context.Context, p *Problem) iter.Seq2[Solution, error]
}

// A Counter counts solutions. If it cannot finish, it returns an error with
// the number found so far.
type Counter interface {
	Count(ctx context.Context, p *Problem) (*big.Int, error)
}

// An Optimizer finds a cheapest solution, or returns [ErrNoSolution].
type Optimizer interface {
	Cheapest(ctx context.Context, p *Problem) (Optimum, error)
}

// TotalCost returns the sum of the costs of the options in s.
func (p *Problem) TotalCost(s Solution) int64 {
	var total int64
	for _, k := range s {
		total += p.Cost(k)
	}
	return total
}
