package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestOldContentStaysUntilTheNewIsWhole(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	holds := func(want string) {
		t.Helper()
		if got, err := os.ReadFile(path); err != nil || string(got) != want {
			t.Fatalf("file holds %q, %v; want %q", got, err, want)
		}
	}
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		fault error
		want  string
	}{{io.ErrShortWrite, "old"}, {nil, "new"}} {
		err := Write(path, func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			holds("old")
			return errors.Join(err, c.fault)
		})
		if !errors.Is(err, c.fault) {
			t.Errorf("got %v, want %v", err, c.fault)
		}
		holds(c.want)
		if left, _ := os.ReadDir(dir); len(left) != 1 {
			t.Errorf("the folder holds %v", left)
		}
	}
}
