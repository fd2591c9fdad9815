// Package format reads and writes Sudoku in the forms that people have them:
// lines, grids and spreadsheets, the JSON and links of f-puzzles, SudokuMaker and
// SudokuPad, ISS strings, killer notations, Solo game IDs, OpenSudoku collections,
// and xsolve's own YAML.
//
// A [Reader] streams any number of puzzles and tells the format of each from its
// text. [Read] is for input that holds one. A rule that xsolve does not know is
// an error unless [IgnoreUnknown] is set, and whatever is doubtful or only drawn
// is among a puzzle's Warnings.
// [Write] likewise refuses a format that cannot hold the whole puzzle.
package format

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

// A Format is a way to write a puzzle. Its value is its name on the command line.
type Format string

// The formats.
const (
	Any         Format = "sudoku"      // whichever of the others the text is in
	Line        Format = "line"        // a puzzle a line: digits, pencil marks, or a jigsaw's givens and regions
	Grid        Format = "grid"        // a row a line: bare, with borders, as pencil marks, from a spreadsheet, or a samurai
	OpenSudoku  Format = "opensudoku"  // the XML of the OpenSudoku app
	FPuzzles    Format = "fpuzzles"    // f-puzzles JSON, or a link that holds it
	SudokuMaker Format = "sudokumaker" // SudokuMaker's JSON, or a link that holds it
	SudokuPad   Format = "sudokupad"   // SudokuPad's own formats, of which few rules can be read, or a link to one
	ISS         Format = "iss"         // a constraint string of the Interactive Sudoku Solver, or a link that holds one
	Killer      Format = "killer"      // 81 sums and arrows
	SumoCue     Format = "sumocue"     // 3x3::k: and 81 numbers
	Solo        Format = "solo"        // a game ID from Simon Tatham's collection
	YAML        Format = "yaml"        // xsolve's own, which holds every rule
)

// Formats lists the formats that can be read.
func Formats() []Format {
	return []Format{Any, Line, Grid, OpenSudoku, FPuzzles, ISS, Killer, SumoCue, Solo, YAML, SudokuMaker, SudokuPad}
}

// ParseFormat returns the format with a name.
func ParseFormat(name string) (Format, error) {
	if f := Format(strings.ToLower(name)); slices.Contains(Formats(), f) {
		return f, nil
	}
	var names []string
	for _, f := range Formats() {
		names = append(names, string(f))
	}
	return "", fmt.Errorf("%s is not a Sudoku format: those are %s", text.Quote(name), strings.Join(names, ", "))
}

// HasExtension reports whether a file's name ends as only those of Sudoku do.
// Their programs differ in what they put there, so read such a file as [Any].
func HasExtension(file string) bool {
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(file), ".gz"))
	return slices.Contains([]string{".sdk", ".sdm", ".sdx", ".ss", ".opensudoku", ".sudoku"}, extension)
}

type (
	// An InputError is a fault in the input, with its line and column.
	InputError = text.Error

	// Limits lowers the limits for one read.
	Limits = text.Limits
)

// A ReadSetting changes how puzzles are read.
type ReadSetting func(*Reader)

// WithFormat reads every puzzle in one format. The default is [Any].
func WithFormat(f Format) ReadSetting { return func(r *Reader) { r.want = f } }

// WithLimits lowers the limits on a line and on one puzzle's text.
func WithLimits(l Limits) ReadSetting { return func(r *Reader) { r.limits = l } }

// IgnoreUnknown reads an f-puzzles or SudokuMaker puzzle without the rules that xsolve
// does not know, and names them in a warning. What is left may have more solutions.
func IgnoreUnknown() ReadSetting { return func(r *Reader) { r.ignoreUnknown = true } }
