package search

// The size of a tree is estimated by sampling it (Knuth, 1975). A node that is
// kept with probability p stands for 1/p nodes, so the sum is unbiased.
//
// One random path has a wild variance. So a pass keeps a few nodes of each size
// class instead, in the spirit of Chen's heuristic sampling (1992): a node is
// kept for certain if it stands for a good part of its class's mass, as judged
// by the passes so far, and otherwise in proportion to that part.

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/xsolve/xsolve/dlx/internal/space"
)

const (
	keptPerClass   = 2
	sampledMoves   = 12      // of a node's moves, at most
	maxSampleDepth = 1 << 16 // beyond it a sample is given up
)

type sampler struct {
	*walker
	random *rand.Rand
	mass   []float64 // for each size class: the nodes stood for, over all passes
	passes float64
	limit  int64 // on the walker's work
}

func newSampler(w *walker, seed uint64) *sampler {
	return &sampler{walker: w, random: rand.New(rand.NewPCG(seed, 1)), mass: make([]float64, sizeClass(w.m.NumOptions())+1)}
}

func (s *sampler) exhausted() bool { return s.work >= s.limit || s.crew.ctx.Err() != nil }

// pass estimates the nodes under some tasks, by way of a few of them.
func (s *sampler) pass(tasks []task) (nodes float64) {
	s.passes++
	picked := min(len(tasks), sampledMoves)
	weight, offset := float64(len(tasks))/float64(picked), s.random.Float64()
	for k := range picked {
		s.task = tasks[min(int((float64(k)+offset)*weight), len(tasks)-1)]
		made, possible := s.enter()
		if possible {
			nodes += s.sample(weight, space.NoItem, 0)
		}
		s.exit(made)
	}
	return nodes
}

// sample estimates the nodes at and below the current one, times its weight.
func (s *sampler) sample(weight float64, parent int32, depth int) (nodes float64) {
	first := len(s.moves)
	defer func() { s.moves = s.moves[:first] }()
	var item int32
	s.moves, item = s.space.Branch(s.moves)
	s.work += s.space.Spent()
	width := len(s.moves) - first
	s.learn(parent, item, width == 0)
	if depth == maxSampleDepth {
		s.limit = 0
	}
	if nodes = weight; width == 0 || s.exhausted() {
		return nodes
	}
	if width > 1 {
		options, _ := s.space.Size()
		mass := &s.mass[sizeClass(options)]
		*mass += weight
		keep := min(weight*keptPerClass*s.passes / *mass, 1)
		if s.random.Float64() >= keep {
			return nodes
		}
		weight /= keep
	}
	picked := min(width, sampledMoves)
	for k := range picked {
		moves := s.moves[first:]
		other := k + s.random.IntN(width-k)
		moves[k], moves[other] = moves[other], moves[k]
		move := moves[k]
		s.apply(move)
		nodes += s.sample(min(weight*float64(width)/float64(picked), math.MaxFloat32), item, depth+1)
		s.undo(move)
	}
	return nodes
}

// A Probe is a guess at what a count will take.
type Probe struct {
	Work   float64 // infinite if the budget was too small to tell
	Nodes  float64 // that the search will visit
	Saving float64 // the factor by which the memo and twins shrink the tree
	Cost   Effort  // of the probe itself
}

// RunProbe spends about a budget on guessing the work of a job's count.
// With half of it, it counts, which shows the work of a node and teaches the
// guide. With the rest it samples the tree. It makes no callbacks.
func RunProbe(ctx context.Context, job Job, budget int64, seed uint64) Probe {
	job.Budget, job.Trial, job.Show, job.Enough = max(budget/2, 1), 0, nil, 0
	c := newCrew(ctx, &job)
	w, tasks := newWalker(c), c.queue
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
	return Probe{float64(w.work), float64(w.nodes), covered / float64(w.nodes+1), w.since(effort{})}
}

// unwind abandons the path, and returns the nodes that its tried moves came to.
func (w *walker) unwind() (nodes float64) {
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
func (w *walker) extrapolate(tasks []task, covered float64, budget int64, seed uint64) Probe {
	counted := w.effort
	s := newSampler(w, seed)
	s.limit = w.work + budget/2
	var nodes, passes float64
	for !s.exhausted() {
		if sum := s.pass(tasks); !s.exhausted() {
			nodes, passes = nodes+sum, passes+1
		}
	}
	factor := math.Inf(1)
	if passes > 0 {
		factor = max(nodes/passes/covered, 1)
	}
	visited := float64(counted.nodes + 1)
	return Probe{factor * float64(counted.work), factor * visited, covered / visited, w.since(effort{})}
}
