package lanes

import (
	"context"
	"iter"

	"github.com/xsolve/xsolve/internal/base/stop"
)

// maxDepth bounds a stack of postponed branches: each one stands for a guess
// that settled a cell.
const maxDepth = 81

// pollInterval is the number of nodes, or sweeps, between looks at the context.
const pollInterval = 1024

// A scalarSearch searches one puzzle at a time in pure Go. It is the twin of the
// vector kernel, and its order of solutions is the same on every processor.
type scalarSearch struct {
	stack [maxDepth + 1]node // the top is the current node
	depth int
	nodes int64
	ticks uint // visits, over all puzzles
}

// start sets the search at the root of a puzzle.
func (w *scalarSearch) start(b *board) {
	w.stack[0], w.depth, w.nodes = newNode(b), 1, 0
}

// next returns the next solution, or nil at the end. The board is the search's
// own, and lasts until the next call.
func (w *scalarSearch) next(g *guard) (*board, error) {
	var pairs cells
	for barren := 0; w.depth > 0; {
		if w.ticks++; w.ticks%pollInterval == 0 {
			if err := g.poll(); err != nil {
				return nil, err
			}
		}
		n := &w.stack[w.depth-1]
		switch {
		case !n.propagate(&pairs):
			w.depth--
		case n.solved():
			w.depth--
			return &n.board, nil
		case barren >= g.patience:
			barren = 0
			if err := w.escape(g); err != nil {
				return nil, err
			}
		default:
			first := &w.stack[w.depth]
			n.split(n.chooseFork(&n.open, &pairs), first)
			w.depth++
			w.nodes++
			barren++
		}
	}
	return nil, nil
}

// escape drops nodes until the top of the stack has a solution.
func (w *scalarSearch) escape(g *guard) error {
	for ; w.depth > 0; w.depth-- {
		if ok, err := g.solvable(&w.stack[w.depth-1].board, &w.nodes); ok || err != nil {
			return err
		}
	}
	return nil
}

// Solutions yields every solution of one puzzle, in an order that is the same on
// every processor, and adds its guesses to *nodes. A stop yields the context's
// error.
func Solutions(ctx context.Context, marks *Marks, nodes *int64) iter.Seq2[Digits, error] {
	var root board
	root.setMarks(marks)
	return func(yield func(Digits, error) bool) {
		g, w := &guard{ctx: ctx, patience: patience}, new(scalarSearch)
		w.start(&root)
		for stop.Poll(ctx) == nil {
			b, err := w.next(g)
			*nodes, w.nodes = *nodes+w.nodes, 0
			if err != nil {
				break
			}
			if b == nil {
				return
			}
			var solution Digits
			b.digits(&solution)
			if !yield(solution, nil) {
				return
			}
		}
		yield(Digits{}, ctx.Err())
	}
}
