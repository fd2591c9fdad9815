package crosscheck_test

import (
	"context"
	"iter"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
)

// A fault is a mistake that people make in writing Algorithm X.
type fault string

const (
	sound            fault = "no fault"
	wrongOrder       fault = "restores links in the wrong order"
	dropsFirstOption fault = "drops the first option"
	ignoresColors    fault = "ignores colors"
)

// A plantedSolver is a small dancing-links solver, with a fault. It takes
// colors, but neither multiplicities nor restrictions.
type plantedSolver fault

type node struct{ up, down, item, option, color int }

type links struct {
	fault   fault
	p       *exactcover.Problem
	nodes   []node // the first are the items' headers
	options [][]int
	covered []bool
	chosen  []int
}

func (s plantedSolver) Solutions(_ context.Context, p *exactcover.Problem) iter.Seq2[exactcover.Solution, error] {
	l := &links{fault: fault(s), p: p, options: make([][]int, p.NumOptions()), covered: make([]bool, p.NumItems())}
	for i := range p.NumItems() {
		l.nodes = append(l.nodes, node{up: i, down: i, item: i})
	}
	for k := range p.NumOptions() {
		if k == 0 && l.fault == dropsFirstOption {
			continue
		}
		for e := range p.Entries(k) {
			at := len(l.nodes)
			l.nodes = append(l.nodes, node{up: l.nodes[e.Item].up, down: e.Item, item: e.Item, option: k, color: e.Color})
			l.options[k] = append(l.options[k], at)
			l.link(at)
		}
	}
	return func(yield func(exactcover.Solution, error) bool) { l.search(yield) }
}

func (l *links) link(at int) {
	n := l.nodes[at]
	l.nodes[n.up].down, l.nodes[n.down].up = at, at
}

// column lists an item's nodes. Broken links may run in a circle.
func (l *links) column(item int) (column []int) {
	for at := l.nodes[item].down; at != item; at = l.nodes[at].down {
		if column = append(column, at); len(column) > len(l.nodes) {
			panic("the links run in a circle")
		}
	}
	return column
}

// hideRivals unlinks the options that clash with option k, and returns their
// nodes for each of its items.
func (l *links) hideRivals(k int) [][]int {
	hidden := make([][]int, len(l.options[k]))
	for i, mine := range l.options[k] {
		color := l.nodes[mine].color
		for _, theirs := range l.column(l.nodes[mine].item) {
			if color != 0 && color == l.nodes[theirs].color && l.fault != ignoresColors {
				continue
			}
			for _, at := range l.options[l.nodes[theirs].option] {
				n := l.nodes[at]
				l.nodes[n.up].down, l.nodes[n.down].up = n.down, n.up
				hidden[i] = append(hidden[i], at)
			}
		}
	}
	return hidden
}

func (l *links) search(yield func(exactcover.Solution, error) bool) bool {
	item := 0
	for item < len(l.covered) && (l.covered[item] || !l.p.Item(item).Primary) {
		item++
	}
	if item == len(l.covered) {
		return yield(slices.Clone(l.chosen), nil)
	}
	mark := func(k int, covered bool) {
		for _, at := range l.options[k] {
			l.covered[l.nodes[at].item] = covered
		}
	}
	for _, at := range l.column(item) {
		k := l.nodes[at].option
		hidden := l.hideRivals(k)
		mark(k, true)
		l.chosen = append(l.chosen, k)
		if !l.search(yield) {
			return false
		}
		l.chosen = l.chosen[:len(l.chosen)-1]
		mark(k, false)
		if l.fault != wrongOrder {
			slices.Reverse(hidden)
		}
		for _, nodes := range hidden {
			for _, at := range slices.Backward(nodes) {
				l.link(at)
			}
		}
	}
	return true
}
