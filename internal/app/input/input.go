// Package input turns the command's operands into problems: it opens a file,
// standard input or pasted text, tells its format, and reads it.
package input

import (
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/sudoku/format"
	"github.com/xsolve/xsolve/sudoku/rule"
	"github.com/xsolve/xsolve/tiling"
)

// Stdin is the operand for standard input.
const Stdin = "-"

// pasted is the name of an input that was given as an argument.
const pasted = "argument"

// Settings say how inputs are read, and what is added to each problem.
type Settings struct {
	Format          string   // "" to tell it from each input
	Variants        []string // rules for a Sudoku
	Require, Forbid []string // options
	Hash            bool     // whether [One] fills in the problem's Hash
}

// Check finds the mistakes in s that do not depend on the input.
func (s Settings) Check() error {
	if s.Format != "" {
		if _, err := findFormat(s.Format); err != nil {
			return err
		}
	}
	if len(s.Variants) > 0 {
		_, err := rule.Variant(strings.Join(s.Variants, ","))
		return err
	}
	return nil
}

// changesProblems reports whether a problem is more than its text.
func (s Settings) changesProblems() bool { return len(s.Variants)+len(s.Require)+len(s.Forbid) > 0 }

// Operands returns the inputs that the arguments stand for: standard input if
// there are none, and on Windows, whose shells leave that to programs, the
// files that match each wildcard.
func Operands(args []string) []string {
	if len(args) == 0 {
		return []string{Stdin}
	}
	if runtime.GOOS != "windows" {
		return args
	}
	return expandWildcards(args)
}

func expandWildcards(args []string) (operands []string) {
	for _, arg := range args {
		if matches, _ := filepath.Glob(arg); len(matches) > 0 && strings.ContainsAny(arg, "*?") {
			operands = append(operands, matches...)
		} else {
			operands = append(operands, arg)
		}
	}
	return operands
}

// A Source gives the problems of one input, in order.
type Source struct {
	settings Settings
	name     string
	file     *os.File // nil unless it is ours to close
	format   Format
	text     io.Reader
	hash     hash.Hash      // of text, if that is wanted
	puzzles  *format.Reader // nil unless the input is Sudoku
	err      error          // in opening
	index    int            // of the last problem, from 1
}

// Open starts on an operand. If that fails, the first problem holds the error.
func Open(operand string, settings Settings) *Source {
	s := &Source{settings: settings, name: operand}
	s.err = s.open(operand)
	return s
}

func (s *Source) open(operand string) error {
	var raw io.Reader = os.Stdin
	if operand != Stdin {
		file, err := os.Open(operand)
		switch {
		case err == nil:
			s.file, raw = file, file
		case errors.Is(err, fs.ErrPermission) || !LooksPasted(operand):
			return err
		default:
			s.name, raw = pasted, strings.NewReader(operand)
		}
	}
	decoded, err := text.Decode(raw)
	if err != nil {
		return err
	}
	head := text.NewHead(decoded, text.Limits{})
	if s.format, err = chooseFormat(s.settings.Format, s.name, head); err != nil {
		return err
	}
	if s.text = s.hashing(head.Whole()); s.format.Kind == Sudoku {
		s.puzzles = format.NewReader(s.text, format.WithFormat(format.Format(s.format.Name)))
	}
	return nil
}

// Close releases the input's file.
func (s *Source) Close() {
	if s.file != nil {
		_ = s.file.Close() // It was only read.
	}
}

// IsStdin reports whether the input is standard input.
func (s *Source) IsStdin() bool { return s.name == Stdin }

// Unread returns what is known of the next problem before it is read.
func (s *Source) Unread() *Problem {
	return &Problem{Input: s.name, Index: s.index + 1, Kind: s.format.Kind}
}

// Next returns the next problem, good or bad, or false after the last.
func (s *Source) Next() (*Problem, bool) {
	if s.index > 0 && s.puzzles == nil {
		return nil, false
	}
	p := s.Unread()
	err := s.err
	if err == nil {
		err = s.read(p)
	}
	if errors.Is(err, io.EOF) {
		if s.index > 0 {
			return nil, false
		}
		err = errors.New("the input holds no puzzle")
	}
	if s.index++; err == nil {
		err = s.settings.apply(p)
	}
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Err // The message will name the input already.
	}
	p.Err = err
	return p, true
}

func (s *Source) read(p *Problem) (err error) {
	switch p.Kind {
	case Sudoku:
		p.Sudoku, err = s.puzzles.Next()
		p.Line = s.puzzles.Line()
	case Cover:
		p.Cover, err = exactcover.Read(s.text, exactcover.WithFormat(exactcover.Format(s.format.Name)))
	case Tiling:
		if p.Tiling, err = tiling.Read(s.text); err == nil {
			p.Cover = p.Tiling.Cover()
		}
	case CNF:
		p.Formula, err = sat.Read(s.text)
	}
	return err
}

// One reads an input that must hold a single problem.
func One(operand string, settings Settings) (*Problem, error) {
	s := Open(operand, settings)
	defer s.Close()
	p, _ := s.Next()
	if p.Err != nil {
		return nil, fmt.Errorf("%s: %w", p.Source(), p.Err)
	}
	if _, more := s.Next(); more {
		return nil, fmt.Errorf("%s holds several puzzles, and this verb takes one", p.Source())
	}
	var err error
	p.Hash, err = s.sum()
	return p, err
}
