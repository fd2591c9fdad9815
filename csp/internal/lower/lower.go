// Package lower restates a constraint network as an exact-cover problem or as
// a formula, with solutions that match the network's one to one.
//
// Both begin with the pairs (variable, declared value), of which a solution
// picks one for each variable. All-different and small binary constraints then
// speak of pairs directly. In exact cover every other constraint goes through
// its decision diagram, in which the pairs picked determine one path. CNF also
// has the order encoding and binary arithmetic, so there a wide variable can do
// without pairs, and a large constraint without a diagram.
package lower

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// Limits on a lowering; package csp explains them.
const (
	MaxTuples = 1 << 21
	MaxEdges  = 1 << 22
	MaxPaired = 1 << 10
)

// thresholds say where unary encodings give way to binary ones. Tests lower
// them, to reach the binary ones with networks that brute force can solve.
type thresholds struct {
	paired    int // the most values of a variable that always has pairs
	tabulated int // the most cases that are spelled out, for each variable of a constraint
}

// A Key numbers what a solution consists of. First come the pairs: those of the
// ordinary variables, then those of the helpers, each by variable and then by
// ascending value. The bits of the variables without pairs follow in the same
// order, each variable's lowest first. They spell its distance from its least value.
type Key struct {
	thresholds
	net   *network.Network // lists the Values of exactly the variables that have pairs
	order []int            // the variables, helpers last
	first []int            // by variable, the number of its first pair or bit
	pairs int
	size  int // of pairs and bits together
}

// NewKey numbers the pairs and bits of a network.
func NewKey(ctx context.Context, net *network.Network) (*Key, error) {
	return newKey(ctx, net, thresholds{paired: MaxPaired, tabulated: 1 << 11})
}

func newKey(ctx context.Context, declared *network.Network, limits thresholds) (*Key, error) {
	net := *declared
	net.Variables = slices.Clone(net.Variables)
	k := &Key{thresholds: limits, net: &net, first: make([]int, len(net.Variables))}
	for _, helpers := range []bool{false, true} {
		for x := range net.Variables {
			if net.Variables[x].Helper == helpers {
				k.order = append(k.order, x)
			}
		}
	}
	paired, err := k.choosePaired(ctx)
	if err != nil {
		return nil, err
	}
	for _, x := range k.order {
		if paired[x] {
			k.first[x] = k.pairs
			if k.pairs += net.Variables[x].Size(); k.pairs > network.MaxValues {
				return nil, fmt.Errorf("csp: the variables have more than %d values in all (MaxValues): %w", network.MaxValues, network.ErrTooLarge)
			}
		}
	}
	k.size = k.pairs
	for _, x := range k.order {
		if v := &net.Variables[x]; paired[x] {
			list(v)
		} else {
			v.Values, k.first[x] = nil, k.size
			k.size += width(v.Min, v.Max)
		}
	}
	return k, nil
}

func list(v *network.Variable) {
	if v.Values == nil {
		v.Values = v.List()
	}
}

// choosePaired tells of each variable whether it gets pairs. A wide range does
// only if a function must be asked about each of its values, or if the whole
// network can be stated by pairs.
func (k *Key) choosePaired(ctx context.Context) ([]bool, error) {
	paired := make([]bool, len(k.net.Variables))
	for x, v := range k.net.Variables {
		paired[x] = v.Values != nil || v.Size() <= k.paired
	}
	if !slices.Contains(paired, false) {
		return paired, nil
	}
	for _, c := range k.net.Constraints {
		if network.IsFunction(c) {
			for _, x := range c.Scope() {
				paired[x] = !k.net.Variables[x].Vast()
			}
		}
	}
	if k.pairsSuffice(ctx, paired) {
		paired = slices.Repeat([]bool{true}, len(paired))
	}
	return paired, stop.Poll(ctx)
}

