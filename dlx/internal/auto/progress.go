package auto

import (
	"math"
	"time"

	"github.com/xsolve/xsolve/dlx/internal/search"
)

// A progressEstimator tells what fraction of a running count is done. The fraction of the
// branches is a poor guide at first, and an estimate of the work a poor guide
// near the end, so it moves from the one to the other. Where the memo does most
// of the work, dives cannot see it, and the estimator says nothing.
type progressEstimator struct {
	*Session
	job   search.Job
	began time.Time
	diver *search.Forecaster
	work  moments
}

const (
	minEstimatedWork = 200_000_000               // shorter counts are not estimated
	divingTime       = search.ProgressEvery / 40 // goes into dives at each report
)

// read corrects the fraction done in a report, and adds the time that remains.
func (g *progressEstimator) read(r search.Result) search.Result {
	if g.job.Show != nil || r.Work < minEstimatedWork || g.saving > greatSaving {
		return r
	}
	if g.diver == nil {
		g.diver = g.forecaster(g.job, int64(divingTime/8))
	}
	for end := time.Now().Add(divingTime); time.Now().Before(end); {
		if d, ok := g.diver.Dive(); ok {
			g.work.add(d.Work)
		}
	}
	if g.work.sum == 0 {
		return r
	}
	const nearly = 0.95
	byWork, trust := min(float64(r.Work)/g.work.mean(), nearly), r.Done*r.Done
	r.Done = (1-trust)*byWork + trust*r.Done
	if left := float64(time.Since(g.began)) * (1 - r.Done) / r.Done; left < math.MaxInt64 && g.job.Enough == 0 {
		r.Remaining = time.Duration(left)
	}
	return r
}
