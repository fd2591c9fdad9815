package yaml

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
)

// This file says which parts the clue of a kind has.

// isSet reports whether a shape has any number of cells, which form no line.
func isSet(s spec.Shape) bool {
	return slices.Contains([]spec.Shape{spec.Cage, spec.Group, spec.Copy, spec.Corner, spec.Mark}, s)
}

// listsNumbers reports whether a kind's list stands after the "=".
func listsNumbers(k *spec.Kind) bool { return k.List == spec.Digits || k.List == spec.Counts }

// check reports a clue that has parts other than its kind calls for.
func (c clue) check(k *spec.Kind) error {
	if fault := c.fault(k); fault != "" {
		return fmt.Errorf("%s: write it like %s", fault, example(k))
	}
	if k.Default != nil && c.numbers != nil && c.number() < 1 {
		return fmt.Errorf("its number is 1 or more, or left out, but not %d", c.number())
	}
	return nil
}

func (c clue) fault(k *spec.Kind) string {
	onward, directed := k.Shape == spec.Copy || k.Shape == spec.Arrow, k.Shape == spec.Diagonal
	numbered := k.Number != "" || listsNumbers(k)
	switch {
	case onward && c.onward == nil:
		return `"->" is missing`
	case !onward && c.onward != nil:
		return `it takes no "->"`
	case (directed || k.Shape == spec.Outside) && len(c.cells) != 1:
		return "it takes one cell"
	case k.Shape == spec.Edge && len(c.cells) != 2:
		return "it takes two cells"
	case directed && c.direction == 0:
		return "its direction is missing"
	case !directed && c.direction != 0:
		return "it takes no direction"
	case k.List != spec.Weights && c.weights != nil:
		return "it takes no weights"
	case c.open && k.Number == "":
		return `it has no single number for "?" to stand for`
	case numbered && k.Default == nil && c.numbers == nil && !c.open:
		return `"=" is missing`
	case k.Text != "" && c.text == "":
		return "its " + k.Text + " is missing"
	case k.Number != "" && c.numbers != nil && len(c.numbers) != 1:
		return `it takes one number after "="`
	case !numbered && c.numbers != nil:
		return "it takes no number"
	}
	return ""
}

// example returns an everyday clue of a kind, in quotes.
func example(k *spec.Kind) string {
	bare := cmp.Or(map[spec.Shape]string{
		spec.Line: "r1c1 r1c2 r1c3", spec.Arrow: "r1c1 -> r1c2 r1c3", spec.Copy: "r1c1 r1c2 -> r2c1 r2c2",
		spec.Corner: "r1c1 r1c2 r2c1 r2c2", spec.Outside: "r0c2", spec.Diagonal: "r0c2 down-right",
	}[k.Shape], "r1c1 r1c2")
	switch {
	case k.Default != nil:
		return fmt.Sprintf("%q or %q", bare, bare+" = 3")
	case k.Number != "":
		bare += " = 9"
	case listsNumbers(k):
		bare += " = 1 2"
	case k.Text != "":
		return fmt.Sprintf("%q", k.Example)
	}
	return fmt.Sprintf("%q", bare)
}
