package csp

import (
	"fmt"
	"slices"
)

// Observe calls see with each step of the engine "csp", and makes that engine
// the default. The steps alone are enough to replay the search: a Backtrack
// undoes the latest Assign that still stands, and every Revise since.
func Observe(see func(Step)) Setting { return func(s *settings) { s.observe = see } }

// A Step is one thing that the textbook engine did. It is safe to keep.
type Step struct {
	Kind StepKind
	// Depth is the number of assigned variables, Var included for an Assign or
	// a Backtrack. It is 0 during AC-3. An Assign at the depth NumVariables gives a
	// solution unless a constraint fails on it.
	Depth int
	Var   Var
	// Value is the value assigned or taken back.
	Value int
	// Removed lists the values that a Revise took from Var, in ascending order.
	Removed []int
	// Cause lists the other variables of the constraint that a Revise applied.
	// It is empty for a constraint on Var alone, and for the bound on the cost.
	Cause []Var
}

// A StepKind tells what a Step did.
type StepKind int

const (
	// Revise removes values that have lost their support. A revision that
	// removes nothing is not a step.
	Revise StepKind = iota
	// Assign gives a variable a value.
	Assign
	// Backtrack takes a value back.
	Backtrack
)

func (k StepKind) String() string {
	switch k {
	case Revise:
		return "revise"
	case Assign:
		return "assign"
	case Backtrack:
		return "backtrack"
	}
	return fmt.Sprintf("StepKind(%d)", int(k))
}

// observer turns the textbook engine's reports into steps.
type observer func(Step)

func (see observer) Revised(depth, x int, removed, causes []int) {
	step := Step{Kind: Revise, Depth: depth, Var: Var(x), Removed: removed}
	for _, y := range slices.Compact(slices.Sorted(slices.Values(causes))) {
		if y != x {
			step.Cause = append(step.Cause, Var(y))
		}
	}
	see(step)
}

func (see observer) Assigned(depth, x, value int) {
	see(Step{Kind: Assign, Depth: depth, Var: Var(x), Value: value})
}

func (see observer) Backtracked(depth, x, value int) {
	see(Step{Kind: Backtrack, Depth: depth, Var: Var(x), Value: value})
}
