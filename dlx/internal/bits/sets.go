package bits

import (
	"math/bits"
	"slices"
	"unsafe"
)

func has(set []uint64, k int32) bool { return set[k>>6]>>(k&63)&1 != 0 }
func add(set []uint64, k int32)      { set[k>>6] |= 1 << (k & 63) }
func remove(set []uint64, k int32)   { set[k>>6] &^= 1 << (k & 63) }

// firstCommon returns the least member of both a and b, or -1.
func firstCommon(a, b []uint64) int32 {
	for w, x := range a {
		if x &= b[w]; x != 0 {
			return int32(64*w + bits.TrailingZeros64(x))
		}
	}
	return -1
}

// vectorBytes is the width of the widest vector, and of a cache line.
const vectorBytes = 64

// resized returns s with length n, keeping its contents and clearing nothing.
// It starts on a cache line, so that no vector load straddles two.
func resized[T int32 | uint64](s []T, n int) []T {
	if n <= cap(s) {
		return s[:n]
	}
	size := unsafe.Sizeof(T(0))
	room := make([]T, max(n, 2*cap(s))+int(vectorBytes/size))
	skip := -uintptr(unsafe.Pointer(&room[0])) % vectorBytes / size
	return append(room[skip:skip], s...)[:n]
}

// zeroed returns n zeros, in the memory of s if it is large enough.
func zeroed[T int32 | uint64](s []T, n int) []T {
	s = resized(s[:0], n)
	clear(s)
	return s
}

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// lists holds a list of numbers for each option.
type lists struct {
	start, values []int32
}

func (l *lists) reset(options int) {
	l.start = slices.Grow(l.start[:0], options+1)[:options+1]
	l.start[0], l.values = 0, l.values[:0]
}

func (l *lists) of(k int32) []int32 { return l.values[l.start[k]:l.start[k+1]] }
