package propagate

// Cliques: variables that all differ, and so take a set of values between them.
// A house, such as a Sudoku's row, has just as many values as variables. For
// other cliques, such as a killer cage or a renban line, the sums and the
// relations among the variables often leave a short list of possible sets.
//
// Either way some values are required, and that gives two deductions. A
// required value with one place goes there (a hidden single), and it leaves
// every outside variable that differs from all of its places (locked candidates).

import (
	"context"
	"encoding/binary"
	"maps"
	"slices"
)

// Limits on listing the sets of a clique.
const (
	maxSets     = 400
	maxSetSteps = 1 << 14
)

type clique struct {
	vars    []int32
	shadows []shadow
}

// A shadow is the outside variables that differ from the same two or more of a
// clique's. rest is the clique's other variables.
type shadow struct {
	outside, rest []int32
}

func (q *clique) scope() []int32 { return q.vars }

func (c *compiler) newClique(vars []int32) clique {
	sees := map[int32]uint64{}
	for i, x := range vars {
		for _, y := range c.vars[x].peers {
			sees[y] |= 1 << i
		}
	}
	q := clique{vars: vars}
	place := map[uint64]int{}
	for _, y := range slices.Sorted(maps.Keys(sees)) {
		seen := sees[y]
		if single(seen) || slices.Contains(vars, y) {
			continue
		}
		if _, ok := place[seen]; !ok {
			var s shadow
			for i, x := range vars {
				if seen>>i&1 == 0 {
					s.rest = append(s.rest, x)
				}
			}
			place[seen], q.shadows = len(q.shadows), append(q.shadows, s)
		}
		q.shadows[place[seen]].outside = append(q.shadows[place[seen]].outside, y)
	}
	return q
}

// lock applies locked candidates to values that some open variable must take.
func (q *clique) lock(w *worker, required uint64) {
	domains := w.Domains
	for i := range q.shadows {
		s, confined := &q.shadows[i], required
		for _, x := range s.rest {
			confined &^= domains[x]
		}
		if confined != 0 {
			w.removeFrom(s.outside, confined)
		}
	}
}

// A house is a clique in which every value is required.
type house struct {
	clique
	values uint64
}

func (h *house) propagate(w *worker) bool {
	domains := w.Domains
	var once, twice, fixed uint64
	for _, x := range h.vars {
		d := domains[x]
		twice |= once & d
		once |= d
		if !single(d) {
			d = 0
		}
		fixed |= d
	}
	if once != h.values {
		return false
	}
	if hidden := once &^ twice &^ fixed; hidden != 0 {
		for _, x := range h.vars {
			if own := domains[x] & hidden; own != 0 {
				if !single(own) {
					return false
				}
				w.keep(x, own)
			}
		}
	}
	return true
}

// locks is the slower half of a house, which waits until the quick rules are done.
type locks struct{ *house }

func (h locks) propagate(w *worker) bool {
	domains := w.Domains
	var once, twice uint64
	for _, x := range h.vars {
		twice |= once & domains[x]
		once |= domains[x]
	}
	if twice != 0 {
		h.lock(w, twice)
	}
	return true
}

// A subset is a clique whose values are one of the listed sets.
type subset struct {
	clique
	sets []uint64
}

func (s *subset) propagate(w *worker) bool {
	var fixed, offered uint64
	open, domains, n := &w.scratch.vars, &w.scratch.domains, 0
	for _, x := range s.vars {
		d := w.Domains[x]
		offered |= d
		open[n%64], domains[n%64] = x, d
		if single(d) {
			fixed |= d
		} else {
			n++
		}
	}
	kept, trial := w.scratch.kept[:n], w.scratch.trial[:n]
	clear(kept)
	required, possible := ^fixed, false
	for _, set := range s.sets {
		if fixed&^set|set&^offered != 0 || !permute(trial, domains[:n], set&^fixed) {
			continue
		}
		required, possible = required&set, true
		for i, d := range trial {
			kept[i] |= d
		}
	}
	if !possible {
		return false
	}
	for i, d := range kept {
		w.keep(open[i], d)
	}
	if required != 0 {
		s.lock(w, required)
	}
	return true
}

