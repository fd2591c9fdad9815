package cost

// This file writes a matrix as a linear program, in which options may be chosen
// in part. Column o is option o, and row i is item i.
//
// An item with colors takes more. Each of its shades gets a column, which is 1
// if the item does not have that shade, and the item's row demands that of all
// shades but one. Options of a shade that exclude each other share a row with
// that column, and the row has room for one.

import (
	"math"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/internal/simplex"
)

// A relaxation is the linear program of a matrix. Its costs are in units of
// their greatest common divisor, so that a bound can be rounded up further.
type relaxation struct {
	*simplex.Program
	fixed, unit int64
	least, most int64 // the sums of the negative and the positive costs, in units
}

func relax(m *matrix.Matrix) *relaxation {
	r := &relaxation{fixed: m.FixedCost}
	for _, cost := range m.Cost {
		for cost = max(cost, -cost); cost != 0; {
			r.unit, cost = cost, r.unit%cost
		}
	}
	r.unit = max(r.unit, 1)
	rows, columns := constraints(m)
	costs := make([]int64, len(columns))
	for o, cost := range m.Cost {
		costs[o] = cost / r.unit
		r.least, r.most = r.least+min(costs[o], 0), r.most+max(costs[o], 0)
	}
	r.Program = simplex.NewProgram(rows, costs, columns)
	return r
}

// constraints returns the rows, and the rows of each column.
func constraints(m *matrix.Matrix) (rows []simplex.Bounds, columns [][]int32) {
	shades := m.Shades()
	absence := make([][]int32, shades.Len())
	for i, colors := range m.Colors {
		switch {
		case m.IsPrimary(int32(i)):
			rows = append(rows, simplex.Bounds{Lower: float64(m.Lower[i]), Upper: float64(m.Upper[i])})
		case colors == 0:
			rows = append(rows, simplex.Bounds{Upper: 1})
		default:
			rows = append(rows, simplex.Bounds{Lower: float64(colors), Upper: float64(colors + 1)})
			for s := shades[i]; s < shades[i+1]; s++ {
				absence[s] = []int32{int32(i)}
			}
		}
	}
	type clique struct{ shade, key int32 }
	rowOf := make(map[clique]int32)
	all := make([]int32, 0, len(m.Entries))
	for o := range int32(m.NumOptions()) {
		for _, e := range m.Option(o) {
			row := e.Item
			if m.Colors[e.Item] > 0 {
				c, known := clique{shades.Of(e), cliqueKey(m, o, e)}, false
				if row, known = rowOf[c]; !known {
					row, rows = int32(len(rows)), append(rows, simplex.Bounds{Upper: 1})
					rowOf[c], absence[c.shade] = row, append(absence[c.shade], row)
				}
			}
			all = append(all, row)
		}
		columns = append(columns, all[m.Start[o]:])
	}
	for _, column := range absence {
		if column != nil {
			columns = append(columns, column)
		}
	}
	return rows, columns
}

// cliqueKey returns a number for entry e of option o, such that options with
// the same entry and number exclude each other.
func cliqueKey(m *matrix.Matrix, o int32, e matrix.Entry) int32 {
	if e.Color == 0 {
		return 0
	}
	for _, f := range m.Option(o) {
		if m.IsPrimary(f.Item) && m.Upper[f.Item] == 1 {
			return f.Item
		}
	}
	return ^o
}

// toUnits turns a ceiling on the total cost into one on the program's objective.
func (r *relaxation) toUnits(ceiling int64) int64 {
	if ceiling < r.toCost(r.least) {
		return r.least - 1
	}
	return r.least + (min(ceiling, r.toCost(r.most))-r.toCost(r.least))/r.unit
}

// toCost turns a bound on the program's objective into one on the total cost.
func (r *relaxation) toCost(bound int64) int64 {
	if bound > r.most {
		return math.MaxInt64
	}
	return r.fixed + max(bound, r.least)*r.unit
}
