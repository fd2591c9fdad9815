package iss

// The types that hold other constraints, up to an .End.

import (
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// maxDepth bounds how deeply they nest.
const maxDepth = 32

func isComposite(name string) bool { return name == "Or" || name == "And" || name == "Replicate" }

// within reads constraints as a list of their own, and returns what they add.
func (r *reader) within(parts ...constraint) []added {
	outer, current := r.list, r.current
	r.list = list{placed: make(map[spot]int)}
	r.readAll(parts, ruleTypes())
	inner := r.added
	if r.list = outer; r.err == nil {
		r.current = current
	}
	return inner
}

// or takes all the rules of one constraint together as one branch.
func (r *reader) or() {
	var or rule.Or
	outer := r.conditional
	r.conditional = true
	for _, part := range r.current.parts {
		var branch rule.And
		for _, a := range r.within(part) {
			branch.Rules = append(branch.Rules, a.rule)
		}
		switch len(branch.Rules) {
		case 0:
			r.failf("its .%s states nothing", part.name)
		case 1:
			or.Rules = append(or.Rules, branch.Rules[0])
		default:
			or.Rules = append(or.Rules, branch)
		}
	}
	r.conditional = outer
	r.add(or)
}

func (r *reader) and() { r.added = append(r.added, r.within(r.current.parts...)...) }

// replicate reads a bit for each cell from an origin on, and the origin. It then
// reads its parts once for each such cell, moved as the origin is to that.
func (r *reader) replicate() {
	r.refuseShifted()
	targets, ok := setBits(r.optional(), base64Digits)
	var origin sudoku.Cell
	if name := r.optional(); name != "" {
		origin = r.toCell(name)
	}
	if !ok {
		r.failf("the first argument is not a set of cells")
	}
	home, from := r.locate(origin)
	first, _ := r.layout.Index(origin)
	for _, offset := range targets {
		if first+offset >= home.first+home.count {
			r.failf("a copy lies beyond the last cell")
		}
		if r.err != nil {
			break
		}
		_, to := r.locate(r.layout.Cell(first + offset))
		r.shift = &shift{home, to.Row - from.Row, to.Column - from.Column}
		r.and()
	}
	r.shift = nil
}

// A shift moves the cells of one group while a Replicate is read.
type shift struct {
	home        group
	down, right int
}

// shifted returns where the cell with some name lies in the copy that is being read.
func (r *reader) shifted(c sudoku.Cell, name string) sudoku.Cell {
	if r.shift == nil {
		return c
	}
	home, _ := r.locate(c)
	c, inside := r.move(c, r.shift.down, r.shift.right)
	if !inside || home != r.shift.home {
		r.failf("a copy of %s leaves the cells that are replicated", text.Quote(name))
	}
	return c
}

// refuseShifted is for the constraints that cannot be moved.
func (r *reader) refuseShifted() {
	if r.shift != nil {
		r.failf("this cannot be inside a .Replicate")
	}
}
