package network

import (
	"math/bits"
	"slices"
)

// A Set is a set of bits.
type Set []uint64

// Has reports whether the bit is in s.
func (s Set) Has(bit int) bool { return s[uint(bit)/WordBits]>>(uint(bit)%WordBits)&1 != 0 }

// Add puts the bit into s.
func (s Set) Add(bit int) { s[uint(bit)/WordBits] |= 1 << (uint(bit) % WordBits) }

// Delete takes the bit out of s.
func (s Set) Delete(bit int) { s[uint(bit)/WordBits] &^= 1 << (uint(bit) % WordBits) }

// Len returns the number of bits in s.
func (s Set) Len() int {
	n := 0
	for _, w := range s {
		n += bits.OnesCount64(w)
	}
	return n
}

// Min returns the lowest bit of s, or -1 if s is empty.
func (s Set) Min() int {
	for i, w := range s {
		if w != 0 {
			return i*WordBits + bits.TrailingZeros64(w)
		}
	}
	return -1
}

// Max returns the highest bit of s, or -1 if s is empty.
func (s Set) Max() int {
	for i, w := range slices.Backward(s) {
		if w != 0 {
			return i*WordBits + bits.Len64(w) - 1
		}
	}
	return -1
}

// Meets reports whether s and t, of equal lengths, have a bit in common.
func (s Set) Meets(t Set) bool {
	for i, w := range s {
		if w&t[i] != 0 {
			return true
		}
	}
	return false
}

// All yields the bits of s in ascending order. The loop may delete the bit
// that it was given.
func (s Set) All(yield func(bit int) bool) {
	for i, w := range s {
		for ; w != 0; w &= w - 1 {
			if !yield(i*WordBits + bits.TrailingZeros64(w)) {
				return
			}
		}
	}
}

// After returns the lowest bit of s above the given one, or -1 if there is none.
func (s Set) After(bit int) int {
	from := uint(bit + 1)
	for i, skip := int(from/WordBits), from%WordBits; i < len(s); i, skip = i+1, 0 {
		if w := s[i] >> skip << skip; w != 0 {
			return i*WordBits + bits.TrailingZeros64(w)
		}
	}
	return -1
}
