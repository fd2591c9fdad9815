package sudoku_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/internal/sudokutest"
	"github.com/xsolve/xsolve/sudoku/rule"
)

func TestLeeVisitsTheFullestBlockFirst(t *testing.T) {
	p := sudokutest.New(t, sudokutest.Layout(t, "4"), sudokutest.Digits("1... ..12 ..43 .3.1"))
	var steps []sudoku.LeeStep
	r := sudoku.Lee(p, func(s sudoku.LeeStep) { steps = append(steps, s) })
	if !r.Solved || p.Verify(r.Digits) != nil || r.Steps != len(steps) || r.Steps != r.Visits+9 {
		t.Fatalf("got %+v after %d steps", r, len(steps))
	}
	if s := steps[0]; s.Kind != sudoku.LeeVisit || s.Block[0] != (sudoku.Cell{Row: 2, Column: 2}) {
		t.Errorf("the first step is %+v", s)
	}
	if s := steps[1]; s.Kind != sudoku.LeeOnlyDigit || s.Cell != (sudoku.Cell{Row: 3, Column: 2}) || s.Digit != 2 {
		t.Errorf("the second step is %+v", s)
	}
}

func TestLeeStallsRatherThanGuess(t *testing.T) {
	// The 1 of the first box is forced by its place alone; nothing else is.
	p := sudokutest.New(t, sudokutest.Layout(t, "4"), sudokutest.Digits(".... ..1. .1.. ...."))
	var kinds []sudoku.LeeKind
	r := sudoku.Lee(p, func(s sudoku.LeeStep) { kinds = append(kinds, s.Kind) })
	if r.Solved || r.Impossible || r.FirstPassSufficed || r.Passes != 2 || p.Line(r.Digits) != "1.....1..1.....1" {
		t.Errorf("got %+v", r)
	}
	if slices.Contains(kinds, sudoku.LeeOnlyDigit) || !slices.Contains(kinds, sudoku.LeeOnlyCell) {
		t.Errorf("the steps were %v", kinds)
	}
}

func TestLeeFindsContradictions(t *testing.T) {
	l := sudokutest.Layout(t, "4")
	for _, p := range []*sudoku.Puzzle{
		sudokutest.New(t, l, sudokutest.Digits("11.. .... .... ....")),
		sudokutest.New(t, l, sudokutest.Digits("123. ...4 .... ....")),
		sudokutest.New(t, l, sudokutest.Digits(".234 3412 2143 4321"), rule.Even{}),
	} {
		if r := sudoku.Lee(p, nil); !r.Impossible || r.Solved {
			t.Errorf("%s: got %+v", p.Line(p.Givens()), r)
		}
	}
}

func TestLeeBlocks(t *testing.T) {
	nine := sudokutest.Layout(t, "9")
	for want, p := range map[int]*sudoku.Puzzle{
		9:  sudokutest.New(t, nine, nil),
		13: sudokutest.New(t, nine, nil, rule.Hyper{}),
		41: sudokutest.New(t, sudoku.Samurai(), nil),
		6:  sudokutest.New(t, sudokutest.Layout(t, "latin 6"), nil),
	} {
		if r := sudoku.Lee(p, nil); r.Visits != want || r.Passes != 1 {
			t.Errorf("%d visits in %d passes, want %d in one", r.Visits, r.Passes, want)
		}
	}
}

func TestLeeAgreesWithTheSolution(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	firstPass, later := 0, 0
	for _, l := range sudokutest.Layouts(t, "6", "latin 7", "9", "12", "twins") {
		grid := sudokutest.Fill(t, random, l)
		givens := slices.Clone(grid)
		for _, i := range random.Perm(len(grid)) {
			givens[i] = 0
			r := sudoku.Lee(sudokutest.New(t, l, givens), nil)
			for j, d := range r.Digits {
				if r.Impossible || d != 0 && d != grid[j] {
					t.Fatalf("%v gives %+v, against the solution %v", givens, r, grid)
				}
			}
			if r.FirstPassSufficed {
				firstPass++
			} else if r.Solved {
				later++
			}
		}
	}
	if firstPass == 0 || later == 0 {
		t.Errorf("%d puzzles took one pass, and %d more than one", firstPass, later)
	}
}
