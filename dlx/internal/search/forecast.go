package search

// A Forecaster measures a count by doing random pieces of it.
//
// Each dive goes down one random path, as in Knuth's estimate (1975): a node
// reached with probability p stands for 1/p nodes, which makes the mean of the
// dives unbiased. Two things tame its variance. A dive ends at the first subtree
// that is small enough to count outright, by the real search with all its
// shortcuts. And on the way it shuns dead ends, and favors the children that have
// more options left.

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"github.com/xsolve/xsolve/dlx/internal/space"
	"github.com/xsolve/xsolve/internal/base/stop"
)

const (
	weighedMoves = 32  // of a node's moves, at most
	evenChance   = 0.2 // the share of a choice that ignores what is likely
)

// A Dive is one unbiased estimate of a whole count.
type Dive struct {
	Solutions, Nodes, Work, Seconds float64

	// Reach is what Solutions would be if every node were a solution.
	Reach float64
}

// A Forecaster makes dives into the tree of one job.
type Forecaster struct {
	*worker
	random *rand.Rand
	tasks  []task

	piece   int64 // the most work that a subtree may take to count outright
	largest int   // the highest size class in which that is worth trying

	made []space.Move // the path of the current dive
}

// NewForecaster returns a forecaster that counts pieces of up to so much work.
// It makes none of the job's callbacks.
func NewForecaster(ctx context.Context, job Job, piece int64, seed uint64) *Forecaster {
	job.Trial, job.Show, job.Enough = 0, nil, 0
	c := newPool(ctx, &job)
	return &Forecaster{
		worker: newWorker(c, c.newGuide()), random: rand.New(rand.NewPCG(seed, 2)), tasks: c.queue,
		piece: piece, largest: sizeClass(job.Matrix.NumOptions()),
	}
}

// Used returns the techniques that the dives have used.
func (f *Forecaster) Used() Used { return f.used }

// Dive makes one more estimate. It is not ok if the context has ended.
func (f *Forecaster) Dive() (d Dive, ok bool) {
	if len(f.tasks) == 0 {
		return Dive{}, true
	}
	f.task = f.tasks[f.random.IntN(len(f.tasks))]
	var possible bool
	if f.made, possible = f.enter(); possible {
		d = f.descend(float64(len(f.tasks)))
	}
	f.exit(f.made)
	return d, stop.Poll(f.pool.ctx) == nil
}

// descend goes on from a node that stands for weight nodes of the search.
func (f *Forecaster) descend(weight float64) (d Dive) {
	images, _ := f.task.Weight.Float64() // solutions for each one that the search meets
	for stop.Poll(f.pool.ctx) == nil {
		f.moves, _ = f.space.Branch(f.moves[:0])
		if len(f.moves) != 1 {
			options, _ := f.space.Size()
			if class := sizeClass(options); len(f.moves) == 0 || class <= f.largest {
				if piece, ok := f.countPiece(class); ok {
					return Dive{
						Times(weight*images, piece.Solutions), d.Nodes + Times(weight, piece.Nodes),
						Times(weight, piece.Work), Times(weight, piece.Seconds), weight * images * piece.Reach,
					}
				}
				f.moves, _ = f.space.Branch(f.moves[:0])
			}
		}
		if len(f.moves) == 0 {
			break // only once the context has ended
		}
		d.Nodes += weight * float64(len(f.moves))
		f.mergeTwins(0)
		k, odds := f.pick()
		weight, images = weight*odds, images*float64(f.copiesOf(int32(k)))
		f.made = append(f.made, f.moves[k])
		f.apply(f.moves[k])
	}
	return d
}

// Times multiplies, taking infinity times zero for zero.
func Times(weight, x float64) float64 {
	if x == 0 {
		return 0
	}
	return weight * x
}

// countPiece counts the current subtree, unless that takes too much work. The
// outcome moves the size up to which it is tried.
func (f *Forecaster) countPiece(class int) (piece Dive, ok bool) {
	c := f.pool
	f.work += f.space.Spent()
	c.collect(f.worker)
	c.err, c.job.Budget = nil, c.effort.Work+f.piece
	c.stopped.Store(false)

	before, began := f.effort, time.Now()
	f.moves = f.moves[:0]
	result, ok := f.walk()
	if !ok {
		f.unwind()
		f.largest = max(class-1, f.largest-2)
		return Dive{}, false
	}
	spent := f.since(before)
	if spent.Work < f.piece/8 && f.random.IntN(4) == 0 {
		f.largest = min(f.largest+1, sizeClass(f.m.NumOptions()))
	}
	solutions, _ := result.solutions.big().Float64()
	return Dive{solutions, float64(spent.Nodes), float64(spent.Work), time.Since(began).Seconds(), float64(result.nodes) + 1}, true
}

// unwind abandons the path.
func (f *Forecaster) unwind() {
	for inProgress := false; len(f.frames) > 0; inProgress = true {
		top := &f.frames[len(f.frames)-1]
		if inProgress {
			f.undo(f.moves[top.next-1])
		}
		f.drop(top)
	}
}

// pick returns the index of a random move, and the inverse of its probability.
func (f *Forecaster) pick() (k int, odds float64) {
	n := len(f.moves)
	if n == 1 {
		return 0, 1
	}
	weighed, first := min(n, weighedMoves), f.random.IntN(n)
	var promises [weighedMoves]float64
	var total, living float64
	for j := range weighed {
		promises[j] = f.promise(f.moves[(first+j*n/weighed)%n])
		total, living = total+promises[j], living+min(promises[j], 1)
	}
	left := f.random.Float64()
	for j := 0; ; j++ {
		chance := (1-evenChance)*promises[j]/total + evenChance*min(promises[j], 1)/living
		if left -= chance; left < 0 || j == weighed-1 {
			return (first + j*n/weighed) % n, float64(n) / float64(weighed) / chance
		}
	}
}

// promise guesses the work below a move, in no unit. It is below 1 only for a
// dead end.
func (f *Forecaster) promise(move space.Move) float64 {
	f.apply(move)
	defer f.undo(move)
	if moves, item := f.space.Branch(f.moves[len(f.moves):]); len(moves) == 0 && item != space.NoItem {
		return 0.01
	}
	options, _ := f.space.Size()
	return math.Pow(float64(options+1), 3)
}
