package search

// A worker is one thread of the search: Algorithm X, without recursion, over a
// space.Space. Its path is a stack of frames, each a node with its moves:
//
//	moves   | tried ... | in progress | untried ... |   (of the frame below)
//	          ^ first                   ^ next        ^ end
//
// Between steps the top frame has no move in progress, and every other frame
// has one. The solutions of a frame's tried moves are summed in the frame; all
// the others lie under its untried moves or in the frames above.

import (
	"context"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/bits"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/space"
	"github.com/xsolve/xsolve/dlx/internal/sparse"
)

// An outcome is what a subtree comes to.
type outcome struct {
	solutions number
	nodes     float32 // its size, had nothing been remembered or merged
}

type frame struct {
	outcome // of the moves tried

	first, next, end int32
	width            int32  // how many moves it had before any were given away
	item             int32  // the item branched on
	weight           uint64 // how many times a solution here counts, clipped

	narrowed bool      // whether its moves are made in a tier loaded for it
	forecast *forecast // to be told how it ends, if not nil
	began    effort
	keyLen   int32 // of its memo key, the last of worker.keys; 0 if it has none
	misses   int32 // of peek
	groups   int32 // in focus, the last of worker.groups
}

type worker struct {
	pool  *pool
	job   *Job
	m     *matrix.Matrix
	guide *space.Guide

	space  space.Space   // the last of spaces
	spaces []space.Space // the root, and then the tiers in use

	task    task
	entered []space.Move // the moves of its cube
	frames  []frame
	moves   []space.Move
	copies  []uint32 // for each move: how many twins it stands for; nil without twins
	groups  []group
	chosen  []int32 // scratch for a solution

	effort
	reported     effort // the part that the pool knows of
	found        uint64 // solutions that the pool does not know of, clipped
	wanted       uint64 // how many of them would be enough
	nextPoll     int64
	deepest      int   // the most frames that it has had
	lastDonation int64 // the work done when it last took or gave a task
	awaited      bool  // whether the snapshot in progress lacks its path; guarded by the pool

	shortcuts
	memoState
	twinAt []int32 // scratch for mergeTwins
}

func newWorker(p *pool, guide *space.Guide) *worker {
	job := p.job
	w := &worker{pool: p, job: job, m: job.Matrix, guide: guide}
	depth := min(w.m.NumPrimary()/2+1, 128) // enough that most small searches never grow these
	w.frames, w.moves = make([]frame, 0, depth), make([]space.Move, 0, 2*depth)
	w.initShortcuts()
	w.initMemo()
	if w.startsOnBits() {
		tier := bits.New(w.model, w.guide)
		tier.Load(whole(w.m))
		w.push(tier)
		w.used |= UsedBits
	} else {
		w.push(sparse.New(w.m, w.guide))
		w.used |= UsedSparse
	}
	return w
}

func (w *worker) startsOnBits() bool {
	options, items := w.m.NumOptions(), 0
	for _, lower := range w.m.Lower {
		items += int(min(lower, 1))
	}
	switch w.job.Root {
	case Bits:
		return w.model.Fits(options, items)
	case Faster:
		return w.model.Fits(options, items) && w.model.NodeWork(options, items) <= sparse.RootWork(w.m, w.guide.Ordered)
	}
	return false
}

func whole(m *matrix.Matrix) *space.Subproblem {
	sub := &space.Subproblem{Options: make([]int32, m.NumOptions()), Demands: make([]space.Demand, 0, m.NumPrimary())}
	for o := range sub.Options {
		sub.Options[o] = int32(o)
	}
	for i := range int32(m.NumPrimary()) {
		if m.Lower[i] == 0 {
			sub.AddCap(i, m.Upper[i], m.Upper[i])
		} else {
			sub.Demands = append(sub.Demands, space.Demand{Item: i, Need: m.Lower[i], Room: m.Upper[i]})
		}
	}
	return sub
}

// soleWorker returns a worker for a job that needs no threads.
func soleWorker(ctx context.Context, job *Job) *worker {
	p := newPool(ctx, job)
	return newWorker(p, p.newGuide())
}

func (w *worker) push(s space.Space) { w.space, w.spaces = s, append(w.spaces, s) }

func (w *worker) pop() {
	w.spaces = w.spaces[:len(w.spaces)-1]
	w.space = w.spaces[len(w.spaces)-1]
}

// begin returns the outcome of the worker's task, less what it gives away. If the
// search stops first, the path is left as it is, for resume.
func (w *worker) begin() (result outcome, done bool) {
	w.lastDonation = w.work
	var possible bool
	if w.entered, possible = w.enter(); !possible {
		return outcome{}, true
	}
	return w.walk()
}

func (w *worker) resume() (result outcome, done bool) { return w.walkOn(outcome{}, false) }

// enter makes the moves of the task's cube, as far as they are possible.
func (w *worker) enter() (made []space.Move, possible bool) {
	for _, o := range w.task.Chosen {
		if !w.space.Live(o) {
			return made, false
		}
		made = append(made, space.Choose(o))
		w.apply(space.Choose(o))
	}
	for _, o := range w.task.Excluded {
		if w.space.Live(o) {
			made = append(made, space.Exclude(o))
			w.apply(space.Exclude(o))
		}
	}
	return made, true
}

// exit takes back the moves that enter has made.
func (w *worker) exit(made []space.Move) {
	for _, m := range slices.Backward(made) {
		w.undo(m)
	}
	w.work += w.space.Spent()
}

// walk searches the tree below the current node.
func (w *worker) walk() (result outcome, done bool) {
	return w.walkOn(w.visit(fromBig(w.task.Weight).clipped()))
}

