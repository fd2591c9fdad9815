package text

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// chunk is how much is read from the source at a time.
const chunk = 64 << 10

// Decode returns the text in r without a byte-order mark. It unpacks gzip, and
// converts UTF-16 that has its mark. Any other bytes pass unchanged.
func Decode(r io.Reader) (*bufio.Reader, error) {
	in := bufio.NewReaderSize(r, chunk)
	if magic, _ := in.Peek(2); string(magic) == "\x1f\x8b" {
		packed := &countingReader{r: in}
		unpacked, err := gzip.NewReader(packed)
		if err != nil {
			return nil, damagedGzip(err)
		}
		in = bufio.NewReaderSize(&unpacker{r: unpacked, packed: packed}, chunk)
	}
	switch first, err := in.Peek(1); {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case err != nil || first[0] < utf8.RuneSelf: // No mark starts so, and the decoder's small buffer would slow a batch fourfold.
		return in, nil
	}
	return bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), chunk), nil
}

type countingReader struct {
	r io.Reader
	n int64
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	c.n += int64(n)
	return n, err
}

// An unpacker reads a gzip stream and refuses one that unpacks without end.
type unpacker struct {
	r      *gzip.Reader
	packed *countingReader
	n      int64
}

func (u *unpacker) Read(p []byte) (int, error) {
	if u.n > UnpackedAllowance && u.n > MaxUnpackRatio*u.packed.n {
		return 0, TooMany("bytes unpacked for each byte of gzip", "MaxUnpackRatio", MaxUnpackRatio)
	}
	n, err := u.r.Read(p)
	u.n += int64(n)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damagedGzip(err)
	}
	return n, err
}

func damagedGzip(err error) error {
	return &Error{Message: fmt.Sprintf("the gzip data is damaged or cut short (%v)", err)}
}
