package cluster

import (
	"errors"
	"fmt"
	"math/big"
	"path/filepath"
	"strconv"
	"time"
)

// A FaultKind says what is wrong with a file.
type FaultKind string

// The kinds of fault.
const (
	Unreadable  FaultKind = "unreadable"  // damaged, newer, or not to be opened
	Foreign     FaultKind = "foreign"     // of another job or shard
	Conflicting FaultKind = "conflicting" // a second result with another count
)

// A Fault is a file that stands in the way of the count. None is ever changed.
type Fault struct {
	Kind   FaultKind `json:"kind"`
	Path   string    `json:"path"`
	Reason string    `json:"reason"`
}

func (f Fault) Error() string { return fmt.Sprintf("%s: %s: %s", f.Kind, f.Path, f.Reason) }

type foreignError string

func (e foreignError) Error() string { return string(e) }

func faultOf(path string, err error) Fault {
	if _, foreign := errors.AsType[foreignError](err); foreign {
		return Fault{Foreign, path, err.Error()}
	}
	return Fault{Unreadable, path, err.Error()}
}

// refuse returns the first fault as an error, or nil if there is none.
func refuse(faults []Fault) error {
	if len(faults) == 0 {
		return nil
	}
	return fmt.Errorf("%w; move it away, and run again", faults[0])
}

// A Status is how far a job has come.
type Status struct {
	Missing []int // the shards without a result
	Started []int // those of them that have saved some progress
	Faults  []Fault

	Count            *big.Int      // so far, in the shards without a fault
	Elapsed, Longest time.Duration // in all shards together, and in one
}

// Complete reports whether Count is the whole count: every cube is there
// exactly once, and nothing else is.
func (s Status) Complete() bool { return len(s.Missing)+len(s.Faults) == 0 }

// Status reads the files of every shard.
func (j *Job) Status() Status {
	status := Status{Count: new(big.Int), Faults: j.strays()}
	for k := range j.shards {
		s := j.inspect(k)
		if s.State != Done {
			status.Missing = append(status.Missing, k)
		}
		if s.State == Started {
			status.Started = append(status.Started, k)
		}
		if s.Faults == nil {
			status.Count.Add(status.Count, s.Count)
		}
		status.Faults = append(status.Faults, s.Faults...)
		status.Elapsed, status.Longest = status.Elapsed+s.Elapsed, max(status.Longest, s.Elapsed)
	}
	return status
}

// strays finds what lies among the shards' folders but is none of them.
func (j *Job) strays() []Fault {
	folder := filepath.Join(j.Dir, shardsFolder)
	names, faults := list(folder)
	for _, name := range names {
		if k, _ := strconv.Atoi(name); k < 0 || k >= j.Shards() || name != strconv.Itoa(k) {
			faults = append(faults, Fault{Foreign, filepath.Join(folder, name), "the job has no such shard"})
		}
	}
	return faults
}
