package cli

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var updatePictures = flag.Bool("update-pictures", false, "draw the pictures in docs/img anew")

// The engine is named wherever the picture depends on which solution comes first.
func TestPublishedPicturesAreUpToDate(t *testing.T) {
	for name, command := range map[string]string{
		"pentominoes.svg": "draw --engine dlx examples/tiling/pentominoes-8x8.yaml",
		"soma.svg":        "draw --engine dlx examples/tiling/soma.yaml",
		"hexiamonds.svg":  "draw --engine dlx examples/tiling/hexiamonds.yaml",
		"honeycomb.svg":   "draw --engine dlx examples/tiling/honeycomb.yaml",
		"sudoku.svg":      "draw --show solution examples/sudoku/arrow.yaml",
		"tree.svg":        "trace --to svg --step 24 examples/tiling/pentominoes-3x20.yaml",
	} {
		xsolve := exec.CommandContext(t.Context(), "xsolve", strings.Fields(command)...)
		xsolve.Dir = "../../../.."
		drawn, err := xsolve.Output()
		if err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		path := filepath.Join("../../../../docs/img", name)
		if *updatePictures {
			if err := os.WriteFile(path, drawn, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if published, err := os.ReadFile(path); err != nil || !bytes.Equal(published, drawn) {
			t.Errorf("docs/img/%s is out of date: run go test ./cmd/xsolve/internal/cli -run Published -update-pictures", name)
		}
	}
}

func TestSolveDrawsOnATerminal(t *testing.T) {
	const grid, tiles = "1.3..4.....3..2.", "../../../../examples/tiling/patio.yaml"
	t.Setenv("TERM", "xterm")
	for _, c := range []struct{ input, noColor, want string }{
		{grid, "1", "┌─────┬─────┐\n│ 1 2 │ 3 4 │\n"},
		{grid, "", "│ \x1b[1m1\x1b[0m \x1b[94m2\x1b[0m │"},
		{tiles, "1", "│sla"},
		{tiles, "", "mslab\x1b[0m"},
	} {
		t.Setenv("NO_COLOR", c.noColor)
		var out bytes.Buffer
		s := newSession()
		s.terminal = true
		s.stdout = newOutput(&out)
		if err := s.finish(t.Context(), s.dispatch(t.Context(), []string{"solve", c.input})); err != nil {
			t.Fatal(err)
		}
		if got := out.String(); !strings.Contains(got, c.want) || strings.Contains(got, "\x1b") != (c.noColor == "") {
			t.Errorf("%s with NO_COLOR=%q:\n%s", c.input, c.noColor, got)
		}
	}
}
