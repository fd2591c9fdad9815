package sudoku

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

const (
	// MaxRules bounds a puzzle's rules. A dot on every edge of the largest grid makes 2,520.
	MaxRules = 1 << 14

	// MaxRuleCells bounds the cells in all the conditions of a puzzle's rules together.
	MaxRuleCells = 1 << 22
)

// A Rule is a clue, such as one cage, or a law for the whole board, such as
// anti-knight. It says the same thing twice, in ways that share no code, so that
// each can catch a mistake in the other. Package rule has the usual ones.
type Rule interface {
	// String names the rule in messages: "cage 12 at r1c1 r1c2".
	String() string

	// Conditions returns the direct check: a grid obeys the rule if it meets all
	// of them. The error says why the rule makes no sense on this board.
	Conditions(b *Board) ([]Condition, error)

	// Lower adds constraints that admit the same grids. Any variable that it adds
	// must be determined by the cells, so that no solution is counted twice.
	// It is called only if Conditions succeeds.
	Lower(m *Model)
}

// A Condition tests the digits in some cells. The fewer the cells, the more
// precisely a fault is named and the sooner a backtracker notices it.
type Condition struct {
	Cells []Cell

	// Distinct requires that no digit repeats in the cells.
	Distinct bool

	// Holds, unless nil, is given the digit of each cell, and must return true.
	// It may reorder the slice but not keep it, and may be called concurrently.
	Holds func(digits []int) bool
}

// A Board is what a rule can see of its puzzle: the layout, and the other rules.
type Board struct {
	*Layout
	drawn []Rule
}

// Board returns what the puzzle's rules see of it, for asking one of them for its conditions.
func (p *Puzzle) Board() *Board { return &Board{p.layout, slices.Concat(p.Rules(), p.rules.dropped)} }

// Drawn yields every rule on the board, including those that Puzzle.Without has
// dropped. A negative rule finds the dots that are exempt from it here.
func (b *Board) Drawn() iter.Seq[Rule] { return slices.Values(b.drawn) }

// A RuleError reports a rule that does not fit its board.
type RuleError struct {
	Index int // the rule's position among the puzzle's rules
	Rule  Rule
	Err   error
}

func (e *RuleError) Error() string { return fmt.Sprintf("%v: %v", e.Rule, e.Err) }

func (e *RuleError) Unwrap() error { return e.Err }

// A checkedRule is a rule that fits its board, with the conditions it sets there.
type checkedRule struct {
	Rule
	conditions []Condition
}

func checkRules(l *Layout, rules, dropped []Rule) (*ruleSet, error) {
	if len(rules) > MaxRules {
		return nil, fmt.Errorf("the puzzle has more than %d rules (MaxRules)", MaxRules)
	}
	board := &Board{l, slices.Concat(rules, dropped)}
	checked := make([]checkedRule, len(rules))
	room := MaxRuleCells
	for k, r := range rules {
		if r == nil {
			return nil, errors.New("a rule is nil")
		}
		conditions, err := r.Conditions(board)
		if err == nil {
			room, err = fit(l, conditions, room)
		}
		if err != nil {
			return nil, &RuleError{k, r, err}
		}
		checked[k] = checkedRule{r, conditions}
	}
	return newRuleSet(board, checked, dropped), nil
}

// fit checks that conditions stay on the board and within room cells, and returns the room left.
func fit(l *Layout, conditions []Condition, room int) (int, error) {
	for _, condition := range conditions {
		for _, c := range condition.Cells {
			if !l.Contains(c) {
				return 0, fmt.Errorf("%v is not on the board", c)
			}
		}
		if room -= len(condition.Cells); room < 0 {
			return 0, fmt.Errorf("the rules mention more than %d cells in all (MaxRuleCells)", MaxRuleCells)
		}
	}
	return room, nil
}
