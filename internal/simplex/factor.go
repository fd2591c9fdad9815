package simplex

// This file solves linear systems in the basis, by sparse LU factors and the
// product form of the inverse (Suhl and Suhl, 1990).
//
// An eta is a matrix that differs from the identity in one column. The basis is
// a product of etas: those of L, those of U, and one for each step since it was
// factored. Factoring gives each basic variable the row in which it was pivoted,
// so no permutations are kept.
//
// Most of a basis is triangular. That part is peeled off first, with no
// arithmetic; only the rest, the bump, needs elimination.

import (
	"cmp"
	"math"
	"slices"

	"github.com/xsolve/xsolve/internal/base/budget"
)

// An eta has a pivot on the diagonal, and the terms from..to in the other rows.
type eta struct {
	row, from, to int32
	pivot         float64
}

type term struct {
	row   int32
	value float64
}

// An etaFile is a sequence of etas.
type etaFile struct {
	etas  []eta
	terms []term
	open  int32 // where the terms of the next eta start
}

func (f *etaFile) reset() { f.etas, f.terms, f.open = f.etas[:0], f.terms[:0], 0 }

func (f *etaFile) copyFrom(g *etaFile) {
	f.etas, f.terms, f.open = append(f.etas[:0], g.etas...), append(f.terms[:0], g.terms...), g.open
}

// finish makes an eta of the terms last appended, unless it is the identity.
func (f *etaFile) finish(row int32, pivot float64) {
	if end := int32(len(f.terms)); end > f.open || pivot != 1 {
		f.etas, f.open = append(f.etas, eta{row, f.open, end, pivot}), end
	}
}

// solve multiplies v by the inverse of e.
func (f *etaFile) solve(e eta, v []float64) {
	x := v[e.row] / e.pivot
	if math.Abs(x) < dropTolerance {
		v[e.row] = 0
		return
	}
	v[e.row] = x
	for _, t := range f.terms[e.from:e.to] {
		v[t.row] -= x * t.value
	}
}

// solveAll applies solve for the etas from the given one on.
func (f *etaFile) solveAll(first int, v []float64) {
	for _, e := range f.etas[first:] {
		if v[e.row] != 0 {
			f.solve(e, v)
		}
	}
}

// solveTransposed multiplies v by the inverse of the transpose of e.
func (f *etaFile) solveTransposed(e eta, v []float64) {
	x := v[e.row]
	for _, t := range f.terms[e.from:e.to] {
		x -= v[t.row] * t.value
	}
	v[e.row] = x / e.pivot
}

// factors represent a basis. They start as the identity.
type factors struct {
	program            *Program
	lower, upper, tail etaFile
	updates            int

	// The scratch space of factoring. The basic columns go by their position k
	// in the old basis.
	columns, rows         lists
	columnCount, rowCount []int32 // entries among the rows and columns not yet pivoted
	owner                 []int32 // for each row: the k pivoted there, or unowned
	pivoted               []bool  // for each k
	dense                 []float64
}

const (
	unowned  = -1
	maxTerms = 1 << 22
)

func newFactors(p *Program) *factors {
	m := p.rows()
	return &factors{
		program: p, columns: lists{start: []int32{0}},
		columnCount: make([]int32, m), rowCount: make([]int32, m), owner: make([]int32, m),
		pivoted: make([]bool, m), dense: make([]float64, m),
	}
}

func (f *factors) copyFrom(g *factors) {
	f.lower.copyFrom(&g.lower)
	f.upper.copyFrom(&g.upper)
	f.tail.copyFrom(&g.tail)
	f.updates = g.updates
}

// size returns about the number of steps in a solve.
func (f *factors) size() int {
	return len(f.owner) + len(f.lower.terms) + len(f.upper.terms) + len(f.tail.terms)
}

// solve multiplies v by the inverse of the basis.
func (f *factors) solve(v []float64) {
	f.lower.solveAll(0, v)
	for _, e := range slices.Backward(f.upper.etas) {
		if v[e.row] != 0 {
			f.upper.solve(e, v)
		}
	}
	f.tail.solveAll(0, v)
}

// solveTransposed multiplies v by the transposed inverse of the basis.
func (f *factors) solveTransposed(v []float64) {
	for _, e := range slices.Backward(f.tail.etas) {
		f.tail.solveTransposed(e, v)
	}
	for _, e := range f.upper.etas {
		f.upper.solveTransposed(e, v)
	}
	for _, e := range slices.Backward(f.lower.etas) {
		f.lower.solveTransposed(e, v)
	}
}

// update gives row r a new variable, whose column has been through solve.
func (f *factors) update(r int32, column []float64) {
	for i, value := range column {
		if math.Abs(value) > dropTolerance && int32(i) != r {
			f.tail.terms = append(f.tail.terms, term{int32(i), value})
		}
	}
	f.tail.finish(r, column[r])
	f.updates++
}

