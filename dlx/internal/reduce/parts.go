package reduce

import (
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
)

// Parts returns the options of each connected part of m, in rising order, for
// [matrix.Matrix.Part]. No two parts share an item, so a solution of m is any
// choice of one solution from each. A matrix without options has no parts;
// that includes the infeasible one.
func Parts(m *matrix.Matrix) [][]int32 {
	var parts [][]int32
	reached := make([]int32, 0, m.NumOptions()) // part after part; the last is the queue
	optionSeen, itemSeen := make([]bool, m.NumOptions()), make([]bool, m.NumItems())
	reach := func(options ...int32) {
		for _, o := range options {
			if !optionSeen[o] {
				optionSeen[o] = true
				reached = append(reached, o)
			}
		}
	}
	for o := range int32(m.NumOptions()) {
		first := len(reached)
		reach(o)
		for next := first; next < len(reached); next++ {
			for _, e := range m.Option(reached[next]) {
				if !itemSeen[e.Item] {
					itemSeen[e.Item] = true
					reach(m.Column(e.Item)...)
				}
			}
		}
		if part := slices.Clip(reached[first:]); len(part) > 0 {
			slices.Sort(part)
			parts = append(parts, part)
		}
	}
	return parts
}
