package auto

// No rule for branching is best everywhere, and the worst can be a thousand
// times slower. So each is probed: it counts for a moment and then samples its
// own tree, which gives an estimate of its work.
//
// Probing must cost little beside the search. It goes in rounds, each with four
// times the allowance of the last, and stops once the best estimate is not much
// more than another round would take. An estimate may be far too low, so the
// search that follows is only a trial, and if it runs over the rounds go on.
//
// Where the work hides in a few subtrees, estimates vary from round to round,
// and the lowest is merely the luckiest. The lead then goes to frb, which learns
// where the failures are, unless another rule wins by more than their spread.

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/xsolve/xsolve/dlx/internal/memo"
	"github.com/xsolve/xsolve/dlx/internal/reduce"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/dlx/internal/sparse"
	"github.com/xsolve/xsolve/dlx/internal/symmetry"
	"github.com/xsolve/xsolve/internal/base/cube"
	"github.com/xsolve/xsolve/internal/base/stop"
)

const (
	firstAllowance = 1_000_000
	lastAllowance  = 64 * firstAllowance
	probeMemory    = 4 << 20

	// A round is held if the best estimate is this many times its cost.
	roundRatio = 12

	// A search is given this many times its estimate. If it outlasts that, it is
	// begun again, unless it has taken more than maxDiscarded.
	trialRatio   = 16
	maxDiscarded = 1_000_000_000

	// The relative error of the first round's estimates, and the factor by which
	// it falls in each later one.
	noise      = 3
	noiseDecay = 0.36

	// Estimates that move by more than this factor between rounds are unsteady.
	steadySpread = 2

	// What calls for a speculative search: a memo that saves this factor, or a best
	// estimate that is this many times the cost of a round.
	greatSaving     = 8
	outOfReachRatio = 1000
)

// A candidate is a plan with its latest probe.
type candidate struct {
	plan
	search.Probe
	spread float64 // the factor between its last two estimates; 0 until it has two
}

func (c *candidate) update(p search.Probe) {
	if spread := max(p.Work/c.Work, c.Work/p.Work); spread < math.Inf(1) {
		c.spread = spread
	}
	c.Probe = p
}

// A selection picks the plan for an instance. The leading candidate comes first.
type selection struct {
	*Session
	inst        *instance
	candidates  []candidate
	allowance   int64 // for each probe of the next round
	unconfirmed bool  // whether the leader has yet to be confirmed
	rounds      int
	floor       float64 // the work that the leader is known to take, at least
}

// finish is the last stage: it searches an instance to the end.
func (s *Session) finish(inst *instance) error {
	if err := s.trySupport(inst); !errors.Is(err, search.ErrTrial) {
		return err
	}
	c := s.newSelection(inst)
	if s.chosen = c.candidates[0]; !s.automatic() {
		return s.run(inst, c.candidates[0].plan, unlimited)
	}
	for {
		p, trial := c.nextSearch()
		s.chosen = c.candidates[0]
		if err := s.run(inst, p, trial); !errors.Is(err, search.ErrTrial) {
			return err
		}
		if !inst.whole() {
			for i := range c.candidates {
				c.candidates[i].symmetric = nil
			}
		}
	}
}

// trySupport gives a short trial to removing unsupported options at every node,
// if that has removed many at the root. Puzzles often give way to it at once.
func (s *Session) trySupport(inst *instance) error {
	const workPerEntry = 300
	if !s.automatic() || !inst.pruned {
		return search.ErrTrial
	}
	return s.run(inst, plan{root: search.Bits, rule: supported, lean: true}, workPerEntry*int64(len(inst.m.Entries)+1))
}

// nextSearch holds rounds until there is a search worth trying.
func (c *selection) nextSearch() (_ plan, trial int64) {
	for (c.allowance <= lastAllowance || c.rounds == 0) && stop.Poll(c.ctx) == nil && !c.spent() {
		if leader := &c.candidates[0]; c.round() {
			c.floor = max(trialRatio*leader.Work, c.roundWork())
			if c.inst.list != nil && c.floor > maxDiscarded {
				break
			}
			return leader.plan, int64(c.floor)
		}
		if p, share := c.speculativePlan(); share > 0 {
			p.speculative = p.rule != c.candidates[0].rule
			return p, int64(share * c.roundWork())
		}
	}
	return c.candidates[0].plan, unlimited
}

// speculativePlan returns a plan that may end much sooner than its estimate says, and
// the share of a round's work to risk on it. A search may need only a few
// solutions. And the factor that a memo saves grows with the tree, most of all
// along a frontier; nor is such a trial wasted, as the memo keeps what it finds.
func (c *selection) speculativePlan() (_ plan, share float64) {
	if c.inst.list != nil || c.Enough > 0 {
		return c.candidates[0].plan, 0.5
	}
	if best := slices.MinFunc(c.candidates, byWork); best.Saving > greatSaving && !c.outOfReach() {
		return best.plan, 4
	}
	if c.outOfReach() {
		return c.candidateFor(frontier).plan, 0.5
	}
	return plan{}, 0
}

// outOfReach reports whether only the memo could bring an end within reach.
func (c *selection) outOfReach() bool {
	return c.engine.memo && c.candidates[0].Work > outOfReachRatio*c.roundWork()
}