// permute sets trial to the domains within a set of just as many values, less
// what naked and hidden singles remove. It returns false if they show that the
// variables cannot share out the set.
func permute(trial, domains []uint64, set uint64) bool {
	for i, d := range domains {
		trial[i] = d & set
	}
	for settled := uint64(0); ; {
		var once, twice, fixed uint64
		for _, d := range trial {
			twice |= once & d
			once |= d
			if single(d) {
				if d == 0 || fixed&d != 0 {
					return false
				}
				fixed |= d
			}
		}
		if once != set {
			return false
		}
		hidden := once &^ twice &^ fixed
		if hidden == 0 && fixed == settled {
			return true
		}
		for i, d := range trial {
			switch own := d & hidden; {
			case !single(own):
				return false
			case own != 0:
				trial[i] = own
			case !single(d):
				trial[i] = d &^ fixed
			}
		}
		settled = fixed
	}
}

// addSubsets compiles the houses and the cliques with few sets, among them
// those of sums, stated or implied. It leaves the other sums in c.sums.
func (c *compiler) addSubsets(ctx context.Context) {
	var houses []*house
	seen := map[string]bool{}
	for _, vars := range c.cliques {
		if values := c.universe(vars); size(values) == len(vars) && !seen[key(vars)] && ctx.Err() == nil {
			seen[key(vars)] = true
			houses = append(houses, &house{c.newClique(vars), values})
			c.propagators = append(c.propagators, houses[len(houses)-1])
		}
	}
	c.sums = append(c.sums, c.impliedSums(ctx, houses)...)
	c.sums = slices.DeleteFunc(c.sums, func(e equation) bool {
		if len(e.minus) > 0 || ctx.Err() != nil || !c.isClique(e.plus) || !c.addSubset(e.plus, e.min, e.max) {
			return false
		}
		seen[key(e.plus)] = true
		return true
	})
	for _, vars := range c.cliques {
		if !seen[key(vars)] && ctx.Err() == nil && c.allRelated(vars) {
			seen[key(vars)] = true
			c.addSubset(vars, 0, total(^uint64(0)))
		}
	}
	for _, h := range houses {
		if len(h.shadows) > 0 {
			c.propagators = append(c.propagators, locks{h})
		}
	}
}

func key(vars []int32) string {
	var b []byte
	for _, x := range vars {
		b = binary.LittleEndian.AppendUint32(b, uint32(x))
	}
	return string(b)
}

// allRelated reports whether there is a relation on each pair of the
// variables, which are in ascending order.
func (c *compiler) allRelated(vars []int32) bool {
	for i, y := range vars {
		for _, x := range vars[:i] {
			if c.relations[[2]int32{x, y}] == nil {
				return false
			}
		}
	}
	return len(vars) > 1
}

// companions returns, for each value, those that can be in one set with it.
func (c *compiler) companions(vars []int32) *relation {
	var both relation
	if !c.allRelated(vars) {
		for a := range both {
			both[a] = ^uint64(0)
		}
		return &both
	}
	for i, y := range vars {
		for _, x := range vars[:i] {
			r := c.relations[[2]int32{x, y}]
			for a, partners := range r.transposed() {
				both[a] |= partners | r[a]
			}
		}
	}
	return &both
}

// addSubset compiles a clique whose sum is from low to high, unless it has too
// many sets.
func (c *compiler) addSubset(vars []int32, low, high int) bool {
	companions, steps := c.companions(vars), 0
	var sets []uint64
	// extend adds n more values from choices, which are above those in set.
	var extend func(set, choices uint64, n, sum int)
	extend = func(set, choices uint64, n, sum int) {
		if steps++; n == 0 {
			if low <= sum && sum <= high {
				sets = append(sets, set)
			}
			return
		}
		for ; size(choices) >= n && steps <= maxSetSteps; choices &= choices - 1 {
			value := lowest(choices)
			if sum+n*value+n*(n-1)/2 <= high && sum+value+(n-1)*highest(choices) >= low {
				extend(set|1<<value, choices&(choices-1)&companions[value], n-1, sum+value)
			}
		}
	}
	extend(0, c.universe(vars), len(vars), 0)
	if steps > maxSetSteps || len(sets) > maxSets {
		return false
	}
	c.propagators = append(c.propagators, &subset{c.newClique(vars), sets})
	return true
}
