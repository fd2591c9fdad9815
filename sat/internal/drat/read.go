package drat

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"iter"
	"math"
	"strconv"

	"github.com/xsolve/xsolve/internal/base/text"
)

// A Step is one line of a proof. Its clause is valid until the next step is read.
type Step struct {
	Place  int // the line where it ends, or in a binary proof its number
	Delete bool
	Clause []int32
}

// Steps yields the steps of a proof, text or binary, plain or packed with gzip.
func Steps(r io.Reader) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		in := bufio.NewReader(r)
		var err error
		if !isBinary(in) { // a binary proof can look like UTF-16
			in, err = text.Decode(in)
		}
		each := func(s Step) bool { return yield(s, nil) }
		switch {
		case err != nil:
		case isBinary(in):
			err = readBinary(in, each)
		default:
			err = readText(in, each)
		}
		if err != nil {
			yield(Step{}, err)
		}
	}
}

// isBinary tells the forms apart: a binary step opens with 'a' or 'd' and ends
// in a zero byte, which text never has.
func isBinary(in *bufio.Reader) bool {
	head, _ := in.Peek(in.Size()) // an error comes again when the proof is read
	if len(head) == 0 || head[0] != 'a' && head[0] != 'd' {
		return false
	}
	return bytes.ContainsFunc(head, func(r rune) bool { return r == 0 || head[0] == 'a' && len(head) == in.Size() })
}

// readBinary reads steps whose literals are varints: 2v for v, 2v+1 for -v.
func readBinary(in *bufio.Reader, yield func(Step) bool) error {
	var s Step
	for {
		kind, err := in.ReadByte()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		s = Step{Place: s.Place + 1, Delete: kind == 'd', Clause: s.Clause[:0]}
		if kind != 'a' && kind != 'd' {
			return text.Errorf(0, 0, "step %d of the binary proof starts with byte %#02x, not 'a' or 'd'", s.Place, kind)
		}
		for {
			code, err := binary.ReadUvarint(in)
			if err != nil || code == 1 || code > math.MaxUint32 || len(s.Clause) > text.MaxVariables {
				return text.Errorf(0, 0, "step %d of the binary proof is damaged or cut short", s.Place)
			}
			if code == 0 {
				break
			}
			s.Clause = append(s.Clause, int32(code>>1)*(1-2*int32(code&1)))
		}
		if !yield(s) {
			return nil
		}
	}
}

func readText(in io.Reader, yield func(Step) bool) error {
	var s Step
	lines := text.NewLines(in, text.Limits{})
	for lines.Scan() {
		for offset, word := range text.Fields(lines.Bytes()) {
			atStart := !s.Delete && len(s.Clause) == 0
			if atStart && (word[0] == 'c' || string(word) == "s") { // a comment, or a solver's verdict
				break
			}
			if atStart && string(word) == "d" {
				s.Delete = true
				continue
			}
			n, err := strconv.ParseInt(string(word), 10, 32)
			if err != nil || n == math.MinInt32 || len(s.Clause) > text.MaxVariables {
				return lines.At(offset, text.Errorf(0, 0, "%s is not a literal of a DRAT proof", text.Quote(word)))
			}
			if n != 0 {
				s.Clause = append(s.Clause, int32(n))
				continue
			}
			if s.Place = lines.Number(); !yield(s) {
				return nil
			}
			s = Step{Clause: s.Clause[:0]}
		}
	}
	if lines.Err() == nil && (s.Delete || len(s.Clause) > 0) {
		return text.Errorf(lines.Number(), 0, "the proof is cut short: its last step lacks the 0")
	}
	return lines.Err()
}
