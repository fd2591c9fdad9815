package logic

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/sudoku/internal/direct"
)

func classicBoard() *Board {
	names, groups := make([]string, 81), make([]Group, 27)
	for g := range groups {
		groups[g] = Group{Name: fmt.Sprint([]string{"row ", "column ", "box "}[g/9], g%9+1), Kind: Kind(g / 9)}
	}
	for cell := range names {
		row, column := cell/9, cell%9
		names[cell] = fmt.Sprintf("r%dc%d", row+1, column+1)
		for _, g := range []int{row, 9 + column, 18 + row/3*3 + column/3} {
			groups[g].Cells = append(groups[g].Cells, cell)
		}
	}
	return NewBoard(names, 1<<10-2, groups, nil)
}

// solverFor returns a solver for 81 characters, less some candidates, and the first two solutions.
func solverFor(t *testing.T, b *Board, grid string, without ...Candidate) (s *Solver, solutions [][]int) {
	t.Helper()
	p := direct.Puzzle{Groups: mapped(b.groups, func(g Group) []int { return g.Cells })}
	for _, symbol := range grid {
		if symbol == '.' {
			p.Allowed = append(p.Allowed, b.digits)
		} else {
			p.Allowed = append(p.Allowed, 1<<(symbol-'0'))
		}
	}
	s = NewSolver(b, slices.Clone(p.Allowed))
	s.apply(&Step{Removed: without})
	p.Allowed = slices.Clone(s.candidates)
	if _, err := direct.Search(t.Context(), p, math.MaxInt64, func(digits []int) bool {
		solutions = append(solutions, slices.Clone(digits))
		return len(solutions) < 2
	}); err != nil {
		t.Fatal(err)
	}
	s.Unique, s.Symbol, s.poll = len(solutions) == 1, strconv.Itoa, t.Context().Err
	return s, solutions
}

// all returns every step that a technique offers.
func all(s *Solver, find func(*Solver)) (steps []Step) {
	s.search = search{every: func(step Step) { steps = append(steps, step) }}
	find(s)
	s.search = search{}
	clear(s.refuted)
	return steps
}

func checkStep(t *testing.T, step Step, solutions [][]int) {
	t.Helper()
	for _, solution := range solutions {
		holds := func(c Candidate) bool { return solution[c.Cell] == c.Digit }
		if slices.ContainsFunc(step.Removed, holds) || slices.ContainsFunc(step.Placed, func(c Candidate) bool { return !holds(c) }) {
			t.Fatalf("%s places %v and removes %v, but a solution is %v", step.Technique, step.Placed, step.Removed, solution)
		}
	}
}

// patterns is the rating up to which techniques are quick to find everywhere.
const patterns = 56

// checkAll holds every step of the techniques up to a rating to the solutions, and returns the least rating among them.
func checkAll(t *testing.T, s *Solver, upTo int, solutions [][]int) (least int) {
	t.Helper()
	least = math.MaxInt
	for _, technique := range s.techniques {
		if technique.rating > upTo {
			break
		}
		for _, step := range all(s, technique.find) {
			if checkStep(t, step, solutions); step.Rating < technique.rating {
				t.Errorf("%s has the rating %d, below its place in the table", step.Technique, step.Rating)
			}
			least = min(least, step.Rating)
		}
	}
	return least
}

func TestRatedPuzzles(t *testing.T) {
	content, err := os.ReadFile("testdata/rated.txt")
	if err != nil {
		t.Fatal(err)
	}
	b := classicBoard()
	for line := range strings.Lines(string(content)) {
		if line[0] == '#' {
			continue
		}
		fields := strings.SplitN(strings.TrimSpace(line), " ", 3)
		t.Run(fields[2], func(t *testing.T) {
			s, solutions := solverFor(t, b, fields[0])
			hardest, used := 0, false
			for !s.Solved() {
				least := checkAll(t, s, min(max(s.easiest(All).Rating, patterns), 80), solutions)
				step, err := s.Step(t.Context())
				if err != nil || step.Rating == 0 || step.Rating > least {
					t.Fatalf("the step is %q, rated %d, and the easiest is rated %d; %v", step.Text, step.Rating, least, err)
				}
				checkStep(t, step, solutions)
				hardest, used = max(hardest, step.Rating), used || step.Technique == fields[2]
			}
			if got := fmt.Sprintf("%.1f", float64(hardest)/10); got != fields[1] || !used {
				t.Errorf("the rating is %s, want %s; the technique is used: %t", got, fields[1], used)
			}
			quiet, _ := solverFor(t, b, fields[0])
			if got, err := quiet.Run(t.Context(), All); got != hardest || err != nil {
				t.Errorf("Run gives %d, %v, but the steps reach %d", got, err, hardest)
			}
		})
	}
}

func TestLengthSurcharge(t *testing.T) {
	for length, want := range map[int]int{4: 0, 6: 0, 7: 1, 8: 1, 10: 2, 14: 3, 15: 4, 18: 4, 26: 5, 34: 6, 50: 7, 51: 8} {
		if got := lengthSurcharge(length); got != want {
			t.Errorf("a chain of %d adds %d, want %d", length, got, want)
		}
	}
}
