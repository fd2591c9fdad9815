// Package sudokupad reads and writes SudokuPad's own formats: scl, which is also
// called ctc, and scf. An scl document is a picture for a person to solve. Of its
// rules a program can read only the givens, regions, cages and a few flags.
package sudokupad

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/xsolve/xsolve/internal/sudoku/meta"
	"github.com/xsolve/xsolve/sudoku"
)

// A document is a puzzle in the scl format.
type document struct {
	picture
	Metadata metadata `json:"metadata"`
}

// A picture is all that a document shows on its board.
type picture struct {
	Cells     [][]square        `json:"cells"`
	Regions   [][]position      `json:"regions,omitempty"`
	Cages     []cage            `json:"cages,omitempty"`
	Lines     []json.RawMessage `json:"lines,omitempty"`
	Arrows    []json.RawMessage `json:"arrows,omitempty"`
	Underlays []json.RawMessage `json:"underlays,omitempty"`
	Overlays  []json.RawMessage `json:"overlays,omitempty"`

	Global   []string `json:"global,omitempty"`
	NoRowCol bool     `json:"norowcol,omitempty"`
	Rising   bool     `json:"diagonal+,omitempty"`
	Falling  bool     `json:"diagonal-,omitempty"`
	Windoku  bool     `json:"windoku,omitempty"`
}

// metadata also has, in a document that xsolve wrote, the rules that its picture shows.
type metadata struct {
	meta.Data
	YAML   string `json:"xsolve,omitempty"`
	Digest string `json:"xsolvedigest,omitempty"` // of the picture, lest it be edited and the YAML not
}

type square struct {
	Value       meta.Text   `json:"value,omitempty"`
	PencilMarks []meta.Text `json:"pencilMarks,omitempty"`
	CentreMarks []meta.Text `json:"centremarks,omitempty"`
}

// A position is a row and a column, from 0. Drawings have fractions.
type position [2]float64

func (p position) cell() sudoku.Cell { return sudoku.Cell{Row: int(p[0]), Column: int(p[1])} }

// A cage is an outline, a group of cells for SudokuPad's checker, or without cells a piece of metadata.
type cage struct {
	Cells  []position `json:"cells,omitempty"`
	Value  meta.Text  `json:"value,omitempty"`
	Sum    meta.Text  `json:"sum,omitempty"`
	Unique *bool      `json:"unique,omitempty"`
	Hidden bool       `json:"hidden,omitempty"`
	Type   string     `json:"type,omitempty"`
}

func (p *picture) digest() string {
	encoded, _ := json.Marshal(p) // its parts came from JSON, or are made to go into it
	return fmt.Sprintf("%.8x", sha256.Sum256(encoded))
}
