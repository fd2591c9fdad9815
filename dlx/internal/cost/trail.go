package cost

import (
	"github.com/xsolve/xsolve/dlx/internal/incumbent"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/space"
)

// A trail is a space together with the moves that have been made in it.
type trail struct {
	space.Space
	matrix   *matrix.Matrix
	made     []space.Move
	isChosen []bool
	solution []int32 // scratch for offer
}

func newTrail(m *matrix.Matrix, s space.Space) trail {
	return trail{Space: s, matrix: m, isChosen: make([]bool, m.NumOptions())}
}

// assume makes those of the moves that do not hold already. It reports false at
// the first that is impossible.
func (t *trail) assume(moves ...space.Move) bool {
	for _, move := range moves {
		if o := move.Option(); t.Live(o) {
			t.make(move)
		} else if t.isChosen[o] != move.Chooses() {
			return false
		}
	}
	return true
}

// make makes a move on a live option.
func (t *trail) make(move space.Move) {
	t.Apply(move)
	t.made, t.isChosen[move.Option()] = append(t.made, move), move.Chooses()
}

// undoTo takes back all but the first n moves.
func (t *trail) undoTo(n int) {
	for _, move := range t.made[n:] {
		t.Undo()
		t.isChosen[move.Option()] = false
	}
	t.made = t.made[:n]
}

// offer enters the chosen options, which must be a solution, in a pool.
func (t *trail) offer(best *incumbent.Pool) {
	t.solution = t.solution[:0]
	for _, move := range t.made {
		if move.Chooses() {
			t.solution = append(t.solution, move.Option())
		}
	}
	best.Offer(t.matrix, t.solution)
}
