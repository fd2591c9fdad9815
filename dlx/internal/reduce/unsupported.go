// Package reduce makes a matrix easier to search without changing its
// solutions: it finds options that are in no solution, options that are copies
// of each other, and parts that have nothing to do with each other.
package reduce

// This file finds unsupported options: those whose choice would leave some
// primary item with no option at all. Knuth's DLX-PRE tries each option in turn.
// Going by items is much cheaper. An option that starves an item must clash with
// each of its options, so the candidates are those that clash with one of them, and
// every further option clears most of those that remain.
//
// Removing an option can take away the last support of another, so an item is
// examined again whenever its column has shrunk.

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/internal/base/budget"
)

// patience bounds the work between two removals, both in all and for each entry of the matrix.
const patience, patiencePerEntry = 40_000_000, 256

type pruner struct {
	m       *matrix.Matrix
	work    *budget.Budget
	giveUp  int64 // the work left at which to do so
	random  *rand.Rand
	removed []bool
	queue   []int32 // items to examine
	queued  []bool

	// admit tells, for each item, which entries fit the option in hand: any,
	// none, or those of one color.
	admit []int32

	column, candidates []int32
	suspected          []bool
}

const (
	admitAny  = 0
	admitNone = -1
)

// Unsupported returns options of m that are in no solution, in rising order.
// It reports complete unless ctx ended, the budget ran out, or much of it found nothing. A complete result
// does not depend on the order of the options, so removing it keeps every
// symmetry of m.
func Unsupported(ctx context.Context, m *matrix.Matrix, work int64) (options []int32, complete bool) {
	p := &pruner{
		m:         m,
		work:      budget.New(ctx, work),
		random:    rand.New(rand.NewPCG(1, 1)),
		removed:   make([]bool, m.NumOptions()),
		suspected: make([]bool, m.NumOptions()),
		queued:    make([]bool, m.NumPrimary()),
		admit:     make([]int32, m.NumItems()),
	}
	for i := range int32(m.NumPrimary()) {
		p.enqueue(i)
	}
	p.persevere()
	complete = p.run()
	for o, removed := range p.removed {
		if removed {
			options = append(options, int32(o))
		}
	}
	return options, complete
}

func (p *pruner) persevere() {
	p.giveUp = p.work.Left() - min(patience, patiencePerEntry*int64(len(p.m.Entries)+1<<12))
}

func (p *pruner) spent() bool { return p.work.Spent() || p.work.Left() < p.giveUp }

func (p *pruner) enqueue(i int32) {
	if p.m.IsPrimary(i) && p.m.Lower[i] > 0 && !p.queued[i] {
		p.queued[i] = true
		p.queue = append(p.queue, i)
	}
}

// run examines items until none is waiting, and reports whether it got there.
func (p *pruner) run() bool {
	for ; len(p.queue) > 0; p.queue = p.queue[1:] {
		i := p.queue[0]
		p.column = append(p.column[:0], p.m.Column(i)...)
		p.work.Spend(len(p.column))
		p.column = slices.DeleteFunc(p.column, func(o int32) bool { return p.removed[o] })
		if len(p.column) < int(p.m.Lower[i]) {
			p.removed = slices.Repeat([]bool{true}, len(p.removed))
			return true
		}
		if !p.findStarving(i) {
			return false
		}
		p.queued[i] = false
		for _, o := range p.candidates {
			p.removed[o] = true
			p.persevere()
			for _, e := range p.m.Option(o) {
				p.enqueue(e.Item)
			}
		}
	}
	return true
}

// findStarving leaves as candidates the options that starve item i, and reports
// whether the budget lasted. It starts from the shortest option, which tends to
// clash with the fewest, and takes the column in random order, since neighboring
// options tend to clash with the same ones.
func (p *pruner) findStarving(i int32) bool {
	column := p.column
	p.addClashing(slices.MinFunc(column, func(a, b int32) int { return len(p.m.Option(a)) - len(p.m.Option(b)) }), i)
	for n := len(column); n > 0 && len(p.candidates) > 0 && !p.spent(); n-- {
		k := p.random.IntN(n)
		p.dropCompatible(column[k])
		column[k] = column[n-1]
	}
	return !p.spent()
}

// addClashing makes candidates of the options outside the column of item i that
// may clash with option o.
func (p *pruner) addClashing(o, i int32) {
	p.candidates = p.candidates[:0]
	mark(p.suspected, p.column, true)
	for _, e := range p.m.Option(o) {
		if e.Item == i || p.admission(e) == admitAny {
			continue
		}
		p.work.Spend(2 * len(p.m.Column(e.Item)))
		for _, rival := range p.m.Column(e.Item) {
			if !p.suspected[rival] && !p.removed[rival] {
				p.suspected[rival] = true
				p.candidates = append(p.candidates, rival)
			}
		}
	}
	mark(p.suspected, p.column, false)
	mark(p.suspected, p.candidates, false)
}

func mark(flags []bool, options []int32, value bool) {
	for _, o := range options {
		flags[o] = value
	}
}

// admission returns what may share the item of entry e with it.
func (p *pruner) admission(e matrix.Entry) int32 {
	switch {
	case e.Color != 0:
		return e.Color
	case p.m.IsPrimary(e.Item) && p.m.Upper[e.Item] > 1:
		return admitAny
	}
	return admitNone
}

// dropCompatible clears the candidates that can be chosen along with option o.
func (p *pruner) dropCompatible(o int32) {
	option := p.m.Option(o)
	for _, e := range option {
		p.admit[e.Item] = p.admission(e)
	}
	p.work.Spend((len(p.candidates) + 2) * (len(option) + 4))
	kept := p.candidates[:0]
	for _, candidate := range p.candidates {
		for _, e := range p.m.Option(candidate) {
			if admit := p.admit[e.Item]; admit != admitAny && admit != e.Color {
				kept = append(kept, candidate)
				break
			}
		}
	}
	p.candidates = kept
	for _, e := range option {
		p.admit[e.Item] = admitAny
	}
}
