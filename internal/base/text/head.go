package text

import (
	"bytes"
	"errors"
	"io"
)

// A Head reads the first lines of decoded text, so that its format can be
// told, and then gives the whole text back.
type Head struct {
	source io.Reader
	read   pieces // everything taken from source
	lines  *Lines
	text   []byte
}

// NewHead starts on r, which [Decode] has prepared.
func NewHead(r io.Reader, limits Limits) *Head {
	h := &Head{source: r}
	h.lines = NewLines(io.TeeReader(r, &h.read), limits)
	return h
}

// Extend reads until the head holds n lines, and returns them all, each ended
// by LF. Where lines are long it makes do with fewer: a megabyte of them, and
// at least three.
func (h *Head) Extend(n int) ([]byte, error) {
	const enoughBytes, enoughLines = 1 << 20, 3
	for h.lines.Number() < n && (len(h.text) < enoughBytes || h.lines.Number() < enoughLines) && h.lines.Scan() {
		h.text = append(append(h.text, h.lines.Bytes()...), '\n')
	}
	return h.text, h.lines.Err()
}

// IsWhole reports whether the head holds all the lines that there are.
func (h *Head) IsWhole() bool { return errors.Is(h.lines.err, io.EOF) && len(h.lines.Buffered()) == 0 }

// Whole returns the text from its beginning. The Head is used up.
func (h *Head) Whole() io.Reader {
	if errors.Is(h.lines.err, io.EOF) {
		return io.MultiReader(h.read...) // A terminal would be asked for its end a second time.
	}
	return io.MultiReader(append(h.read, h.source)...)
}

// pieces keeps what is written to it. Unlike one buffer, it never holds spare room.
type pieces []io.Reader

func (p *pieces) Write(b []byte) (int, error) {
	*p = append(*p, bytes.NewReader(bytes.Clone(b)))
	return len(b), nil
}
