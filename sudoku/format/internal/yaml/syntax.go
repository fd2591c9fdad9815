package yaml

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// A syntax says which parts a kind's clue has.
type syntax uint

const (
	eachCell     syntax = 1 << iota // every cell listed gets a rule of its own
	oneCell                         // exactly one cell
	twoCells                        // exactly two
	hasOnward                       // "->" and more cells
	hasDirection                    // such as down-right
	mayWeigh                        // weights on the cells
	mayNumber                       // one number from 1, or none
	hasNumber                       // one number
	hasNumbers                      // any numbers
	isPath                          // each cell usually touches the one before
	isPatch                         // the cells usually hang together by their sides
)

// syntaxOf returns the parts that a kind's shape and numbers call for.
func syntaxOf(k *spec.Kind) syntax {
	s := map[spec.Shape]syntax{
		spec.Cage: isPatch, spec.Copy: hasOnward, spec.Edge: isPath | twoCells, spec.Mark: eachCell, spec.Line: isPath,
		spec.Arrow: isPath | hasOnward, spec.Outside: oneCell, spec.Diagonal: oneCell | hasDirection,
	}[k.Shape] | map[spec.List]syntax{spec.Digits: hasNumbers, spec.Weights: mayWeigh}[k.List]
	switch {
	case k.Default != nil:
		s |= mayNumber
	case k.Number != "":
		s |= hasNumber
	}
	return s
}

// isSet reports whether the clue has any number of cells, which form no line.
func (s syntax) isSet() bool { return s&(isPath|oneCell) == 0 }

// check reports a clue that has parts other than the syntax calls for.
func (s syntax) check(c clue) error {
	if fault := s.fault(c); fault != "" {
		return fmt.Errorf("%s: write it like %s", fault, s.example())
	}
	if s&mayNumber != 0 && c.numbers != nil && c.number() < 1 {
		return fmt.Errorf("its number is 1 or more, or left out, but not %d", c.number())
	}
	return nil
}

func (s syntax) fault(c clue) string {
	has := func(part syntax) bool { return s&part != 0 }
	switch {
	case has(hasOnward) && c.onward == nil:
		return `"->" is missing`
	case !has(hasOnward) && c.onward != nil:
		return `it takes no "->"`
	case has(oneCell) && len(c.cells) != 1:
		return "it takes one cell"
	case has(twoCells) && len(c.cells) != 2:
		return "it takes two cells"
	case has(hasDirection) && c.direction == 0:
		return "its direction is missing"
	case !has(hasDirection) && c.direction != 0:
		return "it takes no direction"
	case !has(mayWeigh) && c.weights != nil:
		return "it takes no weights"
	case has(hasNumber|hasNumbers) && c.numbers == nil:
		return `"=" is missing`
	case has(mayNumber|hasNumber) && c.numbers != nil && len(c.numbers) != 1:
		return `it takes one number after "="`
	case !has(mayNumber|hasNumber|hasNumbers) && c.numbers != nil:
		return "it takes no number"
	}
	return ""
}

// example returns an everyday clue of the syntax, in quotes.
func (s syntax) example() string {
	top, below := cells{{}, {Column: 1}}, cells{{Row: 1}, {Row: 1, Column: 1}}
	c := clue{cells: top}
	switch {
	case s&oneCell != 0:
		c.cells = cells{{Row: -1, Column: 1}}
	case s&hasOnward != 0 && s&isPath != 0:
		c.cells, c.onward = top[:1], cells{{Column: 1}, {Column: 2}}
	case s&hasOnward != 0:
		c.onward = below
	case s&hasNumbers != 0:
		c.cells = slices.Concat(top, below)
	case s&isPath != 0 && s&twoCells == 0:
		c.cells = cells{{}, {Column: 1}, {Column: 2}}
	}
	if s&hasDirection != 0 {
		c.direction = rule.DownRight
	}
	bare := c.String()
	switch {
	case s&mayNumber != 0:
		return fmt.Sprintf("%q or %q", bare, bare+" = 3")
	case s&hasNumber != 0:
		bare += " = 9"
	case s&hasNumbers != 0:
		bare += " = 1 2"
	}
	return fmt.Sprintf("%q", bare)
}
