package propagate

import "slices"

// A brancher chooses where to branch.
type brancher struct {
	order  []int32 // the variables; all that are open are among the first open
	open   int
	weight []float32
	bump   float32
	high   []bool // by variable: high values are cheaper

	kDec, kWipe, kProp, kGrow, kTrail float32
}

func (w *worker) forget() {
	w.order = w.order[:0]
	for x := range w.Vars {
		w.order = append(w.order, int32(x))
	}
	w.weight, w.bump = append(w.weight[:0], w.weights...), 0.1
	w.high = slices.Grow(w.high[:0], len(w.Vars))[:len(w.Vars)]
	clear(w.high)
	if o := w.job.Objective; o != nil {
		for i, x := range o.Vars {
			w.high[x] = o.Coeffs[i] < 0
		}
	}
	w.kDec, w.kWipe, w.kProp, w.kGrow, w.kTrail = 1, 0, 0, 1.0001, 0
}

func (w *worker) choose() (x, bit int, found bool) {
	best, bestWeight, bestSize := int32(-1), float32(-1), float32(1)
	for i := 0; i < w.open; {
		x := w.order[i]
		n := w.Size(int(x))
		if n == 1 {
			w.open--
			w.order[i], w.order[w.open] = w.order[w.open], x
			continue
		}
		if weight := w.weight[x]; weight*bestSize > bestWeight*float32(n) {
			best, bestWeight, bestSize = x, weight, float32(n)
		}
		i++
	}
	if best < 0 {
		return 0, 0, false
	}
	return int(best), w.value(int(best)), true
}

func (w *worker) value(x int) int {
	domain := w.Domain(x)
	if w.high[x] {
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

func (w *worker) blame(x, bit, mark int, first bool) {
	w.weight[x] += w.bump * w.kDec
	if w.wiped >= 0 {
		w.weight[w.wiped] += w.bump * w.kWipe
	}
	if w.last != nil && w.kProp > 0 {
		for _, y := range w.last.scope() {
			w.weight[y] += w.bump * w.kProp / float32(len(w.last.scope()))
		}
	}
	if w.bump *= w.kGrow; w.bump > 1e20 {
		for i := range w.weight {
			w.weight[i] = w.weight[i]*1e-20 + 1e-20
		}
		w.bump *= 1e-20
	}
}
