package yaml

import (
	"regexp"
	"testing"

	"github.com/xsolve/xsolve/sudoku/format/internal/source"
)

func TestEveryExampleIsAGoodClue(t *testing.T) {
	for _, k := range kinds {
		for _, example := range regexp.MustCompile(`"[^"]*"`).FindAllString(k.syntax.example(), -1) {
			p, err := Read(source.Document{FirstLine: 1, Text: "sudoku: 1\nrules:\n- " + k.name + ": " + example})
			if err != nil {
				t.Errorf("%s: %s: %v", k.name, example, err)
			} else if len(p.Warnings()) > 0 {
				t.Errorf("%s: %s: %v", k.name, example, p.Warnings())
			}
		}
	}
}
