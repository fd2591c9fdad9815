package auto

// No rule for branching is best everywhere, and the worst can be a thousand
// times slower. So each is probed: it counts for a moment and then samples its
// own tree, which gives an estimate of its work.
//
// Probing must cost little beside the search. It goes in rounds, each with four
// times the allowance of the last, and stops once the best estimate is not much
// more than another round would take. An estimate may be far too low, so the
// search that follows has a budget too, until the budgets pass a second or so.

import (
	"cmp"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/xsolve/xsolve/dlx/internal/memo"
	"github.com/xsolve/xsolve/dlx/internal/reduce"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/dlx/internal/sparse"
	"github.com/xsolve/xsolve/dlx/internal/symmetry"
	"github.com/xsolve/xsolve/internal/cube"
)

const (
	firstAllowance = 1_000_000
	lastAllowance  = 64 * firstAllowance
	probeMemory    = 4 << 20

	// A round is held if the best estimate is this many times its cost.
	roundRatio = 12

	// A search is given this many times its estimate, and if that is more than
	// maxTrial, it is seen through.
	trialRatio = 6
	maxTrial   = 1_500_000_000

	// Estimates are noisy. A candidate takes the lead only if its estimate is
	// less by leadRatio, and drops out only if it is more by dropRatio.
	leadRatio = 1.3
	dropRatio = 3

	// The work of a search whose memo saves this factor is overestimated, since
	// the saving grows with the tree.
	greatSaving = 4
)

// A candidate is a plan with its latest probe.
type candidate struct {
	plan
	search.Probe
}

// A contest picks the plan for a subject. The leading candidate comes first.
type contest struct {
	*Session
	sub        *subject
	candidates []candidate
	allowance  int64
}

// finish is the last stage: it searches a subject to the end.
func (s *Session) finish(sub *subject) error {
	c := s.newContest(sub)
	if !s.automatic() {
		return s.run(sub, c.candidates[0].plan, unlimited)
	}
	for floor := 0.0; ; {
		settled := c.round(floor)
		leader, budget := &c.candidates[0], float64(c.allowance)*float64(len(c.candidates))
		switch {
		case c.allowance > lastAllowance:
			budget = maxTrial
		case settled:
			budget = max(budget, trialRatio*leader.Work)
		case s.ctx.Err() != nil || s.allow(2) < 2:
		case leader.Saving < greatSaving && sub.list == nil && s.Enough == 0:
			continue // a count has no chance of ending early
		}
		if budget >= maxTrial {
			return s.run(sub, leader.plan, unlimited)
		}
		if err := s.run(sub, leader.plan, int64(budget)); !errors.Is(err, search.ErrTrial) {
			return err
		}
		floor = 2 * budget
	}
}

// choose returns the best candidate for a subject, without searching it.
func (s *Session) choose(sub *subject) candidate {
	c := s.newContest(sub)
	for !c.round(0) && c.allowance <= lastAllowance && s.ctx.Err() == nil {
		continue
	}
	return c.candidates[0]
}

// newContest does what is left of preparing a subject, and lists its plans.
func (s *Session) newContest(sub *subject) *contest {
	c := &contest{Session: s, sub: sub, allowance: max(firstAllowance, 4*sparse.EasyWork(sub.m))}
	if s.engine.twins && sub.list == nil {
		sub.twins = reduce.Twins(sub.m)
	}
	first := plan{root: s.engine.root, rule: s.engine.rule}
	if s.engine.symmetry && sub.list == nil && sub.whole() {
		if cubes := symmetry.Split(s.ctx, sub.m, s.allow(symmetryWork)); len(cubes) != 1 || !cubes[0].IsWhole() {
			first.symmetric = append([]cube.Cube{}, cubes...)
		}
	}
	if c.enter(first); !s.automatic() {
		return c
	}
	for _, rule := range rulesFor(sub.m)[1:] {
		p := plan{root: first.root, rule: rule, symmetric: first.symmetric}
		if rule == frontier {
			p.symmetric = nil // such cubes would cut across the frontier
		}
		c.enter(p)
	}
	if first.symmetric != nil {
		c.enter(plan{root: first.root, rule: mrv})
	}
	return c
}

func (c *contest) enter(p plan) { c.candidates = append(c.candidates, candidate{plan: p}) }

// round probes the leader, whose work is known to be at least floor, and then
// the others if that is worthwhile. It reports whether another round would not be.
func (c *contest) round(floor float64) (settled bool) {
	worthwhile := func() bool {
		return c.candidates[0].Work > roundRatio*float64(c.allowance)*float64(len(c.candidates))
	}
	c.probe(c.candidates[:1])
	c.candidates[0].Work = max(c.candidates[0].Work, floor)
	if worthwhile() {
		c.probe(c.candidates[1:])
		c.rank()
	}
	c.allowance *= 4
	return !worthwhile() || len(c.candidates) == 1
}

func (c *contest) probe(candidates []candidate) {
	var group errgroup.Group
	group.SetLimit(max(c.Threads, 1))
	for i := range candidates {
		job := c.job(c.sub, candidates[i].plan)
		if job.Memo != nil {
			job.Memo = memo.New(min(probeMemory, c.Memory)) // so that none profits from another
		}
		group.Go(func() error {
			candidates[i].Probe = search.RunProbe(c.ctx, job, c.allow(c.allowance), c.Seed+uint64(c.allowance))
			return nil
		})
	}
	_ = group.Wait() // probes do not fail
	for _, candidate := range candidates {
		c.Effort.Add(candidate.Cost)
	}
}

// rank puts the best candidate first, and after the first round drops the worst.
func (c *contest) rank() {
	leader, rest := &c.candidates[0], c.candidates[1:]
	slices.SortStableFunc(rest, func(a, b candidate) int { return cmp.Compare(a.Work, b.Work) })
	if len(rest) > 0 && leadRatio*rest[0].Work < leader.Work {
		*leader, rest[0] = rest[0], *leader
	}
	if worst := dropRatio * leader.Work; c.allowance > firstAllowance {
		c.candidates = slices.DeleteFunc(c.candidates, func(other candidate) bool {
			return other.Work > worst && other.Saving < greatSaving
		})
	}
}
