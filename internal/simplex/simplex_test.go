package simplex

import (
	"cmp"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/internal/base/budget"
)

func randomProgram(rng *rand.Rand, rows, columns int, cost func() int64) *Program {
	bounds := make([]Bounds, rows)
	for i := range bounds {
		lower := rng.Int32N(2)
		bounds[i] = Bounds{float64(lower), float64(max(lower+rng.Int32N(2), 1))}
	}
	costs, entries := make([]int64, columns), make([][]int32, columns)
	for j := range costs {
		costs[j] = cost()
		for _, i := range rng.Perm(rows)[:1+rng.IntN(min(rows, 5))] {
			entries[j] = append(entries[j], int32(i))
		}
	}
	return NewProgram(bounds, costs, entries)
}

// feasible reports whether x keeps every row within its bounds.
func feasible(p *Program, x []float64) bool {
	sums := make([]float64, p.rows())
	for j := range p.costs {
		p.byColumn.at(int32(j)).scatter(sums, x[j])
	}
	for i, b := range p.bounds {
		if sums[i] < b.Lower-1e-6 || sums[i] > b.Upper+1e-6 {
			return false
		}
	}
	return true
}

// A feasible point whose cost meets a proved bound is optimal, so this needs no
// second solver. The programs are large enough to be factored many times.
func TestVerdictsAreProved(t *testing.T) {
	verdicts := make(map[Status]int)
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 1))
		p := randomProgram(rng, 80, 300, func() int64 { return rng.Int64N(100) - 10 })
		s, twin := NewSolver(p), NewSolver(p)
		for range 8 {
			status := Unfinished
			for status == Unfinished {
				status = s.Solve(budget.New(t.Context(), 100_000), math.Inf(1))
			}
			verdicts[status]++
			var proof Certificate
			s.Certify(&proof)
			optimal := status == Optimal && feasible(p, s.x) && math.Abs(float64(proof.Bound())-s.Objective()) <= 1
			if !optimal && (status != Infeasible || !s.Refuted()) {
				t.Fatalf("seed %d: status %d, objective %v, bound %d", seed, status, s.Objective(), proof.Bound())
			}
			twin.CopyFrom(s)
			s, twin = twin, s
			for j := range int32(len(p.costs)) {
				s.SetBounds(j, 0, float64(min(rng.IntN(3), 1)))
			}
			s.SetBounds(rng.Int32N(300), 1, 1)
			s.SetBounds(rng.Int32N(300), 1, 1)
		}
	}
	if verdicts[Optimal] < 20 || verdicts[Infeasible] < 20 {
		t.Errorf("too few of some verdict: %v", verdicts)
	}
}

func TestCertificatesHoldAtAnyStepAndSize(t *testing.T) {
	const columns = 8
	for seed := range uint64(1500) {
		rng := rand.New(rand.NewPCG(seed, 2))
		size := int64(1) << rng.IntN(60)
		p := randomProgram(rng, 4, columns, func() int64 { return (rng.Int64N(3)-1)*size + rng.Int64N(9) })
		s := NewSolver(p)
		s.Glimpse(budget.New(t.Context(), 1), rng.IntN(6), math.Inf(1))
		var proof Certificate
		s.Certify(&proof)
		for set := range 1 << columns {
			x, cost, penalties := make([]float64, columns), int64(0), new(big.Int)
			for j := range columns {
				if set>>j&1 == 1 {
					x[j], cost = 1, cost+p.costs[j]
					penalties.Add(penalties, big.NewInt(proof.Penalty(int32(j))))
				}
			}
			if !feasible(p, x) {
				continue
			}
			if cost < proof.Bound() || saturate(penalties) > proof.Room(cost) || s.Refuted() {
				t.Fatalf("seed %d: %v costs %d, against the bound %d", seed, x, cost, proof.Bound())
			}
			proof.Fix(cost, func(j int32, one bool) {
				if one != (x[j] == 1) {
					t.Fatalf("seed %d: column %d is fixed against %v", seed, j, x)
				}
			})
		}
	}
}

// With one row, the best is to fill it with the columns that give the most for their weight.
// Rows that are added later and never bind must not change that.
func TestWeightedRowsGiveTheGreedyKnapsack(t *testing.T) {
	const columns, capacity = 30, 5.0
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 3))
		row, loose := Row{Bounds: Bounds{Upper: capacity}}, Row{Bounds: Bounds{-columns, columns}}
		costs := make([]int64, columns)
		for j := range int32(columns) {
			costs[j] = -1 - rng.Int64N(100)
			row.Columns, row.Weights = append(row.Columns, j), append(row.Weights, 0.1+0.9*rng.Float64())
			loose.Columns, loose.Weights = append(loose.Columns, j), append(loose.Weights, 2*rng.Float64()-1)
		}
		want, room := 0.0, capacity
		for _, j := range slices.SortedFunc(slices.Values(row.Columns), func(a, b int32) int {
			return cmp.Compare(float64(costs[a])/row.Weights[a], float64(costs[b])/row.Weights[b])
		}) {
			part := min(1, room/row.Weights[j])
			want, room = want+part*float64(costs[j]), room-part*row.Weights[j]
		}
		work := budget.New(t.Context(), 1<<30)
		s := NewSolver(NewWeightedProgram([]Row{loose}, costs))
		s.Solve(work, math.Inf(1))
		s = s.Revised(NewWeightedProgram([]Row{row, loose}, costs), []int32{-1, 0}, work)
		if status := s.Solve(work, math.Inf(1)); status != Optimal || math.Abs(s.Objective()-want) > 0.01 {
			t.Fatalf("seed %d: status %d, objective %v; want %v", seed, status, s.Objective(), want)
		}
	}
}
