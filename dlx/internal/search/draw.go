package search

// Solutions are put in order by a tree, and a solution is found from its rank by
// walking down: at each node, the counts of the children tell which one holds it.
// The counts come from the usual search, and mostly from its memo. Many ranks go
// down together, so that no node is counted twice.
//
// The tree that gives the order has a space and a rule of its own. So the order
// does not depend on what the search learns, or on the processor. The order within
// a subtree may depend on the ranks before it, but never on those within it, so
// independent uniform ranks give independent uniform solutions.

import (
	"context"
	"math/big"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/space"
	"github.com/xsolve/xsolve/dlx/internal/sparse"
	"github.com/xsolve/xsolve/internal/base/cube"
)

// A junction is a node with ranks still to pass on to its children.
type junction struct {
	moves    []space.Move // those not yet taken
	depth    int          // the number of moves that lead to the node
	next     *big.Int     // the rank of the first solution under moves[0]
	from, to int          // the ranks that lie under those moves
}

type unranker struct {
	*worker
	order space.Space
	path  []space.Move
}

// Unrank finds the solutions of a job's whole matrix that have the given ranks,
// in the order of a rule that does not learn. The ranks are rising, may repeat,
// and are below the count. It shows each solution with the ranks that ask for it.
func Unrank(ctx context.Context, job Job, order space.Rule, ranks []*big.Int, show func(from, to int, options []int32)) (Effort, error) {
	job.Trial, job.Show, job.Enough = 0, nil, 0
	u := unranker{worker: soleWorker(ctx, &job), order: sparse.New(job.Matrix, space.NewGuide(job.Matrix, order))}
	u.task.Cube = cube.Whole()
	stack := []junction{u.junction(new(big.Int), 0, len(ranks))}
	for len(stack) > 0 && u.poll() {
		j := &stack[len(stack)-1]
		u.retreat(j.depth)
		if len(j.moves) == 0 {
			show(j.from, j.to, u.options())
			stack = stack[:len(stack)-1]
			continue
		}
		move, first, from, to := j.moves[0], j.next, j.from, j.to
		if j.moves = j.moves[1:]; len(j.moves) > 0 {
			result, done := u.countUnder(move)
			if !done {
				break
			}
			j.next = new(big.Int).Add(first, result.solutions.big())
			under, _ := slices.BinarySearchFunc(ranks[from:to], j.next, (*big.Int).Cmp)
			to = from + under
		}
		if j.from = to; j.from == j.to {
			stack = stack[:len(stack)-1]
		}
		if from < to {
			u.advance(move)
			stack = append(stack, u.junction(first, from, to))
		}
	}
	return u.since(effort{}), u.pool.err
}

// junction returns the current node, whose first solution has the given rank.
func (u *unranker) junction(first *big.Int, from, to int) junction {
	moves, _ := u.order.Branch(nil)
	return junction{moves, len(u.path), first, from, to}
}

// countUnder counts the solutions that a move leads to.
func (u *unranker) countUnder(move space.Move) (result outcome, done bool) {
	if u.keyedByItems() && move.Chooses() {
		if result, ok := u.lookAhead(move); ok {
			return result, true
		}
	}
	u.apply(move)
	if result, done = u.walk(); done {
		u.undo(move)
	}
	return result, done
}

func (u *unranker) advance(move space.Move) {
	u.path = append(u.path, move)
	u.order.Apply(move)
	u.apply(move)
}

func (u *unranker) retreat(depth int) {
	for range u.path[depth:] {
		u.order.Undo()
	}
	u.exit(u.path[depth:])
	u.path = u.path[:depth]
}

func (u *unranker) options() (chosen []int32) {
	for _, move := range u.path {
		if move.Chooses() {
			chosen = append(chosen, move.Option())
		}
	}
	return chosen
}
