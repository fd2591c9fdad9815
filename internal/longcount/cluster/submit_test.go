package cluster

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

// A flaky scheduler runs a shard as soon as it is submitted, or loses it.
type flaky struct {
	t         *testing.T
	job       *Job
	losses    map[int]int // by shard: how often it is still to be lost
	outage    int         // how often Queued fails after the first submission
	queued    map[int]bool
	submitted []int
}

var errDown = errors.New("the controller is down")

func (f *flaky) Queued(context.Context) (map[int]bool, error) {
	if f.submitted != nil && f.outage > 0 {
		f.outage--
		return nil, errDown
	}
	return f.queued, nil
}

func (f *flaky) Submit(_ context.Context, shards []int) ([]string, error) {
	f.submitted = append(f.submitted, shards...)
	for _, k := range shards {
		if f.losses[k]--; f.losses[k] < 0 {
			run(f.t, f.job, k)
		}
	}
	return []string{"1"}, nil
}

func TestWait(t *testing.T) {
	for name, c := range map[string]struct {
		flaky
		wantSubmitted, wantMissing []int
		wantErr                    error
	}{
		"resubmits":          {flaky: flaky{losses: map[int]int{1: 2}}, wantSubmitted: []int{0, 1, 2, 1, 1}},
		"gives up":           {flaky: flaky{losses: map[int]int{1: 3}}, wantSubmitted: []int{0, 1, 2, 1, 1}, wantMissing: []int{1}},
		"sits out an outage": {flaky: flaky{losses: map[int]int{1: 1}, outage: patience}, wantSubmitted: []int{0, 1, 2, 1}},
		"but not for good":   {flaky{losses: map[int]int{1: 1}, outage: patience + 1}, []int{0, 1, 2}, []int{1}, errDown},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c.t, c.job = t, split(t, randcover.Queens(8), 3)
				r := (&Submission{Job: c.job, Scheduler: &c.flaky, Retries: 2, Report: func(Round) {}}).Wait(t.Context())
				if !slices.Equal(c.submitted, c.wantSubmitted) || !slices.Equal(r.Missing, c.wantMissing) || !errors.Is(r.Err, c.wantErr) {
					t.Fatalf("submitted %v, and ended with %+v", c.submitted, r)
				}
				if r.Missing == nil {
					wantCount(t, c.job, big.NewInt(92))
				}
			})
		})
	}
}

func TestSubmitLeavesOutDoneAndQueuedShards(t *testing.T) {
	f := &flaky{t: t, job: split(t, randcover.Queens(8), 3), losses: map[int]int{}, queued: map[int]bool{1: true}}
	run(t, f.job, 0)
	if r := (&Submission{Job: f.job, Scheduler: f}).Submit(t.Context()); !slices.Equal(f.submitted, []int{2}) || r.Queued != 2 {
		t.Errorf("submitted %v, and ended with %+v", f.submitted, r)
	}
}
