package cluster

import (
	"cmp"
	"container/heap"
	"math/big"
	"slices"

	"github.com/xsolve/xsolve/dlx"
)

// deal divides a tally among n shards. The largest cube left always goes to the
// lightest shard: Graham, "Bounds on multiprocessing timing anomalies" (1969).
func deal(whole dlx.Tally, sizes []float64, n int) []dlx.Tally {
	shards, lightestFirst := make([]dlx.Tally, n), make(loads, n)
	for k := range shards {
		shards[k].Count, lightestFirst[k].shard = new(big.Int), k
	}
	shards[0].Count = whole.Count
	order := make([]int, len(sizes))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(sizes[b], sizes[a]) })
	for _, i := range order {
		k := lightestFirst.add(sizes[i])
		shards[k].Cubes = append(shards[k].Cubes, whole.Cubes[i])
	}
	return shards
}

// loads is a heap of shards by the estimated size of their cubes.
type loads []struct {
	shard int
	size  float64
}

// add adds to the lightest shard, and returns it.
func (l loads) add(size float64) int {
	shard := l[0].shard
	l[0].size += size
	heap.Fix(l, 0)
	return shard
}

func (l loads) Len() int           { return len(l) }
func (l loads) Less(i, j int) bool { return l[i].size < l[j].size }
func (l loads) Swap(i, j int)      { l[i], l[j] = l[j], l[i] }
func (loads) Push(any)             { panic("the shards are fixed") }
func (loads) Pop() any             { panic("the shards are fixed") }
