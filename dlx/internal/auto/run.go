package auto

import (
	"errors"
	"math"
	"math/big"
	"time"

	"github.com/xsolve/xsolve/dlx/internal/memo"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/internal/base/cube"
)

// A plan is one way to search an instance.
type plan struct {
	root        search.Root
	rule        string
	symmetric   []cube.Cube // if not nil, they stand in for the whole matrix
	noMemo      bool        // whether to do without the memo
	speculative bool        // whether its cubes would be a poor start for a resumed count
	lean        bool        // whether to do without threads and callbacks
}

// unlimited is the trial of a search that is to be seen through.
const unlimited = 0

// allow returns as much of a budget as the session has left, and at least 1.
func (s *Session) allow(work int64) int64 {
	if s.Budget > 0 {
		return max(min(work, s.Budget-s.Work), 1)
	}
	return work
}

func (s *Session) spent() bool { return s.Budget > 0 && s.Work >= s.Budget }

func (s *Session) job(inst *instance, p plan) search.Job {
	job := search.Job{Matrix: inst.m, Cubes: inst.cubes, Budget: s.allow(math.MaxInt64), Enough: s.Enough}
	job.Plan = search.Plan{Root: p.root, Kernel: s.Kernel, Rule: ruleNamed(p.rule, inst.m), Eager: s.engine.eager, Twins: inst.twins}
	if p.symmetric != nil {
		job.Cubes = p.symmetric
	}
	if s.Enough > 0 && inst.factor.BitLen() > 1 {
		job.Enough = new(big.Int).Div(new(big.Int).SetUint64(s.Enough-1), inst.factor).Uint64() + 1
	}
	if s.engine.memo && !p.noMemo {
		if s.table == nil {
			s.table = memo.New(s.Memory)
		}
		if inst.label == 0 {
			s.labels++
			inst.label = s.labels
		}
		job.Memo, job.MemoLabel = s.table, inst.label
	}
	return job
}

// run searches an instance, and returns search.ErrTrial if it outlasts the trial.
// A short trial is then thrown away, since the cubes that it would leave might
// hamper a better plan.
func (s *Session) run(inst *instance, p plan, trial int64) error {
	if err := s.ctx.Err(); err != nil {
		return err
	}
	job := s.job(inst, p)
	keep := inst.list == nil && trial > maxDiscarded
	job.Trial, job.Resumable = trial, keep || s.Resumable
	if inst.list != nil {
		inst.list.prepare(&job)
	}
	if !p.lean {
		job.Threads = s.Threads
		s.watch(inst, &job)
	}
	if p.speculative && !keep {
		job.Save = nil
	}
	result, err := search.Run(s.ctx, &job)
	s.Charge(result.Effort)
	s.last, s.used = p, result.Used
	stopped := err != nil && !errors.Is(err, search.ErrTrial)
	premature := p.lean && inst.whole() && s.ctx.Err() != nil // interrupted before any plan was chosen
	inst.record(result, keep || err == nil || stopped && !p.speculative && !premature)
	return err
}

// watch connects a job to the session's callbacks.
func (s *Session) watch(inst *instance, job *search.Job) {
	if s.Progress != nil {
		g := progressEstimator{Session: s, job: *job, began: time.Now()}
		job.Progress = func(r search.Result) {
			if r = inst.tally(g.read(r)); inst.minor {
				r.Count, r.Done, r.Remaining = new(big.Int), 0, 0
			}
			r.Charge(s.Effort)
			s.Progress(r)
		}
	}
	if s.Save != nil && !inst.minor {
		job.SaveEvery = s.SaveEvery
		job.Save = func(r search.Result) error { return s.Save(inst.tally(r)) }
	}
}
