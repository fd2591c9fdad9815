package constraint

// Bin packing: a sum for each bin, one for all, and a bound on the number of bins.
//
// The bound is that of Gilmore and Gomory (1961), taken from its dual. Give each size a worth, such
// that no bin can hold more than 1; then the total worth is a number of bins that are needed. The
// simplex finds the best worths. They are rounded, and what a bin can hold is then worked out exactly.

import (
	"maps"
	"math"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/budget"
	"github.com/xsolve/xsolve/internal/simplex"
)

func (m *Model) packing(c *network.Packing) {
	loads := m.Ints(c.Vars[len(c.Sizes):])
	sizes, contents := make([][]int, len(loads)), make([][]Int, len(loads))
	total := 0
	for item, size := range c.Sizes {
		total += size
		for _, v := range m.valuesIn(m.Int(c.Vars[item]), c.First, c.First+len(loads)-1) {
			bin := v.Value - c.First
			sizes[bin], contents[bin] = append(sizes[bin], size), append(contents[bin], m.Indicator(v.Lit))
		}
	}
	bounded := true
	for bin, load := range loads {
		m.between(m.sum(append(sizes[bin], -1), append(contents[bin], load)...), 0, 0)
		m.within(load, []network.Interval{{Min: 0, Max: total}})
		bounded = bounded && m.magnitude(load) <= network.MaxSum/len(loads)
	}
	if bounded {
		m.between(m.sum(slices.Repeat([]int{1}, len(loads)), loads...), total, total)
	}
	m.countBins(c.Sizes, loads)
}

const (
	fullBin    = 1 << 20 // the worth that stands for 1
	worthWork  = 1 << 26 // the most work for finding the worths
	maxFilling = 1 << 20 // the most items times capacity
)

// countBins requires the bins that are not empty to hold the worth of all the items.
func (m *Model) countBins(sizes []int, loads []Int) {
	capacity := 0
	for _, load := range loads {
		capacity = max(capacity, m.Max(load))
	}
	sizes = slices.DeleteFunc(slices.Clone(sizes), func(size int) bool { return size == 0 })
	if len(sizes) == 0 || capacity > maxFilling/len(sizes) {
		return
	}
	worths := bestWorths(sizes, capacity, budget.New(m.ctx, worthWork))
	most, _ := fill(sizes, worths, capacity)
	needed, holds, used := 0, make([]int, len(loads)), make([]Int, len(loads))
	for _, size := range sizes {
		needed += worths[size]
	}
	for bin, load := range loads {
		holds[bin], used[bin] = most[max(m.Max(load), 0)], m.Indicator(m.Lit(load.AtLeast(1)))
	}
	m.atMost(m.sum(holds, used...).neg(), -needed)
}

// bestWorths gives each size a worth. It starts with no limits, and adds the filling that is worth most as long as that is too much.
func bestWorths(sizes []int, capacity int, work *budget.Budget) map[int]int {
	counts, worths := map[int]int64{}, map[int]int{}
	for _, size := range sizes {
		counts[size]++
	}
	distinct := slices.Sorted(maps.Keys(counts))
	costs := make([]int64, len(distinct))
	for j, size := range distinct {
		costs[j] = -counts[size] * fullBin
	}
	var rows []simplex.Row
	var from []int32
	solver := simplex.NewSolver(simplex.NewWeightedProgram(nil, costs))
	for solver.Solve(work, math.Inf(1)) == simplex.Optimal && !work.Spent() {
		for j, size := range distinct {
			worths[size] = int(min(max(solver.Value(int32(j)), 0), 1) * fullBin)
		}
		most, best := fill(sizes, worths, capacity)
		if work.Spend(len(sizes) * capacity); most[capacity] <= fullBin+fullBin>>12 {
			break
		}
		row := simplex.Row{Bounds: simplex.Bounds{Upper: 1}}
		for j, size := range distinct {
			if best[size] > 0 {
				row.Columns, row.Weights = append(row.Columns, int32(j)), append(row.Weights, float64(best[size]))
			}
		}
		rows = append(rows, row)
		solver = solver.Revised(simplex.NewWeightedProgram(rows, costs), append(from, -1), work)
		from = append(from, int32(len(from)))
	}
	return worths
}

// fill solves the knapsack problem. It returns the most worth that fits in each capacity up
// to the given one, and how many items of each size the best filling of that one has.
func fill(sizes []int, worths map[int]int, capacity int) (most []int, best map[int]int) {
	most, best = make([]int, capacity+1), map[int]int{}
	taken := make([]bool, len(sizes)*(capacity+1))
	for i, size := range sizes {
		for room, worth := capacity, worths[size]; room >= size; room-- {
			if with := most[room-size] + worth; with > most[room] {
				most[room], taken[i*(capacity+1)+room] = with, true
			}
		}
	}
	for i, room := len(sizes)-1, capacity; i >= 0; i-- {
		if taken[i*(capacity+1)+room] {
			best[sizes[i]]++
			room -= sizes[i]
		}
	}
	return most, best
}
