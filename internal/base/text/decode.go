package text

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// chunk is how much is read from the source at a time.
const chunk = 64 << 10

// Decode returns the text in r as UTF-8 without a byte-order mark. It unpacks
// gzip and converts UTF-16, which it knows by its mark or by a first character
// in ASCII. Any other bytes pass unchanged. It looks ahead only as far as a
// mark requires, so a caller on a pipe is not kept waiting.
func Decode(r io.Reader) (*bufio.Reader, error) {
	in := bufio.NewReaderSize(r, chunk)
	if startsWith(in, "\x1f\x8b") {
		packed := &countingReader{r: in}
		unpacked, err := gzip.NewReader(packed)
		if err != nil {
			return nil, damagedGzip(err)
		}
		in = bufio.NewReaderSize(&unpacker{r: unpacked, packed: packed}, chunk)
	}
	for _, foreign := range foreignMarks {
		if startsWith(in, foreign.mark) {
			return nil, Errorf(0, 0, "this is %s", foreign.what)
		}
	}
	first, err := in.Peek(2)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case len(first) < 2:
		return in, nil
	case first[0] == 0xff && first[1] == 0xfe, first[0] != 0 && first[1] == 0:
		return fromUTF16(in, unicode.LittleEndian), nil
	case first[0] == 0xfe && first[1] == 0xff, first[0] == 0 && first[1] != 0:
		return fromUTF16(in, unicode.BigEndian), nil
	}
	for startsWith(in, byteOrderMark) {
		if _, err := in.Discard(len(byteOrderMark)); err != nil {
			return nil, err
		}
	}
	return in, nil
}

const byteOrderMark = "\ufeff"

// foreignMarks open files that people mistake for text.
var foreignMarks = [...]struct{ mark, what string }{
	{"PK\x03\x04", "a zip archive or a spreadsheet workbook: unpack it, or save it as CSV"},
	{"\xd0\xcf\x11\xe0", "an Office document: save it as CSV or plain text"},
	{"{\\rtf", "rich text: save it as plain text"},
	{"%PDF-", "a PDF document, not text"},
	{"\x89PNG", "a picture, not text"},
	{"\xff\xd8\xff", "a picture, not text"},
	{"\xfd7zXZ", "packed with xz: unpack it first"},
	{"\x28\xb5\x2f\xfd", "packed with zstd: unpack it first"},
	{"\xff\xfe\x00\x00", "UTF-32 text: save it as UTF-8"},
	{"\x00\x00\xfe\xff", "UTF-32 text: save it as UTF-8"},
	{"\x00\x00", "binary data, not text"},
}

// startsWith reports whether in starts with mark, reading no further than the
// first byte that differs.
func startsWith(in *bufio.Reader, mark string) bool {
	for n := 1; n <= len(mark); n++ {
		if head, _ := in.Peek(n); string(head) != mark[:n] {
			return false
		}
	}
	return true
}

func fromUTF16(r io.Reader, order unicode.Endianness) *bufio.Reader {
	return bufio.NewReaderSize(unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(r), chunk)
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
