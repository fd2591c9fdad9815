package textbook

import (
	"slices"
	"time"

	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/csp/internal/search"
)

// A Result describes a run.
type Result struct {
	// Reduced holds the domains that AC-3 left, or nil if it emptied one.
	Reduced network.Domains
	// Sufficed reports that AC-3 left no choice: one value each, or no solution.
	Sufficed            bool
	Steps               int64
	AC3Time, SearchTime time.Duration
}

// A solver is the state of one run. Solvers are pooled.
type solver struct {
	*Graph
	*filter.Store
	meter    search.Meter
	observer Observer
	steps    int64

	queue         []int32 // a ring of the arcs that AC-3 has yet to revise
	head, waiting int
	queued        []bool
	scratch       []int32 // for affected

	unassigned network.Set
	stack      []choice
}

// Run makes the job's domains arc consistent and then, if backtrack is set,
// searches them. The observer may be nil.
func (g *Graph) Run(job *search.Job, observer Observer, backtrack bool) Result {
	s, ok := g.solvers.Get().(*solver)
	if !ok {
		s = &solver{
			Graph: g, Store: filter.NewStore(g.net),
			queue: make([]int32, len(g.arcs)), queued: make([]bool, len(g.arcs)),
			scratch:    make([]int32, len(g.arcs)),
			unassigned: make(network.Set, len(g.net.Variables)/network.WordBits+1),
		}
	}
	s.meter, s.observer, s.steps, s.stack = search.Meter{Job: job}, observer, 0, s.stack[:0]
	r := s.run(job, backtrack)
	s.meter, s.observer = search.Meter{}, nil
	g.solvers.Put(s)
	return r
}

func (s *solver) run(job *search.Job, backtrack bool) Result {
	var r Result
	start := time.Now()
	consistent := s.Reset(job.Domains) && s.ac3()
	r.AC3Time = time.Since(start)
	r.Sufficed = !job.Stopped() && (!consistent || s.decided())
	if consistent {
		r.Reduced = slices.Clone(s.Domains)
		job.RaiseFloor(s.Store)
	}
	switch {
	case !consistent || !backtrack || job.Stopped():
	case r.Sufficed:
		job.Solved(s.Store)
	default:
		start = time.Now()
		s.backtrack()
		s.meter.Flush()
		r.SearchTime = time.Since(start)
	}
	r.Steps = s.steps
	return r
}

// decided reports whether each variable has one value left.
func (s *solver) decided() bool {
	for x := range s.Vars {
		if s.Size(x) > 1 {
			return false
		}
	}
	return true
}
