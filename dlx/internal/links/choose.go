package links

// This file picks the item to branch on: the first active one with the fewest
// branches.
//
// Knuth scans the active list, and nothing is faster while it is short. But a
// scan at each of 200,000 levels would take quadratic time, so problems with
// many items hold a tournament among them, and replay only the matches of the
// items that have changed. Both ways pick the same item.

import "math"

// maxScanned is the most primary items for which the active list is scanned.
const maxScanned = 1024

// branches returns the number of ways to go on from active item i. Its next
// option must leave enough below it to meet the item's need; with no need,
// taking none is one more way.
func (d *dance) branches(i int32) int32 {
	return max(d.size[i]+1-d.items[i].need(), 0)
}

// choose returns the item to branch on. Some item must be active.
func (d *dance) choose() (best, branches int32) {
	if d.ranking != nil {
		return d.ranking.winner(d)
	}
	branches = math.MaxInt32
	for i := d.items[d.head].next; i != d.head && branches > 0; i = d.items[i].next {
		if b := d.branches(i); b < branches {
			best, branches = i, b
		}
	}
	return best, branches
}

// active reports whether primary item i is on the active list. An item that is
// off it has a predecessor that points past it.
func (d *dance) active(i int32) bool { return d.items[d.items[i].prev].next == i }

// touch notes that the standing of primary item i may have changed.
func (d *dance) touch(i int32) {
	if d.ranking != nil {
		d.ranking.touch(i)
	}
}

// touchOption notes that the option of node x has been hidden or brought back.
func (d *dance) touchOption(x int32) {
	if d.ranking != nil {
		d.ranking.touchOption(d, x)
	}
}

// touchColumn notes the same of all the options of item i.
func (d *dance) touchColumn(i int32) {
	if d.ranking != nil {
		d.ranking.touchColumn(d, i)
	}
}

// A ranking is a tournament among n primary items. Item i plays at keys[n+i],
// with its branches in the high half of the key and its number in the low.
// Below n, keys[k] is the lesser of keys[2k] and keys[2k+1].
type ranking struct {
	keys    []int64
	stale   []int32 // the items touched since the last choice
	isStale []bool
}

func newRanking(n int32) *ranking {
	r := &ranking{keys: make([]int64, 2*n), isStale: make([]bool, n)}
	for i := range n {
		r.touch(i)
	}
	return r
}

func (r *ranking) touch(i int32) {
	if !r.isStale[i] {
		r.isStale[i] = true
		r.stale = append(r.stale, i)
	}
}

func (r *ranking) touchOption(d *dance, x int32) {
	for y, more := x, true; more; more = y != x {
		if y = d.nodes[y].right; d.nodes[y].item < d.head {
			r.touch(d.nodes[y].item)
		}
	}
}

func (r *ranking) touchColumn(d *dance, i int32) {
	for x := d.nodes[i].down; x != i; x = d.nodes[x].down {
		r.touchOption(d, x)
	}
}

// winner brings the tournament up to date, and returns its result.
func (r *ranking) winner(d *dance) (best, branches int32) {
	for _, i := range r.stale {
		r.isStale[i] = false
		key := int64(math.MaxInt64)
		if d.active(i) {
			key = int64(d.branches(i))<<32 | int64(i)
		}
		for k := d.head + i; k > 0 && r.keys[k] != key; k /= 2 {
			r.keys[k] = key
			key = min(key, r.keys[k^1])
		}
	}
	r.stale = r.stale[:0]
	return int32(r.keys[1]), int32(r.keys[1] >> 32)
}
