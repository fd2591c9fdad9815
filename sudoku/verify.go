package sudoku

import "fmt"

// A Violation names cells whose digits break a rule.
type Violation struct {
	Rule   string // such as "row 3", "given r1c2=9" or "cage 12 at r1c1 r1c2"
	Cells  []Cell
	Digits []int // the digit in each of Cells
}

func (v *Violation) Error() string {
	if len(v.Cells) == 0 {
		return v.Rule + " cannot be met"
	}
	return v.Rule + " is broken by " + labelDigits(v.Cells, v.Digits)
}

// Verify returns nil if the digits are a solution, and a *Violation if they fill
// the grid but break a rule. It uses only the rules' direct checks.
func (p *Puzzle) Verify(digits []int) error {
	l := p.layout
	if len(digits) != l.NumCells() {
		return fmt.Errorf("the grid has %d cells, but the solution has %d digits", l.NumCells(), len(digits))
	}
	for i, d := range digits {
		if d == l.Blank() {
			return fmt.Errorf("%v is empty", l.cells[i])
		}
		if !l.isDigit(d) {
			return fmt.Errorf("%v holds %d, but the digits are %d to %d", l.cells[i], d, l.Lowest(), l.Highest())
		}
	}
	if v := p.violation(digits); v != nil {
		return v
	}
	return nil
}

// Clash returns a *Violation if the givens alone break a rule, so that there is
// plainly no solution. It does not search: nil does not promise a solution.
func (p *Puzzle) Clash() error {
	if v := p.violation(p.Givens()); v != nil {
		return v
	}
	return nil
}

// violation returns the first fault that shows in a full or partial grid.
func (p *Puzzle) violation(grid []int) *Violation {
	l, blank := p.layout, p.layout.Blank()
	blame := func(rule string, cells ...int) *Violation {
		return &Violation{rule, l.cellsAt(cells), pick(grid, cells)}
	}
	for i, d := range grid {
		switch {
		case d != blank && p.givens[i] != 0 && d != p.Given(i):
			return blame("the given "+p.givenLabel(i), i)
		case d != blank && p.marked(i) && !p.marks[i].has(d):
			return blame("the restriction "+p.marksLabel(i), i)
		case p.candidates(i) == 0:
			return blame("the restriction " + p.marksLabel(i))
		}
	}
	for _, h := range l.houses {
		if twins := repeated(grid, h.cells, blank); twins != nil {
			return blame(h.name, twins...)
		}
	}
	for _, r := range p.rules.inForce {
		for _, condition := range r.conditions {
			if culprits, broken := condition.brokenBy(grid, l.indices(condition.Cells), blank); broken {
				return blame(r.String(), culprits...)
			}
		}
	}
	return nil
}

// brokenBy tests the condition as far as its cells are filled, and returns those at fault.
func (c Condition) brokenBy(grid, cells []int, blank int) (culprits []int, broken bool) {
	if c.Distinct {
		if twins := repeated(grid, cells, blank); twins != nil {
			return twins, true
		}
	}
	for _, i := range cells {
		if grid[i] == blank {
			return nil, false
		}
	}
	return cells, c.Holds != nil && !c.Holds(pick(grid, cells))
}

// repeated returns the first two of the cells that hold the same digit, or nil.
func repeated(grid, cells []int, blank int) []int {
	var seen digitSet
	for _, i := range cells {
		d := grid[i]
		if d == blank {
			continue
		}
		if seen.has(d) {
			for _, twin := range cells {
				if grid[twin] == d {
					return []int{twin, i}
				}
			}
		}
		seen |= 1 << d
	}
	return nil
}

func pick(grid, cells []int) []int {
	digits := make([]int, len(cells))
	for k, i := range cells {
		digits[k] = grid[i]
	}
	return digits
}
