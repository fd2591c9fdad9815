package rule_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
	"github.com/xsolve/xsolve/sudoku/internal/sudokutest"
)

// TestManual holds the manual's tables to the kinds. With XSOLVE_UPDATE set, it rewrites them.
func TestManual(t *testing.T) {
	for heading, shapes := range map[string][]spec.Shape{
		"For the whole board": {spec.Law},
		"Cages and groups":    {spec.Cage, spec.Group, spec.Copy, spec.Corner},
		"Marks":               {spec.Edge, spec.Mark},
		"Lines":               {spec.Line, spec.Arrow},
		"Outside the grid":    {spec.Outside, spec.Diagonal},
		"Rules made of rules": {spec.Composite},
	} {
		var rows []string
		for _, k := range spec.Where(func(k *spec.Kind) bool { return slices.Contains(shapes, k.Shape) }) {
			example, sentence := readExample(t, k)
			rows = append(rows, row(code(example), code(reflect.TypeOf(k.Rule).Name()), strings.TrimSpace(sentence+" "+k.Detail)))
		}
		checkTable(t, "sudoku.md", heading, rows)
	}
	var rows []string
	for _, k := range spec.All() {
		f, iss := k.FPuzzles, k.ISS
		rows = append(rows, row(code(k.Name, strings.Fields(k.Aliases)...),
			code(strings.TrimSuffix(f.Key+": "+f.Value, ": ")), code(strings.TrimSuffix(iss.Type+"~"+iss.Flag, "~"))))
	}
	checkTable(t, "sudoku-formats.md", "Names of the rules", rows)
}

// readExample returns a kind's entry in YAML, which must read cleanly as that kind, and its sentence.
func readExample(t *testing.T, k *spec.Kind) (example, sentence string) {
	example = strings.TrimSuffix(k.Name+": "+k.Example, ": ")
	p := sudokutest.Must[*sudoku.Puzzle](t)(format.Read(strings.NewReader("sudoku: 1\nrules:\n  - " + example + "\n")))
	r := p.Rules()[0]
	if sentence = spec.Sentence(p, r); sentence == "" || len(p.Warnings()) > 0 {
		t.Errorf("%s has the sentence %q and the warnings %v", example, sentence, p.Warnings())
	}
	if got, _ := spec.Of(r); got != k {
		t.Errorf("%s reads as %#v", example, r)
	}
	return example, sentence
}

func code(first string, more ...string) string {
	if first == "" {
		return ""
	}
	return "`" + strings.Join(append([]string{first}, more...), "` `") + "`"
}

func row(a, b, c string) string { return fmt.Sprintf("| %s | %s | %s |", a, b, c) }

// checkTable compares the rows of the first table under a heading.
func checkTable(t *testing.T, page, heading string, rows []string) {
	path := "../../docs/" + page
	manual := string(sudokutest.Must[[]byte](t)(os.ReadFile(path)))
	_, section, _ := strings.Cut(manual, "# "+heading+"\n")
	_, body, found := strings.Cut(section, "---|\n")
	got, _, _ := strings.Cut(body, "\n\n")
	switch want := strings.Join(rows, "\n"); {
	case !found:
		t.Errorf("%s has no table under %q", page, heading)
	case got == want:
	case os.Getenv("XSOLVE_UPDATE") == "":
		t.Errorf("in %s, the table under %q is out of date: rewrite it with XSOLVE_UPDATE=1", page, heading)
	default:
		if err := os.WriteFile(path, []byte(strings.TrimSuffix(manual, body)+want+body[len(got):]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
