package format

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/sudoku/lzstring"
	"github.com/xsolve/xsolve/internal/sudoku/meta"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/fpuzzles"
	"github.com/xsolve/xsolve/sudoku/format/internal/isswrite"
	"github.com/xsolve/xsolve/sudoku/format/internal/plain"
	"github.com/xsolve/xsolve/sudoku/format/internal/sudokupad"
	"github.com/xsolve/xsolve/sudoku/format/internal/yaml"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// ErrCannotHold is in the error of a Write whose format lacks some part of the puzzle.
var ErrCannotHold = errors.New("cannot hold")

// Write writes a puzzle as [YAML], as a [Line], or as a link to [FPuzzles], [SudokuPad]
// or [ISS], and ends it with a line feed. Several in a row read back as a batch. What is
// written has the same solutions as p: otherwise nothing is, and the error names what would be lost.
//
// All but a line keep the title, the author, the instructions and the stated solution.
// A link to f-puzzles or SudokuPad gets instructions made from the rules if p has none.
func Write(w io.Writer, p *sudoku.Puzzle, f Format) error {
	marshal := map[Format]func(*sudoku.Puzzle) ([]byte, error){
		YAML: yaml.Marshal, Line: plain.Marshal, FPuzzles: linkToFPuzzles, SudokuPad: linkToSudokuPad, ISS: linkToISS,
	}[f]
	if marshal == nil {
		return fmt.Errorf("xsolve writes Sudoku as %s, %s, %s, %s or %s, not as %q", YAML, FPuzzles, SudokuPad, ISS, Line, f)
	}
	if r := leansOnDropped(p); r != nil {
		return fmt.Errorf("the format %s %w the rule %q beside marks that are no longer in force", f, ErrCannotHold, r)
	}
	for _, r := range p.Rules() {
		if _, open := r.(rule.Open); open && f != YAML {
			return fmt.Errorf("the format %s %w the rule %q, whose value is open: use %s", f, ErrCannotHold, r, YAML)
		}
	}
	written, err := marshal(p)
	if err != nil && f != YAML {
		return fmt.Errorf("the format %s %w %w: use %s", f, ErrCannotHold, err, YAML)
	}
	if err != nil {
		return fmt.Errorf("the format %s %w %w", f, ErrCannotHold, err)
	}
	if f != YAML {
		written = append(written, '\n')
	}
	_, err = w.Write(written)
	return err
}

// Caveats warns of the rules that Write keeps, but that other programs which read
// the format are known to drop or misread, or that a solver cannot make out.
func Caveats(p *sudoku.Puzzle, f Format) []sudoku.Warning {
	if f == SudokuPad && p.Instructions() == "" {
		for _, r := range p.Rules() {
			if _, ok := r.(rule.Automaton); ok {
				return []sudoku.Warning{text.Warningf("rule-unsupported", "the link shows the rule %q, but no sentence tells a solver what it asks: give the puzzle instructions", r)}
			}
		}
	}
	if f != FPuzzles {
		return nil
	}
	_, caveats, _ := fpuzzles.Marshal(p) // Write reports the error
	return caveats
}

// leansOnDropped returns a rule whose meaning may depend on those that Without has dropped.
func leansOnDropped(p *sudoku.Puzzle) sudoku.Rule {
	if len(p.Dropped()) == 0 {
		return nil
	}
	for _, r := range p.Rules() {
		if k, _ := spec.Of(r); k != nil && k.Contextual {
			return r
		}
	}
	return nil
}

func linkToFPuzzles(p *sudoku.Puzzle) ([]byte, error) {
	document, _, err := fpuzzles.Marshal(p)
	return []byte("https://f-puzzles.com/?load=" + lzstring.Pack(string(document))), err
}

// linkToSudokuPad prefers f-puzzles' JSON, whose rules other programs can read, where SudokuPad shows all of it.
func linkToSudokuPad(p *sudoku.Puzzle) ([]byte, error) {
	prefix := "fpuzzles"
	document, _, err := fpuzzles.Marshal(p)
	if err != nil || !sudokupad.ShowsFPuzzles(p) {
		prefix = "scl"
		document, err = sudokupad.Marshal(p)
	}
	// Some servers turn // in a path into /.
	payload := strings.ReplaceAll(lzstring.Pack(string(document)), "//", "%2F%2F")
	return []byte("https://sudokupad.app/" + prefix + payload), err
}

func linkToISS(p *sudoku.Puzzle) ([]byte, error) {
	constraints, err := isswrite.Marshal(p)
	return []byte("https://sigh.github.io/Interactive-Sudoku-Solver/?q=" + url.QueryEscape(constraints+meta.Comments(p))), err
}
