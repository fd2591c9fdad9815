package cli

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/longcount/cluster"
	"github.com/xsolve/xsolve/internal/longcount/slurm"
	"github.com/xsolve/xsolve/solve"
)

const (
	defaultRetries = 5

	// slurmFolder, in a job's folder, holds the scripts and the logs.
	slurmFolder = "slurm"
)

func (v *clusterFlags) submit(ctx context.Context, s *session, operands []string) error {
	if v.all.Changed("retries") && !v.wait {
		return errors.New("--retries needs --wait")
	}
	if err := slurm.Check(v.sbatch); err != nil {
		return err
	}
	j, err := v.jobOf(ctx, s, operands[0], operands[1])
	if err != nil {
		return err
	}
	batch, err := v.batch(s, j)
	if err != nil {
		return err
	}
	w := &watcher{session: s, job: j}
	submission := cluster.Submission{Job: j, Scheduler: batch, Retries: v.retries, Report: w.show}
	step := submission.Submit
	if v.wait {
		step = submission.Wait
	}
	return w.conclude(step(ctx), v.wait, batch.Dir)
}

// batch returns the shards of a job as tasks for Slurm.
func (v *clusterFlags) batch(s *session, j *cluster.Job) (*slurm.Batch, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	dir := resolved(j.Dir)
	b := &slurm.Batch{
		Name:    fmt.Sprintf("xsolve-%.6x", sha256.Sum256(append(j.ID[:], dir...))),
		Dir:     filepath.Join(dir, slurmFolder),
		Options: v.sbatch,
		Threads: "--threads",
		Command: []string{self, "cluster", "run", dir, "--stats", "--engine=" + s.engine, fmt.Sprintf("--seed=%d", s.seed), fmt.Sprintf("--%s=%v", everyFlag, v.every)},
	}
	if s.memory > 0 {
		b.Command = append(b.Command, fmt.Sprintf("--memory=%d", s.memory))
	}
	if v.all.Changed("threads") {
		b.Command, b.Threads = append(b.Command, fmt.Sprintf("--threads=%d", s.threads)), ""
	}
	b.Command = append(b.Command, "--shard")
	return b, nil
}

// resolved returns the absolute path without symbolic links, as far as it exists.
func resolved(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// A watcher tells the user how a submission goes.
type watcher struct {
	*session
	job  *cluster.Job
	jobs []string // Slurm's, so far
	done int      // shards, when they were last told of
}

func (w *watcher) noteJobs(r cluster.Round) {
	if w.jobs = append(w.jobs, r.Jobs...); r.Submitted != nil {
		w.remark("submitted %s (%s) as job %s", text.Plural(len(r.Submitted), "shard"), slurm.Ranges(r.Submitted), strings.Join(r.Jobs, ", "))
	}
}

// show shows a bar on a terminal, and elsewhere a line when shards are done.
func (w *watcher) show(r cluster.Round) {
	if w.noteJobs(r); r.Err != nil {
		w.remark("%v; trying again", r.Err)
		return
	}
	shards := w.job.Shards()
	done := shards - len(r.Missing)
	caption := fmt.Sprintf("%d of %d shards done, %d queued or running, %v solutions so far", done, shards, r.Queued, r.Count)
	if w.progress.show(float64(done)/float64(shards), caption); w.progress == nil && done != w.done {
		w.remark("%s", caption)
	}
	w.done = done
}

// conclude answers for the last round.
func (w *watcher) conclude(last cluster.Round, waited bool, logs string) error {
	w.noteJobs(last)
	r := newJobRecord(w.job, last.Status)
	r.Jobs = w.jobs
	switch {
	case solve.Stopped(last.Err):
		w.remark("%s; the submitted shards go on, and the same command waits for them", app.Explain(last.Err))
	case last.Err != nil:
		return last.Err
	case r.Complete || r.Faults != nil:
	case waited && last.Queued == 0:
		w.tell("some shards have used up their retries: see the logs in %s; the same command tries again", logs)
	case !waited:
		if w.json {
			printJSON(w.out, r)
		} else {
			fmt.Fprintf(w.out, "%d of %d shards done, %d queued or running\n", r.Done, r.Shards, last.Queued)
		}
		return nil
	}
	w.printMerge(r)
	return nil
}
