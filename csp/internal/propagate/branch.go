package propagate

// Where to branch. Each failure adds weight to the variables and the values
// that had a part in it, recent failures counting most; this is the idea of
// Boussemart and others, "Boosting systematic search by weighting constraints"
// (2004). The search branches on the pair x = v of the greatest weight against
// its number of alternatives: the other values of x, or the other places for v
// in a house. Weighing values makes it place one digit all over the grid, when
// that is what fails fast.
//
// The constants were fitted on hard variant Sudoku. Products are converted
// before they are added, which forbids fused operations, so every processor
// takes the same path.

import (
	"math"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// A brancher is the part of a worker that chooses.
type brancher struct {
	order []int32 // the variables; all that are open are among the first open
	open  int

	weighing
	descending []bool // by variable: the objective favours its high values

	kDec, kWipe, kProp, kGrow, kTrail, kFloor, kTwo, kImp, kVGrow float32
}

// A weighing is what a worker has learnt from its failures.
type weighing struct {
	weight      []float32 // by variable
	valueWeight [network.WordBits]float32
	valueFloor  float32 // counts towards the weight of every value
	bump        float32 // what a failure adds to a variable; it grows
	valueBump   float32
}

// forget starts the weights afresh.
func (w *worker) forget() {
	w.order = w.order[:0]
	for x := range w.Vars {
		w.order = append(w.order, int32(x))
	}
	w.weight, w.valueWeight = append(w.weight[:0], w.weights...), w.valueWeights
	w.valueFloor, w.bump, w.valueBump = 0.2, 0.14, 0.05
	w.descending = nil
	if o := w.job.Objective; o != nil {
		w.descending = make([]bool, len(w.Vars))
		for i, x := range o.Vars {
			w.descending[x] = o.Coeffs[i] < 0
		}
	}
	w.kDec, w.kWipe, w.kProp, w.kGrow, w.kTrail = 1, 0.8, 1.7, 1.0004, 2
	w.kFloor, w.kTwo, w.kImp, w.kVGrow = 0.02, 0.9, 0.5, 1.0001
}

// promise rates a choice among n alternatives.
func promise(n int) float32 { return float32(1 / (float64(n) * math.Sqrt(float64(n)))) }

// promises holds promise(n) for the sizes of small sets.
type promises [network.WordBits + 1]float32

// choose returns the pair to branch on, unless every variable is fixed.
func (w *worker) choose() (x, bit int, found bool) {
	w.close()
	var heaviest float32
	for values := w.values; values != 0; values &= values - 1 {
		if weight := w.valueWeight[lowest(values)]; weight > heaviest {
			heaviest = weight
		}
	}
	heaviest += w.valueFloor
	best, at := float32(-1), 0
	for i, y := range w.order[:w.open] {
		seats := w.vars[y].seats
		if len(seats) == 0 {
			if score := w.weight[y] * heaviest * promise(w.Size(int(y))); score > best {
				best, at, bit = score, i, -1
			}
			continue
		}
		if w.weight[y]*heaviest*w.promises[2] <= best {
			continue
		}
		if score, value := w.rate(y, seats); score > best {
			best, at, bit = score, i, value
		}
	}
	if w.open == 0 {
		return 0, 0, false
	}
	// It will probably rate well next time too, and a good start saves rating others.
	w.order[0], w.order[at] = w.order[at], w.order[0]
	x = int(w.order[0])
	if bit < 0 || w.rng != nil || w.descending != nil {
		bit = w.firstValue(x)
	}
	return x, bit, true
}

// close moves the variables that have become fixed behind the open ones.
func (w *worker) close() {
	order, open := w.order[:w.open], 0
	for i, x := range order {
		order[i], order[open] = order[open], x
		if w.Size(int(x)) > 1 {
			open++
		}
	}
	w.open = open
}

// rate returns the best value of a variable that is in houses, and its score.
func (w *worker) rate(x int32, seats []seat) (score float32, value int) {
	domain := w.Domains[x]
	own := math.Float32bits(w.promises[size(domain)])
	var best uint64 // a score's bits order as the score does; the value follows
	for ; domain != 0; domain &= domain - 1 {
		v, places := lowest(domain), network.WordBits
		for _, s := range seats {
			places = min(places, size(w.memory[int(s.base)+v]))
		}
		rating := math.Float32frombits(max(own, math.Float32bits(w.placePromises[places])))
		best = max(best, uint64(math.Float32bits(rating*(w.valueWeight[v]+w.valueFloor)))<<8|uint64(^uint8(v)))
	}
	return math.Float32frombits(uint32(best>>8)) * w.weight[x], int(^uint8(best))
}

// firstValue returns the bit of the value to try where weights have no say.
func (w *worker) firstValue(x int) int {
	domain := w.Domain(x)
	if w.descending != nil && w.descending[x] {
		return domain.Max()
	}
	bit := domain.Min()
	if w.rng != nil {
		for range w.rng.IntN(domain.Len()) {
			bit = domain.After(bit)
		}
	}
	return bit
}

// blame shares out the weight of a failure among the branch that led to it, the
// variables that were fixed on the way, and those of the constraint that failed.
func (w *worker) blame(branch step, mark int) {
	if !branch.refuted {
		w.weigh(branch.x, w.Domains[branch.x], w.kDec)
	}
	fixed := w.scratch.fixed[:0]
	for _, c := range w.Trail[mark:] {
		if d := w.Domains[c.Var]; size(d)+size(c.Lost)<<8 == 0x101 {
			fixed = append(fixed, c.Var)
		}
	}
	w.scratch.fixed = fixed
	if branch.refuted && len(fixed) > 0 {
		w.weigh(fixed[0], w.Domains[fixed[0]], w.kImp)
	}
	for _, x := range fixed {
		w.weigh(x, w.Domains[x], w.kTrail/float32(len(fixed)))
	}
	if w.emptied >= 0 {
		w.weigh(w.emptied, 0, w.kWipe)
	}
	for _, x := range w.lastScope {
		w.weigh(x, 0, w.kProp/float32(len(w.lastScope)))
	}
	w.age()
}

// weigh adds a share of a failure to a variable, and to the value in a set of one or none.
func (w *worker) weigh(x int32, value uint64, share float32) {
	w.weight[x] += float32(share * w.bump)
	if value&w.values != 0 {
		added := float32(share * w.valueBump)
		w.valueWeight[lowest(value)] += added
		w.valueFloor += float32(added * w.kFloor)
	}
}

// age makes later failures count more, and keeps the weights within range.
func (w *worker) age() {
	const large = 1e9
	if w.bump *= w.kGrow; w.bump > large {
		w.bump /= large
		for x := range w.weight {
			w.weight[x] = max(w.weight[x]/large, 1/large)
		}
	}
	if w.valueBump *= w.kVGrow; w.valueBump > large {
		w.valueBump, w.valueFloor = w.valueBump/large, max(w.valueFloor/large, 1/large)
		for v := range w.valueWeight {
			w.valueWeight[v] /= large
		}
	}
}

// addWeights weighs each variable by the constraints on it, the small ones
// counting most, and the values of houses by how extreme they are.
func (c *compiler) addWeights() {
	c.weights = make([]float32, len(c.vars))
	for _, p := range c.propagators {
		for _, x := range p.scope() {
			c.weights[x] += 1 / float32(len(p.scope()))
		}
	}
	for x, v := range c.vars {
		c.weights[x] += float32(1+int(25)*len(v.links)+len(v.peers)+int(33)*len(v.seats)+10*len(v.unlike)) / 100
		if c.net.Variables[x].Helper {
			c.weights[x] /= 16
		}
	}
	for _, h := range c.houses {
		c.values |= h.values
	}
	low, high := lowest(c.values), highest(c.values)
	for v := low; v <= high; v++ {
		off := float32(2*v-low-high) / float32(high-low+2)
		c.valueWeights[v] = 1 + float32(0.4*off*off)
	}
	for n := 2; n < len(c.promises); n++ {
		c.promises[n], c.placePromises[n] = promise(n), promise(n)*0.9*max(0, 1-float32(0.2*float32(n-2)))
	}
}