// factor factors the basis and reorders it by pivot row. Columns that depend on
// the others are replaced by logicals.
func (f *factors) factor(basic []int32, work *budget.Budget) {
	f.lower.reset()
	f.upper.reset()
	f.tail.reset()
	f.updates = 0
	f.columns = lists{f.columns.start[:1], vector{f.columns.places[:0], f.columns.weights[:0]}}
	for _, j := range basic {
		f.columns.add(f.program.byColumn.at(j))
	}
	f.rows.transpose(&f.columns, len(basic))
	for k := range int32(len(basic)) {
		f.columnCount[k], f.rowCount[k] = int32(len(f.columns.of(k))), int32(len(f.rows.of(k)))
		f.owner[k], f.pivoted[k] = unowned, false
	}
	f.peel()
	f.eliminateBump(work)
	old := slices.Clone(basic)
	for r, k := range f.owner {
		if basic[r] = int32(len(f.program.costs) + r); k != unowned {
			basic[r] = old[k]
		}
	}
}

// peel pivots on the entries that are alone in their column, then on those that
// are alone in their row. Neither kind changes any other entry.
func (f *factors) peel() {
	freeRow := func(i int32) bool { return f.owner[i] == unowned }
	freeColumn := func(k int32) bool { return !f.pivoted[k] }
	for stack := singletons(f.columnCount); len(stack) > 0; {
		k := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; freeColumn(k) && f.columnCount[k] == 1 {
			r := f.columns.of(k)[slices.IndexFunc(f.columns.of(k), freeRow)]
			f.pivotUntouched(r, k)
			stack = append(stack, f.rows.of(r)...)
		}
	}
	for stack := singletons(f.rowCount); len(stack) > 0; {
		r := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; freeRow(r) && f.rowCount[r] == 1 {
			k := f.rows.of(r)[slices.IndexFunc(f.rows.of(r), freeColumn)]
			f.pivotUntouched(r, k)
			stack = append(stack, f.columns.of(k)...)
		}
	}
}

func singletons(counts []int32) (found []int32) {
	for k, count := range counts {
		if count == 1 {
			found = append(found, int32(k))
		}
	}
	return found
}

// pivotUntouched pivots in row r on column k, which no pivot has changed.
func (f *factors) pivotUntouched(r, k int32) {
	column := f.columns.at(k)
	pivot := column.weight(slices.Index(column.places, r))
	for entry, i := range column.places {
		if i != r {
			f.record(i, column.weight(entry), pivot)
		}
	}
	f.finishPivot(r, k, pivot)
}

// record puts an entry of the pivot column into L or U.
func (f *factors) record(row int32, value, pivot float64) {
	if f.owner[row] == unowned {
		f.lower.terms = append(f.lower.terms, term{row, value / pivot})
	} else {
		f.upper.terms = append(f.upper.terms, term{row, value})
	}
}

func (f *factors) finishPivot(r, k int32, pivot float64) {
	f.lower.finish(r, 1)
	f.upper.finish(r, pivot)
	f.owner[r], f.pivoted[k] = k, true
	for _, i := range f.columns.of(k) {
		f.rowCount[i]--
	}
	for _, other := range f.rows.of(r) {
		f.columnCount[other]--
	}
}

// eliminateBump pivots on the remaining columns, each time on one with the
// fewest entries left. It leaves the rest out if the factors grow too large or
// the search is stopped.
func (f *factors) eliminateBump(work *budget.Budget) {
	var bump []int32
	for k, pivoted := range f.pivoted {
		if !pivoted {
			bump = append(bump, int32(k))
		}
	}
	firstEta := len(f.lower.etas)
	for ; len(bump) > 0 && f.size() < maxTerms && !work.Stopped(); bump = bump[1:] {
		work.Spend(len(bump) + 2*len(f.dense))
		k := slices.MinFunc(bump, func(a, b int32) int { return cmp.Compare(f.columnCount[a], f.columnCount[b]) })
		bump[slices.Index(bump, k)] = bump[0]
		f.columns.at(k).scatter(f.dense, 1)
		f.lower.solveAll(firstEta, f.dense)
		if r := f.choosePivot(); r != unowned {
			for i, value := range f.dense {
				if math.Abs(value) > dropTolerance && int32(i) != r {
					f.record(int32(i), value, f.dense[r])
				}
			}
			f.finishPivot(r, k, f.dense[r])
		}
		clear(f.dense)
	}
}

// choosePivot returns the sparsest free row in which the dense column is large
// enough to be stable, or unowned.
func (f *factors) choosePivot() int32 {
	var most float64
	for i, value := range f.dense {
		if value != 0 && f.owner[i] == unowned && math.Abs(value) > most {
			most = math.Abs(value)
		}
	}
	best, threshold := int32(unowned), max(most/10, pivotTolerance)
	for i, value := range f.dense {
		if value != 0 && math.Abs(value) >= threshold && f.owner[i] == unowned && (best == unowned || f.rowCount[i] < f.rowCount[best]) {
			best = int32(i)
		}
	}
	return best
}
