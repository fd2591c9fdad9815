package sudoku_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/internal/sudokutest"
	"github.com/xsolve/xsolve/sudoku/rule"
)

func TestClassicIsTheTextbookMatrix(t *testing.T) {
	p := sudokutest.New(t, sudokutest.Layout(t, "9"), nil)
	model := sudokutest.Must[*csp.Model](t)(sudokutest.Give(t, p, []int{0, 9}).Model())
	c := sudokutest.Must[*csp.Cover](t)(csp.ToCover(t.Context(), model))
	if m := c.Problem; m.NumItems() != 324 || m.NumOptions() != 729 || m.NumEntries() != 4*729 {
		t.Errorf("%d items, %d options and %d entries", m.NumItems(), m.NumOptions(), m.NumEntries())
	}
}

func TestCellsAndDigitsKeepTheirNumbers(t *testing.T) {
	l := sudokutest.Layout(t, "4")
	p := sudokutest.Must[*sudoku.Puzzle](t)(clued(t).With(rule.Skyscraper{Clue: sudoku.Cell{Column: -1}, Count: 4}))
	model := sudokutest.Must[*csp.Model](t)(p.Model())
	cover := sudokutest.Must[*csp.Cover](t)(csp.ToCover(t.Context(), model))
	if k := l.Option(6, 2); k != 25 || cover.Problem.Label(k) != "r2c3=2" {
		t.Errorf("option %d is %s", k, cover.Problem.Label(k))
	}
	cnf := sudokutest.Must[*csp.CNF](t)(csp.ToCNF(t.Context(), model, sat.Auto))
	models := 0
	for m, err := range sat.Solutions(t.Context(), cnf.Formula) {
		models++
		for i, d := range sudokutest.Must[[]int](t)(cnf.Decode(sudokutest.Must[sat.Model](t)(m, err)))[:l.NumCells()] {
			if !m.True(sat.Lit(l.Option(i, d) + 1)) {
				t.Errorf("the variable of %v=%d is false", l.Cell(i), d)
			}
		}
	}
	if models == 0 {
		t.Error("the formula has no model")
	}
	if _, err := cover.Decode(nil); err == nil {
		t.Error("an empty set of options was decoded")
	}
}

func TestEnginesAgreeOnEveryLayout(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, l := range sudokutest.Layouts(t, "4", "5", "latin 6", "9", "10", "16", "twins") {
		grid := sudokutest.Fill(t, random, l)
		b := sudokutest.New(t, l, sudokutest.LessDigits(random, grid, 3)).Builder()
		for i, c := range l.Cells() {
			if random.IntN(20) == 0 {
				b.Allow(c, grid[i], 1+random.IntN(l.Size()))
			}
		}
		p := sudokutest.Must[*sudoku.Puzzle](t)(b.Build())
		want := sudokutest.All(t, sudoku.Solutions(t.Context(), p, sudoku.Engine("direct")))
		if !slices.ContainsFunc(want, func(s []int) bool { return slices.Equal(s, grid) }) {
			t.Errorf("%s: the grid that the clues came from is no solution", name)
		}
		sudokutest.CheckEngines(t, name, p, want)
	}
}