// candidateFor returns the candidate for frb or frontier, which are never dropped.
func (c *selection) candidateFor(rule string) *candidate {
	return &c.candidates[slices.IndexFunc(c.candidates, func(other candidate) bool { return other.rule == rule })]
}

func byWork(a, b candidate) int { return cmp.Compare(a.Work, b.Work) }

func (c *selection) roundWork() float64 { return float64(c.allowance) * float64(len(c.candidates)) }

// choose returns the best candidate for an instance, without searching it.
func (s *Session) choose(inst *instance) candidate {
	c := s.newSelection(inst)
	for !c.round() && c.allowance <= lastAllowance && stop.Poll(s.ctx) == nil {
		continue
	}
	return c.candidates[0]
}

// newSelection does what is left of preparing an instance, and lists its plans.
func (s *Session) newSelection(inst *instance) *selection {
	c := &selection{Session: s, inst: inst, allowance: max(firstAllowance, 4*sparse.EasyWork(inst.m))}
	if s.engine.twins && inst.list == nil {
		inst.twins = derive(s, inst.m, reduce.Twins)
	}
	first := plan{root: s.engine.root, rule: s.engine.rule}
	if s.engine.symmetry && inst.list == nil && inst.whole() {
		if cubes := symmetry.Split(s.ctx, inst.m, s.allow(symmetryWork)); len(cubes) != 1 || !cubes[0].IsWhole() {
			first.symmetric = append([]cube.Cube{}, cubes...)
		}
	}
	if c.enter(first); !s.automatic() {
		return c
	}
	for _, rule := range rulesFor(inst.m)[1:] {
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

func (c *selection) enter(p plan) { c.candidates = append(c.candidates, candidate{plan: p}) }

// round probes the leader, and then the others if that is worthwhile. It reports
// whether another round would not be.
func (c *selection) round() (settled bool) {
	leader := &c.candidates[0]
	c.probe(c.candidates[:1])
	misjudged := leader.Work < c.floor
	if misjudged {
		leader.Work, c.floor = 2*c.floor, 0
	}
	var others []candidate
	switch {
	case misjudged || leader.Work > roundRatio*c.roundWork():
		others = c.candidates[1:]
	case c.unconfirmed:
		others = c.candidates[1:min(2, len(c.candidates))]
	}
	if c.unconfirmed = false; len(others) > 0 {
		c.probe(others)
		c.unconfirmed = c.rank() && !leader.Exact
	}
	c.allowance *= 4
	c.rounds++
	return !c.unconfirmed && leader.Work < roundRatio*c.roundWork()
}

func (c *selection) probe(candidates []candidate) {
	var group errgroup.Group
	group.SetLimit(max(c.Threads, 1))
	for i := range candidates {
		job := c.job(c.inst, candidates[i].plan)
		if job.Memo != nil {
			job.Memo = memo.New(min(probeMemory, c.Memory)) // so that none profits from another
		}
		group.Go(func() error {
			candidates[i].update(search.RunProbe(c.ctx, job, c.allow(c.allowance), c.Seed+uint64(c.allowance)))
			return nil
		})
	}
	_ = group.Wait() // probes do not fail
	for _, candidate := range candidates {
		c.Charge(candidate.Cost)
	}
}

// rank puts the best candidate first and drops the worst. It reports whether the
// lead has changed. Short probes are noisy, so they must show wider margins.
func (c *selection) rank() (changed bool) {
	margin := 1 + noise*math.Pow(noiseDecay, float64(c.rounds))
	slices.SortStableFunc(c.candidates[1:], byWork)
	leader, best := &c.candidates[0], c.best(margin)
	*leader, *best = *best, *leader
	if worst := margin * margin * leader.Work; c.rounds > 0 {
		c.candidates = slices.DeleteFunc(c.candidates, func(other candidate) bool {
			return other.Work > worst && !math.IsInf(other.Work, 1) && other.Saving < greatSaving && other.rule != frontier && other.rule != frb
		})
	}
	return best != leader
}

// best returns the candidate that should lead, given the others in order of their work.
func (c *selection) best(margin float64) *candidate {
	if ordered := c.candidateFor(frontier); c.outOfReach() && ordered.Saving > greatSaving && c.inst.list == nil {
		// Such estimates are far too high, and the saving tells more than they do.
		if !slices.ContainsFunc(c.candidates, func(other candidate) bool { return other.Saving > ordered.Saving }) {
			return ordered
		}
	}
	best := &c.candidates[0]
	if second := &c.candidates[1]; margin*second.Work < best.Work {
		best = second
	}
	if safe, spread := c.candidateFor(frb), c.meanSpread(); spread > steadySpread && !best.Exact && safe.Work < spread*spread*best.Work {
		return safe
	}
	return best
}

// meanSpread returns the geometric mean of the candidates' spreads.
func (c *selection) meanSpread() float64 {
	var sum, n float64
	for _, one := range c.candidates {
		if one.spread > 0 {
			sum, n = sum+math.Log(one.spread), n+1
		}
	}
	return math.Exp(sum / max(n, 1))
}
