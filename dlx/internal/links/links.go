// Package links is the reference engine: Algorithm X on dancing links, with
// Knuth's extensions for colors, multiplicities and least cost (The Art of
// Computer Programming, section 7.2.2.1, Algorithms X, C, M and X$).
//
// Start with this file, which has the data structure, and go on to search.go,
// which has the backtracking.
//
// # The dance
//
// A node leaves a doubly linked list when its neighbors are made to point past
// it. The node itself still points at them, so it can step back in without
// having been told where it was, provided that nodes return in the opposite
// order to that in which they left. A backtracking search undoes its moves in
// just that order.
//
// # Layout
//
// Each item heads a circular list, its column, with one node for every option
// that contains the item and can still be chosen. The nodes of an option form a
// circle too, which never changes. Links are indices into one slice, where the
// headers come first, so that node i heads the column of item i. With items a, b
// and c, and options {a, c} and {b, c}:
//
//	0:a     1:b     2:c     headers
//	 |       |       |
//	3:a -----|----- 4:c     option 0
//	         |       |
//	        5:b --- 6:c     option 1
//
// The primary items that still await a decision form one more circular list.
// They are called active.
package links

import "github.com/xsolve/xsolve/dlx/internal/matrix"

// A node is a header, or one entry of an option.
type node struct {
	up, down int32 // its neighbors in the column
	right    int32 // the next node of the option
	item     int32
	color    int32 // 0 for none, or settled
}

// settled replaces the color of a node once a chosen option has given the item
// that very color. Such a node has no more say.
const settled = -1

// An item holds what is known about the item beyond its column.
type item struct {
	prev, next int32 // neighbors among the active items
	room       int32 // how many more options may cover it
	slack      int32 // how much of that room may go unused
}

// need returns how many more options must cover a primary item.
func (it *item) need() int32 { return max(it.room-it.slack, 0) }

// A dance is a matrix as linked lists.
type dance struct {
	nodes  []node
	left   []int32 // for each node, the inverse of right
	option []int32 // for each node, the number of its option; None for a header
	size   []int32 // for each item, the length of its column
	items  []item  // the primary items, then the head of the active list
	head   int32   // the index of that head, and the number of primary items

	ranking *ranking // nil unless there are many items; see choose.go
	work    int64    // the total length of the columns walked so far
}

// newDance links up the options of m, top to bottom in the given order.
func newDance(m *matrix.Matrix, order []int32) dance {
	total := m.NumItems() + len(m.Entries)
	d := dance{
		nodes:  make([]node, m.NumItems(), total),
		left:   make([]int32, total),
		option: make([]int32, total),
		size:   make([]int32, m.NumItems()),
		items:  make([]item, m.NumPrimary()+1),
		head:   int32(m.NumPrimary()),
	}
	for i := range int32(m.NumItems()) {
		d.nodes[i] = node{up: i, down: i, item: i}
		d.option[i] = None
	}
	for i := range d.head {
		d.items[i].room, d.items[i].slack = m.Upper[i], m.Upper[i]-m.Lower[i]
		d.items[i].next, d.items[i+1].prev = i+1, i
	}
	d.items[0].prev = d.head
	for _, o := range order {
		d.appendOption(o, m.Option(o))
	}
	return d
}

// appendOption puts option o at the bottom of its columns.
func (d *dance) appendOption(o int32, entries []matrix.Entry) {
	first, n := int32(len(d.nodes)), int32(len(entries))
	for k, e := range entries {
		x, right := first+int32(k), first+int32(k+1)%n
		d.nodes = append(d.nodes, node{up: d.nodes[e.Item].up, down: e.Item, right: right, item: e.Item, color: e.Color})
		d.left[right], d.option[x] = x, o
		d.relink(x)
	}
}

// unlink takes node x out of its column.
func (d *dance) unlink(x int32) {
	n := &d.nodes[x]
	d.nodes[n.up].down, d.nodes[n.down].up = n.down, n.up
	d.size[n.item]--
}

