package constraint

// The rows that forbid subtours (Dantzig, Fulkerson and Johnson 1954). If two nodes are visited, the
// circuit leaves every set that holds just one of them. Maximum flows find the sets that it leaves too little.

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
)

const (
	maxCutNodes = 256
	minFlow     = 1e-4 // less counts as none
	minShortage = 0.05 // a set that lacks less is not worth a row
)

// relaxSubtours adds the Separator of a circuit.
func (m *Model) relaxSubtours(g graph) {
	n := len(g.skipped)
	if !m.relaxing || !m.unconditional() || n > maxCutNodes {
		return
	}
	taken := make([][]Int, n) // by tail and head; a loop is taken if its node is skipped
	for node, arcs := range g.arcs[0] {
		taken[node] = make([]Int, n)
		taken[node][node] = m.Indicator(g.skipped[node])
		for _, a := range arcs {
			taken[node][a.to] = m.Indicator(a.taken)
		}
	}
	m.Separators = append(m.Separators, func(value func(Int) float64) (rows []Row) {
		capacity, source := make([]float64, n*n), 0
		for node := range n {
			for head, x := range taken[node] {
				capacity[node*n+head] = value(x)
			}
			if capacity[node*n+node] < capacity[source*n+source] {
				source = node
			}
		}
		cutOff := make([]bool, n)
		for sink := range n {
			need := 1 - capacity[source*n+source] - capacity[sink*n+sink] - minShortage
			if sink == source || cutOff[sink] {
				continue
			}
			m.Steps += int64(n * n / 4)
			inside := minCut(slices.Clone(capacity), n, source, sink, need)
			if inside == nil {
				continue
			}
			leaving := []Int{taken[source][source], taken[sink][sink]}
			for node := range n {
				cutOff[node] = cutOff[node] || !inside[node]
				for head, x := range taken[node] {
					if inside[node] && !inside[head] {
						leaving = append(leaving, x)
					}
				}
			}
			rows = append(rows, atLeastOne(leaving))
		}
		return rows
	})
}

// atLeastOne returns the row that keeps a sum at 1 or more. It holds at every node of the search.
func atLeastOne(xs []Int) Row {
	row := Row{Limit: -1}
	for _, x := range xs {
		if row.Limit += x.Offset; x.Var > 1 {
			row.Terms = append(row.Terms, integer.Term{Var: x.Var.Neg(), Coeff: 1})
		}
	}
	return row
}

// minCut returns the source's side of a cut whose capacity is less than the need, or nil if there is none.
func minCut(residual []float64, n, source, sink int, need float64) []bool {
	from := make([]int, n)
	for need > 0 {
		reached := make([]bool, n)
		reached[source] = true
		for queue := []int{source}; len(queue) > 0 && !reached[sink]; queue = queue[1:] {
			for head, left := range residual[queue[0]*n:][:n] {
				if left > minFlow && !reached[head] {
					reached[head], from[head], queue = true, queue[0], append(queue, head)
				}
			}
		}
		if !reached[sink] {
			return reached
		}
		flow := need
		for node := sink; node != source; node = from[node] {
			flow = min(flow, residual[from[node]*n+node])
		}
		for node := sink; node != source; node = from[node] {
			residual[from[node]*n+node] -= flow
			residual[node*n+from[node]] += flow
		}
		need -= flow
	}
	return nil
}
