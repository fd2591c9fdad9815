package search

// The size of a tree is estimated by sampling it (Knuth, 1975). A node that is
// kept with probability p stands for 1/p nodes, so the sum is unbiased.
//
// One random path mostly ends early, and so mostly falls far short. A pass here
// goes down a whole generation at a time, and keeps a fixed number of its nodes
// (Rubinstein's stochastic enumeration, 2013). Those kept soon lie close together,
// so it takes few moves to get from one to the next.

import (
	"math"
	"math/rand/v2"

	"github.com/xsolve/xsolve/dlx/internal/space"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// sampledMoves is the most moves of one node that are looked at.
const sampledMoves = 8

// A particle is a node with a choice, reached from its parent by some moves.
type particle struct {
	parent     *particle
	moves      []space.Move
	generation int
	weight     float64 // the number of nodes that it stands for
}

type sampler struct {
	*worker
	random *rand.Rand
	at     *particle // the one that the space holds
	limit  int64     // on the worker's work

	total float64     // the nodes of this pass so far
	next  []*particle // the next generation

	solution []int32 // the first that it has met
}

func newSampler(w *worker, seed uint64) *sampler {
	return &sampler{worker: w, random: rand.New(rand.NewPCG(seed, 1)), at: &particle{}}
}

// estimate returns the nodes under some tasks. It makes ever wider passes, up to
// maxWidth and within a budget, and is ok if it completes one.
func (s *sampler) estimate(tasks []task, budget int64, maxWidth int) (nodes float64, ok bool) {
	s.limit = s.work + budget
	var widths float64
	for width := 2; width <= maxWidth; width *= 2 {
		began := s.work
		if !s.pass(tasks, width) {
			break
		}
		nodes, widths = nodes+s.total*float64(width), widths+float64(width)
		if s.work+2*(s.work-began) > s.limit {
			break
		}
	}
	if widths == 0 {
		return s.total, false
	}
	return nodes / widths, true
}

// pass makes one estimate, and reports whether it got to the bottom.
func (s *sampler) pass(tasks []task, width int) bool {
	root := s.at
	defer s.goTo(root)
	s.total, s.next = 0, nil
	s.work += 100
	picked := min(len(tasks), width*sampledMoves/2)
	weight, offset := float64(len(tasks))/float64(picked), s.random.Float64()
	for k := range picked {
		s.task = tasks[min(int((float64(k)+offset)*weight), len(tasks)-1)]
		made, possible := s.enter()
		if possible {
			made = s.follow(made, space.NoItem, weight)
		}
		s.exit(made)
	}
	for len(s.next) > 0 {
		living := s.thin(s.next, width)
		s.next = nil
		for _, one := range living {
			s.goTo(one)
			if s.expand(one.weight); s.spent() {
				return false
			}
		}
	}
	return true
}

// thin keeps at most n of a generation, with chances in proportion to their
// weights, and shares all the weight among them.
func (s *sampler) thin(generation []*particle, n int) (kept []*particle) {
	if len(generation) <= n {
		return generation
	}
	var share float64
	for _, one := range generation {
		share += one.weight / float64(n)
	}
	position := s.random.Float64()
	for _, one := range generation {
		position += one.weight / share
		if shares := math.Floor(position); shares > 0 {
			position -= shares
			one.weight, kept = shares*share, append(kept, one)
		}
	}
	return kept
}

// goTo makes the space hold a particle, by way of their common ancestor.
func (s *sampler) goTo(target *particle) {
	var down []*particle
	for common := target; common != s.at; {
		if common.generation > s.at.generation {
			down, common = append(down, common), common.parent
		} else {
			s.exit(s.at.moves)
			s.at = s.at.parent
		}
	}
	for ; len(down) > 0; down = down[:len(down)-1] {
		for _, m := range down[len(down)-1].moves {
			s.apply(m)
		}
	}
	s.at = target
}

// A child is a choice that can be made after so many exclusions, on an item.
type child struct {
	excluded int
	move     space.Move
	item     int32
}

// expand looks at some of the children of the current particle, evenly spaced. A run of
// exclusions counts as one node with many children, since most of the tree may lie
// along it, and no sample would follow it far by chance.
func (s *sampler) expand(weight float64) {
	var children []child
	var excluded []space.Move
	for more := true; more && !s.spent(); {
		moves, item := s.space.Branch(nil)
		more = false
		for _, m := range moves {
			if more = !m.Chooses(); more {
				excluded, s.total = append(excluded, m), s.total+weight
				s.apply(m)
			} else {
				children = append(children, child{len(excluded), m, item})
			}
		}
		s.work += s.space.Spent()
	}
	picked := min(len(children), sampledMoves)
	gap, offset := float64(len(children))/float64(max(picked, 1)), s.random.Float64()
	for k := picked - 1; k >= 0; k-- {
		c := children[min(int((float64(k)+offset)*gap), len(children)-1)]
		s.exit(excluded[c.excluded:])
		excluded = excluded[:c.excluded:c.excluded]
		s.apply(c.move)
		s.exit(s.follow(append(excluded, c.move), c.item, min(weight*gap, math.MaxFloat32))[c.excluded:])
	}
	s.exit(excluded)
}

func (s *sampler) spent() bool { return s.work >= s.limit || stop.Poll(s.pool.ctx) != nil }

// noteSolution records the solution that some moves from the current particle have led to.
func (s *sampler) noteSolution(made []space.Move) {
	s.solution = []int32{}
	for at := (&particle{parent: s.at, moves: made}); at != nil; at = at.parent {
		for _, m := range at.moves {
			if m.Chooses() {
				s.solution = append(s.solution, m.Option())
			}
		}
	}
}

// follow follows the forced moves after those made from the current particle, on
// an item. If they end in a choice, that is a new particle. It returns all the moves.
func (s *sampler) follow(made []space.Move, parent int32, weight float64) []space.Move {
	for {
		var item int32
		s.moves, item = s.space.Branch(s.moves[:0])
		s.learn(parent, item, len(s.moves) == 0)
		s.total += weight
		if len(s.moves) > 1 {
			s.next = append(s.next, &particle{s.at, made, s.at.generation + 1, weight})
		}
		if len(s.moves) == 0 && item == space.NoItem && s.solution == nil {
			s.noteSolution(made)
		}
		if len(s.moves) != 1 {
			return made
		}
		made, parent = append(made, s.moves[0]), item
		s.apply(s.moves[0])
	}
}
