package tiling

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

// drawnSets lists each set as NAME=ROW/ROW, with "//" between layers. The
// pentominoes have Golomb's letters and the Soma pieces their usual numbers.
var drawnSets = map[string]string{
	"monominoes":  "I1=#",
	"dominoes":    "I2=##",
	"trominoes":   "I3=### L3=#./##",
	"tetrominoes": "I4=#### L4=#./#./## O4=##/## T4=###/.#. Z4=##./.##",
	"pentominoes": "F=.##/##./.#. I=##### L=#./#./#./## N=.#/.#/##/#. P=##/##/#. T=###/.#./.#. " +
		"U=#.#/### V=#../#../### W=#../##./.## X=.#./###/.#. Y=.#/##/.#/.# Z=##./.#./.##",
	"soma": "S1=##/#. S2=###/#.. S3=###/.#. S4=##./.## S5=##/#.//.#/.. S6=##/#.//../#. S7=##/#.//#./..",
}

// oneSided before the name of a flat set asks for both sides as separate pieces.
const oneSided = "one-sided "

// Sets returns the names that [Set] knows.
func Sets() []string {
	return []string{
		"monominoes", "dominoes", "trominoes", "tetrominoes", "pentominoes", "hexominoes", "soma",
		oneSided + "tetrominoes", oneSided + "pentominoes", oneSided + "hexominoes",
	}
}

// Set returns the pieces of a built-in set, each to be used once. The pieces
// of a one-sided set turn but do not flip, and L' is the mirror image of L.
func Set(name string) ([]Piece, error) {
	if !slices.Contains(Sets(), name) {
		return nil, fmt.Errorf("unknown set %s (known: %s)%s",
			text.Quote(name), strings.Join(Sets(), ", "), text.Suggest(name, slices.Values(Sets())))
	}
	if free, ok := strings.CutPrefix(name, oneSided); ok {
		return bothSides(freeSet(free)), nil
	}
	return freeSet(name), nil
}

func freeSet(name string) []Piece {
	if name == "hexominoes" {
		return grow(freeSet("pentominoes"), "H")
	}
	var pieces []Piece
	for entry := range strings.FieldsSeq(drawnSets[name]) {
		name, art, _ := strings.Cut(entry, "=")
		shape, err := ParseShape(strings.ReplaceAll(art, "/", "\n"))
		if err != nil {
			panic(err)
		}
		pieces = append(pieces, Piece{Name: name, Shape: shape})
	}
	return pieces
}

// grow returns the free polyominoes that have one cell more than the given ones.
func grow(smaller []Piece, prefix string) []Piece {
	motions := TurnAndFlip.group(false)
	found := map[string]Shape{}
	for _, p := range smaller {
		for _, c := range p.Shape {
			for _, step := range []Cell{{Row: 1}, {Row: -1}, {Column: 1}, {Column: -1}} {
				if next := c.plus(step); !slices.Contains(p.Shape, next) {
					larger := append(slices.Clone(p.Shape), next)
					found[larger.freeKey(motions)] = larger
				}
			}
		}
	}
	var pieces []Piece
	for i, key := range slices.Sorted(maps.Keys(found)) {
		pieces = append(pieces, Piece{Name: fmt.Sprint(prefix, i+1), Shape: inCorner(found[key])})
	}
	return pieces
}

func bothSides(free []Piece) []Piece {
	turns := Turn.group(false)
	var pieces []Piece
	for _, p := range free {
		pieces = append(pieces, Piece{Name: p.Name, Shape: p.Shape, Moves: Turn})
		if back := p.Shape.moved(mirror); back.freeKey(turns) != p.Shape.freeKey(turns) {
			pieces = append(pieces, Piece{Name: p.Name + "'", Shape: inCorner(back), Moves: Turn})
		}
	}
	return pieces
}

// inCorner shifts a shape until its least layer, row and column are 0.
func inCorner(s Shape) Shape {
	low, _ := s.bounds()
	shifted := s.sorted()
	for i, c := range shifted {
		shifted[i] = c.minus(low)
	}
	return shifted
}
