package minizinc

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/flatzinc"
	"github.com/xsolve/xsolve/internal/testkit/testenv"
)

// The cases share no variable, so one run of the compiler serves them all.
func TestTheLibraryKeepsTheMeaningOfEachGlobal(t *testing.T) {
	testenv.Program(t, "minizinc")
	content, err := os.ReadFile("testdata/globals.txt")
	if err != nil {
		t.Fatal(err)
	}
	cases := regexp.MustCompile(`(?m)^(\d+)\t(.*)`).FindAllStringSubmatch(string(content), -1)
	model, path := "include \"globals.mzn\";\n", filepath.Join(t.TempDir(), "globals_at_once.mzn")
	for i, c := range cases {
		model += strings.ReplaceAll(c[2], "V", fmt.Sprintf("case%dv", i)) + "\n"
	}
	if err := os.WriteFile(path, []byte(model), 0o600); err != nil {
		t.Fatal(err)
	}
	flat, _, err := Source{path}.Flatten(t.Context(), false)
	if err != nil {
		t.Fatal(err)
	}
	declared, _ := library.ReadFile("library/xsolve.mzn")
	for _, native := range regexp.MustCompile(`predicate (\w+\()[^=]*?\);`).FindAllSubmatch(declared, -1) {
		if !bytes.Contains(flat, append([]byte("constraint "), native[1]...)) {
			t.Errorf("no case reaches %s)", native[1])
		}
	}
	m, err := flatzinc.Read(bytes.NewReader(flat))
	if err != nil {
		t.Fatal(err)
	}
	for i, c := range cases {
		own := slices.DeleteFunc(m.Shown(), func(x csp.Var) bool { return !strings.Contains(m.CSP().Name(x), fmt.Sprintf("case%dv", i)) })
		if n, err := csp.Count(t.Context(), m.CSP(), csp.Project(own...)); err != nil || n.String() != c[1] {
			t.Errorf("%s\nhas %v solutions (%v), want %s", c[2], n, err, c[1])
		}
	}
}
