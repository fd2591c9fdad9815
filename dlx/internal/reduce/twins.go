package reduce

import (
	"math/bits"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
)

// Twins returns, for each option, the first option with the very same entries.
// It returns nil if all options differ. Costs are ignored. Under multiplicities
// twins need not clash, so a solution may hold several of them.
func Twins(m *matrix.Matrix) []int32 {
	first := make([]int32, m.NumOptions())
	width := bits.Len(uint(m.NumOptions())) + 1
	table := slices.Repeat([]int32{-1}, 1<<width) // open addressing, at most half full
	found := false
	for o := range int32(m.NumOptions()) {
		slot := int(hash(m.Option(o)) >> (64 - width))
		for table[slot] >= 0 && !slices.Equal(m.Option(table[slot]), m.Option(o)) {
			slot = (slot + 1) & (len(table) - 1)
		}
		if table[slot] < 0 {
			table[slot] = o
		}
		first[o] = table[slot]
		found = found || first[o] != o
	}
	if !found {
		return nil
	}
	return first
}

func hash(option []matrix.Entry) (h uint64) {
	for _, e := range option {
		h = (bits.RotateLeft64(h, 23) + uint64(e.Color)<<32 + uint64(e.Item) + 1) * 0x9e3779b97f4a7c15
	}
	return h
}
