package format_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
)

// shipped returns the example puzzles by file name.
func shipped(t *testing.T) map[string]*sudoku.Puzzle {
	files := must(filepath.Glob("../../examples/sudoku/*"))
	if len(files) == 0 {
		t.Fatal("there are no examples")
	}
	puzzles := make(map[string]*sudoku.Puzzle)
	for _, file := range files {
		puzzles[filepath.Base(file)] = mustRead(t, string(must(os.ReadFile(file))))
	}
	return puzzles
}

func TestShippedPuzzlesHaveOneSolutionInEveryFormat(t *testing.T) {
	for name, p := range shipped(t) {
		if len(p.Warnings()) > 0 {
			t.Errorf("%s: %v", name, p.Warnings())
		}
		for _, f := range []format.Format{format.YAML, format.FPuzzles, format.Line} {
			q := roundTrip(t, p, f)
			if q == nil {
				continue
			}
			found := 0
			for digits, err := range sudoku.Solutions(t.Context(), q, sudoku.Limit(2)) {
				if found++; err != nil || p.Verify(digits) != nil {
					t.Errorf("%s as %s: got %v, %v", name, f, digits, err)
				}
			}
			if found != 1 {
				t.Errorf("%s as %s has %d solutions", name, f, found)
			}
		}
	}
}

func TestEveryRuleIsShipped(t *testing.T) {
	shown := make(map[reflect.Type]bool)
	for _, p := range shipped(t) {
		for _, r := range p.Rules() {
			shown[reflect.TypeOf(r)] = true
		}
	}
	all := rapid.Custom(func(t *rapid.T) []sudoku.Rule { return everyRule(t, sudoku.Samurai()) }).Example()
	for _, r := range all {
		if !shown[reflect.TypeOf(r)] {
			t.Errorf("no example has a %T", r)
		}
	}
}
