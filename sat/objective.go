package sat

// Costs restated so that a SAT solver can bound them. Put any price on each item
// that is covered a fixed number of times, and take it off the cost of the item's
// options: every solution pays the same sum of prices, the base, plus what is
// left of its options' costs. With good prices (Lagrangian relaxation, by
// subgradient steps) the base is close to the optimum, and most options are left
// dearer than the gap, which rules them out by unit clauses. The prices are
// guessed in floating point; all that rests on them is exact.

import (
	"context"
	"math"
	"math/big"

	"github.com/xsolve/xsolve/internal/base/stop"
)

const (
	subgradientRounds = 400        // subgradient steps, at most
	subgradientWork   = 20_000_000 // entries visited in all steps, at most
	stepDecay         = 0.98       // of the length of a step, each round
)

// An objective says that a solution costs the base plus the terms that apply.
type objective struct {
	*Cover
	base        *big.Int
	groups      [][]term // at most one of each group applies
	least, most int64    // no solution costs less, or more
}

// A term is a positive amount that is due when a literal holds.
type term struct {
	when   Lit
	amount *big.Int
}

func newObjective(ctx context.Context, c *Cover) *objective {
	t := &objective{Cover: c, base: new(big.Int)}
	left := make([]big.Int, c.problem.NumOptions())
	for k := range left {
		cost := c.problem.Cost(k)
		left[k].SetInt64(cost)
		t.least, t.most = t.least+min(cost, 0), t.most+max(cost, 0)
	}
	for i, guess := range c.prices(ctx) {
		price, _ := big.NewFloat(guess).Int(nil)
		for _, u := range c.columns[i] {
			left[u.option-1].Sub(&left[u.option-1], price)
		}
		t.base.Add(t.base, price.Mul(price, big.NewInt(int64(c.problem.Item(i).Min))))
	}
	t.group(left)
	if t.base.IsInt64() {
		t.least = min(max(t.least, t.base.Int64()), t.most)
	}
	return t
}

// group turns what is left of the costs into terms. Options that exclude
// each other through an item share a group, and so share one input of the adder.
func (t *objective) group(left []big.Int) {
	placed := make([]bool, len(left))
	for i, column := range t.columns {
		var group []term
		exclusive := t.problem.Item(i).Max == 1
		for _, u := range column {
			amount := &left[u.option-1]
			switch {
			case placed[u.option-1] || amount.Sign() == 0 || u.color != 0:
				continue
			case amount.Sign() < 0: // pay the rebate to all, and charge those who do not take the option
				t.base.Add(t.base, amount)
				t.groups = append(t.groups, []term{{-u.option, amount.Neg(amount)}})
			case exclusive:
				group = append(group, term{u.option, amount})
			default:
				t.groups = append(t.groups, []term{{u.option, amount}})
			}
			placed[u.option-1] = true
		}
		if group != nil {
			t.groups = append(t.groups, group)
		}
	}
}

// bounded returns the formula of the solutions that cost from low to high.
func (t *objective) bounded(low, high int64) (*Formula, error) {
	if low <= t.least && high >= t.most {
		return t.Formula, nil
	}
	b := t.Formula.Extend()
	floor, ceiling := big.NewInt(low), big.NewInt(high)
	if floor.Sub(floor, t.base).Sign() < 0 {
		floor.SetInt64(0)
	}
	if ceiling.Sub(ceiling, t.base).Cmp(floor) < 0 {
		b.Add()
		return b.Build()
	}
	columns := make([][]Lit, ceiling.BitLen())
	for _, group := range t.groups {
		setters := make([][]Lit, len(columns)) // by bit: the terms that have it
		for _, s := range group {
			if s.amount.Cmp(ceiling) > 0 {
				b.Add(-s.when)
				continue
			}
			for k := range s.amount.BitLen() {
				if s.amount.Bit(k) == 1 {
					setters[k] = append(setters[k], s.when)
				}
			}
		}
		for k, literals := range setters {
			if literals != nil {
				columns[k] = append(columns[k], b.Or(literals...))
			}
		}
	}
	b.confine(b.sum(columns), floor, ceiling)
	return b.Build()
}

// prices returns, by item, the prices that gave the highest base.
func (c *Cover) prices(ctx context.Context) []float64 {
	p := c.problem
	prices, best := make([]float64, p.NumItems()), make([]float64, p.NumItems())
	shortfall, left := make([]float64, p.NumItems()), make([]float64, p.NumOptions())
	var step float64 // starts at the mean size of a cost
	for k := range left {
		step += math.Abs(float64(p.Cost(k))) / float64(len(left))
	}
	highest := math.Inf(-1)
	for round := 0; round < min(subgradientRounds, subgradientWork/(p.NumEntries()+1)) && stop.Poll(ctx) == nil; round++ {
		if base := c.relax(prices, left, shortfall); base > highest {
			highest = base
			copy(best, prices)
		}
		var norm float64
		for _, s := range shortfall {
			norm += s * s
		}
		if norm == 0 {
			break
		}
		for i, s := range shortfall {
			prices[i] += step * s / math.Sqrt(norm)
		}
		step *= stepDecay
	}
	return best
}

// relax takes every option that the prices make profitable, whatever the items
// allow. It returns the base, and sets by how much each priced item is then short.
func (c *Cover) relax(prices, left, shortfall []float64) (base float64) {
	clear(left)
	for _, column := range c.columns {
		for _, u := range column {
			left[u.option-1] = float64(c.problem.Cost(int(u.option - 1)))
		}
	}
	for i, column := range c.columns {
		for _, u := range column {
			left[u.option-1] -= prices[i]
		}
	}
	for _, amount := range left {
		base += min(amount, 0)
	}
	for i, column := range c.columns {
		if item := c.problem.Item(i); item.Min == item.Max {
			shortfall[i] = float64(item.Min)
			base += prices[i] * shortfall[i]
			for _, u := range column {
				if left[u.option-1] < 0 {
					shortfall[i]--
				}
			}
		}
	}
	return base
}
