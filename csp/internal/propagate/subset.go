package propagate

// Cliques with few sets. Variables that all differ take a set of values between
// them, and for a killer cage or a renban line the sum or the relations leave a
// short list of possible sets. Each is tried on the domains. A value stays if it
// survives in one of them, and a value that is in all that survive is required.

import (
	"context"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// Limits on listing the sets of a clique.
const (
	maxSets     = 400
	maxSetSteps = 1 << 14
)

// A subset is the rule that a clique's values are one of the listed sets.
type subset []uint64

func (sets subset) narrow(s *scratch, domains []uint64) outcome {
	var fixed, offered uint64
	n := 0
	for _, d := range domains {
		offered |= d
		s.open[n%64] = d
		if single(d) {
			fixed |= d
		} else {
			n++
		}
	}
	kept, trial := s.kept[:n], s.trial[:n]
	clear(kept)
	result := outcome{required: ^fixed, final: true}
	unproven := ^uint64(0) // values that some variable has not yet been seen to take
	for _, set := range sets {
		if fixed&^set|set&^offered != 0 || set&unproven|result.required&^set == 0 && result.ok {
			continue
		}
		if !permute(trial, s.open[:n], set&^fixed) {
			continue
		}
		result.required, result.ok, unproven = result.required&set, true, 0
		for i, d := range trial {
			kept[i] |= d
			unproven |= s.open[i%64] &^ kept[i]
		}
	}
	for i, d := range domains {
		if !single(d) {
			domains[i], kept = kept[0], kept[1:]
		}
	}
	return result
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

// addSubsets compiles the cliques with few sets, among them those of sums. It
// leaves the other sums in c.sums.
func (c *compiler) addSubsets(ctx context.Context) {
	seen := map[string]bool{}
	c.sums = slices.DeleteFunc(c.sums, func(e equation) bool {
		if len(e.minus) > 0 || stop.Poll(ctx) != nil || !c.isClique(e.plus) || !c.addSubset(e.plus, e.min, e.max) {
			return false
		}
		seen[key(e.plus)] = true
		return true
	})
	for _, vars := range c.cliques {
		if !seen[key(vars)] && stop.Poll(ctx) == nil && c.allRelated(vars) {
			seen[key(vars)] = true
			c.addSubset(vars, 0, total(^uint64(0)))
		}
	}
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
	if len(vars) > network.WordBits {
		return false
	}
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
	c.addLocal(vars, subset(sets), c.intersections(vars))
	return true
}
