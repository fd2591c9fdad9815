package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteNew makes a file that is whole from its first moment. If the path is
// taken, even by a process that writes at the same time, it changes nothing and
// returns an error that is fs.ErrExist.
func WriteNew(path string, content []byte) error {
	taken := &fs.PathError{Op: "write", Path: path, Err: fs.ErrExist}
	if _, err := os.Stat(path); err == nil {
		return taken
	}
	f, err := Create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if _, err := f.Write(content); err != nil {
		return err
	}
	if err := f.f.Sync(); err != nil {
		return about(path, err)
	}
	switch err := os.Link(f.f.Name(), path); {
	case errors.Is(err, fs.ErrExist):
		return taken
	case err != nil: // The file system has no hard links, and the check above must do.
		return f.Commit()
	}
	syncFolder(filepath.Dir(path))
	return nil
}

func syncFolder(path string) {
	if dir, err := os.Open(path); err == nil {
		_, _ = dir.Sync(), dir.Close() // Not every system can sync a folder.
	}
}

// WriteBytes replaces path with content.
func WriteBytes(path string, content []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}
