package classes

// This file rules out orbits of options by counting, as one does by hand with the
// intersection numbers of a design.
//
// Add up the demands of items that are alike. All options of one orbit give the same
// to such a sum, so the sums bound how many options a solution takes from each orbit.
// That is a small linear program, and an orbit goes if the program cannot give it one.
// Once a block of a symmetric design is chosen, this leaves only the blocks that meet
// it in lambda points, though no item says so.

import (
	"context"
	"math"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/perm"
	"github.com/xsolve/xsolve/internal/base/budget"
	"github.com/xsolve/xsolve/internal/simplex"
)

// A quotient has a row for each profile of items, and a column for each orbit of options.
type quotient struct {
	rows   []simplex.Row
	column map[int32]int32 // by the orbit's least option
	sizes  []float64
}

// quotientSteps is what the program of a node may cost, for each entry of its matrix.
const quotientSteps = 50

// counted returns the matrix of a node without the orbits that its quotient rules out.
func (a *Action) counted(ctx context.Context, n node, orbits perm.Orbits, work *budget.Budget) *matrix.Matrix {
	// The allowance is the node's own, so that the tree does not depend on what is left of the job's.
	allowed := int64(quotientSteps * len(n.m.Entries))
	own := budget.New(ctx, allowed)
	q := a.quotientOf(n.m, orbits)
	empty := q.emptyOrbits(own)
	if work.Spend(4*len(n.m.Entries) + int(allowed-own.Left())); !slices.Contains(empty, true) {
		return n.m
	}
	var excluded []int32
	for o, source := range n.m.Source {
		if source < a.options && empty[q.column[orbits.Least(source)]] {
			excluded = append(excluded, int32(o))
		}
	}
	work.Spend(restrictSteps * len(n.m.Entries))
	return settle(n.m.Restrict(nil, excluded), work)
}

func (a *Action) quotientOf(m *matrix.Matrix, orbits perm.Orbits) *quotient {
	q := &quotient{column: make(map[int32]int32)}
	rowOf, profiles := make([]int32, m.NumPrimary()), make(map[profile]int32)
	for i := range int32(m.NumPrimary()) {
		if m.ItemSource[i] == matrix.Added {
			continue
		}
		if rowOf[i] = number(profiles, profileOf(m, i, orbits)); int(rowOf[i]) == len(q.rows) {
			q.rows = append(q.rows, simplex.Row{})
		}
		q.rows[rowOf[i]].Lower += float64(m.Lower[i])
		q.rows[rowOf[i]].Upper += float64(m.Upper[i])
	}
	for o, source := range m.Source {
		if source >= a.options || orbits.Least(source) != source {
			continue
		}
		j := number(q.column, source)
		q.sizes = append(q.sizes, float64(orbits.Size(source)))
		for _, e := range m.Option(int32(o)) {
			if !m.IsPrimary(e.Item) || m.ItemSource[e.Item] == matrix.Added {
				continue
			}
			row := &q.rows[rowOf[e.Item]]
			if len(row.Columns) == 0 || row.Columns[len(row.Columns)-1] != j {
				row.Columns, row.Weights = append(row.Columns, j), append(row.Weights, 0)
			}
			row.Weights[len(row.Weights)-1]++
		}
	}
	return q
}

// emptyOrbits marks the columns that it can prove, within a budget, to be below 1.
// It forces each to 1 in turn, unless a solution of the program has already used it.
func (q *quotient) emptyOrbits(work *budget.Budget) []bool {
	empty, used := make([]bool, len(q.sizes)), make([]bool, len(q.sizes))
	s := simplex.NewSolver(simplex.NewWeightedProgram(q.rows, make([]int64, len(q.sizes))))
	for j, size := range q.sizes {
		s.SetBounds(int32(j), 0, size)
	}
	for j, size := range q.sizes {
		if used[j] || empty[j] {
			continue
		}
		s.SetBounds(int32(j), 1, size)
		status := s.Solve(work, math.Inf(1))
		switch status {
		case simplex.Optimal:
			for k := range used {
				used[k] = used[k] || s.Value(int32(k)) > 0.99
			}
		case simplex.Infeasible:
			q.refute(s.Multipliers(status), empty)
		default:
			return empty
		}
		s.SetBounds(int32(j), 0, size)
	}
	return empty
}

// refute adds up the rows with some factors, and marks each column that the sum has no
// room for. It rounds the factors and works in integers, so any factors are safe.
func (q *quotient) refute(factors []float64, empty []bool) {
	const precision = 1 << 28
	scale := precision / max(slices.Max(factors), -slices.Min(factors))
	if !(scale > 0 && scale < math.MaxFloat64) {
		return
	}
	sums, room := make([]int64, len(q.sizes)), int64(0)
	for i, row := range q.rows {
		y := int64(math.Round(factors[i] * scale))
		room -= min(y*int64(row.Lower), y*int64(row.Upper))
		for k, j := range row.Columns {
			sums[j] += y * int64(row.Weights[k])
		}
	}
	for j, sum := range sums {
		if !empty[j] {
			room += max(sum, 0) * int64(q.sizes[j])
		}
	}
	for j, sum := range sums {
		empty[j] = empty[j] || room+min(sum, 0) < 0
	}
}
