package search

// Shards are made ahead of the search, by dividing the cube that sampling (see
// sample.go) finds largest. A poor estimate unbalances them, but changes no count.

import (
	"container/heap"
	"context"

	"github.com/xsolve/xsolve/dlx/internal/space"
	"github.com/xsolve/xsolve/internal/base/cube"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// A Piece is a cube with the estimated number of nodes in its tree.
type Piece struct {
	cube.Cube
	Nodes float64
}

// heaviestFirst is a heap of pieces.
type heaviestFirst []Piece

func (h heaviestFirst) Len() int           { return len(h) }
func (h heaviestFirst) Less(i, j int) bool { return h[i].Nodes > h[j].Nodes }
func (h heaviestFirst) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *heaviestFirst) Push(p any)        { *h = append(*h, p.(Piece)) }

func (h *heaviestFirst) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// Split divides the job's cubes until there are at least n, or none can be
// divided. It always divides the one that looks largest, as the search would.
// The pieces have the same weighted count as the cubes.
func Split(ctx context.Context, job Job, n int, seed uint64) ([]Piece, Effort, error) {
	job.Memo, job.Show = nil, nil
	s := newSampler(soleWorker(ctx, &job), seed)
	var pieces heaviestFirst
	var solved []Piece
	for fresh := job.Cubes; ; {
		for _, c := range fresh {
			heap.Push(&pieces, Piece{c, s.weigh(c)})
		}
		if stop.Poll(ctx) != nil {
			return nil, s.since(effort{}), ctx.Err()
		}
		if len(pieces) == 0 || len(pieces)+len(solved) >= n {
			return append(pieces, solved...), s.since(effort{}), nil
		}
		heaviest := heap.Pop(&pieces).(Piece)
		var single bool
		if fresh, single = s.divide(heaviest.Cube); single {
			solved = append(solved, heaviest)
		}
	}
}

// weigh estimates the nodes of a cube's tree.
func (s *sampler) weigh(c cube.Cube) float64 {
	const budget, width = 1 << 21, 8
	nodes, _ := s.estimate([]task{{Cube: c}}, budget, width)
	return max(nodes, 1)
}

// divide returns the branches of the first choice in a cube. If there is no
// choice, it reports whether the cube has one solution rather than none.
func (w *worker) divide(c cube.Cube) (branches []cube.Cube, single bool) {
	w.task = task{Cube: c}.detached()
	made, possible := w.enter()
	defer func() { w.exit(made) }()
	for t := w.task; possible; {
		var item int32
		if w.moves, item = w.space.Branch(w.moves[:0]); len(w.moves) == 0 {
			return nil, item == space.NoItem
		}
		w.mergeTwins(0)
		f := &frame{width: int32(len(w.moves))}
		if f.width == 1 {
			t, made = w.descend(t, f, 0), append(made, w.moves[0])
			w.apply(w.moves[0])
			continue
		}
		for move := range f.width {
			branches = append(branches, w.descend(t, f, move).detached().Cube)
		}
		break
	}
	return branches, false
}
