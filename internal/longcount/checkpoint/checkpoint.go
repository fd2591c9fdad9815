// Package checkpoint keeps a count in a file, from which any release on any
// machine can finish it.
//
// The file is sealed, and holds a [Problem] and then a [Progress]. It is only
// ever replaced whole, so two runs that share it need no lock: each save is
// exact, and the last one stays.
//
// A large problem would be costly to write every few seconds. Then the saves
// in between go to a companion, FILE.progress, which holds the hash of the
// stored problem and a Progress. The file itself catches up when the run ends,
// and is a sound checkpoint without its companion, if an older one.
package checkpoint

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/internal/base/atomicfile"
	"github.com/xsolve/xsolve/internal/base/sealed"
)

const (
	fileKind      sealed.Kind = "checkpoint"
	companionKind sealed.Kind = "progress"

	// largeProblem is the stored size, in bytes, above which there is a companion.
	largeProblem = 1 << 20
)

// A File is an open checkpoint.
type File struct {
	Progress // the latest, whether or not it could be saved

	path        string
	problem     *Problem
	problemHash sealed.Hash // if it is large
}

// Open opens the checkpoint of an input, or starts one if the path is free. It
// changes nothing in a file that it refuses.
func Open(ctx context.Context, path string, in Input) (*File, error) {
	f := &File{path: path}
	content, err := fileKind.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		switch err := f.create(ctx, in); {
		case err == nil:
			return f, f.catchUp()
		case !errors.Is(err, fs.ErrExist):
			return nil, err
		}
		content, err = fileKind.ReadFile(path) // Another run was quicker.
	}
	if err == nil {
		err = f.parse(content)
	}
	if err != nil {
		return nil, refusal(path, err)
	}
	switch same, err := f.problem.Matches(ctx, in); {
	case err != nil:
		return nil, err
	case !same:
		return nil, refusal(path, errors.New("it is of another problem: the input, --variant, --require or --forbid differs"))
	}
	return f, f.catchUp()
}

func refusal(path string, why error) error {
	return fmt.Errorf("checkpoint %s is refused and left untouched: %w", path, why)
}

func (f *File) create(ctx context.Context, in Input) (err error) {
	if f.problem, err = NewProblem(ctx, in); err != nil {
		return err
	}
	f.Tally = dlx.NewTally()
	return atomicfile.WriteNew(f.path, f.content())
}

func (f *File) content() []byte {
	return fileKind.Seal(func(w *sealed.Writer) {
		f.problem.Write(w)
		f.Write(w)
	})
}

func (f *File) parse(content []byte) error {
	r, err := fileKind.Open(content)
	if err != nil {
		return err
	}
	f.problem, f.Progress = ReadProblem(r), ReadProgress(r)
	return r.Close()
}

// Companion returns the path of the companion of the checkpoint at a path.
func Companion(path string) string { return path + ".progress" }

func (f *File) large() bool       { return len(f.problem.stored) > largeProblem }
func (f *File) companion() string { return Companion(f.path) }

// catchUp takes the companion's progress if that is later. One of another
// problem is left over from a checkpoint that has been removed.
func (f *File) catchUp() error {
	if !f.large() {
		return nil
	}
	f.problemHash = sha256.Sum256(f.problem.stored)
	of, progress, err := readCompanion(f.companion())
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return refusal(f.companion(), fmt.Errorf("%w; without it the count goes on from %s", err, f.path))
	case of == f.problemHash && progress.Elapsed >= f.Elapsed && !f.Complete():
		f.Progress = progress
	}
	return nil
}

func readCompanion(path string) (of sealed.Hash, p Progress, err error) {
	content, err := companionKind.ReadFile(path)
	if err != nil {
		return of, p, err
	}
	r, err := companionKind.Open(content)
	if err != nil {
		return of, p, err
	}
	of, p = r.Hash(), ReadProgress(r)
	return of, p, r.Close()
}

// Run goes on with the count until it is complete, the context ends or a save
// fails, and then saves it. If only that last save fails, the count is complete
// in spite of the error.
func (f *File) Run(ctx context.Context, s Search) error {
	if f.Complete() {
		return nil
	}
	reached, err := s.Continue(ctx, f.problem, f.Progress, f.saveMidway)
	if f.Progress = reached; err != nil && !errors.Is(err, ctx.Err()) {
		return err
	}
	if err := Save(f.path, f.content()); err != nil {
		return err
	}
	if f.large() {
		_ = os.Remove(f.companion()) // If it stays, it is older and so ignored.
	}
	return err
}

func (f *File) saveMidway(p Progress) error {
	if f.Progress = p; !f.large() {
		return Save(f.path, f.content())
	}
	return Save(f.companion(), companionKind.Seal(func(w *sealed.Writer) {
		w.Hash(f.problemHash)
		p.Write(w)
	}))
}
