package csp

import "github.com/xsolve/xsolve/csp/internal/network"

// Hint advises the engine "lcg" to try first a solution in which the conditions
// hold. To start from a known solution, or from part of one, give the values:
//
//	b.Hint(csp.Eq(x, yesterday))
//
// A hint changes no answer, and may be wrong.
func (b *Builder) Hint(conds ...Cond) {
	for _, c := range conds {
		b.scope().Hint(c.tree())
	}
}

// Branch advises the engine "lcg" to decide these variables next, after those
// of earlier calls. The setting [Guided] makes it keep to that. It changes no answer.
func (b *Builder) Branch(vars []Var, pick Pick, split Split) {
	if pick < PickInOrder || pick > PickLargestMax || split < TryMin || split > TryUpperHalf {
		b.fail("a branching has the unknown pick %d or split %d", pick, split)
	}
	b.scope().Branch(network.Branching{Vars: b.vars(vars...), Select: network.Selection(pick), Split: network.Split(split)})
}

// A Pick chooses among the open variables of a branching. Ties go to the first.
type Pick int

// The picks.
const (
	PickInOrder        = Pick(network.InOrder)
	PickSmallestDomain = Pick(network.SmallestDomain)
	PickLargestDomain  = Pick(network.LargestDomain)
	PickSmallestMin    = Pick(network.SmallestMin)
	PickLargestMax     = Pick(network.LargestMax)
)

// A Split chooses the values of a variable to try first.
type Split int

// The splits. TryMedian aims at the middle of the bounds, and TryRandom anywhere
// between them. Of a variable that the engine knows only by its bounds, they try
// first all the values up to that point.
const (
	TryMin       = Split(network.MinValue)
	TryMax       = Split(network.MaxValue)
	TryMedian    = Split(network.MedianValue)
	TryRandom    = Split(network.RandomValue)
	TryLowerHalf = Split(network.LowerHalf)
	TryUpperHalf = Split(network.UpperHalf)
)
