// Package source feeds lines of text to the Sudoku readers, which can look at
// lines before they take them.
package source

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/xsolve/xsolve/internal/base/text"
)

// A Line is a line of input without its ending.
type Line struct {
	Number int // from 1
	Text   string
}

// Lines is a queue of the lines that have not been taken yet.
type Lines struct {
	scanner *text.Lines
	queue   []Line
}

// New reads from r, which text.Decode has prepared.
func New(r io.Reader, limits text.Limits) *Lines {
	return &Lines{scanner: text.NewLines(r, limits)}
}

// Peek returns line k of the queue, waiting for it if need be.
func (l *Lines) Peek(k int) (Line, bool) {
	for len(l.queue) <= k {
		if !l.scanner.Scan() {
			return Line{}, false
		}
		l.queue = append(l.queue, Line{l.scanner.Number(), toUTF8(l.scanner.Bytes())})
	}
	return l.queue[k], true
}

// toUTF8 reads a line that is not UTF-8 as Windows-1252. It also drops the
// byte-order marks that joining files leaves behind.
func toUTF8(line []byte) string {
	if !utf8.Valid(line) {
		if decoded, err := charmap.Windows1252.NewDecoder().Bytes(line); err == nil {
			line = decoded
		}
	}
	return strings.TrimPrefix(string(line), "\ufeff")
}

// Begun reports, without waiting, whether line k has arrived, or its first n bytes.
func (l *Lines) Begun(k, n int) bool {
	for len(l.queue) <= k && bytes.ContainsAny(l.scanner.Buffered(), "\r\n") {
		if _, ok := l.Peek(len(l.queue)); !ok {
			return false
		}
	}
	return k < len(l.queue) || k == len(l.queue) && len(l.scanner.Buffered()) >= max(n, 1)
}

// Drop takes n lines that have been peeked at.
func (l *Lines) Drop(n int) {
	if n == len(l.queue) {
		l.queue = l.queue[:0]
	} else {
		l.queue = l.queue[n:]
	}
}

// Buffered returns the bytes that have arrived, from the start of the first
// line not taken. It returns nothing once that line has been peeked at.
func (l *Lines) Buffered() []byte {
	if len(l.queue) > 0 {
		return nil
	}
	return l.scanner.Buffered()
}

// Skip takes the first n bytes of Buffered, which hold that many lines, and
// returns the number of the last.
func (l *Lines) Skip(n, lines int) int {
	l.scanner.Skip(n, lines)
	return l.scanner.Number()
}

// Err returns the fault that ended the input early, if any.
func (l *Lines) Err() error { return l.scanner.Err() }

// A Document is some consecutive lines, each ended by a line feed.
type Document struct {
	FirstLine int
	Text      string
}

// Take removes the first line and those after it that belong with it, up to
// one that is the last. It refuses a document of more than limit bytes.
func (l *Lines) Take(limit int, belongs func(line string) (yes, last bool)) (Document, error) {
	var all strings.Builder
	first, _ := l.Peek(0)
	size := 0
	for line, ok := l.Peek(0); ok; line, ok = l.Peek(0) {
		yes, last := belongs(line.Text)
		if !yes && size > 0 {
			break
		}
		l.Drop(1)
		if size += len(line.Text) + 1; size > limit+1 {
			return Document{}, TooLarge(first.Number, limit)
		}
		all.WriteString(line.Text)
		all.WriteByte('\n')
		if last {
			return Document{first.Number, all.String()}, nil
		}
	}
	return Document{first.Number, all.String()}, l.Err()
}

// TooLarge is the refusal of a document past the limit.
func TooLarge(line, limit int) error {
	return text.At(line, 0, text.TooMany("bytes in one puzzle", "MaxDocument", limit))
}

// Line returns the line of a byte offset, or 0 if the document has only one.
func (d Document) Line(offset int) int {
	if !strings.Contains(strings.TrimSpace(d.Text), "\n") {
		return 0
	}
	return d.FirstLine + strings.Count(d.Text[:min(offset, len(d.Text))], "\n")
}

// At places err at a byte offset in the document.
func (d Document) At(offset int, err error) error {
	before := d.Text[:min(max(offset, 0), len(d.Text))]
	start := strings.LastIndexByte(before, '\n') + 1
	return text.At(d.FirstLine+strings.Count(before, "\n"), utf8.RuneCountInString(before[start:])+1, err)
}

// Read makes the lines not taken an io.Reader. Each call gives part of one line at most.
func (l *Lines) Read(p []byte) (int, error) {
	line, ok := l.Peek(0)
	if !ok {
		if err := l.Err(); err != nil {
			return 0, err
		}
		return 0, io.EOF
	}
	n := copy(p, line.Text)
	if l.queue[0].Text = line.Text[n:]; n < len(p) {
		p[n] = '\n'
		l.Drop(1)
		n++
	}
	return n, nil
}
