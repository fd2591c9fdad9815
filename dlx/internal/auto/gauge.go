package auto

import (
	"time"

	"github.com/xsolve/xsolve/dlx/internal/search"
)

// A gauge tells what fraction of a running count is done. The fraction of the
// branches is a poor guide at first, and an estimate of the work a poor guide
// near the end, so it moves from the one to the other.
type gauge struct {
	*Session
	job   search.Job
	diver *search.Forecaster
	work  moments
}

const (
	gaugeWork = 200_000_000               // shorter counts are not gauged
	gaugeTime = search.ProgressEvery / 40 // goes into dives at each report
)

func (g *gauge) read(r search.Result) float64 {
	if g.job.Show != nil || r.Work < gaugeWork {
		return r.Done
	}
	if g.diver == nil {
		g.diver = g.forecaster(g.job, int64(gaugeTime/8))
	}
	for end := time.Now().Add(gaugeTime); time.Now().Before(end); {
		d, ok := g.diver.Dive()
		if !ok {
			return r.Done
		}
		g.work.add(d.Work)
	}
	if g.work.sum == 0 {
		return r.Done
	}
	const nearly = 0.95
	byWork, trust := min(float64(r.Work)/g.work.mean(), nearly), r.Done*r.Done
	return (1-trust)*byWork + trust*r.Done
}