// walkOn searches what is left of the path. If the top frame's latest move has
// ended, result is its outcome.
func (w *worker) walkOn(result outcome, ended bool) (_ outcome, done bool) {
	for len(w.frames) > 0 {
		f := &w.frames[len(w.frames)-1]
		if ended {
			w.undo(w.moves[f.next-1])
			w.credit(f, result)
		}
		if f.next == f.end {
			result, ended = w.leave(f), true
			continue
		}
		if w.work >= w.nextPoll {
			if !w.poll() {
				return outcome{}, false
			}
			ended = false
			continue
		}
		move, weight := w.moves[f.next], clippedProduct(f.weight, w.copiesOf(f.next))
		f.next++
		if known, ok := w.peek(f, move); ok {
			w.count(known.solutions, weight)
			w.credit(f, known)
			ended = false
			continue
		}
		if f.width > ungrouped && !w.focus(f, f.next-1) {
			w.credit(f, outcome{})
			ended = false
			continue
		}
		w.apply(move)
		result, ended = w.visit(weight)
	}
	return result, true
}

func (w *worker) apply(m space.Move) {
	w.space.Apply(m)
	w.track(m, +1)
	w.nodes++
	w.visits++
}

func (w *worker) undo(m space.Move) {
	w.space.Undo()
	w.track(m, -1)
}

// credit adds to a frame the outcome of its latest move.
func (w *worker) credit(f *frame, result outcome) {
	copies := w.copiesOf(f.next - 1)
	if !result.solutions.isZero() {
		f.solutions = f.solutions.plus(result.solutions.times(number{small: copies}))
	}
	f.nodes += (result.nodes + 1) * float32(copies)
}

// visit either settles the current node at once or gives it a frame.
func (w *worker) visit(weight uint64) (result outcome, ended bool) {
	first := int32(len(w.moves))
	var item int32
	w.moves, item = w.space.Branch(w.moves)
	w.work += w.space.Spent()
	width := int32(len(w.moves)) - first
	if len(w.frames) > 0 {
		w.learn(w.frames[len(w.frames)-1].item, item, width == 0)
	}
	if width == 0 {
		if item == space.NoItem {
			result.solutions.small = 1
			w.count(result.solutions, weight)
			w.show()
		}
		return result, true
	}
	w.frames = append(w.frames, frame{first: first, next: first, item: item, weight: weight})
	f := &w.frames[len(w.frames)-1]
	w.deepest = max(w.deepest, len(w.frames))
	if width > 1 && w.forecasts != nil {
		if result, ended = w.shortcut(f); ended {
			w.count(result.solutions, weight)
			w.drop(f)
			return result, true
		}
	}
	w.mergeTwins(first)
	f.end = int32(len(w.moves))
	f.width = f.end - first
	return result, false
}

// learn tells the guide that a move on the item parent has led to a node with
// the given item, and whether that node is a leaf.
func (w *worker) learn(parent, item int32, leaf bool) {
	failures := int32(0)
	if leaf && item != space.NoItem {
		failures = 1
		w.guide.WipedOut(item, 1)
	}
	if parent != space.NoItem {
		w.guide.Tried(parent, 1, failures)
	}
}

// leave ends the top frame, all of whose moves have been tried.
func (w *worker) leave(f *frame) outcome {
	result := f.outcome
	if f.forecast != nil {
		w.conclude(f, false)
	}
	w.drop(f)
	return result
}

func (w *worker) drop(f *frame) {
	for f.groups > 0 {
		w.unfocus(f)
	}
	if f.narrowed {
		w.pop()
	}
	w.moves = w.moves[:f.first]
	w.keys = w.keys[:len(w.keys)-int(f.keyLen)]
	w.frames = w.frames[:len(w.frames)-1]
}

// count notes new solutions, and hastens the next poll if they may be enough.
func (w *worker) count(solutions number, weight uint64) {
	if w.job.Enough > 0 && !solutions.isZero() {
		w.found = clippedSum(w.found, clippedProduct(solutions.clipped(), weight))
		if w.found >= w.wanted {
			w.nextPoll = 0
		}
	}
}

// show hands the current solution to a job that lists them.
func (w *worker) show() {
	if w.job.Show == nil {
		return
	}
	w.chosen = append(w.chosen[:0], w.task.Chosen...)
	for i := range w.frames {
		if m := w.moves[w.frames[i].next-1]; m.Chooses() {
			w.chosen = append(w.chosen, m.Option())
		}
	}
	w.work += WorkToShow * int64(len(w.chosen))
	if !w.pool.show(w.chosen) {
		w.nextPoll = 0
	}
}

// mergeTwins keeps one of each set of identical options among the moves from
// first on, and notes how many it stands for. Such moves are options of an
// item with room for one, so each leads to the same subproblem.
func (w *worker) mergeTwins(first int32) {
	if w.job.Twins == nil {
		return
	}
	if w.twinAt == nil {
		w.twinAt = make([]int32, w.m.NumOptions())
	}
	moves := w.moves[first:]
	w.moves, w.copies = w.moves[:first], w.copies[:first]
	for _, m := range moves {
		twin := w.job.Twins[m.Option()]
		at := w.twinAt[twin]
		if m.Chooses() && first <= at && int(at) < len(w.moves) && w.job.Twins[w.moves[at].Option()] == twin {
			w.copies[at]++
			w.used |= UsedTwins
			continue
		}
		w.twinAt[twin] = int32(len(w.moves))
		w.moves, w.copies = append(w.moves, m), append(w.copies, 1)
	}
}

func (w *worker) copiesOf(move int32) uint64 {
	if w.copies == nil {
		return 1
	}
	return uint64(w.copies[move])
}
