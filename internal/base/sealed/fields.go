package sealed

import (
	"encoding/binary"
	"math"
	"math/big"
)

// A Writer is the bytes of the fields written so far.
type Writer []byte

// Int writes a number that is not negative.
func (w *Writer) Int(n int) { *w = binary.AppendUvarint(*w, uint64(n)) }

// Ints writes a list of such numbers.
func (w *Writer) Ints(list []int) {
	w.Int(len(list))
	for _, n := range list {
		w.Int(n)
	}
}

// Bytes writes a list of bytes.
func (w *Writer) Bytes(b []byte) {
	w.Int(len(b))
	*w = append(*w, b...)
}

// Big writes a big integer that is not negative.
func (w *Writer) Big(n *big.Int) { w.Bytes(n.Bytes()) }

// Hash writes a hash, without a length.
func (w *Writer) Hash(h Hash) { *w = append(*w, h[:]...) }

// A Reader reads what a [Writer] wrote. After a fault every field reads as
// zero, and Close reports it.
type Reader struct {
	rest   []byte
	faulty bool
}

// NewReader returns a reader of bare fields.
func NewReader(fields []byte) *Reader { return &Reader{rest: fields} }

// Require makes it a fault if a condition on the fields does not hold.
func (r *Reader) Require(holds bool) bool {
	if !holds {
		r.rest, r.faulty = nil, true
	}
	return !r.faulty
}

// Int reads a number.
func (r *Reader) Int() int {
	n, size := binary.Uvarint(r.rest)
	if !r.Require(size > 0 && n <= math.MaxInt) {
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

// Len reads the length of a list. It is never more than the bytes that are left.
func (r *Reader) Len() int {
	if n := r.Int(); r.Require(n <= len(r.rest)) {
		return n
	}
	return 0
}

// Ints reads a list of numbers.
func (r *Reader) Ints() (list []int) {
	for range r.Len() {
		list = append(list, r.Int())
	}
	return list
}

// Bytes reads a list of bytes, without copying it.
func (r *Reader) Bytes() []byte { return r.take(r.Len()) }

// Big reads a big integer.
func (r *Reader) Big() *big.Int { return new(big.Int).SetBytes(r.Bytes()) }

// Hash reads a hash.
func (r *Reader) Hash() (h Hash) {
	copy(h[:], r.take(len(h)))
	return h
}

func (r *Reader) take(n int) (b []byte) {
	if r.Require(n <= len(r.rest)) {
		b, r.rest = r.rest[:n:n], r.rest[n:]
	}
	return b
}

// Close returns an error unless the fields were sound, and all were read.
func (r *Reader) Close() error {
	if !r.Require(len(r.rest) == 0) {
		return damaged("its fields make no sense")
	}
	return nil
}
