// Package atomicfile replaces a file in one step, so that a reader, or the
// disk after a crash, holds either the old content or the whole new one.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A File takes the new content of a path. End it with Commit or Discard.
type File struct {
	f      *os.File
	target string // "" when f is the path itself: a device or a pipe
}

// Create starts a replacement for path. It follows a symbolic link, and keeps
// the permissions of an existing file.
func Create(path string) (*File, error) {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		return &File{f: f}, err
	}
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	scratch := filepath.Join(filepath.Dir(target), ".xsolve-"+rand.Text()[:12]+".tmp")
	f, err := os.OpenFile(scratch, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, about(path, err)
	}
	if exists {
		_ = f.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
	}
	return &File{f: f, target: target}, nil
}

func (f *File) Write(p []byte) (int, error) {
	n, err := f.f.Write(p)
	return n, about(f.target, err)
}

// Commit puts the new content in place and on the disk. If it fails, the old
// content stays.
func (f *File) Commit() error {
	if f.target == "" {
		return f.f.Close()
	}
	err := errors.Join(f.f.Sync(), f.f.Close())
	if err == nil {
		err = os.Rename(f.f.Name(), f.target)
	}
	if err != nil {
		f.Discard()
		return about(f.target, err)
	}
	syncFolder(filepath.Dir(f.target))
	return nil
}

// CommitBeside is Commit to the path with a suffix added, leaving the path
// itself alone. It returns the name, or "" for a device or a pipe.
func (f *File) CommitBeside(suffix string) (string, error) {
	if f.target != "" {
		f.target += suffix
	}
	return f.target, f.Commit()
}

// Discard drops the new content.
func (f *File) Discard() {
	_ = f.f.Close() // The content is unwanted, and so are its errors.
	if f.target != "" {
		_ = os.Remove(f.f.Name())
	}
}

// Write replaces path with what write writes.
func Write(path string, write func(io.Writer) error) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	if err := write(f); err != nil {
		f.Discard()
		return err
	}
	return f.Commit()
}

// about makes err name the user's path instead of the scratch file.
func about(path string, err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok && path != "" {
		return &fs.PathError{Op: "write", Path: path, Err: fault.Err}
	}
	return err
}
