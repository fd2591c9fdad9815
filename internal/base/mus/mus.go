// Package mus shrinks a set of demands that clash to a minimal unsatisfiable subset.
//
// It works by deletion, and narrows the set to each core that the oracle
// reports (Marques-Silva and Lynce, "On Improving MUS Extraction Algorithms",
// 2011). Members go in blocks, whose size halves after a failure and doubles after
// a success that narrows nothing else. So a small core in a large set takes few
// questions even from an oracle that reports no cores.
package mus

import (
	"errors"
	"slices"
)

// A Question asks whether the members of Needed and Trial together clash.
type Question struct {
	// Needed only grows: every later question begins with these.
	Needed []int
	// Trial holds, if it clashes, all that later questions may add to Needed.
	Trial []int
	// Postponed counts the times that the oracle has put off this deletion.
	Postponed int
}

// An Oracle answers a question. Where the members clash, it returns those of
// Trial that it took to show that, in any order; all of Trial will do.
type Oracle func(Question) (clash bool, core []int, err error)

// ErrPostpone is what an oracle returns to have a hard question asked again after
// the others. Those may shrink the set until the answer is plain.
var ErrPostpone = errors.New("the question is postponed")

// Minimize returns, ascending, some members of a clashing set that still clash, but
// not once any one is dropped. With an error it returns the smallest clashing set so far.
func Minimize(set []int, ask Oracle) ([]int, error) {
	var needed []int
	open, postponed := slices.Clone(set), map[int]int{}
	for block := 1; len(open) > 0; {
		block = min(block, len(open))
		trial := open[block:]
		clash, core, err := ask(Question{slices.Clip(needed), trial, postponed[open[0]]})
		switch {
		case err != nil && !errors.Is(err, ErrPostpone):
			return sorted(needed, open), err
		case err == nil && clash:
			core = sorted(core)
			open = slices.DeleteFunc(trial, func(x int) bool {
				_, found := slices.BinarySearch(core, x)
				return !found
			})
			if len(open) == len(trial) {
				block *= 2
			}
		case err != nil:
			for _, x := range open[:block] {
				postponed[x]++
			}
			open, block = append(trial, open[:block]...), (block+1)/2
		case block > 1:
			block /= 2
		default:
			needed, open = append(needed, open[0]), open[1:]
		}
	}
	return sorted(needed), nil
}

func sorted(lists ...[]int) []int {
	all := slices.Concat(lists...)
	slices.Sort(all)
	return all
}
