package propagate

// Learning from failures. Each adds weight to the variables and the values that
// had a part in it, and recent ones count most; the idea is that of Boussemart
// and others, "Boosting systematic search by weighting constraints" (2004).
// Weighing values makes the search place one digit all over a grid, when that
// is what fails fast.
//
// Products are converted before they are added, which forbids fused operations,
// so that a search takes the same path on every processor.

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// The shares of a failure, and how fast it fades. They are fitted to hard
// variant Sudoku; `go run ./bench variants` shows the effect of a change.
const (
	decisionShare   = 1.0  // the pair that was chosen; half for the first that its refutation fixes
	fixedShare      = 5.0  // among the variables fixed on the way
	fixedValueShare = 1.5  // among their values
	emptiedShare    = 1.4  // the variable that lost its last value
	propagatorShare = 1.8  // among the variables of the last propagator that found something
	earlierFactor   = 0.65 // what is left of that for each one before it
	longFactor      = 4.0  // long sums and diagrams find little until late, so that counts more
	floorShare      = 0.025

	growth      = 1.001
	valueGrowth = 1.0001

	blamedPropagators = 4
)

// weights are what a worker has learnt.
type weights struct {
	weight      []float32 // by variable
	valueWeight [network.WordBits]float32
	valueFloor  float32 // counts towards the weight of every value

	bump, valueBump float32 // what a whole share adds; they grow
}

// adopt makes g a copy of from, in its own memory.
func (g *weights) adopt(from *weights) {
	own := g.weight[:0]
	*g = *from
	own = append(own, from.weight...)
	g.weight = own
}

// heaviestValue returns the value with the greatest weight, or 0 if there is none.
func (g *weights) heaviestValue(values uint64) int {
	top := lowest(values) % network.WordBits
	for ; values != 0; values &= values - 1 {
		if g.valueWeight[lowest(values)] > g.valueWeight[top] {
			top = lowest(values)
		}
	}
	return top
}

// worth returns the whole weight of a value.
func (g *weights) worth(value int) float32 { return g.valueWeight[value] + g.valueFloor }

// addWeights weighs each variable by the constraints on it, the small ones
// counting most, and the values of houses by how extreme they are.
func (c *compiler) addWeights() {
	g := weights{weight: make([]float32, len(c.vars)), valueFloor: 0.2, bump: 0.14, valueBump: 0.05}
	for _, p := range c.propagators {
		for _, x := range p.scope() {
			g.weight[x] += 1 / float32(len(p.scope()))
		}
	}
	c.ratings = newRatings()
	for x := range c.vars {
		v := &c.vars[x]
		g.weight[x] += float32(1+25*len(v.links)+15*len(v.memberships)+10*len(v.unlike)+len(v.peers)) / 100
		if c.net.Variables[x].Helper {
			g.weight[x] /= 16
		}
		if v.places = &c.ratings.places; len(v.watches) > 0 {
			v.places = &c.ratings.placesIfWatched
		}
	}
	for _, h := range c.houses {
		c.values |= h.values
	}
	low, high := lowest(c.values), highest(c.values)
	for value := low; value <= high; value++ {
		off := float32(2*value-low-high) / float32(high-low+2)
		g.valueWeight[value] = 1 + float32(0.4*off*off)
	}
	c.initial = g
}

// blame shares out a failure of the branch that began at mark on the trail.
func (w *worker) blame(branch step, mark int) {
	fixed, n := slices.Grow(w.scratch.fixed[:0], len(w.Trail)-mark)[:len(w.Trail)-mark], 0
	for _, c := range w.Trail[mark:] {
		// The loss of one value that left one: a propagation, not a guess.
		if fixed[n] = c.Var; size(c.Lost)<<8|size(w.Domains[c.Var]) == 1<<8|1 {
			n++
		}
	}
	w.scratch.fixed = fixed
	if !branch.refuted {
		w.weighPair(branch.x, decisionShare, decisionShare)
	} else if n > 0 {
		w.weighPair(fixed[0], decisionShare/2, decisionShare/2)
	}
	for _, x := range fixed[:n] {
		w.weighPair(x, fixedShare/float32(n), fixedValueShare/float32(n))
	}
	if w.emptied >= 0 {
		w.weight[w.emptied] += float32(emptiedShare * w.bump)
	}
	w.blamePropagators()
	w.age()
}

func (w *worker) blamePropagators() {
	share := propagatorShare * w.bump
	for _, p := range slices.Backward(w.active[max(0, len(w.active)-blamedPropagators):]) {
		each := share / float32(max(1, len(p.scope())))
		if long(p) {
			each *= longFactor
		}
		for _, x := range p.scope() {
			w.weight[x] += float32(each)
		}
		share *= earlierFactor
	}
}

func long(p propagator) bool {
	switch p := p.(type) {
	case *local:
		_, isSum := p.rule.(*sum)
		return isSum && len(p.vars) > maxImplied
	case *paths:
		return len(p.vars) > maxImplied
	}
	return false
}

// weighPair adds to a fixed variable, and to its value if houses have that.
func (w *worker) weighPair(x int32, share, valueShare float32) {
	w.weight[x] += float32(share * w.bump)
	if value := w.Domains[x] & w.values; value != 0 {
		added := float32(valueShare * w.valueBump)
		w.valueWeight[lowest(value)] += added
		w.valueFloor += float32(added * floorShare)
	}
}

// age makes later failures count more, and keeps the weights within range.
func (g *weights) age() {
	const large = 1e9
	if g.bump *= growth; g.bump > large {
		g.bump /= large
		for x := range g.weight {
			g.weight[x] = max(g.weight[x]/large, 1/large)
		}
	}
	if g.valueBump *= valueGrowth; g.valueBump > large {
		g.valueBump, g.valueFloor = g.valueBump/large, max(g.valueFloor/large, 1/large)
		for value := range g.valueWeight {
			g.valueWeight[value] = max(g.valueWeight[value]/large, 1/large)
		}
	}
}
