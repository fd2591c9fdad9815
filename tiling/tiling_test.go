package tiling

import (
	"context"
	"errors"
	"iter"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
)

type engine struct{}

func (engine) Solutions(ctx context.Context, p *exactcover.Problem) iter.Seq2[exactcover.Solution, error] {
	return dlx.Solutions(ctx, p)
}

func (engine) Count(ctx context.Context, p *exactcover.Problem) (*big.Int, error) {
	return dlx.Count(ctx, p)
}

func mustRead(t *testing.T, source string) *Puzzle {
	t.Helper()
	if strings.HasSuffix(source, ".yaml") {
		data, err := os.ReadFile("../examples/tiling/" + source)
		if err != nil {
			t.Fatal(err)
		}
		source = string(data)
	}
	if !Detect([]byte(source)) {
		t.Errorf("Detect misses %q", source)
	}
	p, err := Read(strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestKnownValues(t *testing.T) {
	for _, c := range []struct {
		source        string
		all, distinct int64
	}{
		{"pentominoes-3x20.yaml", 8, 2},
		{"pentominoes-6x10.yaml", 9356, 2339},
		{"dominoes-8x8.yaml", 12988816, 1629189},
		{"pentominoes-8x8.yaml", 520, 65},
		{"soma.yaml", 11520, 240},
		{"hexiamonds.yaml", 624, 156},
		{"honeycomb.yaml", 147480, 12290},
		{"chequers.yaml", 10, 10},
		// Lozenges fill a hexagon as cubes stack in a corner.
		{`{board: ".^v^v^\n^v^v^v^\nv^v^v^v\n.v^v^v", pieces: {set: diamonds, count: any}}`, 20, 6},
		// A letter that is optional and has a color; and a color for a whole piece.
		{`{colors: {r: red, o: Red, b: blue}, optional: o, board: "orrb", pieces: [{shape: 1x2, color: red}, {shape: "b"}]}`, 1, 1},
		// Mirror images that cost differently are different.
		{"{board: 2x4, pieces: [{set: one-sided tetrominoes, only: L4, count: any, cost: 1}, {set: one-sided tetrominoes, only: L4', count: any}]}", 2, 2},
		{"{board: 4x4, pieces: {set: dominoes, count: any}}", 36, 9},
		{"{board: 6x6, pieces: {set: dominoes, count: 18}}", 6728, 930},
		{"{board: 2x2x2, pieces: {set: dominoes, count: any}}", 9, 2},
		{"{board: 5x10, pieces: {set: pentominoes, only: Y, count: 10}}", 10, 4},
		{"{board: 2x2, fill: no, pieces: {set: dominoes, count: any}}", 7, 3},
		// The two pinwheels are mirror images, though no piece can flip.
		{"{board: \"###\\n#.#\\n###\", flip: no, pieces: {set: dominoes, count: 4}}", 2, 1},
		// An L that cannot flip has one way round a 2x4 board, which a half turn keeps.
		{"{board: 2x4, flip: no, pieces: {set: tetrominoes, only: L4, count: 2}}", 1, 1},
		{"{board: 2x4, pieces: {set: one-sided tetrominoes, only: [L4, L4'], count: any}}", 2, 1},
		// The diagonal joins tilings by a tromino that only flips, whatever else has its shape.
		{`{board: 3x3, fill: no, pieces: [{shape: "##\n#.", turn: no, flip: yes}, {shape: "##\n#."}]}`, 22, 7},
		{"{board: 2x2, turn: no, pieces: {set: dominoes, count: any}}", 1, 1},
	} {
		t.Run(c.source, func(t *testing.T) {
			p := mustRead(t, c.source)
			if all, err := dlx.Count(t.Context(), p.Cover()); err != nil || all.Int64() != c.all {
				t.Errorf("%v solutions (%v), want %d", all, err, c.all)
			}
			if distinct, err := p.CountDistinct(t.Context(), engine{}); err != nil || distinct.Int64() != c.distinct {
				t.Errorf("%v distinct (%v), want %d", distinct, err, c.distinct)
			}
			if c.all > 1000 && c.source != "soma.yaml" {
				return // Listing these is slow.
			}
			listed, err := countIf(p.Distinct(t.Context(), engine{}), func(s exactcover.Solution) bool { return p.Verify(s) == nil })
			if err != nil || listed.Int64() != c.distinct {
				t.Errorf("%v listed (%v), want %d", listed, err, c.distinct)
			}
		})
	}
}

func TestEverySampleHasASolution(t *testing.T) {
	samples, err := filepath.Glob("../examples/tiling/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, sample := range samples {
		p := mustRead(t, filepath.Base(sample))
		err := exactcover.ErrNoSolution
		for s, stop := range p.Distinct(t.Context(), engine{}) {
			err = errors.Join(stop, p.Verify(s))
			break
		}
		if err != nil || len(p.Warnings()) > 0 {
			t.Errorf("%s: %v, %v", sample, err, p.Warnings())
		}
	}
}

func TestSets(t *testing.T) {
	// The numbers of free, one-sided and fixed polyforms.
	want := map[string][2]int{
		"monominoes": {1, 1}, "dominoes": {1, 2}, "trominoes": {2, 6}, "tetrominoes": {5, 19},
		"pentominoes": {12, 63}, "hexominoes": {35, 216}, "soma": {7, 92},
		"one-sided tetrominoes": {7, 19}, "one-sided pentominoes": {18, 63}, "one-sided hexominoes": {60, 216},
		"monohexes": {1, 1}, "dihexes": {1, 3}, "trihexes": {3, 11}, "tetrahexes": {7, 44}, "pentahexes": {22, 186}, "hexahexes": {82, 814},
		"one-sided tetrahexes": {10, 44}, "one-sided pentahexes": {33, 186}, "one-sided hexahexes": {147, 814},
		"moniamonds": {1, 2}, "diamonds": {1, 3}, "triamonds": {1, 6}, "tetriamonds": {3, 14}, "pentiamonds": {4, 36},
		"hexiamonds": {12, 94}, "heptiamonds": {24, 250}, "octiamonds": {66, 675},
		"one-sided tetriamonds": {4, 14}, "one-sided pentiamonds": {6, 36}, "one-sided hexiamonds": {19, 94},
		"one-sided heptiamonds": {43, 250}, "one-sided octiamonds": {120, 675},
	}
	for _, name := range slices.Concat(Sets(), Hexagonal.Sets(), Triangular.Sets()) {
		p := mustRead(t, "board: 7x7\npieces: "+name)
		fixed := map[string]bool{}
		for _, shape := range slices.Concat(p.orientations...) {
			fixed[shape.key()] = true
		}
		if got := [2]int{len(p.Pieces()), len(fixed)}; got != want[name] {
			t.Errorf("%s: %v pieces and orientations, want %v", name, got, want[name])
		}
	}
}

func TestArea(t *testing.T) {
	for source, want := range map[string]string{
		"{board: 8x8, pieces: pentominoes}":                                          "the board has 64 cells, and the pieces cover 60",
		`{board: "###++", pieces: dominoes}`:                                         "5 cells, of which 3 must be covered, and the pieces cover 2",
		"{board: 7x7, fill: no, pieces: pentominoes}":                                "49 cells, and the pieces cover 60",
		"{board: 7x7, pieces: {set: pentominoes, count: 1+}}":                        "cover at least 60",
		"{board: 8x8, pieces: {set: pentominoes, count: 0-1}}":                       "cover at most 60",
		"{board: 99x99, pieces: {set: dominoes, count: any}}":                        "9801 cells, and short of that the pieces cover at most 9800",
		"{board: 1x7, pieces: [{shape: 1x3, count: any}, {shape: 1x5, count: any}]}": "cover at most 6",
	} {
		p := mustRead(t, source)
		if err := p.CheckArea(); err == nil || !strings.HasSuffix(err.Error(), want) || p.Warnings()[0].Code != "area" {
			t.Errorf("%s: %v, want %q", source, err, want)
		}
		if n, err := p.CountDistinct(t.Context(), engine{}); err != nil || n.Sign() != 0 {
			t.Errorf("%s: %v solutions, %v", source, n, err)
		}
	}
}

func TestStoppedIsNotNone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := mustRead(t, "soma.yaml")
	if _, err := p.CountDistinct(ctx, engine{}); !errors.Is(err, context.Canceled) {
		t.Errorf("CountDistinct: %v", err)
	}
	if _, err := countIf(p.Distinct(ctx, engine{}), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("Distinct: %v", err)
	}
}

func TestBuilderMistakes(t *testing.T) {
	domino := Rectangle(1, 2)
	for want, pieces := range map[string][]Piece{
		"at least one piece": nil,
		"has this name":      {{Name: "a", Shape: domino}, {Name: "a", Shape: domino}},
		"name is kept":       {{Name: "r1c1", Shape: domino}},
		"at least 2 and":     {{Shape: domino, Min: 2}},
		"unknown moves":      {{Shape: domino, Moves: 9}},
		"a cell twice":       {{Shape: Shape{{}, {}}}},
		"count from 0":       {{Shape: Shape{{Row: -1}}}},
		"spans more":         {{Shape: Shape{{Row: Unlimited}}}},
		"not 0":              {{Shape: Box(1<<30, 1<<30, 1<<30)}},
	} {
		if _, err := New(Rectangle(2, 2), pieces...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
