package testenv

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Promises compares what the project offers, one thing a line, with the record
// in a file. With XSOLVE_UPDATE=1 in the environment it adds what is new to the
// record. It never takes a line out: users may rely on each.
func Promises(t testing.TB, path string, offered []string) {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(content), func(c rune) bool { return c == '\n' })
	for _, line := range recorded {
		if !slices.Contains(offered, line) {
			t.Errorf("%s promises what is gone: %s", path, line)
		}
	}
	if os.Getenv("XSOLVE_UPDATE") != "" {
		all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(recorded, offered))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range offered {
		if !slices.Contains(recorded, line) {
			t.Errorf("%s lacks this; record it with XSOLVE_UPDATE=1 if it is to stay for good: %s", path, line)
		}
	}
}
