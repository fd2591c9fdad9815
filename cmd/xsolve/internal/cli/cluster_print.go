package cli

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/longcount/cluster"
	"github.com/xsolve/xsolve/internal/longcount/slurm"
)

// A jobRecord is the JSON object of every step of cluster but run.
type jobRecord struct {
	Dir      string          `json:"dir"`
	Status   kind.Status     `json:"status"`
	Count    string          `json:"count,omitzero"` // only ever the whole count
	Complete bool            `json:"complete"`
	Found    string          `json:"found"`
	Shards   int             `json:"shards"`
	Cubes    int             `json:"cubes"`
	Done     int             `json:"done"`
	Missing  []int           `json:"missing,omitzero"`
	Started  []int           `json:"started,omitzero"`
	Faults   []cluster.Fault `json:"faults,omitzero"`
	Jobs     []string        `json:"jobs,omitzero"`
	Seconds  float64         `json:"seconds"`
	Longest  float64         `json:"longest_seconds"`
}

func newJobRecord(j *cluster.Job, st cluster.Status) jobRecord {
	r := jobRecord{
		Dir: j.Dir, Status: kind.Unknown, Complete: st.Complete(), Found: st.Count.String(),
		Shards: j.Shards(), Cubes: j.Cubes(), Done: j.Shards() - len(st.Missing),
		Missing: st.Missing, Started: st.Started, Faults: st.Faults,
		Seconds: app.Seconds(st.Elapsed), Longest: app.Seconds(st.Longest),
	}
	switch {
	case st.Faults != nil:
		r.Status = kind.Error
	case r.Complete && st.Count.Sign() == 0:
		r.Status, r.Count = kind.None, r.Found
	case r.Complete:
		r.Status, r.Count = kind.Solved, r.Found
	}
	return r
}

func (s *session) printJobStatus(j *cluster.Job) {
	r := newJobRecord(j, j.Status())
	if s.json {
		printJSON(s.out, r)
		return
	}
	fmt.Fprintf(s.out, "done: %d of %d shards\n", r.Done, r.Shards)
	if r.Started != nil {
		fmt.Fprintln(s.out, "started:", slurm.Ranges(r.Started))
	}
	waiting := slices.DeleteFunc(r.Missing, func(k int) bool {
		_, started := slices.BinarySearch(r.Started, k)
		return started
	})
	if len(waiting) > 0 {
		fmt.Fprintln(s.out, "not started:", slurm.Ranges(waiting))
	}
	for _, fault := range r.Faults {
		fmt.Fprintln(s.out, fault)
	}
	fmt.Fprintf(s.out, "solutions so far: %s\ntime: %.1f s in all, %.1f s in the longest shard\n", r.Found, r.Seconds, r.Longest)
}

// printMerge prints the count if it is whole, and else all that is in its way.
func (s *session) printMerge(r jobRecord) {
	if s.json {
		printJSON(s.out, r)
	} else if r.Complete {
		fmt.Fprintln(s.out, r.Count)
	}
	if r.Missing != nil {
		s.tell("%s: missing %d of %d shards: %s", r.Dir, len(r.Missing), r.Shards, slurm.Ranges(r.Missing))
	}
	for _, fault := range r.Faults {
		s.tell("%v", fault)
		s.raise(faultCode(fault))
	}
	if r.Missing != nil && r.Faults == nil {
		s.raise(exitStopped)
	}
}

func faultCode(f cluster.Fault) exitCode {
	if f.Kind == cluster.Conflicting {
		return exitWrong
	}
	return exitBadInput
}
