package solve

// What can be said of an exact-cover problem without a search. A maximum flow
// often shows at once that there is no solution, or is one. To show that the core
// of such a counting argument is minimal takes a solution for each set that is one
// item smaller. Those sets are as tight as problems get, so the work on them is
// limited, and the argument never waits.

import (
	"context"
	"errors"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/mus"
	"github.com/xsolve/xsolve/internal/base/portfolio"
	"github.com/xsolve/xsolve/internal/base/stop"
	"github.com/xsolve/xsolve/solve/internal/hall"
)

// A Shortage is a counting argument: some items need more options than the
// items that those options use have room for.
type Shortage struct {
	Items      []string // they include the core
	Need, Room int
	Limits     []string // the items whose upper bounds leave no more room
}

// flowEngine is the name in Stats for an answer that took no search.
const flowEngine = "flow"

// presolve answers if, under multiplicities, a flow refutes the problem, or solves it when one solution is enough.
func (k coverKind) presolve(ctx context.Context, s settings) (found [][]int, answered bool) {
	const mostEntries = 1 << 20 // Above this, the flows would hold up an easy search.
	if k.p.NumEntries() > mostEntries || !k.hasMultiplicities() {
		return nil, false
	}
	for trial := range hall.Trials(ctx, k.p) {
		switch {
		case trial.Argument != nil:
			s.stats.Engine = flowEngine
			return nil, true
		case s.limit == 1 && k.verify(trial.Options) == nil:
			s.stats.Engine = flowEngine
			return [][]int{trial.Options}, true
		}
	}
	return nil, false
}

// Amounts of work, in the unit of dlx.Budget.
const (
	shortageWork = 250_000_000 // on making the core minimal
	entryWork    = 20          // of a flow, or of setting up a search, for each entry
	firstWork    = 1 << 16     // the first budget of a search
)

var errWorkSpent = errors.New("the work for the core is spent")

// explainShortage asks the network first, and searches only where its flow
// neither refutes some demands nor is itself a solution for them.
func (r *relaxation) explainShortage(p *exactcover.Problem, trial hall.Trial) (*Explanation, error) {
	r.threads = 1
	defer func() { r.stats.Engine = flowEngine }()
	left, required, argument := int64(shortageWork), p.Required(), trial.Argument
	spend := func(work int64, on *exactcover.Problem) error {
		if left -= work + entryWork*int64(on.NumEntries()); left < 0 {
			return errWorkSpent
		}
		return stop.Poll(r.ctx)
	}
	searches := []portfolio.Entry{{Engine: portfolio.Cover, Budget: firstWork}, {Engine: portfolio.LP, Budget: firstWork}}
	e, err := r.explainNone(argument.Demands, func(q mus.Question) (clash bool, _ []int, err error) {
		if err := spend(0, p); err != nil {
			return false, nil, err
		}
		kept := slices.Concat(q.Needed, q.Trial)
		refutation, options := trial.Network.Test(kept)
		if refutation != nil || len(without(required, options)) == 0 && fitTogether(p, options) {
			return refutation != nil, q.Trial, nil
		}
		loose, err := relax(p, kept, true)
		if err != nil {
			return false, nil, err
		}
		_, err = portfolio.Rounds(r.ctx, searches, func(e portfolio.Entry) error {
			if err := spend(e.Budget, loose); err != nil {
				return err
			}
			found, err := r.list(member(e.Engine), Cover(loose), 1, e.Budget)
			clash = len(found) == 0
			return err
		})
		return clash, q.Trial, err
	})
	e.Shortage = &Shortage{r.namesOf(argument.Demands), argument.Need, argument.Room, r.namesOf(argument.Limits)}
	if errors.Is(err, errWorkSpent) {
		return e, nil
	}
	return e, err
}

// explainClash blames the required options, which do not fit together.
func explainClash(ctx context.Context, p *exactcover.Problem) (*Explanation, error) {
	clashing, err := mus.Minimize(p.Required(), func(q mus.Question) (bool, []int, error) {
		return !fitTogether(p, slices.Concat(q.Needed, q.Trial)), q.Trial, stop.Poll(ctx)
	})
	return &Explanation{Core: []string{}, Clashing: clashing, Complete: err == nil}, err
}

// fitTogether reports whether options are usable, and keep every upper bound.
func fitTogether(p *exactcover.Problem, options []int) bool {
	uses, colors := map[int]int{}, map[int]int{}
	for _, k := range options {
		if !p.Usable(k) {
			return false
		}
		for e := range p.Entries(k) {
			if e.Color == 0 || colors[e.Item] != e.Color {
				uses[e.Item]++
			}
			if colors[e.Item] = e.Color; uses[e.Item] > p.Item(e.Item).Max {
				return false
			}
		}
	}
	return true
}
