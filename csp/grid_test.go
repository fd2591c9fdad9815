package csp_test

import (
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp"
)

// Latin squares with cages, lines and signed sums bring out what the engine
// "propagate" derives from several constraints together. They are too large for
// brute force over all assignments, so the reference lists all Latin squares.
func TestGridsAgainstBruteForce(t *testing.T) {
	const n = 4
	squares := latinSquares(n)
	for seed := range 200 * *rounds {
		m := newSample(seed)
		base := []int{1, 0, 60, 61}[m.IntN(4)] // values at both ends of a word, and beyond
		m.declareSquare(n, base)
		shift := func(square []int) []int {
			s := slices.Clone(square)
			for i := range s {
				s[i] += base
			}
			return s
		}
		planted := shift(squares[m.IntN(len(squares))])
		for range 1 + m.IntN(7) {
			m.addClue(n, planted)
		}
		model := must(m.build())
		var want [][]int
		for _, square := range squares {
			if s := shift(square); m.holds(s) && m.inDomains(s) {
				want = append(want, s)
			}
		}
		m.checkEngines(t, model, want)
		if seed%8 == 0 {
			m.checkLowerings(t, model, want)
		}
	}
}

func (m *sample) inDomains(s []int) bool {
	for x, value := range s {
		if !slices.Contains(m.domains[x], value) {
			return false
		}
	}
	return true
}

// latinSquares lists those of the values 0 to n-1, in lexicographic order.
func latinSquares(n int) [][]int {
	var all [][]int
	var extend func(s []int)
	extend = func(s []int) {
		if len(s) == n*n {
			all = append(all, slices.Clone(s))
			return
		}
		for v := range n {
			taken := slices.Contains(s[len(s)/n*n:], v)
			for above := len(s) - n; above >= 0; above -= n {
				taken = taken || s[above] == v
			}
			if !taken {
				extend(append(s, v))
			}
		}
	}
	extend(nil)
	return all
}

func (m *sample) declareSquare(n, base int) {
	for range n * n {
		m.declare(span(base, base+n-1))
	}
	for i := range n {
		m.allDifferent(cells(i*n, 1, n))
		m.allDifferent(cells(i, n, n))
	}
	if m.IntN(2) == 0 {
		m.allDifferent([]csp.Var{0, 1, csp.Var(n), csp.Var(n + 1)})
	}
}

func cells(first, step, n int) []csp.Var {
	vars := make([]csp.Var, n)
	for i := range vars {
		vars[i] = csp.Var(first + i*step)
	}
	return vars
}

// addClue adds a rule on a few cells close together. Most hold of planted.
func (m *sample) addClue(n int, planted []int) {
	vars := []csp.Var{csp.Var(m.IntN(n * n))}
	for range 1 + m.IntN(7) {
		next := (vars[m.IntN(len(vars))] + csp.Var([]int{1, 1, n, n + 1}[m.IntN(4)])) % csp.Var(n*n)
		if !slices.Contains(vars, next) {
			vars = append(vars, next)
		}
	}
	switch kind := m.IntN(10); kind {
	case 0:
		m.automatonOn(cells(m.IntN(n)*n, 1, n))
	case 1:
		vars = vars[:min(3, len(vars))]
		m.allDifferent(vars)
		for i, x := range vars {
			for _, y := range vars[:i] {
				m.relate("run", x, y, func(a, b int) bool { return max(a-b, b-a) < len(vars) })
			}
		}
	case 2:
		m.relate("order", vars[0], vars[1], func(a, b int) bool { return a < b })
	default:
		terms := make([]csp.Term, len(vars))
		for i, x := range vars {
			if terms[i] = (csp.Term{Coeff: 1, Var: x}); kind == 3 && m.IntN(2) == 0 {
				terms[i].Coeff = -1
			}
		}
		if kind == 4 && len(vars) <= n {
			m.allDifferent(vars)
		}
		m.compare(terms, csp.Op(max(0, m.IntN(20)-16)), total(terms, planted)+m.IntN(12)/11)
	}
}

// On 6x6 grids, with long searches and wider cliques, the reference is the
// textbook engine, which derives nothing and is itself held to brute force.
func TestLargerGridsAgainstTheTextbook(t *testing.T) {
	const n = 6
	var blank csp.Builder
	sudoku(&blank, 2, 3)
	grids := must(blank.Build())
	for seed := range 25 * *rounds {
		m := newSample(seed)
		planted := must(csp.First(t.Context(), grids, csp.Seed(seed+1)))
		sudoku(&m.b, 2, 3)
		for range 3 + m.IntN(8) {
			m.addClue(n, planted)
		}
		model := must(m.b.Build()).Narrow(func(x csp.Var, digit int) bool {
			return digit == planted[x] || hash(seed, int(x), digit)%3 > 0
		})
		want := sorted(collect(csp.Solutions(t.Context(), model, csp.Engine("csp"))))
		for name, with := range engines {
			if got := sorted(collect(csp.Solutions(t.Context(), model, with...))); !same(got, want) {
				t.Fatalf("%v: %s finds %d solutions, want %d", m, name, len(got), len(want))
			}
		}
	}
}
