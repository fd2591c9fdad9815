package search

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/bits"
)

// A number is a count of any size, which allocates only beyond 64 bits.
type number struct {
	small uint64
	large *big.Int // the value, if not nil; never modified
}

func fromBig(n *big.Int) number {
	if n.IsUint64() {
		return number{small: n.Uint64()}
	}
	return number{large: n}
}

func (n number) isZero() bool { return n == number{} }

// big returns the value, which the caller must not modify.
func (n number) big() *big.Int {
	if n.large != nil {
		return n.large
	}
	return new(big.Int).SetUint64(n.small)
}

// clipped returns the value, or the greatest uint64 if that is less.
func (n number) clipped() uint64 {
	if n.large != nil {
		return math.MaxUint64
	}
	return n.small
}

func (n number) plus(m number) number {
	if sum, carry := bits.Add64(n.small, m.small, 0); carry == 0 && n.large == nil && m.large == nil {
		return number{small: sum}
	}
	return number{large: new(big.Int).Add(n.big(), m.big())}
}

func (n number) times(m number) number {
	if m.small == 1 {
		return n
	}
	if hi, lo := bits.Mul64(n.small, m.small); hi == 0 && n.large == nil && m.large == nil {
		return number{small: lo}
	}
	return fromBig(new(big.Int).Mul(n.big(), m.big()))
}

// appendTo appends the value in big-endian bytes, eight or more.
func (n number) appendTo(b []byte) []byte {
	if n.large != nil {
		return append(b, n.large.Bytes()...)
	}
	return binary.BigEndian.AppendUint64(b, n.small)
}

func numberFrom(b []byte) number {
	if len(b) == 8 {
		return number{small: binary.BigEndian.Uint64(b)}
	}
	return number{large: new(big.Int).SetBytes(b)}
}

func clippedSum(a, b uint64) uint64 { return a + min(b, math.MaxUint64-a) }

func clippedProduct(a, b uint64) uint64 {
	if hi, lo := bits.Mul64(a, b); hi == 0 {
		return lo
	}
	return math.MaxUint64
}
