package cluster

import (
	"context"
	"slices"
	"time"
)

// A Scheduler runs shards, in its own time.
type Scheduler interface {
	// Queued returns the shards that wait or run.
	Queued(ctx context.Context) (map[int]bool, error)
	// Submit adds shards, given in rising order, and returns the IDs of their jobs.
	Submit(ctx context.Context, shards []int) ([]string, error)
}

// A scheduler serves many users, so it is asked less and less often. It may also
// be down for a while: patience is how many rounds in a row may fail.
const (
	firstPause   = 500 * time.Millisecond
	longestPause = 30 * time.Second
	patience     = 40
)

// A Round is one look at a job and its queue, and what was done about it.
type Round struct {
	Status
	Queued    int      // missing shards that wait or run, the submitted ones too
	Submitted []int    // the shards that were submitted
	Jobs      []string // their jobs
	Err       error    // the scheduler's
}

// A Submission hands a job's shards to a scheduler.
type Submission struct {
	Job       *Job
	Scheduler Scheduler
	Retries   int         // how often a shard is submitted again
	Report    func(Round) // called by Wait for each round but the last

	tries map[int]int // by shard
}

// Submit submits the shards that are neither done nor queued, unless a file has
// a fault.
func (s *Submission) Submit(ctx context.Context) Round {
	// The queue comes first: a shard that has left it has written all it will.
	queued, err := s.Scheduler.Queued(ctx)
	r := Round{Status: s.Job.Status()}
	if len(r.Missing) == 0 || r.Faults != nil {
		return r
	}
	if r.Err = err; err != nil {
		return r
	}
	if s.tries == nil {
		s.tries = map[int]int{}
	}
	due := slices.DeleteFunc(slices.Clone(r.Missing), func(k int) bool {
		if queued[k] {
			s.tries[k] = max(s.tries[k], 1) // An earlier run may have submitted it.
			r.Queued++
		}
		return queued[k] || s.tries[k] > s.Retries
	})
	if len(due) == 0 {
		return r
	}
	if r.Jobs, r.Err = s.Scheduler.Submit(ctx, due); r.Err == nil {
		r.Submitted, r.Queued = due, r.Queued+len(due)
		for _, k := range due {
			s.tries[k]++
		}
	}
	return r
}

// Wait calls Submit until the job is complete, a file has a fault, or the
// missing shards have no retries left. It returns the last round.
func (s *Submission) Wait(ctx context.Context) Round {
	failures := patience // In the first round a failure is likely the user's, and lasts.
	for pause := firstPause; ; pause = min(pause+pause/8, longestPause) {
		r := s.Submit(ctx)
		if failures++; r.Err == nil {
			failures = 0
		}
		if failures > patience || r.Err == nil && r.Queued == 0 || ctx.Err() != nil {
			return r
		}
		s.Report(r)
		select {
		case <-ctx.Done():
			return Round{Status: r.Status, Queued: r.Queued, Err: ctx.Err()}
		case <-time.After(pause):
		}
	}
}
