package propagate

// Where to branch: on the pair x = v with the greatest weight against its number
// of alternatives. Those are the values of x, or the places for v in a house.

import (
	"math"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// A brancher is the part of a worker that chooses.
type brancher struct {
	weights
	order      []int32 // the variables; all that are open are among the first open
	open       int
	descending []bool // by variable: the objective favors its high values; nil without one
}

// rating rates a choice among n alternatives.
func rating(n int) float32 { return float32(1 / (float64(n) * math.Sqrt(float64(n)))) }

// ratingsBySize rates the choices of each size that a word can hold.
type ratingsBySize [network.WordBits + 1]float32

// ratings holds the rating of choosing among a variable's values, and among a
// value's places. Fixing a variable is worth more where a propagator watches it.
type ratings struct{ values, places, placesIfWatched ratingsBySize }

func newRatings() *ratings {
	var r ratings
	for n := 2; n < len(r.values); n++ {
		r.values[n] = rating(n)
		few := float32(max(0, 6-n)) / 4
		r.places[n], r.placesIfWatched[n] = rating(n)*few*0.9, rating(n)*few*0.54
	}
	return &r
}

// forget readies the brancher for a new job.
func (w *worker) forget() {
	w.order = w.order[:0]
	for x := range w.Vars {
		w.order = append(w.order, int32(x))
	}
	w.adopt(&w.initial)
	w.descending = nil
	if o := w.job.Objective; o != nil {
		w.descending = make([]bool, len(w.Vars))
		for i, x := range o.Vars {
			w.descending[x] = o.Coeffs[i] < 0
		}
	}
}

// choose returns the pair to branch on, unless every variable is fixed.
func (w *worker) choose() (x, bit int, found bool) {
	if w.close(); w.open == 0 {
		return 0, 0, false
	}
	// ceilings bounds the weight of a variable's values, by whether it has the top one.
	top := w.heaviestValue(w.values)
	ceilings := [2]float32{w.worth(w.heaviestValue(w.values &^ (1 << top))), w.worth(top)}
	best, at := float32(-1), 0
	for i, y := range w.order[:w.open] {
		v, n := &w.vars[y], w.Size(int(y))
		score, value := w.weight[y]*ceilings[1], -1
		switch {
		case n >= len(w.ratings.values):
			score *= rating(n)
		case len(v.memberships) == 0:
			score *= w.ratings.values[n]
		case w.weight[y]*ceilings[w.Domains[y]>>top&1]*max(w.ratings.values[n], v.places[2]) > best:
			score, value = w.rate(y)
		default:
			continue
		}
		if score > best {
			best, at, bit = score, i, value
		}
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
// Positive floats order as their bits do, and those compare without a branch.
func (w *worker) rate(x int32) (score float32, value int) {
	v, domain := &w.vars[x], w.Domains[x]
	own, memberships := math.Float32bits(w.ratings.values[size(domain)]), v.memberships
	if own >= math.Float32bits(v.places[2]) {
		memberships = nil // no value can have few enough places to matter
	}
	var best uint64 // a score, followed by its value's complement
	for ; domain != 0; domain &= domain - 1 {
		value, places := lowest(domain), network.WordBits
		for _, s := range memberships {
			places = min(places, size(w.memory[int(s.base)+value]))
		}
		rating := math.Float32frombits(max(own, math.Float32bits(v.places[places])))
		best = max(best, uint64(math.Float32bits(rating*w.worth(value)))<<8|uint64(^uint8(value)))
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