// relink undoes unlink.
func (d *dance) relink(x int32) {
	n := &d.nodes[x]
	d.nodes[n.up].down, d.nodes[n.down].up = x, x
	d.size[n.item]++
}

// hide takes the option of node x out of every column but that of x.
//
// Nearly all time is spent here and in unhide, so both spell out the steps of
// unlink and relink on local copies of the slices.
func (d *dance) hide(x int32) {
	nodes, size := d.nodes, d.size
	for y := nodes[x].right; y != x; {
		n := &nodes[y]
		if n.color != settled {
			up, down := n.up, n.down
			nodes[up].down, nodes[down].up = down, up
			size[n.item]--
		}
		y = n.right
	}
}

// unhide undoes hide. The nodes of an option lie in different columns, so the
// order among them does not matter.
func (d *dance) unhide(x int32) {
	nodes, size := d.nodes, d.size
	for y := nodes[x].right; y != x; {
		n := &nodes[y]
		if n.color != settled {
			nodes[n.up].down, nodes[n.down].up = y, y
			size[n.item]++
		}
		y = n.right
	}
}

// cover closes item i to all further options, by hiding those in its column.
// The column itself stays whole, as the record of what to bring back.
func (d *dance) cover(i int32) {
	if i < d.head {
		d.deactivate(i)
	}
	for x := d.nodes[i].down; x != i; x = d.nodes[x].down {
		d.hide(x)
	}
	d.work += int64(d.size[i])
	d.touchColumn(i)
}

// uncover undoes cover.
func (d *dance) uncover(i int32) {
	for x := d.nodes[i].up; x != i; x = d.nodes[x].up {
		d.unhide(x)
	}
	if i < d.head {
		d.reactivate(i)
	}
	d.touchColumn(i)
}

// deactivate takes primary item i off the active list.
func (d *dance) deactivate(i int32) {
	it := &d.items[i]
	d.items[it.prev].next, d.items[it.next].prev = it.next, it.prev
	d.touch(i)
}

// reactivate undoes deactivate.
func (d *dance) reactivate(i int32) {
	it := &d.items[i]
	d.items[it.prev].next, d.items[it.next].prev = i, i
	d.touch(i)
}

// purify gives secondary item i a color, and hides the options that disagree.
func (d *dance) purify(i, color int32) {
	for x := d.nodes[i].down; x != i; x = d.nodes[x].down {
		if d.nodes[x].color == color {
			d.nodes[x].color = settled
		} else {
			d.hide(x)
		}
	}
	d.work += int64(d.size[i])
	d.touchColumn(i)
}

// unpurify undoes purify.
func (d *dance) unpurify(i, color int32) {
	for x := d.nodes[i].up; x != i; x = d.nodes[x].up {
		if d.nodes[x].color == settled {
			d.nodes[x].color = color
		} else {
			d.unhide(x)
		}
	}
	d.touchColumn(i)
}

// occupy uses one unit of the room of primary item i, and covers it when full.
func (d *dance) occupy(i int32) {
	d.items[i].room--
	d.touch(i)
	if d.items[i].room == 0 {
		d.cover(i)
	}
}

// vacate undoes occupy.
func (d *dance) vacate(i int32) {
	if d.items[i].room == 0 {
		d.uncover(i)
	}
	d.items[i].room++
	d.touch(i)
}

// commit chooses the hidden option of node x, whose own item has been dealt
// with, and hides every option that its other items rule out.
func (d *dance) commit(x int32) {
	for y := d.nodes[x].right; y != x; y = d.nodes[y].right {
		switch n := &d.nodes[y]; {
		case n.item < d.head:
			d.occupy(n.item)
		case n.color == 0:
			d.cover(n.item)
		case n.color != settled:
			d.purify(n.item, n.color)
		}
	}
}

// uncommit undoes commit.
func (d *dance) uncommit(x int32) {
	for y := d.left[x]; y != x; y = d.left[y] {
		switch n := &d.nodes[y]; {
		case n.item < d.head:
			d.vacate(n.item)
		case n.color == 0:
			d.uncover(n.item)
		case n.color != settled:
			d.unpurify(n.item, n.color)
		}
	}
}
