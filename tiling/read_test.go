package tiling

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestReadErrors(t *testing.T) {
	const piece = "board: 2x2\npieces:\n  - shape: 1x2\n"
	for source, want := range map[string]string{
		"":                                                               "the input is empty",
		"board: 2x2":                                                     `line 1, column 1: a tiling needs the key "pieces"`,
		"board: 2x2\npeices: soma":                                       `line 2, column 1: unknown key "peices"`,
		"board: 2x2\npieces: pentominos":                                 `did you mean "pentominoes"?`,
		"board: 2x2\npieces: []":                                         "line 2, column 9: a puzzle needs at least one piece",
		"board: 2x2\nboard: 3x3\npieces: soma":                           "line 2, column 1: bad YAML",
		"version: 2\n" + piece:                                           "line 1, column 10: this release reads version 1",
		"pieces: soma\nboard: |\n  ##\n  #?\n":                           "line 4, column 4: '?' in a drawing",
		"pieces: soma\nboard: |\n  ##\n\n  # #\n":                        "line 5, column 4: ' ' in a drawing",
		"pieces: soma\nboard: |\r\n  AA\r\n  AB":                         "line 4, column 4: 'B' after 'A'",
		"pieces: soma\nboard: |\n  ..\n":                                 "1 to 262144 cells",
		"pieces: soma\nboard:\n  ##\n  ##\n":                             `a drawing with "|"`,
		"pieces: soma\nboard:\n  .#\n  ##\n":                             `a drawing with "|"`,
		"pieces: soma\nboard: >\n  ##\n  ##\n":                           `a drawing with "|"`,
		"pieces: soma\nboard: |\n   ##\n  ####\n":                        "line 4, column 3: YAML takes this row for a comment",
		"board: |\n  ##\n  ##\n##\npieces: soma":                         "line 4, column 1: YAML takes this row",
		"board: |-\n  ##\n\n #. \npieces: soma":                          "line 4, column 2: YAML takes this row",
		"board: | ##\n  .#\npieces: soma":                                "line 1: YAML takes this row",
		piece + "  - shape: | # S\n       ##\n      ##":                  "line 6, column 7: YAML takes this row",
		"pieces: soma\nboard: 99999999999999999999x2":                    "MaxCells",
		"pieces: hexominoes\nboard: 500x500":                             "MaxPlacements",
		"{board: 400x400, pieces: {set: pentominoes, count: unlimited}}": "MaxPlacements",
		"{board: 500x500, pieces: {shape: 10x10, count: unlimited}}":     "MaxPlacedCells",
		piece + "    count: 3-2":                                         "line 4, column 12: the count 3-2 allows no copy",
		piece + "    count: -1":                                          "line 4, column 12: expected a count",
		piece + "    flip: maybe":                                        "line 4, column 11: expected true or false",
		piece + "    set: soma":                                          "line 3, column 5: a piece needs either",
		piece + "  - {set: soma, only: [S1, S9]}":                        `line 4, column 28: the set has no piece "S9"`,
		piece + "  - {set: soma, only: []}":                              `line 4, column 23: "only" picks no piece`,
		piece + "  - soma\n  - soma":                                     `line 5, column 5: piece "S1": another piece has this name`,
		piece + "---\n" + piece:                                          "line 5, column 1: a second document",
		"grid: round\n" + piece:                                          "line 1, column 7: expected one of the grids",
		"{grid: square, board: 2x2, pieces: hexiamonds}":                 "belong to the triangular grid",
		"{board: 2x2x2, pieces: dihexes}":                                "cannot have layers",
		"pieces: dihexes\nboard: |\n  ##":                                "line 3, column 4: this hexagon is half a cell off",
		"pieces: dihexes\nboard: |\n  # #\n  # #":                        "line 4, column 3: this hexagon",
		"pieces: dihexes\nboard: |\n   # #\n  # # #":                     "line 4, column 3: YAML takes this row",
		"pieces: diamonds\nboard: |\n  ^v^\n  ^v^":                       "line 4, column 3: '^' points the wrong way",
		"pieces: diamonds\nboard: |\n  ^v\n\n  ^v":                       "line 5, column 3: an empty line starts a layer",
		"colors: {b: black}\npieces: soma\nboard: |\n  bB":               `line 4, column 4: 'B' is not among the letters`,
		"colors: {b: black}\npieces: soma\nboard: |\n   b#\n  #b+":       "line 5, column 3: YAML takes this row",
		"colors: {black: b}\n" + piece:                                   "line 1, column 10: expected a single letter",
		"colors:\n  b: #000000\n" + piece:                                "needs quotes",
		"colors: [black]\n" + piece:                                      "expected letters with their colors",
		piece + "    color: red":                                         `line 4, column 12: the color "red" is not among`,
		piece + "    cost: 1.5":                                          "line 4, column 11: expected a whole number",
		piece + "    value: 9999999999":                                  "MaxCost",
		piece + `  - shape: "#+"`:                                        "only a puzzle's board",
		"board: &a 2x2\npieces: *a":                                      "line 1, column 8: YAML anchors",
		"board: " + strings.Repeat("[", 1000):                            "MaxDepth",
	} {
		_, err := Read(strings.NewReader(source))
		if _, placed := errors.AsType[*InputError](err); !placed || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q:\n got %v\nwant %s", source, err, want)
		}
	}
}

