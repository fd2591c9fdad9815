package text

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"unicode/utf8"
)

// Lines splits decoded text into lines ended by LF, CRLF, CR or the end of the
// input. It hands a line over as soon as its end has arrived.
type Lines struct {
	r      io.Reader
	limit  int
	buf    []byte // buf[next:] has been read but not handed over
	next   int
	seen   int  // buf[next:next+seen] holds no line end
	skipLF bool // the last line ended in CR
	line   []byte
	number int
	err    error // what ended the reading: io.EOF or a fault
}

// NewLines reads lines from r, which [Decode] has prepared.
func NewLines(r io.Reader, limits Limits) *Lines {
	return &Lines{r: r, limit: Resolve(limits).LineBytes}
}

// Scan moves to the next line. It returns false at the end or on a fault; a
// line that a fault cut short is not handed over.
func (l *Lines) Scan() bool {
	for {
		rest := l.Buffered()
		length, ended := len(rest), false
		if at := lineEnd(rest[l.seen:]); at >= 0 {
			length, ended = l.seen+at, true
		}
		switch {
		case length > l.limit:
			l.err = At(l.number+1, 0, TooMany("bytes in one line", "MaxLineBytes", l.limit))
			return false
		case ended:
			l.skipLF = rest[length] == '\r'
			l.take(length, 1)
			return true
		case errors.Is(l.err, io.EOF) && length > 0:
			l.take(length, 0)
			return true
		case l.err != nil:
			return false
		}
		l.seen = length
		l.fill()
	}
}

// Buffered returns, without waiting, the text after the current line that has
// already arrived. It is valid until the next Scan.
func (l *Lines) Buffered() []byte {
	if l.skipLF && l.next < len(l.buf) {
		l.skipLF = false
		if l.buf[l.next] == '\n' {
			l.next++
		}
	}
	return l.buf[l.next:]
}

// Skip passes over the first size bytes of Buffered, which hold n whole lines.
func (l *Lines) Skip(size, n int) {
	l.next += size
	l.number += n
}

// lineEnd returns the index of the first CR or LF in b, or -1.
func lineEnd(b []byte) int {
	lf := bytes.IndexByte(b, '\n')
	if lf >= 0 {
		b = b[:lf]
	}
	if cr := bytes.IndexByte(b, '\r'); cr >= 0 {
		return cr
	}
	return lf
}

func (l *Lines) take(length, ending int) {
	l.line = l.buf[l.next : l.next+length]
	l.next += length + ending
	l.seen = 0
	l.number++
}

func (l *Lines) fill() {
	if l.next > 0 {
		l.buf = l.buf[:copy(l.buf, l.buf[l.next:])]
		l.next = 0
	}
	have := len(l.buf)
	if cap(l.buf)-have < chunk {
		// Growing fourfold leaves little garbage, and no more than the limit is ever needed.
		size := 4*have + chunk
		if size > l.limit/2 {
			size = max(have, l.limit) + chunk
		}
		l.buf = append(make([]byte, 0, size), l.buf...)
	}
	n, err := l.r.Read(l.buf[have : have+chunk])
	l.buf, l.err = l.buf[:have+n], err
}

// Bytes returns the current line without its ending. It is valid until the
// next Scan.
func (l *Lines) Bytes() []byte { return l.line }

// Number returns the current line's number, from 1.
func (l *Lines) Number() int { return l.number }

// Err returns the fault that ended the scan, or nil at the end of the input.
func (l *Lines) Err() error {
	if errors.Is(l.err, io.EOF) {
		return nil
	}
	return l.err
}

// At places err at a byte offset in the current line.
func (l *Lines) At(offset int, err error) error {
	if err == nil {
		return nil
	}
	return At(l.number, Column(l.line, offset), err)
}

// Column returns the column, from 1, of the byte at offset in line.
func Column(line []byte, offset int) int {
	return utf8.RuneCount(line[:offset]) + 1
}

// IsSpace reports whether c is ASCII white space.
func IsSpace(c byte) bool { return c == ' ' || c-'\t' <= '\r'-'\t' }

// Fields yields each run of bytes between ASCII white space, with its offset.
func Fields(line []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for end := 0; end < len(line); end++ {
			start := end
			for end < len(line) && !IsSpace(line[end]) {
				end++
			}
			if end > start && !yield(start, line[start:end]) {
				return
			}
		}
	}
}
