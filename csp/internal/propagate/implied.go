package propagate

// Implied sums, known to solvers of killer Sudoku as innies and outies. The sum
// of a house is known, and so is that of a region made of disjoint houses.
// Taking away the stated sums that lie mostly within the region leaves an
// equation on the variables that they miss or that stick out. It follows from
// the constraints, so it is safe to add, and worth adding if it is short.

import (
	"context"
	"slices"

	"github.com/xsolve/xsolve/internal/base/stop"
)

// addImpliedSums adds to c.sums short equations that follow from them and the houses.
func (c *compiler) addImpliedSums(ctx context.Context) {
	d := deriver{compiler: c, coeffs: make([]int8, len(c.vars)), seen: map[string]bool{}}
	for _, e := range c.sums {
		if e.min == e.max && len(e.plus) > 0 {
			d.stated = append(d.stated, e)
			d.seen[e.key()] = true
		}
	}
	if len(d.stated) == 0 {
		return
	}
	for _, family := range families(c.houses, len(c.vars)) {
		for region := range regions(family) {
			if d.work > maxDerivingWork || stop.Poll(ctx) != nil {
				break
			}
			d.derive(region)
		}
	}
	c.sums = append(c.sums, d.best()...)
	c.addCombinedSums(ctx, d.stated)
}

// Limits on implied sums. Longer ones cost more time than they save.
const (
	maxImplied      = 5       // variables in one
	mostImplied     = 60      // kept in all
	maxDerivingWork = 1 << 23 // variables looked at
)

// families sorts houses into lists of disjoint ones: rows, columns, boxes.
func families(houses []*house, numVars int) [][]*house {
	const maxFamilies = 8
	var lists [][]*house
	member := make([]uint8, numVars) // for each variable, the families that hold it
	for _, h := range houses {
		var taken uint8
		for _, x := range h.vars {
			taken |= member[x]
		}
		f := lowest(^uint64(taken))
		if f == maxFamilies {
			continue
		}
		if f == len(lists) {
			lists = append(lists, nil)
		}
		lists[f] = append(lists[f], h)
		for _, x := range h.vars {
			member[x] |= 1 << f
		}
	}
	return lists
}

// regions yields every choice of houses from a small family, and every run of
// consecutive ones from a larger.
func regions(family []*house) func(yield func([]*house) bool) {
	const smallFamily = 9
	return func(yield func([]*house) bool) {
		if len(family) > smallFamily {
			for n := 1; n <= len(family); n++ {
				for start := range len(family) - n + 1 {
					if !yield(family[start : start+n]) {
						return
					}
				}
			}
			return
		}
		var region []*house
		for choice := uint64(1); choice < 1<<len(family); choice++ {
			region = region[:0]
			for rest := choice; rest != 0; rest &= rest - 1 {
				region = append(region, family[lowest(rest)])
			}
			if !yield(region) {
				return
			}
		}
	}
}

type deriver struct {
	*compiler
	stated []equation
	coeffs []int8 // of the equation being derived: -1, 0 or 1
	seen   map[string]bool
	found  []equation
	work   int
}

// derive takes stated sums from the sum of a region while that shortens it.
func (d *deriver) derive(region []*house) {
	constant, length := 0, 0
	for _, h := range region {
		constant, length = constant+total(h.values), length+len(h.vars)
		for _, x := range h.vars {
			d.coeffs[x] = 1
		}
	}
	whole := length
	for _, e := range d.stated {
		for _, sign := range []int8{-1, 1} {
			if gain := d.gain(e, sign); gain > 0 {
				d.add(e, sign)
				constant, length = constant+int(sign)*e.min, length-gain
				break
			}
		}
		d.work += e.len()
	}
	d.work += len(d.coeffs)
	if length < whole && length <= maxImplied {
		d.record(constant)
	}
	clear(d.coeffs)
}

// gain returns by how many variables adding sign times e shortens the equation.
func (d *deriver) gain(e equation, sign int8) int {
	gain := 0
	for _, side := range [2][]int32{e.plus, e.minus} {
		for _, x := range side {
			switch d.coeffs[x] {
			case 0:
				gain--
			case sign:
				return 0
			default:
				gain++
			}
		}
		sign = -sign
	}
	return gain
}

func (d *deriver) add(e equation, sign int8) {
	for _, x := range e.plus {
		d.coeffs[x] += sign
	}
	for _, x := range e.minus {
		d.coeffs[x] -= sign
	}
}

func (d *deriver) record(constant int) {
	e := equation{min: constant, max: constant}
	for x, coeff := range d.coeffs {
		if coeff > 0 {
			e.plus = append(e.plus, int32(x))
		} else if coeff < 0 {
			e.minus = append(e.minus, int32(x))
		}
	}
	if e = e.normal(); !d.seen[e.key()] || e.len() == 0 && constant != 0 {
		d.seen[e.key()] = true
		d.found = append(d.found, e)
	}
}

// best returns the equations found, less those that contain a shorter one.
func (d *deriver) best() []equation {
	slices.SortStableFunc(d.found, func(a, b equation) int { return a.len() - b.len() })
	var kept []equation
	for _, e := range d.found {
		d.add(e, 1)
		contained := func(shorter equation) bool {
			return shorter.len() > 0 && max(d.gain(shorter, 1), d.gain(shorter, -1)) == shorter.len()
		}
		if len(kept) < mostImplied && !slices.ContainsFunc(kept, contained) {
			kept = append(kept, e)
		}
		d.add(e, -1)
	}
	return kept
}
