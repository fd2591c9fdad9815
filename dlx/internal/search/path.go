package search

// A worker's path can be turned into cubes: one for each untried move, with the
// moves that lead to it. That is how work passes between threads, and how a
// search that stops says what is left.

import (
	"slices"

	"github.com/xsolve/xsolve/internal/base/cube"
)

// A task is a cube, and the share of the whole search that it is taken to be.
type task struct {
	cube.Cube
	share float64
}

// maxPathMoves bounds the total length of the cubes that describe one path,
// which would otherwise grow with the square of its depth.
const maxPathMoves = 1 << 20

// descend narrows t to the subtree of one of f's moves. It appends to the lists
// of t, so the result is good only until the next descent from the same t.
func (w *worker) descend(t task, f *frame, move int32) task {
	if m := w.moves[move]; m.Chooses() {
		t.Chosen = append(t.Chosen, m.Option())
	} else {
		t.Excluded = append(t.Excluded, m.Option())
	}
	if copies := w.copiesOf(move); copies > 1 {
		t.Weight = fromBig(t.Weight).times(number{small: copies}).big()
	}
	t.share /= float64(f.width)
	return t
}

// detached returns t with lists of its own.
func (t task) detached() task {
	t.Chosen, t.Excluded = slices.Clone(t.Chosen), slices.Clone(t.Excluded)
	return t
}

// describe adds to a tally what the worker has found in its task, and what is
// left of it. Where the path is too deep to put into cubes, the work done below
// is disregarded.
func (w *worker) describe(into *tally) {
	t, budget := w.task.detached(), maxPathMoves
	for i := range w.frames {
		f := &w.frames[i]
		untried := int(f.end - f.next)
		if into.wantsCubes {
			if budget -= untried * (len(t.Chosen) + len(t.Excluded) - len(w.task.Chosen) - len(w.task.Excluded)); budget < 0 {
				into.add(t.detached())
				return
			}
			for move := f.next; move < f.end; move++ {
				into.cubes = append(into.cubes, w.descend(t, f, move).detached().Cube)
			}
		}
		into.left += t.share * float64(untried) / float64(f.width)
		if !f.solutions.isZero() {
			into.solutions = into.solutions.plus(f.solutions.times(fromBig(t.Weight)))
		}
		if i < len(w.frames)-1 {
			t = w.descend(t, f, f.next-1)
		}
	}
}

// donate returns half the untried moves of the lowest frame that has any to
// spare. The frames up to that one will never know their whole outcomes.
func (w *worker) donate() (donated []task) {
	t := w.task.detached()
	for i := range w.frames[:len(w.frames)-1] {
		if f := &w.frames[i]; f.next == f.end {
			t = w.descend(t, f, f.next-1)
			continue
		}
		return w.donateFrom(i, t, (w.frames[i].end-w.frames[i].next+1)/2)
	}
	top := len(w.frames) - 1
	return w.donateFrom(top, t, (w.frames[top].end-w.frames[top].next)/2)
}

// donateFrom returns the last n moves of a frame, whose node is t. A frame that
// describe may have to put into one cube gives nothing, since that cube would
// hold the donated moves a second time.
func (w *worker) donateFrom(depth int, t task, n int32) (donated []task) {
	f := &w.frames[depth]
	described := w.job.Resumable || w.job.Save != nil
	if n == 0 || described && int(f.end-f.next)*depth > maxPathMoves {
		return nil
	}
	// A cube is entered without its groups, which takes work in proportion to the width.
	const workPerWidth = 1000
	if f.groups > 0 && w.work/int64(f.next-f.first) < workPerWidth*int64(f.width) {
		return nil
	}
	n = min(n, int32(max(maxPathMoves/(depth+1), 1)))
	for move := f.end - n; move < f.end; move++ {
		donated = append(donated, w.descend(t, f, move).detached())
	}
	f.end -= n
	for i := range w.frames[:depth+1] {
		w.frames[i].forecast = nil
	}
	return donated
}
