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
// Where the work hides in a few subtrees, estimates swing from round to round,
// and the lowest is merely the luckiest. The lead then goes to frb, which learns
// where the failures are, unless another rule wins by more than the swings.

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
	steadySwing = 2

	// What calls for a long shot: a memo that saves this factor, or a best
	// estimate that is this many times the cost of a round.
	greatSaving   = 8
	hopelessRatio = 1000
)

// A candidate is a plan with its latest probe.
type candidate struct {
	plan
	search.Probe
	swing float64 // the factor between its last two estimates; 0 until it has two
}

func (c *candidate) update(p search.Probe) {
	if swing := max(p.Work/c.Work, c.Work/p.Work); swing < math.Inf(1) {
		c.swing = swing
	}
	c.Probe = p
}

// A contest picks the plan for a subject. The leading candidate comes first.
type contest struct {
	*Session
	sub        *subject
	candidates []candidate
	allowance  int64 // for each probe of the next round
	doubt      bool  // whether the leader has yet to be confirmed
	rounds     int
	floor      float64 // the work that the leader is known to take, at least
}

// finish is the last stage: it searches a subject to the end.
func (s *Session) finish(sub *subject) error {
	if err := s.trySupport(sub); !errors.Is(err, search.ErrTrial) {
		return err
	}
	c := s.newContest(sub)
	if s.chosen = c.candidates[0]; !s.automatic() {
		return s.run(sub, c.candidates[0].plan, unlimited)
	}
	for {
		p, trial := c.nextSearch()
		s.chosen = c.candidates[0]
		if err := s.run(sub, p, trial); !errors.Is(err, search.ErrTrial) {
			return err
		}
		if !sub.whole() {
			for i := range c.candidates {
				c.candidates[i].symmetric = nil
			}
		}
	}
}

// trySupport gives a short trial to removing unsupported options at every node,
// if that has removed many at the root. Puzzles often give way to it at once.
func (s *Session) trySupport(sub *subject) error {
	const workPerEntry = 300
	if !s.automatic() || !sub.pruned {
		return search.ErrTrial
	}
	return s.run(sub, plan{root: search.Bits, rule: supported, lean: true}, workPerEntry*int64(len(sub.m.Entries)+1))
}

// nextSearch holds rounds until there is a search worth trying.
func (c *contest) nextSearch() (_ plan, trial int64) {
	for (c.allowance <= lastAllowance || c.rounds == 0) && stop.Poll(c.ctx) == nil && !c.spent() {
		if leader := &c.candidates[0]; c.round() {
			c.floor = max(trialRatio*leader.Work, c.roundWork())
			if c.sub.list != nil && c.floor > maxDiscarded {
				break
			}
			return leader.plan, int64(c.floor)
		}
		if p, share := c.longShot(); share > 0 {
			p.longShot = p.rule != c.candidates[0].rule
			return p, int64(share * c.roundWork())
		}
	}
	return c.candidates[0].plan, unlimited
}

// longShot returns a plan that may end much sooner than its estimate says, and
// the share of a round's work to risk on it. A search may need only a few
// solutions. And the factor that a memo saves grows with the tree, most of all
// along a frontier; nor is such a trial wasted, as the memo keeps what it finds.
func (c *contest) longShot() (_ plan, share float64) {
	if c.sub.list != nil || c.Enough > 0 {
		return c.candidates[0].plan, 0.5
	}
	if best := slices.MinFunc(c.candidates, byWork); best.Saving > greatSaving && !c.hopeless() {
		return best.plan, 4
	}
	if c.hopeless() {
		return c.fixture(frontier).plan, 0.5
	}
	return plan{}, 0
}

// hopeless reports whether only the memo could bring an end within reach.
func (c *contest) hopeless() bool {
	return c.engine.memo && c.candidates[0].Work > hopelessRatio*c.roundWork()
}

// fixture returns the candidate for frb or frontier, which are never dropped.
func (c *contest) fixture(rule string) *candidate {
	return &c.candidates[slices.IndexFunc(c.candidates, func(other candidate) bool { return other.rule == rule })]
}

func byWork(a, b candidate) int { return cmp.Compare(a.Work, b.Work) }

func (c *contest) roundWork() float64 { return float64(c.allowance) * float64(len(c.candidates)) }

// choose returns the best candidate for a subject, without searching it.
func (s *Session) choose(sub *subject) candidate {
	c := s.newContest(sub)
	for !c.round() && c.allowance <= lastAllowance && stop.Poll(s.ctx) == nil {
		continue
	}
	return c.candidates[0]
}

// newContest does what is left of preparing a subject, and lists its plans.
func (s *Session) newContest(sub *subject) *contest {
	c := &contest{Session: s, sub: sub, allowance: max(firstAllowance, 4*sparse.EasyWork(sub.m))}
	if s.engine.twins && sub.list == nil {
		sub.twins = derive(s, sub.m, reduce.Twins)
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

// round probes the leader, and then the others if that is worthwhile. It reports
// whether another round would not be.
func (c *contest) round() (settled bool) {
	leader := &c.candidates[0]
	c.probe(c.candidates[:1])
	misjudged := leader.Work < c.floor
	if misjudged {
		leader.Work, c.floor = 2*c.floor, 0
	}
	var rivals []candidate
	switch {
	case misjudged || leader.Work > roundRatio*c.roundWork():
		rivals = c.candidates[1:]
	case c.doubt:
		rivals = c.candidates[1:min(2, len(c.candidates))]
	}
	if c.doubt = false; len(rivals) > 0 {
		c.probe(rivals)
		c.doubt = c.rank() && !leader.Exact
	}
	c.allowance *= 4
	c.rounds++
	return !c.doubt && leader.Work < roundRatio*c.roundWork()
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
func (c *contest) rank() (upset bool) {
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

// best returns the candidate that should lead, given rivals in order of their work.
func (c *contest) best(margin float64) *candidate {
	if ordered := c.fixture(frontier); c.hopeless() && ordered.Saving > greatSaving && c.sub.list == nil {
		// Such estimates are far too high, and the saving tells more than they do.
		if !slices.ContainsFunc(c.candidates, func(other candidate) bool { return other.Saving > ordered.Saving }) {
			return ordered
		}
	}
	best := &c.candidates[0]
	if rival := &c.candidates[1]; margin*rival.Work < best.Work {
		best = rival
	}
	if safe, swing := c.fixture(frb), c.meanSwing(); swing > steadySwing && !best.Exact && safe.Work < swing*swing*best.Work {
		return safe
	}
	return best
}

// meanSwing returns the geometric mean of the candidates' swings.
func (c *contest) meanSwing() float64 {
	var sum, n float64
	for _, one := range c.candidates {
		if one.swing > 0 {
			sum, n = sum+math.Log(one.swing), n+1
		}
	}
	return math.Exp(sum / max(n, 1))
}
