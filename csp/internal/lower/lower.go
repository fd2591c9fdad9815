// Package lower restates a constraint network as an exact-cover problem or as
// a formula, with solutions that match the network's one to one.
//
// Both begin with the pairs (variable, declared value), of which a solution
// picks one for each variable. All-different and small binary constraints then
// speak of pairs directly. Every other constraint goes through its decision
// diagram, in which the pairs picked determine one path.
package lower

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Limits on a lowering; package csp explains them.
const (
	MaxTuples = 1 << 21
	MaxEdges  = 1 << 22
)

// Pairs numbers the pairs: those of the ordinary variables, then those of the
// helpers, each by variable and then by ascending value.
type Pairs struct {
	net   *network.Network
	order []int // the variables, helpers last
	first []int // by variable, the number of its first pair
	Total int
}

// NewPairs numbers the pairs of a network.
func NewPairs(net *network.Network) *Pairs {
	p := &Pairs{net: net, first: make([]int, len(net.Variables))}
	for _, helpers := range []bool{false, true} {
		for x, v := range net.Variables {
			if v.Helper == helpers {
				p.order, p.first[x] = append(p.order, x), p.Total
				p.Total += len(v.Values)
			}
		}
	}
	return p
}

// Number returns the number of a pair, if the value is declared.
func (p *Pairs) Number(x, value int) (int, bool) {
	rank, ok := slices.BinarySearch(p.net.Variables[x].Values, value)
	return p.first[x] + rank, ok
}

// ofBit returns the number of the pair for a bit of the declared domain of x.
func (p *Pairs) ofBit(x, bit int) int {
	k, _ := p.Number(x, p.net.Variables[x].Value(bit))
	return k
}

// label names a pair, as "x=3".
func (p *Pairs) label(x, rank int) string {
	return p.net.Variables[x].Name + "=" + strconv.Itoa(p.net.Variables[x].Values[rank])
}

// Excluded returns the numbers of the pairs that domains lack.
func (p *Pairs) Excluded(domains network.Domains) []int {
	var excluded []int
	for _, x := range p.order {
		v := &p.net.Variables[x]
		for rank := range v.Values {
			if !domains.Of(v).Has(v.Bit(rank)) {
				excluded = append(excluded, p.first[x]+rank)
			}
		}
	}
	return excluded
}

// Decode returns the value of each variable, given which pairs are picked.
func (p *Pairs) Decode(picked func(k int) bool) ([]int, error) {
	values := make([]int, len(p.net.Variables))
	for x, v := range p.net.Variables {
		n := 0
		for rank, value := range v.Values {
			if picked(p.first[x] + rank) {
				values[x] = value
				n++
			}
		}
		if n != 1 {
			return nil, fmt.Errorf("csp: the solution gives %s %d values", v.Name, n)
		}
	}
	return values, nil
}

// A target is what a network is lowered to. c is the number of the constraint.
type target interface {
	// distinct allows at most one of the pairs, or requires one if needed.
	distinct(c, value int, pairs []int, needed bool)
	// binary may decline, and is then given the diagram.
	binary(c int, forth, back *filter.Supports) bool
	paths(c int, d *diagram.Diagram)
}

// walk hands each constraint to t in the plainest form that suits it.
func (p *Pairs) walk(ctx context.Context, t target) error {
	edges := 0
	for i, c := range p.net.Constraints {
		if err := ctx.Err(); err != nil {
			return err
		}
		if all, ok := c.(*network.AllDifferent); ok {
			p.allDifferent(ctx, t, i, all.Vars)
			continue
		}
		if forth, back, ok := filter.Binary(p.net, c); ok && t.binary(i, forth, back) {
			continue
		}
		d, err := diagram.Of(p.net, c, MaxTuples)
		if err != nil {
			return fmt.Errorf("csp: the %s on %s and others has more than %d tuples or transitions (MaxTuples): %w",
				c.Kind(), p.net.Variables[c.Scope()[0]].Name, MaxTuples, err)
		}
		if edges += d.Edges(); edges > MaxEdges {
			return fmt.Errorf("csp: the constraints need more than %d edges in all (MaxEdges): %w", MaxEdges, network.ErrTooLarge)
		}
		t.paths(i, d)
	}
	return ctx.Err()
}

// allDifferent lets each value occur once. With no more values than variables,
// each must.
func (p *Pairs) allDifferent(ctx context.Context, t target, c int, vars []int) {
	if network.Repeats(vars) {
		t.paths(c, &diagram.Diagram{})
		return
	}
	byValue := map[int][]int{}
	for _, x := range vars {
		if ctx.Err() != nil {
			return
		}
		for rank, value := range p.net.Variables[x].Values {
			byValue[value] = append(byValue[value], p.first[x]+rank)
		}
	}
	needed := len(byValue) <= len(vars)
	for _, value := range slices.Sorted(maps.Keys(byValue)) {
		if ctx.Err() == nil && (needed || len(byValue[value]) > 1) {
			t.distinct(c, value, byValue[value], needed)
		}
	}
}

// partners splits the pairs of t.Y into those that go with the value of the
// given rank of t.X, and those that clash with it.
func (p *Pairs) partners(t *filter.Supports, rank int) (allowed, clashing []int) {
	row, y := t.Row(p.net.Variables[t.X].Bit(rank)), &p.net.Variables[t.Y]
	for r := range y.Values {
		if row.Has(y.Bit(r)) {
			allowed = append(allowed, p.first[t.Y]+r)
		} else {
			clashing = append(clashing, p.first[t.Y]+r)
		}
	}
	return allowed, clashing
}
