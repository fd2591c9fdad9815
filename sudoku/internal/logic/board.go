package logic

import (
	"math/bits"
	"slices"

	"github.com/xsolve/xsolve/csp"
)

// A Kind tells where a group comes from.
type Kind int

// The kinds of group.
const (
	Row Kind = iota
	Column
	Box
	Extra // a rule's
)

// A Group is some cells whose digits differ.
type Group struct {
	Name  string
	Kind  Kind
	Cells []int
}

// A Rule is a clue or a law, as constraints whose variables are cells.
type Rule struct {
	Name        string
	Constraints []csp.Constraint
}

// A Board is all of a puzzle but its givens and pencil marks. It is immutable.
type Board struct {
	names  []string // by cell
	digits uint64
	size   int // the number of digits
	shift  int // see slot

	groups    []Group // the houses first
	houses    int     // how many
	grids     []grid
	groupsOf  [][]int      // by cell
	seats     [][]seat     // by cell
	crossings [][]crossing // by house
	peers     [][]int      // by cell: the cells that share a group with it, ascending
	sight     []cellSet    // the same

	clues   []clue
	links   [][]link // by slot of a cell's digit
	ruled   []bool   // by cell: more than its houses constrain it
	regular bool     // no cell is ruled
}

// A cellSet has a bit for each cell from a first one on.
type cellSet struct {
	first int
	bits  []uint64
}

func setOf(ascending []int) (set cellSet) {
	if len(ascending) > 0 {
		set = cellSet{ascending[0], make([]uint64, (ascending[len(ascending)-1]-ascending[0])/64+1)}
	}
	for _, cell := range ascending {
		set.bits[(cell-set.first)/64] |= 1 << ((cell - set.first) % 64)
	}
	return set
}

// A seat is the place of a cell in a house.
type seat struct {
	house int
	bit   uint64
}

// A crossing is a group that shares two or more cells with a house.
type crossing struct {
	group  int
	places uint64
}

// A grid is a square of houses: place k of each row lies in column k, and the other way round.
type grid struct{ rows, columns []int }

// NewBoard returns the board with the named cells and a set of digits. The layout
// lists the rows of each grid, then its columns, and after all of those the boxes.
func NewBoard(cells []string, digits uint64, layout []Group, rules []Rule) *Board {
	b := &Board{
		names: cells, digits: digits, size: count(digits), shift: bits.Len(uint(bits.Len64(digits) - 1)),
		groups: slices.Clone(layout), ruled: make([]bool, len(cells)),
	}
	b.links = make([][]link, b.slot(len(cells), 0))
	for _, r := range rules {
		b.addRule(r)
	}
	var houses, others []Group
	for _, g := range b.groups {
		if len(g.Cells) == b.size {
			houses = append(houses, g)
		} else {
			others = append(others, g)
			b.markRuled(g.Cells)
		}
	}
	b.groups, b.houses, b.regular = slices.Concat(houses, others), len(houses), !slices.Contains(b.ruled, true)
	b.indexCells()
	b.findCrossings()
	b.findGrids()
	return b
}

// slot numbers a digit of a cell, or of a house.
func (b *Board) slot(owner, digit int) int { return owner<<(b.shift&7) | digit }

func (b *Board) markRuled(cells []int) {
	for _, cell := range cells {
		b.ruled[cell] = true
	}
}

func (b *Board) indexCells() {
	n := len(b.names)
	b.groupsOf, b.seats, b.peers = make([][]int, n), make([][]seat, n), make([][]int, n)
	for g, group := range b.groups {
		for k, cell := range group.Cells {
			b.groupsOf[cell] = append(b.groupsOf[cell], g)
			if g < b.houses {
				b.seats[cell] = append(b.seats[cell], seat{g, 1 << k})
			}
		}
	}
	var peers []int
	for cell, groups := range b.groupsOf {
		peers = peers[:0]
		for _, g := range groups {
			peers = append(peers, b.groups[g].Cells...)
		}
		slices.Sort(peers)
		b.peers[cell] = slices.DeleteFunc(slices.Clone(slices.Compact(peers)), func(peer int) bool { return peer == cell })
	}
	b.sight = mapped(b.peers, setOf)
}

func (b *Board) findCrossings() {
	b.crossings = make([][]crossing, b.houses)
	shared := make([]uint64, len(b.groups))
	for h, house := range b.groups[:b.houses] {
		clear(shared)
		for k, cell := range house.Cells {
			for _, g := range b.groupsOf[cell] {
				shared[g] |= 1 << k
			}
		}
		for g, places := range shared {
			if n := count(places); n >= 2 && n < len(b.groups[g].Cells) {
				b.crossings[h] = append(b.crossings[h], crossing{g, places})
			}
		}
	}
}

func (b *Board) findGrids() {
	for h := 0; h+2*b.size <= b.houses; h++ {
		var g grid
		for k := range b.size {
			row, column := b.groups[h+k], b.groups[h+b.size+k]
			if row.Kind != Row || column.Kind != Column || row.Cells[k] != column.Cells[k] {
				break
			}
			g.rows, g.columns = append(g.rows, h+k), append(g.columns, h+b.size+k)
		}
		if len(g.rows) == b.size {
			b.grids = append(b.grids, g)
		}
	}
}

func (b *Board) inGroup(cell, g int) bool { return slices.Contains(b.groupsOf[cell], g) }

// sees reports whether two different cells share a group.
func (b *Board) sees(cell, other int) bool {
	k := uint(other - b.sight[cell].first)
	return k/64 < uint(len(b.sight[cell].bits)) && has(b.sight[cell].bits[k/64], int(k%64))
}

// cellsAt returns the cells at some places of a group.
func (b *Board) cellsAt(g int, places uint64) []int {
	cells := make([]int, 0, count(places))
	for k := range members(places) {
		cells = append(cells, b.groups[g].Cells[k])
	}
	return cells
}

func count(set uint64) int { return bits.OnesCount64(set) }

func lowest(set uint64) int { return bits.TrailingZeros64(set) }

func highest(set uint64) int { return bits.Len64(set) - 1 }

func has(set uint64, member int) bool { return set>>(member&63)&1 != 0 }

// members yields a set's members in ascending order.
func members(set uint64) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for rest := set; rest != 0 && yield(lowest(rest)); rest &= rest - 1 { //nolint:revive // The condition does the work.
		}
	}
}
