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
	rule       string
	name       string // the rule's, with the cells if it has many such parts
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

// preamble opens a sentence about a clue by saying where it comes from, if that is not plain.
func (c *clue) preamble() string {
	if c.derived {
		return c.rule + " that " + c.name + ", and "
	}
	return ""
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
	related, wide := relations{}, false
	var pairs [][]int
	var scope []int
	add := func(cells []int, c *csp.Constraint, part bool) {
		b.markRuled(cells)
		b.clues = append(b.clues, clue{rule: r.Name, name: b.partName(r, cells, part), cells: cells, constraint: c, relations: related})
	}
	for k := range r.Constraints {
		c := &r.Constraints[k]
		switch cells := mapped(c.Vars, func(x csp.Var) int { return int(x) }); {
		case c.Distinct && len(slices.Compact(slices.Sorted(slices.Values(cells)))) < len(cells):
			add(nil, &csp.Constraint{Holds: func([]int) bool { return false }}, false)
		case c.Distinct:
			b.groups = append(b.groups, Group{"the " + b.partName(r, cells, countDistinct(r) > 1), Extra, cells})
		case len(cells) == 2 && cells[0] != cells[1] && c.Coeffs == nil:
			b.relate(r.Name, related, cells[0], cells[1], c.Holds)
			pairs = append(pairs, cells)
			for _, cell := range cells {
				if !wide && !slices.Contains(scope, cell) {
					scope = append(scope, cell)
					wide = len(scope) > maxRelated
				}
			}
		default:
			if add(cells, c, false); len(cells) == 2 && cells[0] != cells[1] {
				b.relate(r.Name, related, cells[0], cells[1], c.Holds)
			}
		}
	}
	if wide {
		for _, cells := range pairs {
			add(cells, nil, true)
		}
	} else if scope != nil {
		add(scope, nil, false)
	}
}

// countDistinct counts a rule's groups, up to two.
func countDistinct(r Rule) (n int) {
	for k := 0; k < len(r.Constraints) && n < 2; k++ {
		if r.Constraints[k].Distinct {
			n++
		}
	}
	return n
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
