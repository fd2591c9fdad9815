package logic

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/csp"
)

// This file turns the constraints of a rule into what the techniques know: groups,
// weak links and clues. It knows no rule by name.

// A clue is a part of a rule that a person would consider as a whole.
type clue struct {
	rule       string // "" for innies and outies
	name       string // the rule's, with the cells if it has many such parts; or the houses that were summed
	cells      []int
	constraint *csp.Constraint // over those cells; nil if the relations say all
	relations  relations       // all those of the rule
	derived    bool            // it is no rule's, but innies or outies
}

func (c *clue) subject() string {
	if c.derived {
		return "that sum"
	}
	return "the " + c.name
}

// relations holds, for two cells and each digit of the first, the digits that the second cannot then have.
type relations map[[2]int][]uint64

// A link is the digits of a cell that a candidate excludes, by a rule about two cells.
type link struct {
	cell   int
	digits uint64
	rule   string
}

// maxRelated bounds the cells of a rule whose relations form one clue, as a
// thermometer's do. In a wider rule, each relation is a clue.
const maxRelated = 16

func (b *Board) addRule(r Rule) {
	var groups, pairs, others []*csp.Constraint
	for k := range r.Constraints {
		switch c := &r.Constraints[k]; {
		case c.Distinct && len(scopeOf(c)) < len(c.Vars): // A cell cannot differ from itself.
			others = append(others, &csp.Constraint{Holds: func([]int) bool { return false }})
		case c.Distinct:
			groups = append(groups, c)
		case len(c.Vars) != 2 || c.Vars[0] == c.Vars[1]:
			others = append(others, c)
		case c.Coeffs != nil: // As a clue, it can count for innies and outies.
			pairs, others = append(pairs, c), append(others, c)
		default:
			pairs = append(pairs, c)
		}
	}
	for _, c := range groups {
		b.groups = append(b.groups, Group{"the " + b.partName(r, varsOf(c), len(groups) > 1), Extra, varsOf(c)})
	}
	related, scope, name := relations{}, scopeOf(pairs...), r.Name
	add := func(cells []int, c *csp.Constraint, part bool) {
		b.markRuled(cells)
		b.clues = append(b.clues, clue{rule: r.Name, name: b.partName(r, cells, part), cells: cells, constraint: c, relations: related})
	}
	for _, c := range others {
		add(varsOf(c), c, false)
	}
	if len(scope) > maxRelated {
		name += " rule"
		for _, c := range pairs {
			add(varsOf(c), nil, true)
		}
	} else if slices.ContainsFunc(pairs, func(c *csp.Constraint) bool { return len(pairs) > 1 || c.Coeffs == nil }) {
		add(scope, nil, false)
	}
	for _, c := range pairs {
		b.relate(name, related, int(c.Vars[0]), int(c.Vars[1]), c.Holds)
	}
}

func varsOf(c *csp.Constraint) []int { return mapped(c.Vars, func(x csp.Var) int { return int(x) }) }

// scopeOf returns the cells of some constraints, each once.
func scopeOf(constraints ...*csp.Constraint) (cells []int) {
	listed := map[csp.Var]bool{}
	for _, c := range constraints {
		for _, x := range c.Vars {
			if !listed[x] {
				listed[x], cells = true, append(cells, int(x))
			}
		}
	}
	return cells
}

// partName names a rule, or one of many parts of it.
func (b *Board) partName(r Rule, cells []int, part bool) string {
	switch {
	case !part || len(cells) == 0:
		return r.Name
	case len(cells) == 2:
		return fmt.Sprintf("%s pair %s", r.Name, b.cellList(cells))
	}
	return fmt.Sprintf("%s group from %s to %s", r.Name, b.names[cells[0]], b.names[cells[len(cells)-1]])
}

// relate tabulates a constraint on two cells, as relations and as links.
func (b *Board) relate(rule string, related relations, x, y int, holds func([]int) bool) {
	ban := func(c, other Candidate) {
		key := [2]int{c.Cell, other.Cell}
		if related[key] == nil {
			related[key] = make([]uint64, b.slot(1, 0))
		}
		related[key][c.Digit] |= 1 << other.Digit
		links := &b.links[b.slot(c.Cell, c.Digit)]
		if n := len(*links); n == 0 || (*links)[n-1].cell != other.Cell || (*links)[n-1].rule != rule {
			*links = append(*links, link{cell: other.Cell, rule: rule})
		}
		(*links)[len(*links)-1].digits |= 1 << other.Digit
	}
	values := make([]int, 2)
	for d := range members(b.digits) {
		for e := range members(b.digits) {
			if values[0], values[1] = d, e; !holds(values) {
				ban(Candidate{x, d}, Candidate{y, e})
				ban(Candidate{y, e}, Candidate{x, d})
			}
		}
	}
}

// linkBetween returns a link by which two candidates exclude each other, or nil.
func (b *Board) linkBetween(c, other Candidate) *link {
	links := b.links[b.slot(c.Cell, c.Digit)]
	for k := range links {
		if links[k].cell == other.Cell && has(links[k].digits, other.Digit) {
			return &links[k]
		}
	}
	return nil
}
