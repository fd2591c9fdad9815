package bits

import "math/bits"

// removeUnsupported removes from the current state each option that clashes
// with every live option of some open item, and reports whether there was one.
// Repeated until there is none, this is the domain consistency of Knuth's XCCDC.
// Clashes through multiplicities are overlooked, which only removes less.
func (t *Tier) removeUnsupported() (removed bool) {
	state, words := t.state(), (t.halves+1)/2
	t.doomed = resized(t.doomed, words)
	for slot := range int32(len(t.items)) {
		if has(state, t.slotBit(slot)) && t.findUnsupported(state[:words], t.row(slot)) {
			for w, x := range t.doomed {
				state[w] &^= x
			}
			removed = true
		}
	}
	t.spent += t.moveWork
	return removed
}

// findUnsupported sets t.doomed to the live options that are not in a slot's row
// and fit with none that is, and reports whether there are any.
func (t *Tier) findUnsupported(live, row []uint64) bool {
	doomed, last := t.doomed, len(live)-1
	for w, x := range live {
		doomed[w] = x &^ row[w]
	}
	doomed[last] &= t.lastOptions()
	t.spent += int64(4 + 2*len(live))
	var left uint64
	for w, x := range live {
		if x &= row[w]; w == last {
			x &= t.lastOptions()
		}
		for ; x != 0; x &= x - 1 {
			left = 0
			for v, kept := range t.effects[(64*w+bits.TrailingZeros64(x))*t.stride:][:len(doomed)] {
				doomed[v] &^= kept
				left |= doomed[v]
			}
			if t.spent += int64(4 + len(doomed)); left == 0 {
				return false
			}
		}
	}
	return left != 0
}
