package yaml

import (
	"regexp"
	"testing"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku/format/internal/source"
)

func TestEveryExampleIsAGoodClue(t *testing.T) {
	ownSyntax := func(k *spec.Kind) bool {
		return k.Shape == spec.Law || k.Shape == spec.Composite || k.Name == "relation" || k.Name == "automaton"
	}
	for _, k := range spec.Where(func(k *spec.Kind) bool { return !ownSyntax(k) }) {
		for _, example := range regexp.MustCompile(`"[^"]*"`).FindAllString(example(k), -1) {
			p, err := Read(source.Document{FirstLine: 1, Text: "sudoku: 1\nrules:\n- " + k.Name + ": " + example})
			if err != nil {
				t.Errorf("%s: %s: %v", k.Name, example, err)
			} else if len(p.Warnings()) > 0 {
				t.Errorf("%s: %s: %v", k.Name, example, p.Warnings())
			}
		}
	}
}
