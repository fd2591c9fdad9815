package cli

// Whether -o would replace a file that the run depends on. Paths are compared
// by where they lead, since links and ".." give one file many names.

import (
	"cmp"
	"os"
	"path/filepath"
)

// overwrites reports whether -o could write to a path, or anywhere under it.
func (s *session) overwrites(path string) bool {
	if s.file == nil {
		return false
	}
	target := s.output
	if followed, err := filepath.EvalSymlinks(target); err == nil {
		target = followed
	}
	return samePlace(target, path) || samePlace(target+partialSuffix, path) || liesUnder(target, path)
}

// samePlace reports whether two paths lead to one file, or will once it is made.
func samePlace(a, b string) bool {
	return sameFile(a, b) || filepath.Base(a) == filepath.Base(b) && sameFile(folderOf(a), folderOf(b))
}

func liesUnder(path, folder string) bool {
	const up = string(filepath.Separator) + ".."
	for above := folderOf(path); !sameFile(above, folder); above += up {
		if _, err := os.Stat(above); err != nil || sameFile(above, above+up) {
			return false
		}
	}
	return true
}

// folderOf is filepath.Dir without the cleaning, which misreads ".." after a link.
func folderOf(path string) string {
	folder, _ := filepath.Split(path)
	return cmp.Or(folder, ".")
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}
