// Package input turns text into problems: it tells the format, and reads it.
package input

import (
	"cmp"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"strings"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
	"github.com/xsolve/xsolve/sudoku/rule"
	"github.com/xsolve/xsolve/tiling"
)

// The names of inputs that are not files.
const (
	Stdin  = "-"
	Pasted = "argument"
)

// Settings say how inputs are read, and what is added to each problem.
type Settings struct {
	Format          string   // "" to tell it from each input
	Variants        []string // rules for a Sudoku
	Require, Forbid []string // options
	Data            []string // the files that a MiniZinc model was flattened with
	Problem         int      // unless 0, the only problem to take from each input, from 1
	Mirrors         string   // unless "", "keep" or "join": what a tiling's distinct solutions do with mirror images
	IgnoreUnknown   bool     // whether a Sudoku is read without the rules that xsolve does not know
	Hash            bool     // whether [Source.Only] fills in the problem's Hash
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
func (s Settings) changesProblems() bool {
	return len(s.Variants)+len(s.Require)+len(s.Forbid)+len(s.Mirrors) > 0
}

// A Source gives the problems of one input, in order.
type Source struct {
	settings Settings
	name     string
	format   Format
	text     io.Reader
	hash     hash.Hash         // of text, if that is wanted
	puzzles  *format.Reader    // nil unless the input is Sudoku
	burr     *tiling.BurrTools // nil unless the input is a sound file of that program
	err      error             // in opening
	index    int               // of the last problem, from 1
}

// Open reads as much of an input as tells its format. The name stands in messages,
// and its extension may tell. If opening fails, the first problem holds the error.
func Open(r io.Reader, name string, settings Settings) *Source {
	s := Failed(name, settings, nil)
	if s.err == nil {
		s.err = s.open(r)
	}
	return s
}

// Failed returns the source for an input that could not be had.
func Failed(name string, settings Settings, err error) *Source {
	declared, formatErr := declaredFormat(settings.Format, name)
	return &Source{settings: settings, name: name, format: declared, err: cmp.Or(err, formatErr)}
}

func (s *Source) open(r io.Reader) error {
	decoded, err := text.Decode(r)
	if err != nil {
		return err
	}
	head := text.NewHead(decoded, text.Limits{})
	if s.format.Kind == nil {
		if s.format, err = detectFormat(head, s.name); err != nil {
			return err
		}
	}
	if s.text = s.hashing(head.Whole()); s.format.Kind == kind.Sudoku {
		with := []format.ReadSetting{format.WithFormat(format.Format(s.format.Name))}
		if s.settings.IgnoreUnknown {
			with = append(with, format.IgnoreUnknown())
		}
		s.puzzles = format.NewReader(s.text, with...)
	} else if s.format == burrTools {
		s.burr, err = tiling.ReadBurrTools(s.text)
	}
	return err
}

// Unread returns what is known of the next problem before it is read.
func (s *Source) Unread() *Problem {
	return &Problem{Input: s.name, Index: s.index + 1, Kind: s.format.Kind, Data: s.settings.Data}
}

// size is the number of problems in an input that is not Sudoku, which stream.
func (s *Source) size() int {
	if s.burr != nil {
		return s.burr.NumProblems()
	}
	return 1
}

// NumProblems returns how many problems Next gives, unless they are Sudoku.
func (s *Source) NumProblems() int {
	if s.settings.Problem > 0 {
		return 1
	}
	return s.size()
}

// Next returns the next problem, good or bad, or false after the last.
func (s *Source) Next() (*Problem, bool) {
	wanted := s.settings.Problem
	if wanted == 0 {
		return s.next()
	}
	var last *Problem
	for s.index < wanted {
		p, ok := s.next()
		if !ok {
			if last.Index > 1 || last.Err == nil { // Otherwise the fault may be the whole input's.
				last.Line, last.Instance, last.Err = 0, nil, fmt.Errorf("there is no problem %d: the input holds %d", wanted, s.index)
			}
			s.index = wanted
			break
		}
		last = p
	}
	return last, last != nil
}

func (s *Source) next() (*Problem, bool) {
	if s.puzzles == nil && s.index >= s.size() {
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
	if p.Err = err; err != nil {
		p.Instance = nil
	}
	return p, true
}

func (s *Source) read(p *Problem) (err error) {
	if s.burr != nil {
		puzzle, err := s.burr.Problem(s.index)
		if err == nil {
			p.Instance = kind.OfTiling(puzzle)
		}
		return err
	}
	if s.puzzles == nil {
		p.Instance, err = p.Kind.Read(s.text, s.format.Name)
		return err
	}
	puzzle, err := s.puzzles.Next()
	p.Instance, p.Line = kind.OfSudoku(puzzle), s.puzzles.Line()
	return err
}

// apply makes the changes that the settings ask for.
func (s Settings) apply(p *Problem) (err error) {
	if len(s.Variants) > 0 {
		puzzle := kind.AsSudoku(p.Instance)
		if puzzle == nil {
			return p.Kind.Refuse("--variant")
		}
		rules, err := rule.Variant(strings.Join(s.Variants, ","))
		if err != nil {
			return err
		}
		if puzzle, err = withVariant(puzzle, rules); err != nil {
			return err
		}
		p.Instance = kind.OfSudoku(puzzle)
	}
	if s.Mirrors != "" {
		puzzle := kind.AsTiling(p.Instance)
		if puzzle == nil {
			return p.Kind.Refuse("--mirrors")
		}
		p.Instance = kind.OfTiling(puzzle.KeepMirrors(s.Mirrors == "keep"))
	}
	if len(s.Require)+len(s.Forbid) == 0 {
		return nil
	}
	restricter, ok := p.Instance.(kind.Restricter)
	if !ok {
		return p.Kind.Refuse("--require or --forbid")
	}
	p.Instance, err = restricter.Restrict(s.Require, s.Forbid)
	return err
}

// withVariant adds rules to a puzzle, and to its instructions if it has any.
func withVariant(p *sudoku.Puzzle, rules []sudoku.Rule) (*sudoku.Puzzle, error) {
	b, prose := p.Builder(), p.Instructions()
	for _, r := range rules {
		if sentence := spec.Sentence(p, r); prose != "" && !strings.Contains(prose, sentence) {
			prose += "\n" + sentence
		}
	}
	b.Instructions(prose)
	b.Add(rules...)
	return b.Build()
}

// Only reads the problem of an input that must hold just one.
func (s *Source) Only() (*Problem, error) {
	p, _ := s.Next()
	if solve.Stopped(p.Err) {
		return nil, p.Err
	} else if p.Err != nil {
		return nil, fmt.Errorf("%s: %w", p.Source(), p.Err)
	}
	if _, more := s.Next(); more {
		return nil, fmt.Errorf("%s holds several puzzles, and this verb takes one: --problem says which", p.Source())
	}
	var err error
	p.Hash, err = s.sum()
	return p, err
}
