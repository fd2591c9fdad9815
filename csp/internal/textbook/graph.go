// Package textbook solves a constraint network the way a first course teaches
// it (Russell and Norvig, "Artificial Intelligence: A Modern Approach", the
// chapter on constraint satisfaction): AC-3, then backtracking with minimum
// remaining values and forward checking.
//
// The network becomes a graph of arcs. A constraint on two variables is two
// arcs, one to revise each variable against the other; all-different is a
// not-equal constraint on each pair. Any other constraint is one arc, which
// revises all of its variables at once (generalised arc consistency).
package textbook

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// MaxArcs bounds a graph, which is quadratic in the size of an all-different.
const MaxArcs = 1 << 22

// A Graph is the immutable part of a search.
type Graph struct {
	net       *network.Network
	arcs      []arc
	scopes    [][]int   // for each arc without a source, its variables
	peers     [][]peer  // for each variable, the arcs from it that have no filter
	peerWords [][]word  // for each variable, the targets of its peers as a sparse set
	leaving   [][]int32 // for each variable, the other arcs to revise when it shrinks
	constant  []int32   // the arcs of constraints without variables
	solvers   sync.Pool
}

// An arc revises the domain of target against that of source.
type arc struct {
	target, source int32         // both none if the constraint is not binary
	filter         filter.Filter // nil means target ≠ source, both small
}

type peer struct{ arc, target int32 }

type word struct {
	index int
	bits  uint64
}

const none = -1

// NewGraph builds the arcs of a network.
func NewGraph(ctx context.Context, net *network.Network) (*Graph, error) {
	g := &Graph{net: net, peers: make([][]peer, len(net.Variables)), leaving: make([][]int32, len(net.Variables))}
	differ := map[[2]int]bool{}
	for _, c := range net.Constraints {
		if all, ok := c.(*network.AllDifferent); ok {
			if err := g.addPairs(ctx, all.Vars, differ); err != nil {
				return nil, err
			}
		} else if forth, back, ok := filter.Binary(net, c); ok {
			g.addArc(forth.X, forth.Y, forth)
			g.addArc(back.X, back.Y, back)
		} else {
			g.addGeneral(c)
		}
		if err := stop.Poll(ctx); err != nil {
			return nil, err
		}
	}
	g.peerWords = make([][]word, len(g.peers))
	for x, peers := range g.peers {
		g.peerWords[x] = wordsOf(peers)
	}
	return g, nil
}

func wordsOf(peers []peer) []word {
	var words []word
	for _, p := range slices.SortedFunc(slices.Values(peers), func(a, b peer) int { return int(a.target - b.target) }) {
		if index := int(p.target / network.WordBits); len(words) == 0 || words[len(words)-1].index != index {
			words = append(words, word{index: index})
		}
		words[len(words)-1].bits |= 1 << (p.target % network.WordBits)
	}
	return words
}

// addPairs adds the not-equal arcs among vars that are not yet in differ.
func (g *Graph) addPairs(ctx context.Context, vars []int, differ map[[2]int]bool) error {
	tooMany := len(vars) > MaxArcs/max(1, len(vars)-1)
	for i, x := range vars {
		if tooMany || len(g.arcs) > MaxArcs {
			return fmt.Errorf("csp: the textbook engine needs more than %d arcs (MaxArcs): %w", MaxArcs, network.ErrTooLarge)
		}
		if err := stop.Poll(ctx); err != nil {
			return err
		}
		for _, y := range vars[:i] {
			pair := [2]int{min(x, y), max(x, y)}
			switch {
			case differ[pair]:
			case x == y:
				g.addGeneral(&network.AllDifferent{Vars: pair[:]})
			case g.net.Variables[x].Small && g.net.Variables[y].Small:
				g.addArc(x, y, nil)
				g.addArc(y, x, nil)
			default:
				g.addArc(x, y, filter.Differ{X: x, Y: y})
				g.addArc(y, x, filter.Differ{X: y, Y: x})
			}
			differ[pair] = true
		}
	}
	return nil
}

func (g *Graph) addArc(target, source int, f filter.Filter) {
	if a := int32(len(g.arcs)); f == nil {
		g.peers[source] = append(g.peers[source], peer{a, int32(target)})
	} else {
		g.leaving[source] = append(g.leaving[source], a)
	}
	g.arcs = append(g.arcs, arc{int32(target), int32(source), f})
}

func (g *Graph) addGeneral(c network.Constraint) {
	a := len(g.arcs)
	if len(c.Scope()) == 0 {
		g.constant = append(g.constant, int32(a))
	}
	for _, x := range slices.Compact(slices.Sorted(slices.Values(c.Scope()))) {
		g.leaving[x] = append(g.leaving[x], int32(a))
	}
	g.arcs = append(g.arcs, arc{none, none, filter.For(g.net, c)})
	g.scopes = append(g.scopes, make([][]int, a+1-len(g.scopes))...)
	g.scopes[a] = c.Scope()
}

// causes returns the variables that arc a looks at.
func (g *Graph) causes(a int32) []int {
	if source := g.arcs[a].source; source != none {
		return []int{int(source)}
	}
	return g.scopes[a]
}
