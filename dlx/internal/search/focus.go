package search

// On sparse sets, the moves of a wide frame are taken in nested groups, for the
// reason that sparse/focus.go gives.

import "github.com/xsolve/xsolve/dlx/internal/sparse"

// A frame or group of more than ungrouped moves is cut into so many groups.
const ungrouped, groupsOfEach = 64, 8

// A group is the moves of a frame up to end. Its size is what it began with.
type group struct{ end, size int32 }

// focus enters the groups of the move that a wide frame is about to make, and reports
// whether the move may still lead to a solution.
func (w *worker) focus(f *frame, move int32) bool {
	sets, ok := w.space.(*sparse.Sets)
	if !ok {
		return true
	}
	for f.groups > 0 && w.groups[len(w.groups)-1].end <= move {
		w.unfocus(f)
	}
	g := group{f.end, f.width}
	if f.groups > 0 {
		g = w.groups[len(w.groups)-1]
	}
	for g.size > ungrouped {
		g.size /= groupsOfEach
		g.end = min(g.end, f.end, move+g.size)
		sets.Focus(f.item, w.moves[move:g.end])
		w.groups = append(w.groups, g)
		f.groups++
	}
	return sets.Live(w.moves[move].Option())
}

// unfocus leaves the innermost group.
func (w *worker) unfocus(f *frame) {
	w.space.Undo()
	w.groups = w.groups[:len(w.groups)-1]
	f.groups--
}
