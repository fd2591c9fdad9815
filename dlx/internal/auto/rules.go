package auto

import (
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/space"
)

func Frontier(m *matrix.Matrix) space.Rule {
	order := breadthFirst(m, 0)
	order = breadthFirst(m, order[len(order)-1])
	scale := make([]float32, m.NumPrimary())
	for i := range scale {
		scale[i] = float32(len(order) + 1)
	}
	for rank, i := range order {
		scale[i] = float32(rank + 1)
	}
	return space.Rule{Scale: scale, Ordered: true}
}

func breadthFirst(m *matrix.Matrix, start int32) (primaries []int32) {
	seenItem, seenOption := make([]bool, m.NumItems()), make([]bool, m.NumOptions())
	queue := []int32{start}
	seenItem[start] = true
	for ; len(queue) > 0; queue = queue[1:] {
		if m.IsPrimary(queue[0]) {
			primaries = append(primaries, queue[0])
		}
		for _, o := range m.Column(queue[0]) {
			if seenOption[o] {
				continue
			}
			seenOption[o] = true
			for _, e := range m.Option(o) {
				if !seenItem[e.Item] {
					seenItem[e.Item] = true
					queue = append(queue, e.Item)
				}
			}
		}
	}
	return primaries
}
