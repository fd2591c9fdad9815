// Package cluster runs one count as many shards, over a folder that all
// machines share:
//
//	job                    the problem, and the cubes of each shard
//	shards/K/progress      how far shard K has come
//	shards/K/result-HASH   its count
//
// There are no locks, which shared file systems keep badly and dead processes
// not at all. The job file is written once, and gives each cube to one shard.
// The other files are replaced whole, and each accounts for all of its shard, so
// it does not matter which run wrote it. The total takes one result a shard.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/internal/base/atomicfile"
	"github.com/xsolve/xsolve/internal/base/sealed"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/longcount/checkpoint"
)

const (
	// MaxShards is ten times the jobs that Slurm holds by default.
	MaxShards = 100_000

	// DefaultShards is for a split that names no number.
	DefaultShards = 64

	// cubesPerShard lets the errors in the cubes' estimates cancel out.
	cubesPerShard = 16

	// The job file holds a problem, and a list with each shard's first progress.
	jobKind sealed.Kind = "job"

	jobFile = "job"
)

// A Job is an open job folder.
type Job struct {
	Dir string
	ID  sealed.Hash // the job file's checksum

	problem *checkpoint.Problem
	shards  []checkpoint.Progress // as they start
}

// Shards returns the number of shards.
func (j *Job) Shards() int { return len(j.shards) }

// Cubes returns the number of cubes that the count was split into.
func (j *Job) Cubes() (n int) {
	for _, s := range j.shards {
		n += len(s.Cubes)
	}
	return n
}

// Paths returns the file and the folder in which a job folder keeps its job.
func Paths(dir string) []string {
	return []string{filepath.Join(dir, jobFile), filepath.Join(dir, shardsFolder)}
}

// Open opens a job folder. Without a job there, the error is fs.ErrNotExist.
func Open(dir string) (*Job, error) {
	j, path := &Job{Dir: dir}, filepath.Join(dir, jobFile)
	content, err := jobKind.ReadFile(path)
	if err == nil {
		err = j.parse(content)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s is not a job folder: %s: %w", dir, path, err)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return j, nil
}

func (j *Job) parse(content []byte) error {
	r, err := jobKind.Open(content)
	if err != nil {
		return err
	}
	j.ID, j.problem = sealed.Checksum(content), checkpoint.ReadProblem(r)
	if n := r.Len(); r.Require(1 <= n && n <= MaxShards) {
		for range n {
			j.shards = append(j.shards, checkpoint.ReadProgress(r))
		}
	}
	return r.Close()
}

// Split makes a job folder with so many shards. If the folder has that job
// already, it is opened as it is. With 0 shards any number will do.
func Split(ctx context.Context, dir string, in checkpoint.Input, shards int, with ...dlx.Setting) (*Job, error) {
	if shards > MaxShards {
		return nil, text.TooMany("shards", "MaxShards", MaxShards)
	}
	j, err := Open(dir)
	if errors.Is(err, fs.ErrNotExist) {
		err = create(ctx, dir, in, cmp.Or(shards, DefaultShards), with)
		if err == nil || errors.Is(err, fs.ErrExist) { // Another split may have been quicker.
			j, err = Open(dir)
		}
	}
	if err != nil {
		return nil, err
	}
	switch same, err := j.problem.Matches(ctx, in); {
	case err != nil:
		return nil, err
	case !same:
		return nil, fmt.Errorf("%s holds the job of another problem: the input, --variant, --require or --forbid differs", dir)
	case shards != 0 && shards != j.Shards():
		return nil, fmt.Errorf("%s holds this job in %s, not %d", dir, text.Plural(j.Shards(), "shard"), shards)
	}
	return j, nil
}

func create(ctx context.Context, dir string, in checkpoint.Input, shards int, with []dlx.Setting) error {
	problem, err := checkpoint.NewProblem(ctx, in)
	if err != nil {
		return err
	}
	cover, err := problem.Cover()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	whole, sizes, err := dlx.Split(ctx, cover, shards*cubesPerShard, with...)
	if err != nil {
		return err
	}
	return atomicfile.WriteNew(filepath.Join(dir, jobFile), jobKind.Seal(func(w *sealed.Writer) {
		problem.Write(w)
		w.Int(shards)
		for _, t := range deal(whole, sizes, shards) {
			checkpoint.Progress{Tally: t}.Write(w)
		}
	}))
}
