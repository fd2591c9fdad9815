package propagate

import "math/bits"

// Words as sets of the values 0 to 63.

// single reports whether a set has at most one value.
func single(set uint64) bool { return set&(set-1) == 0 }

func lowest(set uint64) int  { return bits.TrailingZeros64(set) }
func highest(set uint64) int { return bits.Len64(set) - 1 }
func size(set uint64) int    { return bits.OnesCount64(set) }

// total returns the sum of the values in a set.
func total(set uint64) int {
	sum := 0
	for ; set != 0; set &= set - 1 {
		sum += lowest(set)
	}
	return sum
}

// smear returns the values at most n above one in the set.
func smear(set uint64, n int) uint64 {
	n = min(n, 63)
	for step := 1; n > 0; step *= 2 {
		set |= set << (min(step, n) & 63)
		n -= step
	}
	return set
}

// shifted adds n to each value of a set, and drops those that leave the word.
func shifted(set uint64, n int) uint64 {
	if n < 0 {
		return set >> uint(-n)
	}
	return set << uint(n)
}
