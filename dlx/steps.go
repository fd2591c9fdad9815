package dlx

import (
	"context"
	"iter"

	"github.com/xsolve/xsolve/dlx/internal/links"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/exactcover"
)

// A StepKind tells what happens in a [Step].
type StepKind int

// The kinds of step.
const (
	Choose    StepKind = iota // the search takes a branch
	Backtrack                 // it takes back the latest branch that still stands
	Solved                    // the branches that stand make a solution
)

// A Step is one event of Algorithm X.
type Step struct {
	Kind StepKind

	// Item is the item branched on, and Option the option it gets. Option is -1
	// on the branch where an item with a multiplicity gets no more. Both are -1
	// in a Solved step.
	Item, Option int

	Depth    int                 // the number of branches that stand above this step
	Solution exactcover.Solution // in a Solved step
}

// Steps yields each step that engine "dlx" takes on p. There is one Choose step
// for each node in its [Stats]. Required options are in place before the first
// step. If ctx ends first, the last pair holds its error.
func Steps(ctx context.Context, p *exactcover.Problem) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		wanted, depth := true, 0
		emit := func(step Step, err error) {
			if wanted = wanted && yield(step, err); !wanted {
				stop()
			}
		}
		m := matrix.New(p)
		search := links.New(m)
		search.Observer = func(move links.Move) {
			depth = move.Depth + 1
			emit(stepOf(m, move), nil)
		}
		for wanted {
			found, err := search.Next(ctx)
			if !found {
				if err != nil {
					emit(Step{}, err)
				}
				return
			}
			emit(Step{Kind: Solved, Item: -1, Option: -1, Depth: depth, Solution: m.Solution(search.Chosen())}, nil)
		}
	}
}

func stepOf(m *matrix.Matrix, move links.Move) Step {
	step := Step{Kind: Choose, Item: int(m.ItemSource[move.Item]), Option: -1, Depth: move.Depth}
	if move.Undo {
		step.Kind = Backtrack
	}
	if move.Option != links.None {
		step.Option = int(m.Source[move.Option])
	}
	return step
}
