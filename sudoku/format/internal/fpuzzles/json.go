// Package fpuzzles reads and writes the JSON of f-puzzles.com, with the keys that
// its common userscripts add.
package fpuzzles

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
)

// An entry is one clue or drawing. Each kind uses a few of the fields.
type entry struct {
	Cell       *name    `json:"cell,omitempty"`
	Cells      []name   `json:"cells,omitempty"`
	CloneCells []name   `json:"cloneCells,omitempty"`
	Lines      [][]name `json:"lines,omitempty"`
	Direction  string   `json:"direction,omitempty"`
	Value      scalar   `json:"value,omitempty"`
	Values     []digit  `json:"values,omitempty"`
}

// places returns every cell that the entry stands in.
func (e entry) places() []name {
	places := slices.Concat(slices.Concat(e.Lines...), e.Cells, e.CloneCells)
	if e.Cell != nil {
		places = append(places, *e.Cell)
	}
	return places
}

// A name is a cell, written "R1C2".
type name sudoku.Cell

func (n *name) UnmarshalText(b []byte) error {
	c, err := cell.Parse(string(b))
	*n = name(c)
	return err
}

func (n name) MarshalText() ([]byte, error) {
	return []byte(strings.ToUpper(sudoku.Cell(n).String())), nil
}

func toCells(names []name) (cells []sudoku.Cell) {
	for _, n := range names {
		cells = append(cells, sudoku.Cell(n))
	}
	return cells
}

func toNames(cells ...sudoku.Cell) (names []name) {
	for _, c := range cells {
		names = append(names, name(c))
	}
	return names
}

// A scalar is a string, which some writers give as a number.
type scalar string

func (s *scalar) UnmarshalJSON(b []byte) error {
	var quoted string
	switch {
	case isAbsent(b):
	case json.Unmarshal(b, &quoted) == nil:
		*s = scalar(strings.TrimSpace(quoted))
	default:
		*s = scalar(b)
	}
	return nil
}

func (s scalar) number() (int, error) {
	n, err := strconv.ParseInt(strings.TrimSuffix(string(s), ".0"), 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%s is not a whole number", text.Quote(s))
	}
	return int(n), nil
}

// A digit is a number, which some writers give as a string.
type digit int

func (d *digit) UnmarshalJSON(b []byte) error {
	var s scalar
	if err := s.UnmarshalJSON(b); err != nil || s == "" {
		return err
	}
	n, err := s.number()
	*d = digit(n)
	return err
}

func convert[To, From ~int](from []From) (to []To) {
	for _, n := range from {
		to = append(to, To(n))
	}
	return to
}

// isAbsent reports whether a value means the same as leaving its key out.
func isAbsent(value []byte) bool {
	switch string(bytes.Trim(value, "[]{} \t\r\n")) {
	case "", "null", "false", `""`:
		return true
	}
	return false
}
