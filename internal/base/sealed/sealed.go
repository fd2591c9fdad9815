// Package sealed is the envelope of the files that hold counts in progress:
//
//	"xsolve KIND VERSION\n"  fields...  SHA-256 of all that came before
//
// A number is an unsigned varint, as in encoding/binary. A list is its length
// and then its elements. A big integer is the list of its bytes, highest first.
package sealed

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
)

// Version is the format version of every kind. A release that raises it goes
// on reading the earlier ones.
const Version = 1

// A Kind names what a file holds. It fits into "an xsolve KIND file".
type Kind string

// A Hash is a SHA-256 sum.
type Hash = [sha256.Size]byte

// ErrDamaged is wrapped by the error for a file that is not as it was written.
var ErrDamaged = errors.New("the file is damaged")

func damaged(why string) error { return fmt.Errorf("%w: %s", ErrDamaged, why) }

func (k Kind) prefix() string { return "xsolve " + string(k) + " " }

// maxHeader is longer than the first line of any file.
const maxHeader = 64

// checkHeader returns the length of the first line, if that is in order.
func (k Kind) checkHeader(content []byte) (int, error) {
	line, _, whole := bytes.Cut(content[:min(len(content), maxHeader)], []byte("\n"))
	digits, ours := bytes.CutPrefix(line, []byte(k.prefix()))
	switch version, err := strconv.Atoi(string(digits)); {
	case len(content) == 0:
		return 0, fmt.Errorf("not an xsolve %s file: it is empty", k)
	case !ours:
		return 0, fmt.Errorf("not an xsolve %s file", k)
	case !whole || err != nil || version < 1:
		return 0, damaged("its first line has no version")
	case version > Version:
		return 0, fmt.Errorf("a newer xsolve wrote it, in format version %d; this one reads up to version %d", version, Version)
	}
	return len(line) + 1, nil
}

// Open checks the envelope of a file's content, and returns a reader of its fields.
func (k Kind) Open(content []byte) (*Reader, error) {
	start, err := k.checkHeader(content)
	if err != nil {
		return nil, err
	}
	end := len(content) - sha256.Size
	if end < start || sha256.Sum256(content[:end]) != Checksum(content) {
		return nil, damaged("its checksum does not match")
	}
	return NewReader(content[start:end]), nil
}

// Checksum returns the checksum at the end of a sealed file's content.
func Checksum(content []byte) Hash { return Hash(content[len(content)-sha256.Size:]) }

// ReadFile returns the content of a file, unless its start shows it to be of
// another kind or version. The errors do not name the path.
func (k Kind) ReadFile(path string) ([]byte, error) {
	content, err := k.readFile(path)
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Err
	}
	return content, err
}

func (k Kind) readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // It is only read.
	var content bytes.Buffer
	if _, err := content.ReadFrom(io.LimitReader(f, maxHeader)); err != nil {
		return nil, err
	}
	if _, err := k.checkHeader(content.Bytes()); err != nil {
		return nil, err
	}
	content.Grow(int(info.Size()) + bytes.MinRead)
	_, err = content.ReadFrom(f)
	return content.Bytes(), err
}

// Seal returns the content of a file with the fields that write writes.
func (k Kind) Seal(write func(*Writer)) []byte {
	w := Writer(fmt.Sprintf("%s%d\n", k.prefix(), Version))
	write(&w)
	w.Hash(sha256.Sum256(w))
	return w
}
