package cluster

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"github.com/xsolve/xsolve/internal/base/sealed"
	"github.com/xsolve/xsolve/internal/longcount/checkpoint"
)

const (
	// A shard's files each hold the job's ID, the shard's number and a progress.
	shardKind sealed.Kind = "shard"

	shardsFolder = "shards"
	progressFile = "progress"
	resultPrefix = "result-"
)

// A State is how far a shard has come.
type State int

// The states.
const (
	Waiting State = iota
	Started       // it has saved some progress, and may or may not be running
	Done
)

// A Shard is what the folder says of one shard.
type Shard struct {
	checkpoint.Progress
	State  State
	Faults []Fault
}

func (j *Job) folder(k int) string { return filepath.Join(j.Dir, shardsFolder, strconv.Itoa(k)) }

// Run counts shard k from where it was left, saving as it goes and when the
// context ends. It ends early if another run finishes the shard.
func (j *Job) Run(ctx context.Context, k int, search checkpoint.Search) (checkpoint.Progress, error) {
	if k < 0 || k >= j.Shards() {
		return checkpoint.Progress{}, fmt.Errorf("%s has no shard %d: they are numbered 0 to %d", j.Dir, k, j.Shards()-1)
	}
	s := j.inspect(k)
	if s.Faults != nil || s.State == Done {
		return s.Progress, refuse(s.Faults)
	}
	if err := os.MkdirAll(j.folder(k), 0o777); err != nil {
		return s.Progress, err
	}
	overtaken := errors.New("another run has finished the shard")
	reached, err := search.Continue(ctx, j.problem, s.Progress, func(p checkpoint.Progress) error {
		if s = j.results(k); s.State == Done {
			return overtaken
		}
		return j.save(k, progressFile, p)
	})
	switch {
	case errors.Is(err, overtaken):
		return s.Progress, refuse(s.Faults)
	case err == nil:
		return reached, j.finish(k, reached)
	case errors.Is(err, ctx.Err()):
		if err := j.save(k, progressFile, reached); err != nil {
			return reached, err
		}
	}
	return reached, err
}

// finish saves a result. Its name comes from the count, so runs that agree
// write one file, and runs that differ cannot hide it.
func (j *Job) finish(k int, p checkpoint.Progress) error {
	sum := sha256.Sum256(append(j.ID[:], p.Count.Bytes()...))
	if err := j.save(k, fmt.Sprintf("%s%x", resultPrefix, sum[:8]), p); err != nil {
		return err
	}
	_ = os.Remove(filepath.Join(j.folder(k), progressFile)) // Beside a result it is ignored.
	return nil
}

func (j *Job) save(k int, name string, p checkpoint.Progress) error {
	return checkpoint.Save(filepath.Join(j.folder(k), name), shardKind.Seal(func(w *sealed.Writer) {
		w.Hash(j.ID)
		w.Int(k)
		p.Write(w)
	}))
}

// inspect reads the files of shard k.
func (j *Job) inspect(k int) Shard {
	s := j.results(k)
	if s.State == Done {
		return s
	}
	path := filepath.Join(j.folder(k), progressFile)
	switch p, err := j.load(k, path); {
	case err == nil:
		s.Progress, s.State = p, Started
	case !errors.Is(err, fs.ErrNotExist):
		s.Faults = append(s.Faults, faultOf(path, err))
	}
	return s
}

// results is inspect without regard to the progress file.
func (j *Job) results(k int) Shard {
	s := Shard{Progress: j.shards[k]}
	names, faults := list(j.folder(k))
	s.Faults = faults
	first := ""
	for _, name := range names {
		if !strings.HasPrefix(name, resultPrefix) {
			continue
		}
		path := filepath.Join(j.folder(k), name)
		switch p, err := j.load(k, path); {
		case err != nil:
			s.Faults = append(s.Faults, faultOf(path, err))
		case !p.Complete():
			s.Faults = append(s.Faults, Fault{Foreign, path, "it is not a result: cubes are left"})
		case s.State != Done:
			s.Progress, s.State, first = p, Done, path
		case p.Count.Cmp(s.Count) != 0:
			s.Faults = append(s.Faults, Fault{Conflicting, path, fmt.Sprintf("it counts %v, but %s counts %v", p.Count, first, s.Count)})
		}
	}
	return s
}

// list returns the names in a folder, which need not exist.
func list(folder string) (names []string, faults []Fault) {
	entries, err := os.ReadDir(folder)
	if fault, ok := errors.AsType[*fs.PathError](err); ok && !errors.Is(err, fs.ErrNotExist) {
		faults = append(faults, faultOf(folder, fault.Err))
	}
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), ".") { // the scratch file of a save, say
			names = append(names, e.Name())
		}
	}
	return names, faults
}

// load reads a file that should be of shard k.
func (j *Job) load(k int, path string) (checkpoint.Progress, error) {
	content, err := shardKind.ReadFile(path)
	if errors.Is(err, syscall.ESTALE) { // On NFS, another machine has just replaced it.
		content, err = shardKind.ReadFile(path)
	}
	if err != nil {
		return checkpoint.Progress{}, err
	}
	return j.parseShard(k, content)
}

func (j *Job) parseShard(k int, content []byte) (checkpoint.Progress, error) {
	r, err := shardKind.Open(content)
	if err != nil {
		return checkpoint.Progress{}, err
	}
	id, shard, p := r.Hash(), r.Int(), checkpoint.ReadProgress(r)
	switch err := r.Close(); {
	case err != nil:
		return p, err
	case id != j.ID:
		return p, foreignError("it belongs to another job")
	case shard != k:
		return p, foreignError(fmt.Sprintf("it belongs to shard %d", shard))
	}
	return p, nil
}
