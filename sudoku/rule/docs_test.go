package rule_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
	"github.com/xsolve/xsolve/sudoku/internal/sudokutest"
)

func TestManualHasAnExampleOfEachClue(t *testing.T) {
	manual := sudokutest.Must[[]byte](t)(os.ReadFile("../../docs/sudoku.md"))
	_, rules, _ := strings.Cut(string(manual), "\n## Rules")
	rules, _, _ = strings.Cut(rules, "\n## ")
	shown := make(map[string]bool)
	for _, row := range regexp.MustCompile("(?m)^\\| `(.+?)` \\| `(\\w+)` \\|").FindAllStringSubmatch(rules, -1) {
		example, name := row[1], row[2]
		p := sudokutest.Must[*sudoku.Puzzle](t)(format.Read(strings.NewReader("sudoku: 1\nrules:\n  - " + example + "\n")))
		if got := fmt.Sprintf("%T", p.Rules()[0]); got != "rule."+name {
			t.Errorf("%s is a %s, not a %s", example, got, name)
		}
		shown[name] = true
	}
	for name := range clueMakers() {
		if name, _, _ = strings.Cut(name, " "); !shown[name] {
			t.Errorf("%s has no example", name)
		}
	}
}
