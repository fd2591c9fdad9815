package generate

import (
	"math/rand/v2"
	"slices"
)

// A digger goes once through a puzzle's clues, orbit by orbit. It drops a clue and
// asks whether the solution is still the only one; if not, the whole orbit goes back.
type digger struct {
	orbits  [][]int // those not yet decided, the current one first
	dropped int     // the clues of the current orbit that are known to be spare
}

func (d *digger) done() bool { return len(d.orbits) == 0 }

// clue returns the clue to drop next.
func (d *digger) clue() int { return d.orbits[0][d.dropped] }

// decide takes the answer for that clue, and returns the clues to put back.
func (d *digger) decide(unique bool) (restore []int) {
	orbit := d.orbits[0]
	d.dropped++
	if !unique {
		restore = orbit[:d.dropped]
	}
	if !unique || d.dropped == len(orbit) {
		d.orbits, d.dropped = d.orbits[1:], 0
	}
	return restore
}

func shuffled[T any](random *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}
