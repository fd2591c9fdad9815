package links

// This file has the backtracking. In outline:
//
//	If no item is active, the chosen options are a solution.
//	Otherwise take the active item with the fewest branches, and for each
//	option in its column, top to bottom: choose it, search on, take it back.
//
// Multiplicities add two things. An item that has room for several options
// stays active after one is chosen; so that no set of options is met twice, an
// option that has had its turn stays out until the level is left. And an item
// that needs no more options has a last branch, on which it gets none.
//
// The levels are a slice, not a recursion. So depth costs little, and a search
// can pause at a solution or for its context, and go on later.

import (
	"context"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// pollWork is how many steps and hidden options lie between two looks at the
// context.
const pollWork = 1 << 14

// A Search walks through the solutions of a matrix, always in the same order.
type Search struct {
	dance
	levels  []level
	retired []int32 // nodes of options that have had their turn, newest last
	chosen  []int32 // the options on the current path
	forward bool    // whether the next step goes deeper
	tried   int64
	pollAt  int64
	prices  *prices // nil unless cost matters; see cost.go

	// Observer, if set, is told of each branch as it is taken and taken back.
	Observer func(Move)
}

// A Move is the taking of a branch, or its undoing.
type Move struct {
	Item   int32 // the item branched on
	Option int32 // the option it gets, or None
	Depth  int   // the number of branches above this one
	Undo   bool
}

// None is the option of a branch on which an item gets no more options.
const None = -1

// A level is one decision on the current path.
type level struct {
	item    int32 // the item branched on
	node    int32 // the node being tried; the header, if none is
	need    int32 // how many options the item needed on arrival
	retired int32 // how many nodes were retired on arrival
}

// New returns a search for all solutions of m.
func New(m *matrix.Matrix) *Search { return newSearch(m, inputOrder(m)) }

func newSearch(m *matrix.Matrix, order []int32) *Search {
	s := &Search{dance: newDance(m, order), forward: true}
	if m.NumPrimary() > maxScanned {
		s.ranking = newRanking(s.head)
	}
	return s
}

func inputOrder(m *matrix.Matrix) []int32 {
	order := make([]int32, m.NumOptions())
	for o := range order {
		order[o] = int32(o)
	}
	return order
}

// Chosen returns the options of the solution that Next has just found. The
// slice is valid until the next call of Next.
func (s *Search) Chosen() []int32 { return s.chosen }

// Nodes returns the number of branches taken so far.
func (s *Search) Nodes() int64 { return s.tried }

// Next searches on to the next solution, and reports whether there is one.
// If ctx ends first it returns the context's error; a later call resumes.
func (s *Search) Next(ctx context.Context) (bool, error) {
	for {
		if work := s.tried + s.work; work >= s.pollAt {
			if err := stop.Poll(ctx); err != nil {
				return false, err
			}
			s.pollAt = work + pollWork
		}
		switch {
		case s.forward && s.solved():
			s.forward = false
			return true, nil
		case s.forward:
			s.forward = s.descend()
		case len(s.levels) > 0:
			s.forward = s.backtrack()
		default:
			return false, nil
		}
	}
}

func (s *Search) solved() bool { return s.items[s.head].next == s.head }

// descend opens a new level, and reports whether it has a branch to follow.
func (s *Search) descend() bool {
	i, branches := s.choose()
	if branches == 0 {
		return false
	}
	s.levels = append(s.levels, level{item: i, need: s.items[i].need(), retired: int32(len(s.retired))})
	s.occupy(i)
	return s.try(s.nodes[i].down)
}

// backtrack takes back the deepest decision, and reports whether its level has
// another branch to follow.
func (s *Search) backtrack() bool {
	l := s.deepest()
	s.announce(true)
	if l.node == l.item {
		if s.items[l.item].room > 0 {
			s.reactivate(l.item)
		}
		s.ascend()
		return false
	}
	s.uncommit(l.node)
	s.prices.refund(s.option[l.node])
	s.chosen = s.chosen[:len(s.chosen)-1]
	return s.try(s.nodes[l.node].down)
}

// try follows the first branch of the deepest level that is worth following,
// starting at node x. If there is none, it leaves the level and reports false.
func (s *Search) try(x int32) bool {
	l := s.deepest()
	covered := s.items[l.item].room == 0
	for ; x != l.item && s.size[l.item] >= l.need; x = s.nodes[x].down {
		if !covered {
			s.retire(x)
		}
		if s.prices.pay(s.option[x]) {
			s.take(x)
			s.chosen = append(s.chosen, s.option[x])
			s.commit(x)
			return true
		}
	}
	if l.need > 0 {
		s.ascend()
		return false
	}
	s.take(l.item)
	if !covered {
		s.deactivate(l.item)
	}
	return true
}

// take makes node x the branch of the deepest level.
func (s *Search) take(x int32) {
	s.tried++
	s.deepest().node = x
	s.announce(false)
}

func (s *Search) announce(undo bool) {
	if s.Observer != nil {
		l := s.deepest()
		s.Observer(Move{Item: l.item, Option: s.option[l.node], Depth: len(s.levels) - 1, Undo: undo})
	}
}

// retire takes the option of node x out of all its columns.
func (s *Search) retire(x int32) {
	s.hide(x)
	s.unlink(x)
	s.touchOption(x)
	s.retired = append(s.retired, x)
}

// ascend leaves the deepest level, putting everything back as it was found.
func (s *Search) ascend() {
	l := s.deepest()
	for len(s.retired) > int(l.retired) {
		x := s.retired[len(s.retired)-1]
		s.retired = s.retired[:len(s.retired)-1]
		s.relink(x)
		s.unhide(x)
		s.touchOption(x)
	}
	s.vacate(l.item)
	s.levels = s.levels[:len(s.levels)-1]
}

func (s *Search) deepest() *level { return &s.levels[len(s.levels)-1] }
