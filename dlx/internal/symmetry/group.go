// Package symmetry finds the automorphisms of an exact-cover matrix, and uses
// them to count only one of every few equivalent subproblems.
//
// An automorphism permutes options, items and each item's colors so that the
// matrix stays the same; it therefore maps solutions to solutions. [Split] looks
// for them in the structure alone, and turns them into weighted cubes. Counts
// are exact under any subgroup, so every step may stop early, and
// chance only ever affects how much work is saved.
package symmetry

// This file has the little group theory that is needed: orbits, Schreier trees
// and stabilisers (Seress, "Permutation Group Algorithms", 2003, chapters 2, 4).

import (
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
)

// A permutation maps k to p[k].
type permutation []int32

func identity(n int) permutation {
	p := make(permutation, n)
	for k := range p {
		p[k] = int32(k)
	}
	return p
}

// then makes p into p followed by q.
func (p permutation) then(q permutation) {
	for k, image := range p {
		p[k] = q[image]
	}
}

func (p permutation) inverse() permutation {
	q := make(permutation, len(p))
	for k, image := range p {
		q[image] = int32(k)
	}
	return q
}

// apply returns the image of a set, in rising order.
func (p permutation) apply(set []int32) []int32 {
	image := slices.Clone(set)
	permutation(image).then(p)
	slices.Sort(image)
	return image
}

// A group is a group of automorphisms of one matrix, known by what its
// generators do to the options. The zero group holds the identity alone.
type group struct {
	generators []permutation
}

// trivial reports whether g holds the identity alone.
func (g group) trivial() bool { return len(g.generators) == 0 }

// add makes p a generator, unless that is plainly pointless.
func (g *group) add(p permutation) {
	if !slices.IsSorted(p) && !slices.ContainsFunc(g.generators, func(q permutation) bool { return slices.Equal(p, q) }) {
		g.generators = append(g.generators, p)
	}
}

// within returns g as a group of sub, a restriction of m that g preserves.
func (g group) within(m, sub *matrix.Matrix) group {
	inM, inSub := make([]int32, 0, sub.NumOptions()), make([]int32, m.NumOptions())
	for o, k := range m.Source {
		if n := len(inM); n < sub.NumOptions() && sub.Source[n] == k {
			inM, inSub[o] = append(inM, int32(o)), int32(n)
		}
	}
	var h group
	for _, p := range g.generators {
		q := permutation(slices.Clone(inM))
		q.then(p)
		q.then(inSub)
		h.add(q)
	}
	return h
}

// orbits is a union-find forest on the options. A root holds its orbit's size,
// negated.
type orbits []int32

func newOrbits(n int) orbits { return slices.Repeat([]int32{-1}, n) }

func (g group) orbits(n int) orbits {
	u := newOrbits(n)
	for _, p := range g.generators {
		u.join(p)
	}
	return u
}

func (u orbits) find(o int32) int32 {
	for u[o] >= 0 {
		o = u[o]
	}
	return o
}

func (u orbits) size(o int32) int { return int(-u[u.find(o)]) }

// join merges the orbit of each option with that of its image under p.
func (u orbits) join(p permutation) {
	for o, image := range p {
		a, b := u.find(int32(o)), u.find(image)
		if u[a] > u[b] {
			a, b = b, a
		}
		if a != b {
			u[a], u[b] = u[a]+u[b], a
		}
	}
}

// A class is all the images of one set of options, as a Schreier tree: image k
// comes from image parent[k] by generator edge[k], and image 0 is the set.
type class struct {
	images       [][]int32
	parent, edge []int
	index        map[string]int
}

// classOf returns the class of a sorted set, or nil if it has more than limit
// images.
func (g group) classOf(set []int32, limit int) *class {
	c := &class{images: [][]int32{set}, parent: []int{0}, edge: []int{0}, index: map[string]int{matrix.Key(set): 0}}
	for k := 0; k < len(c.images); k++ {
		if len(c.images) > limit {
			return nil
		}
		for edge, p := range g.generators {
			image := p.apply(c.images[k])
			name := matrix.Key(image)
			if _, known := c.index[name]; !known {
				c.index[name] = len(c.images)
				c.images, c.parent, c.edge = append(c.images, image), append(c.parent, k), append(c.edge, edge)
			}
		}
	}
	return c
}

// stabiliser returns a subgroup of g that maps the set of class c to itself.
//
// A random element takes the set to one of its images, and the tree shows the
// way back. The round trip is a random element of the stabiliser, and a few of
// those nearly always generate all of it.
func (g group) stabiliser(c *class, random *rand.Rand) group {
	if len(c.images) == 1 {
		return g
	}
	inverses := make([]permutation, len(g.generators))
	for k, p := range g.generators {
		inverses[k] = p.inverse()
	}
	var h group
	element := identity(len(inverses[0]))
	for range stabiliserDraws {
		for range 2*len(g.generators) + random.IntN(2) {
			element.then(g.generators[random.IntN(len(g.generators))])
		}
		trip := slices.Clone(element)
		for k := c.index[matrix.Key(element.apply(c.images[0]))]; k != 0; k = c.parent[k] {
			trip.then(inverses[c.edge[k]])
		}
		h.add(trip)
	}
	return h
}

// stabiliserDraws is how many random elements stand for a stabiliser.
const stabiliserDraws = 8
