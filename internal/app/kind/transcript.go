package kind

import (
	"io"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

// A Claim is one answer in solve's output.
type Claim struct {
	Line      int
	Solution  []int  // nil if there is only a status
	Status    Status // of an answer without a solution
	Cost      *int64 // as the problem states its objective
	Count     string // of the solutions before it
	MayRepeat bool   // its text fits several solutions
	Err       error  // it cannot be an answer to the problem
}

// A Transcript is solve's output, read with one line of lookahead.
type Transcript struct {
	Line  string // without the space around it
	Ended bool

	// What follows the present problem helps to tell where its answers end.
	Last bool     // nothing does
	Next Instance // nil if nothing does, or nothing that could be read

	lines *text.Lines
}

// NewTranscript starts on the first line.
func NewTranscript(r io.Reader) (*Transcript, error) {
	decoded, err := text.Decode(r)
	if err != nil {
		return nil, err
	}
	t := &Transcript{lines: text.NewLines(decoded, text.Limits{})}
	t.Advance()
	return t, nil
}

// Advance moves to the next line.
func (t *Transcript) Advance() {
	t.Ended, t.Line = !t.lines.Scan(), ""
	if !t.Ended {
		t.Line = strings.TrimSpace(string(t.lines.Bytes()))
	}
}

// More skips blank lines, and reports whether another is left.
func (t *Transcript) More() bool {
	for !t.Ended && t.Line == "" {
		t.Advance()
	}
	return !t.Ended
}

// Number returns that of the line.
func (t *Transcript) Number() int { return t.lines.Number() }

// Err returns the error that ended the reading, if any.
func (t *Transcript) Err() error { return t.lines.Err() }

// atStatus reports whether the line is a bare status.
func (t *Transcript) atStatus() bool {
	return slices.Contains([]Status{None, Unknown, Error}, Status(t.Line))
}
