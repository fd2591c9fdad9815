// Package randcover makes random exact-cover problems, for cross-checking and
// for tests.
package randcover

import (
	"fmt"
	"math/rand/v2"

	"github.com/xsolve/xsolve/exactcover"
)

// A Shape says which features a problem may have, and how large it may be.
type Shape struct {
	Items          int // primary items, at most; there are up to half as many secondary ones
	Options        int // at most
	Colors         bool
	Multiplicities bool
	Costs          bool
	NegativeCosts  bool // among the costs
	Restrictions   bool // required and forbidden options
	Structure      bool // some problems are symmetric, or fall into parts
}

// Mixed has every feature, at a size that suits brute force.
func Mixed() Shape {
	return Shape{
		Items: 6, Options: 16,
		Colors: true, Multiplicities: true, Costs: true, NegativeCosts: true, Restrictions: true, Structure: true,
	}
}

// Problem returns a random problem. It uses each feature that the shape allows
// about half the time, so that every combination occurs.
func Problem(rng *rand.Rand, shape Shape) *exactcover.Problem {
	for _, feature := range []*bool{&shape.Colors, &shape.Multiplicities, &shape.Costs, &shape.Restrictions, &shape.Structure} {
		*feature = *feature && rng.IntN(2) == 0
	}
	g := generator{rng: rng, shape: shape}
	switch {
	case !shape.Structure:
		g.addPart(1)
	case rng.IntN(2) == 0:
		g.addPart(2 + rng.IntN(2))
	default:
		g.shape.Items, g.shape.Options = (shape.Items+1)/2, (shape.Options+1)/2
		g.addPart(1)
		g.addPart(1 + rng.IntN(2))
	}
	p := must(g.b.Build())
	if n := p.NumOptions(); shape.Restrictions && n > 0 {
		p = must(p.Require(g.some(rng.IntN(2), n)...))
		p = must(p.Forbid(g.some(rng.IntN(3), n)...))
	}
	return p
}

func must(p *exactcover.Problem, err error) *exactcover.Problem {
	if err != nil {
		panic("randcover: " + err.Error())
	}
	return p
}

type generator struct {
	rng   *rand.Rand
	shape Shape
	b     exactcover.Builder
	items int // declared so far
}

// An orbit is an item with its images under a part's symmetry.
type orbit struct {
	items   []int
	primary bool
}

// addPart adds items and options that touch no others. Moving every item one
// place along its orbit maps the part to itself, so it has a symmetry of the
// given order.
func (g *generator) addPart(order int) {
	var orbits []orbit
	primaries := 1 + g.rng.IntN(max(g.shape.Items/order, 1))
	for i := range primaries + g.rng.IntN(g.shape.Items/order/2+2) {
		size := order
		if g.rng.IntN(4) == 0 {
			size = 1
		}
		orbits = append(orbits, g.addOrbit(size, i < primaries))
	}
	most := g.shape.Options / order
	for range most - g.rng.IntN(most+1)*g.rng.IntN(2) {
		g.addOptions(orbits, order)
	}
}

func (g *generator) addOrbit(size int, primary bool) orbit {
	least, most := 1, 1
	if g.shape.Multiplicities && g.rng.IntN(2) == 0 {
		least = g.rng.IntN(3)
		most = max(1, least+g.rng.IntN(3))
	}
	o := orbit{primary: primary}
	for range size {
		g.items++
		if primary {
			o.items = append(o.items, g.b.Bounded(fmt.Sprint("p", g.items), least, most))
		} else {
			o.items = append(o.items, g.b.Secondary(fmt.Sprint("s", g.items)))
		}
	}
	return o
}

// addOptions adds a random option and its images.
func (g *generator) addOptions(orbits []orbit, order int) {
	images := make([]exactcover.Option, order)
	var cost int64
	if g.shape.Costs {
		if cost = g.rng.Int64N(25); g.shape.NegativeCosts {
			cost -= 5
		}
	}
	for _, at := range g.some(1+g.rng.IntN(2+len(orbits)/3), len(orbits)) {
		o, place, color := orbits[at], g.rng.IntN(order), 0
		if g.shape.Colors && !o.primary && g.rng.IntN(4) > 0 {
			color = g.b.Color(string(rune('A' + g.rng.IntN(3))))
		}
		for turn := range images {
			item := o.items[(place+turn)%len(o.items)]
			images[turn].Entries = append(images[turn].Entries, exactcover.Entry{Item: item, Color: color})
		}
	}
	for _, image := range images {
		image.Cost = cost
		g.b.Add(image)
	}
}

// some returns up to k distinct numbers below n.
func (g *generator) some(k, n int) []int { return g.rng.Perm(n)[:min(k, n)] }
