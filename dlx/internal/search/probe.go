package search

import (
	"context"
	"math"
)

// A Probe is a guess at what a count will take.
type Probe struct {
	Work   float64 // infinite if the budget was too small to tell
	Nodes  float64 // that the search will visit
	Saving float64 // the factor by which the memo and twins shrink the tree
	Exact  bool    // whether the probe finished the count
	Cost   Effort  // of the probe itself
}

// RunProbe spends about a budget on guessing the work of a job's count.
// With a third of it, it counts, which shows the work of a node and teaches the
// guide. With the rest it samples the tree. It makes no callbacks.
func RunProbe(ctx context.Context, job Job, budget int64, seed uint64) Probe {
	job.Budget, job.Trial, job.Show, job.Enough = max(budget/3, 1), 0, nil, 0
	c := newPool(ctx, &job)
	w, err := c.startWorker()
	if err != nil {
		return Probe{Work: math.Inf(1), Nodes: math.Inf(1)}
	}
	tasks := c.queue
	var covered float64
	for _, w.task = range tasks {
		made, possible := w.enter()
		done := true
		if possible {
			var result outcome
			result, done = w.walk()
			covered += float64(min(result.nodes, maxNodes)) + w.unwind() + 1
		}
		if w.exit(made); !done {
			return w.extrapolate(tasks, covered, budget, seed)
		}
	}
	return Probe{float64(w.work), float64(w.nodes), covered / float64(w.nodes+1), true, w.since(effort{})}
}

// unwind abandons the path, and returns the nodes that its tried moves came to.
func (w *worker) unwind() (nodes float64) {
	for inProgress := false; len(w.frames) > 0; inProgress = true {
		f := &w.frames[len(w.frames)-1]
		if inProgress {
			w.undo(w.moves[f.next-1])
		}
		nodes += float64(min(f.nodes, maxNodes)) + 1
		w.drop(f)
	}
	return nodes
}

// extrapolate scales the work done so far, which has covered so many nodes, to
// the estimated size of the whole tree.
func (w *worker) extrapolate(tasks []task, covered float64, budget int64, seed uint64) Probe {
	counted := w.effort
	factor := math.Inf(1)
	if nodes, ok := newSampler(w, seed).estimate(tasks, budget-budget/3, math.MaxInt32); ok {
		factor = max(nodes/covered, 1)
	}
	visited := float64(counted.nodes + 1)
	return Probe{factor * float64(counted.work), factor * visited, covered / visited, false, w.since(effort{})}
}
