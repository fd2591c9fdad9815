package network

// Guidance is what an author advises a search. It changes no answer.
type Guidance struct {
	// Hint gives some variables the values to try first.
	Hint []Assignment
	// Branchings are followed in order, each until its variables are fixed.
	Branchings []Branching
}

// An Assignment gives a variable a value.
type Assignment struct{ Var, Value int }

// A Branching says which of its open variables to take next, and how to split its domain.
type Branching struct {
	Vars   []int
	Select Selection
	Split  Split
}

// A Selection picks a variable; ties go to the first.
type Selection int

// The selections.
const (
	InOrder Selection = iota
	SmallestDomain
	LargestDomain
	SmallestMin
	LargestMax
)

// A Split picks the part of a domain to try first.
type Split int

// The splits.
const (
	MinValue Split = iota
	MaxValue
	MedianValue
	RandomValue
	LowerHalf
	UpperHalf
)
