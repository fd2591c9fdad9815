package input

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/tiling"
)

// A Kind is a family of problems. Its value fits into a sentence.
type Kind string

// The kinds.
const (
	Cover  Kind = "an exact-cover problem"
	Sudoku Kind = "a Sudoku"
	Tiling Kind = "a tiling"
	CNF    Kind = "a CNF formula"
)

// A Problem is one problem of an input, or the reason that it could not be read.
type Problem struct {
	Input string // the operand, or "argument" for pasted text
	Index int    // within the input, from 1
	Line  int    // where a Sudoku starts
	Kind  Kind   // "" if that could not be told
	Err   error
	Hash  [32]byte // of the text and the settings, if they ask for it

	// Unless there is an error, those of its kind are set: both Cover and
	// Tiling for a tiling.
	Cover   *exactcover.Problem
	Tiling  *tiling.Puzzle
	Sudoku  *sudoku.Puzzle
	Formula *sat.Formula
}

// Solvable returns the problem as package solve takes it.
func (p *Problem) Solvable() *solve.Problem {
	switch p.Kind {
	case Sudoku:
		return solve.Sudoku(p.Sudoku)
	case Tiling:
		return solve.Tiling(p.Tiling)
	case CNF:
		return solve.Formula(p.Formula)
	default:
		return solve.Cover(p.Cover)
	}
}

// Warnings returns what was doubtful in reading the problem.
func (p *Problem) Warnings() []text.Warning {
	switch {
	case p.Err != nil:
		return nil
	case p.Kind == Sudoku:
		return p.Sudoku.Warnings()
	case p.Kind == Tiling:
		return p.Tiling.Warnings()
	case p.Kind == CNF:
		return p.Formula.Warnings()
	}
	return p.Cover.Warnings()
}

// Source names the problem's input in a message.
func (p *Problem) Source() string {
	if p.Input == Stdin {
		return "standard input"
	}
	return p.Input
}

// Place names the problem in a message: its input, and for one of many its line.
func (p *Problem) Place() string {
	if fault, ok := errors.AsType[*text.Error](p.Err); ok && fault.Line > 0 || p.Line == 0 || p.Input == pasted {
		return p.Source()
	}
	return fmt.Sprintf("%s: line %d", p.Source(), p.Line)
}

var startsWithLine = regexp.MustCompile(`^line \d+[,:]`)

// PlaceOf is Place for a warning, which may name a line of its own.
func (p *Problem) PlaceOf(w text.Warning) string {
	if startsWithLine.MatchString(w.Message) {
		return p.Source()
	}
	return p.Place()
}

// Refuse returns the error for something that makes no sense for p's kind.
func (p *Problem) Refuse(what string) error {
	return fmt.Errorf("%s makes no sense for %s", what, p.Kind)
}
