package propagate

// Binary constraints on small variables. All those on one pair are merged into
// one relation, and each direction becomes a link: tables that map a domain,
// five bits at a time, to the values that it supports at the other end.

import (
	"cmp"
	"maps"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// A relation holds, for each value of one variable, its partners in another.
type relation [network.WordBits]uint64

const chunkBits = 5

type chunk [1 << chunkBits]uint64

// A link narrows target to the values that go with some value of its owner.
type link struct {
	target int32
	chunks []chunk
}

func (l *link) support(domain uint64) uint64 {
	var values uint64
	for i := range l.chunks {
		values |= l.chunks[i][domain%(1<<chunkBits)]
		domain >>= chunkBits
	}
	return values
}

func (r *relation) transposed() *relation {
	var t relation
	for a, partners := range r {
		for ; partners != 0; partners &= partners - 1 {
			t[lowest(partners)] |= 1 << a
		}
	}
	return &t
}

// relate merges a tabulated constraint into the relation of its variables.
func (c *compiler) relate(t *filter.Supports) {
	r := new(relation)
	for _, value := range c.net.Variables[t.X].Values {
		r[value] = t.Row(value)[0]
	}
	pair := [2]int32{int32(t.X), int32(t.Y)}
	if t.X > t.Y {
		pair, r = [2]int32{pair[1], pair[0]}, r.transposed()
	}
	if earlier := c.relations[pair]; earlier != nil {
		for a := range r {
			r[a] &= earlier[a]
		}
	}
	c.relations[pair] = r
}

// addLinks turns the relations into links, and into peers where they forbid
// equal values. Equal relations share their tables.
func (c *compiler) addLinks() {
	tables := map[relation][]chunk{}
	add := func(x, y int32, r *relation) {
		if tables[*r] == nil {
			tables[*r] = r.chunks()
		}
		c.vars[x].links = append(c.vars[x].links, link{y, tables[*r]})
	}
	byVariables := func(a, b [2]int32) int { return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1])) }
	for _, pair := range slices.SortedFunc(maps.Keys(c.relations), byVariables) {
		x, y, r := pair[0], pair[1], c.relations[pair]
		peers, allowsEqual, onlyDiffer := slices.Contains(c.vars[x].peers, y), false, true
		for _, a := range c.net.Variables[x].Values {
			if peers {
				r[a] &^= 1 << a
			}
			allowsEqual = allowsEqual || r[a]>>a&1 != 0
			onlyDiffer = onlyDiffer && r[a] == c.declared[y]&^(1<<a)
		}
		if !allowsEqual {
			c.vars[x].peers, c.vars[y].peers = append(c.vars[x].peers, y), append(c.vars[y].peers, x)
		}
		if !onlyDiffer {
			add(x, y, r)
			add(y, x, r.transposed())
		}
	}
}

func (r *relation) chunks() []chunk {
	chunks := []chunk{}
	for a, partners := range r {
		if partners == 0 {
			continue
		}
		chunks = append(chunks, make([]chunk, a/chunkBits+1-len(chunks))...)
		for domain := range len(chunk{}) {
			if domain>>(a%chunkBits)&1 != 0 {
				chunks[a/chunkBits][domain] |= partners
			}
		}
	}
	return chunks
}
