package solve

// A counting argument is found at once, but to show that its core is minimal
// takes a solution for each set that is one item smaller. Those sets are as tight
// as problems get, so the work on them is limited, and the argument never waits.

import (
	"errors"

	"github.com/xsolve/xsolve/solve/internal/hall"
)

// A Shortage is a counting argument: some items need more options than the
// items that those options use have room for.
type Shortage struct {
	Items      []string // they include the core
	Need, Room int
	Limits     []string // the items whose upper bounds leave no more room
}

// Amounts of work, in the unit of dlx.Budget.
const (
	shortageWork = coverWork / 4 // on making the core minimal
	entryWork    = 20            // of a flow, or of setting up a search, for each entry
	glanceWork   = 1 << 16       // the first budget of a search
)

// An allowance is the work that is left.
type allowance int64

var errAllowanceSpent = errors.New("the allowance of work is spent")

func (a *allowance) spend(work int64) error {
	if *a -= allowance(work); *a < 0 {
		return errAllowanceSpent
	}
	return nil
}

// explainShortage asks the network first, and searches only where its flow
// neither refutes some demands nor is itself a solution for them.
func (q *inquiry) explainShortage(network *hall.Network, argument *hall.Argument) (*Explanation, error) {
	cover, left := q.problem.cover, allowance(shortageWork)
	required := cover.Required()
	e, err := q.explainNone(argument.Demands, func(kept []int) (bool, error) {
		if err := left.spend(entryWork * int64(cover.NumEntries())); err != nil {
			return false, err
		}
		refutation, options := network.Test(kept)
		if err := q.ctx.Err(); refutation != nil || err != nil {
			return refutation != nil, err
		}
		if len(without(required, options)) == 0 && fitTogether(cover, options) {
			return false, nil
		}
		return q.refutesWithin(&left, kept)
	})
	e.Shortage = &Shortage{q.namesOf(argument.Demands), argument.Need, argument.Room, q.namesOf(argument.Limits)}
	if errors.Is(err, errAllowanceSpent) {
		return e, nil
	}
	return e, err
}

// refutesWithin is refutes by search and linear programs in turn, under growing budgets.
func (q *inquiry) refutesWithin(left *allowance, kept []int) (bool, error) {
	loose, err := q.demanding(kept)
	if err != nil {
		return false, err
	}
	s := q.settings
	s.limit, s.threads, s.stats = 1, 1, new(Stats)
	defer func() { q.stats.Nodes += s.stats.Nodes }()
	for budget := int64(glanceWork); ; budget *= growth {
		for _, e := range []engine{coverEngine("auto"), linearEngine{}} {
			if err := left.spend(budget + entryWork*int64(loose.cover.NumEntries())); err != nil {
				return false, err
			}
			if found, err := (contender{e, budget}).list(q.ctx, loose, s); !overBudget(err) {
				return len(found) == 0, err
			}
		}
	}
}
