package cli

// Whether -o would replace a file that the run depends on. Paths are compared
// by where they lead, since links and ".." give one file many names.

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"
)

// guardInputs refuses to write an answer over a file that the verb reads.
func (s *session) guardInputs(v verb, flags *pflag.FlagSet) error {
	if v.common&withInput == 0 && v.name != "generate" {
		return nil
	}
	valueOf := func(flag string) string {
		if f := flags.Lookup(flag); f != nil {
			return f.Value.String()
		}
		return ""
	}
	inputs := append(slices.Clip(flags.Args()), valueOf("cnf"), valueOf("proof"), valueOf("generators"))
	if s.inPlace = v.inPlace && isAmong(s.output, inputs) && !isAmong(s.output, dataAmong(flags.Args())); s.inPlace {
		return nil
	}
	for _, flag := range []string{"output", "report"} {
		if path := valueOf(flag); path != "" && path != "-" && (isAmong(path, inputs) || isAmong(path+partialSuffix, inputs)) {
			return fmt.Errorf("--%s %s would replace the input: choose another name", flag, path)
		}
	}
	return nil
}

// isAmong reports whether a path leads to a regular file that is named by one of
// the arguments, or is standard input.
func isAmong(path string, args []string) bool {
	target, err := os.Stat(path)
	if err != nil || !target.Mode().IsRegular() {
		return false
	}
	stdin, err := os.Stdin.Stat()
	return err == nil && os.SameFile(target, stdin) || slices.ContainsFunc(expandWildcards(args), func(arg string) bool { return sameFile(arg, path) })
}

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