func TestReadLimits(t *testing.T) {
	for want, limits := range map[string]Limits{
		"MaxDocument": {Document: 10}, "MaxItems": {Items: 10}, "MaxOptions": {Options: 10}, "MaxEntries": {Entries: 10},
	} {
		_, err := Read(strings.NewReader("board: 3x3x3\npieces: soma"), WithLimits(limits))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestReadMovesAndCounts(t *testing.T) {
	p := mustRead(t, `
board: 3x3
turn: false
pieces:
  - {shape: 1x2}
  - {shape: 1x2, flip: true, count: 2}
  - {shape: 1x2, turn: true, count: 0-3}
  - {shape: 1x2, turn: true, flip: false, count: 1+}
  - {shape: 1x2, turn: true, flip: true, count: unlimited, name: 007}
`)
	want := []Piece{
		{"P1", nil, 1, 1, Fixed}, {"P2", nil, 2, 2, Flip}, {"P3", nil, 0, 3, Natural},
		{"P4", nil, 1, Unlimited, Turn}, {"007", nil, 0, Unlimited, TurnAndFlip},
	}
	same := func(a, b Piece) bool {
		return a.Name == b.Name && a.Min == b.Min && a.Max == b.Max && a.Moves == b.Moves
	}
	if got := p.Pieces(); !slices.EqualFunc(got, want, same) {
		t.Errorf("got %v", got)
	}
}

func TestReadLayers(t *testing.T) {
	p := mustRead(t, "\ufeffpieces: dominoes\r\nboard: |\r\n  .X \r\n  X\r\n  \r\n\r\n  .\r\n  X.\r\n")
	if want := (Shape{{0, 0, 1}, {0, 1, 0}, {1, 1, 0}}); !slices.Equal(p.Board(), want) {
		t.Errorf("got %v, want %v", p.Board(), want)
	}
	if got := p.Cover().Label(0); got != "I2/3@l1r2c1" {
		t.Errorf("the label is %q", got)
	}
}

func TestNoTwoPlacementsShareALabel(t *testing.T) {
	cover := mustRead(t, "board: 1x4\npieces: [{name: A, shape: 1x2}, {name: A/1, shape: 1x1}, {name: B, shape: 1x1}]").Cover()
	var got []string
	for k := range cover.NumOptions() {
		if label, first := strings.CutSuffix(cover.Label(k), "@r1c1"); first {
			got = append(got, label)
		}
	}
	if want := []string{"A/1", "A/1/1", "B"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCommentsAroundADrawing(t *testing.T) {
	for _, source := range []string{
		"board: | # two rows\n  ##\n  #.\n# the pieces\n###\npieces: soma",
		"####\nboard: |\n  ##\n  #.\n\n########\npieces: soma ##",
		"board: |\n  XX\n  X.\n###\npieces: soma",
	} {
		if got, want := mustRead(t, source).Board(), Rectangle(2, 2)[:3]; !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", source, got, want)
		}
	}
}

func TestDetectLeavesOtherInputAlone(t *testing.T) {
	for _, head := range []string{"board pieces | x\nboard x:1\n", "board:1 a\n", "# board: 2x2\n", "grid: |\n  12\n", "title: keyboard: x\n", `{"size": 9, "ruleset": "On this board: no, pieces: no"}`} {
		if Detect([]byte(head)) {
			t.Errorf("%q is no tiling", head)
		}
	}
}

func FuzzRead(f *testing.F) {
	samples, _ := filepath.Glob("../examples/tiling/*.yaml")
	for _, sample := range samples {
		data, err := os.ReadFile(sample)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	f.Fuzz(func(t *testing.T, source string) {
		p, err := Read(strings.NewReader(source), WithLimits(Limits{Entries: 100_000}))
		if err != nil {
			return
		}
		if _, err := p.symmetries(t.Context()); err != nil || p.Cover().NumOptions() != len(p.placements) {
			t.Errorf("%d options for %d placements, %v", p.Cover().NumOptions(), len(p.placements), err)
		}
	})
}

func TestColorsTurnWithTheirPiece(t *testing.T) {
	p, err := Read(strings.NewReader("colors: {b: black}\nboard: 1x2\npieces:\n  value: 3\n  shape: |\n    b#\n"))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprintf("%q %q", p.PlacementColors(0), p.PlacementColors(1)); got != `["black" ""] ["" "black"]` || !p.Maximizes() {
		t.Errorf("the placements have the colors %s, and Maximizes is %v", got, p.Maximizes())
	}
}

func TestUnknownSetNamesTheGrid(t *testing.T) {
	if _, err := Hexagonal.Set("polyhexes"); err == nil || !strings.Contains(err.Error(), "known on the hexagonal grid: monohexes") {
		t.Error(err)
	}
}
