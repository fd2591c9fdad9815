package classes

// This file rules out options before a seed is completed. It walks the images of the
// seed's chosen options as least.go does, but takes the live options along. If one of
// those lands in an earlier branch, no solution that has it comes first.

import (
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/internal/base/budget"
)

// maxLookahead bounds the images that are walked for one seed. The walk makes no use
// of automorphisms, and may stop anywhere.
const maxLookahead = 2000

type lookahead struct {
	work   *budget.Budget
	chosen int    // an image has so many chosen options, and then the live ones
	doomed []bool // for each live option
	left   int
}

// pruned returns the matrix of a seed without options that no canonical solution has.
func (a *Action) pruned(seed node, work *budget.Budget) *matrix.Matrix {
	path := seed.path
	for len(path) > 0 && path[len(path)-1].taken == 0 {
		path = path[:len(path)-1]
	}
	live, _ := slices.BinarySearch(seed.m.Source, a.options)
	if len(path) == 0 || live == 0 {
		return seed.m
	}
	chosen := a.withoutFillers(nil, seed.m.Fixed)
	l := lookahead{work, len(chosen), make([]bool, live), maxLookahead}
	l.walk(path, append(chosen, seed.m.Source[:live]...))
	var excluded []int32
	for o, doomed := range l.doomed {
		if doomed {
			excluded = append(excluded, int32(o))
		}
	}
	work.Spend(restrictSteps * len(seed.m.Entries))
	return seed.m.Restrict(nil, excluded)
}

func (l *lookahead) walk(path []step, image []int32) {
	s := &path[0]
	for k, o := range image[l.chosen:] {
		if s.rank[o] < s.taken {
			l.doomed[k] = true
		}
	}
	if len(path) == 1 {
		return
	}
	if s.tree == nil {
		l.walk(path[1:], image)
		return
	}
	var next []int32
	for _, o := range image[:l.chosen] {
		if s.rank[o] == s.taken && l.left > 0 && !l.work.Spent() {
			next, l.left = append(next[:0], image...), l.left-1
			l.work.Spend(len(next) + s.tree.Carry(o, next))
			l.walk(path[1:], next)
		}
	}
}
