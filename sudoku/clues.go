package sudoku

import (
	"slices"
	"strconv"
	"strings"
)

// A Clue is a part of a puzzle that can be dropped: a given, the pencil marks of
// one cell, or a rule.
type Clue struct {
	Label string // "r1c2=9", "r1c2 in {1,5}", or the rule's name
	Cell  Cell   // where the given or the pencil marks are
	Digit int    // the given digit, or the layout's Blank for the other kinds
	Rule  Rule   // the rule, or nil for the other kinds
}

// Clues lists the givens in reading order, then the cells with pencil marks, then the rules.
func (p *Puzzle) Clues() []Clue {
	var clues []Clue
	for i, c := range p.layout.cells {
		if p.givens[i] != 0 {
			clues = append(clues, Clue{Label: p.givenLabel(i), Cell: c, Digit: p.Given(i)})
		}
	}
	for i, c := range p.layout.cells {
		if p.marked(i) {
			clues = append(clues, Clue{Label: p.marksLabel(i), Cell: c, Digit: p.layout.Blank()})
		}
	}
	for _, r := range p.rules.inForce {
		clues = append(clues, Clue{Label: r.String(), Digit: p.layout.Blank(), Rule: r.Rule})
	}
	return clues
}

// With returns the puzzle with more rules.
func (p *Puzzle) With(rules ...Rule) (*Puzzle, error) {
	b := p.Builder()
	b.Add(rules...)
	return b.Build()
}

// Without returns the puzzle less the clues at the given positions in Clues.
// A dropped rule stays drawn on the board, so a dropped dot or mark keeps its
// exemption from a negative rule, and every solution of p remains a solution.
func (p *Puzzle) Without(clues ...int) *Puzzle {
	drop := make(map[int]bool, len(clues))
	for _, k := range clues {
		drop[k] = true
	}
	position := -1
	dropNext := func() bool {
		position++
		return drop[position]
	}
	q := p.clone()
	for i, d := range p.givens {
		if d != 0 && dropNext() {
			q.givens[i] = 0
		}
	}
	for i := range p.marks {
		if p.marked(i) && dropNext() {
			q.marks[i] = p.layout.allDigits()
		}
	}
	var inForce []checkedRule
	dropped := p.Dropped()
	for _, r := range p.rules.inForce {
		if dropNext() {
			dropped = append(dropped, r.Rule)
			q.origins.forgetRule(len(inForce))
		} else {
			inForce = append(inForce, r)
		}
	}
	if len(inForce) < len(p.rules.inForce) {
		q.rules = newRuleSet(&Board{p.layout, append(p.Rules(), p.rules.dropped...)}, inForce, dropped)
	}
	return &q
}

// Dropped returns the rules that Without has taken out of force.
func (p *Puzzle) Dropped() []Rule { return slices.Clone(p.rules.dropped) }

func (p *Puzzle) givenLabel(i int) string { return p.layout.cells[i].holding(p.Given(i)) }

func (p *Puzzle) marksLabel(i int) string {
	var digits []string
	for _, d := range p.marks[i].list() {
		digits = append(digits, strconv.Itoa(d))
	}
	return p.layout.cells[i].String() + " in {" + strings.Join(digits, ",") + "}"
}