// pairsSuffice reports whether the network has only the kinds of constraint that
// pairs state well, and small enough diagrams for those on variables not yet paired.
func (k *Key) pairsSuffice(ctx context.Context, paired []bool) bool {
	var doubtful []network.Constraint
	for _, c := range k.net.Constraints {
		switch c.(type) {
		case *network.Linear, *network.Element:
			if slices.ContainsFunc(c.Scope(), func(x int) bool { return !paired[x] }) {
				doubtful = append(doubtful, c)
			}
		case *network.AllDifferent, *network.Table, *network.Relation, *network.Predicate, *network.Automaton:
		default:
			return false
		}
	}
	if k.net.Listable() != nil {
		return false
	}
	edges := 0
	for _, c := range doubtful {
		vars := c.Scope()
		if len(vars) == 2 && k.net.Variables[vars[0]].Size() <= filter.DiagramSteps/max(1, k.net.Variables[vars[1]].Size()) {
			continue
		}
		for _, x := range vars {
			list(&k.net.Variables[x])
		}
		if _, err := k.diagramOf(c, &edges); err != nil || stop.Poll(ctx) != nil {
			return false
		}
	}
	return true
}

// diagramOf returns the diagram of a constraint on paired variables, and adds its edges to a total.
func (k *Key) diagramOf(c network.Constraint, edges *int) (*diagram.Diagram, error) {
	d, err := diagram.Of(k.net, c, MaxTuples)
	if err != nil {
		return nil, fmt.Errorf("csp: the %s on %s and others has more than %d tuples or transitions (MaxTuples): %w",
			c.Kind(), k.net.Variables[c.Scope()[0]].Name, MaxTuples, err)
	}
	if *edges += d.Edges(); *edges > MaxEdges {
		return nil, fmt.Errorf("csp: the constraints need more than %d edges in all (MaxEdges): %w", MaxEdges, network.ErrTooLarge)
	}
	return d, nil
}

func (k *Key) hasPairs(x int) bool { return k.net.Variables[x].Values != nil }

// Span returns the number of the first pair or bit of x, and how many it has.
func (k *Key) Span(x int) (first, n int) {
	if v := &k.net.Variables[x]; !k.hasPairs(x) {
		return k.first[x], width(v.Min, v.Max)
	}
	return k.first[x], k.net.Variables[x].Size()
}

// Pair returns the number of a pair, if there is one.
func (k *Key) Pair(x, value int) (int, bool) {
	rank, ok := slices.BinarySearch(k.net.Variables[x].Values, value)
	return k.first[x] + rank, ok
}

// label names a pair, as "x=3".
func (k *Key) label(x, rank int) string {
	return k.net.Variables[x].Name + "=" + strconv.Itoa(k.net.Variables[x].Values[rank])
}

// Excluded returns the numbers of the pairs that narrowed domains lack.
func (k *Key) Excluded(narrowed network.Domains) []int {
	var excluded []int
	for _, x := range k.order {
		v := &k.net.Variables[x]
		for rank := range v.Values {
			if narrowed != nil && !narrowed.Of(v).Has(v.Bit(rank)) {
				excluded = append(excluded, k.first[x]+rank)
			}
		}
	}
	return excluded
}

// Decode returns the value of each variable, given which pairs and bits are picked.
func (k *Key) Decode(picked func(number int) bool) ([]int, error) {
	values := make([]int, len(k.net.Variables))
	for x, v := range k.net.Variables {
		first, n := k.Span(x)
		picks := 0
		values[x] = v.Min
		for i := range n {
			switch {
			case !picked(first + i):
			case k.hasPairs(x):
				values[x], picks = v.Values[i], picks+1
			default:
				values[x] += 1 << i
			}
		}
		if picks != 1 && k.hasPairs(x) {
			return nil, fmt.Errorf("csp: the solution gives %s %d values", v.Name, picks)
		}
	}
	return values, nil
}

// partners splits the pairs of t.Y into those that go with the value of the
// given rank of t.X, and those that clash with it.
func (k *Key) partners(t *filter.Supports, rank int) (allowed, clashing []int) {
	row, y := t.Row(k.net.Variables[t.X].Bit(rank)), &k.net.Variables[t.Y]
	for r := range y.Values {
		if row.Has(y.Bit(r)) {
			allowed = append(allowed, k.first[t.Y]+r)
		} else {
			clashing = append(clashing, k.first[t.Y]+r)
		}
	}
	return allowed, clashing
}
