package app

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
	"github.com/xsolve/xsolve/sudoku/generate"
)

// A MinimizeRequest asks for a Sudoku without its spare clues.
type MinimizeRequest struct {
	Request
	Keep   []string      // clues to keep, as [kind.FindClues] takes them
	Format format.Format // by default a line if that holds it all, and otherwise YAML
}

// Minimized is the puzzle that is left. Unless it is Complete, it may still have spare clues.
type Minimized struct {
	Record
	Text    string   `json:"puzzle,omitzero"`
	Removed []string `json:"removed,omitzero"`
	Lines   []int    `json:"lines,omitzero"` // of those, if the input tells any
}

// Minimize removes clues from a Sudoku with one solution, until none can be spared.
func Minimize(ctx context.Context, r MinimizeRequest) (m Minimized, _ error) {
	c, err := begin(r.Request)
	p := c.sudoku()
	if err == nil && p == nil {
		err = c.refuse("minimize")
	}
	var keep, removed []int
	var rest *sudoku.Puzzle
	if err == nil {
		if keep, err = kind.FindClues(p, r.Keep); err != nil {
			err = fmt.Errorf("--keep: %w", err)
		}
	}
	if err == nil {
		rest, removed, err = generate.Minimize(ctx, p, keep, generate.Seed(c.Seed), generate.Threads(c.Threads))
	}
	if errors.Is(err, generate.ErrSeveralSolutions) {
		err = fmt.Errorf(`%w, so no clue is spare; "xsolve generate" can add to it`, err)
	}
	if rest == nil || err != nil && !solve.Stopped(err) {
		m.Record, err = c.ended(0, err)
		return m, err
	}
	stopped := err
	if m.Text, err = writeSudoku(withItsSolution(ctx, rest, r.Format), r.Format, c.warn); err != nil {
		return Minimized{Record: c.failure(err)}, err
	}
	m.Record, m.Removed = c.record(kind.Solved), []string{}
	m.Complete = new(stopped == nil)
	m.tell(p, removed)
	if stopped != nil {
		m.Stopped = tellStop(stopped, "the puzzle has one solution, but may still have spare clues")
	}
	return m, nil
}

func (m *Minimized) tell(p *sudoku.Puzzle, removed []int) {
	clues, origins := p.Clues(), p.Origins()
	var lines []int
	for _, k := range removed {
		m.Removed, lines = append(m.Removed, clues[k].Label), append(lines, origins[k].Line)
	}
	m.Lines, m.Note = kind.KnownLines(lines), "no clue was removed"
	if len(removed) > 0 {
		m.Note = fmt.Sprintf("removed %d of %s: %s", len(removed), text.Plural(len(clues), "clue"), kind.Listed(kind.WithLines(m.Removed, m.Lines)))
	}
}

// writeSudoku returns a puzzle as text, without its last line feed. With no format it
// takes a line where that loses nothing, and otherwise YAML.
func writeSudoku(p *sudoku.Puzzle, f format.Format, warn func(text.Warning)) (string, error) {
	if f == "" {
		if line, err := writeSudoku(p, format.Line, warn); err == nil && fitsALine(p) {
			return line, nil
		}
		f = format.YAML
	}
	for _, caveat := range format.Caveats(p, f) {
		warn(caveat)
	}
	var written strings.Builder
	err := format.Write(&written, p, f)
	return strings.TrimSuffix(written.String(), "\n"), err
}

func fitsALine(p *sudoku.Puzzle) bool {
	for _, origin := range p.Origins() {
		if origin.Keep {
			return false
		}
	}
	return p.Title()+p.Author()+p.Instructions() == "" && p.StatedSolution() == nil
}
