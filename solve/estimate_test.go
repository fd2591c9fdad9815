package solve_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
)

func emptyGrid(size int) *solve.Problem {
	return solve.Sudoku(must(sudoku.New(must(sudoku.Standard(size)), nil)))
}

func TestASmallCountIsEstimatedExactly(t *testing.T) {
	for want, p := range map[int64]*solve.Problem{288: emptyGrid(4), 90: solve.Cover(roster(6, 3, 2))} {
		if f := must(solve.Estimate(t.Context(), p, time.Hour)); f.Count == nil || f.Count.Int64() != want {
			t.Errorf("%+v, want exactly %d", f, want)
		}
	}
}

// However few probes the machine allows, they are right within a few powers of ten.
func TestProbesFindTheOrderOfAHugeCount(t *testing.T) {
	const grids = 6.671e21 // Felgenhauer and Jarvis, 2005
	f := must(solve.Estimate(t.Context(), emptyGrid(9), 400*time.Millisecond))
	if s := f.Solutions; f.Count != nil || s.Value < grids/1e4 || s.Value > grids*1e3 || s.Low > s.Value || s.High < s.Value {
		t.Errorf("%+v", f)
	}
}

func TestSamplesAreUniformAndRepeat(t *testing.T) {
	// The critical values are those of p = 0.001.
	for _, c := range []struct {
		p         *solve.Problem
		solutions int
		critical  float64
	}{{emptyGrid(4), 288, 367}, {solve.Cover(roster(6, 3, 2)), 90, 136}} {
		const each = 30
		drawn := must(solve.Sample(t.Context(), c.p, each*c.solutions, solve.Seed(1)))
		times := map[string]float64{}
		for _, solution := range drawn {
			times[fmt.Sprint(solution)]++
		}
		chiSquared := 0.0
		for _, n := range times {
			chiSquared += (n - each) * (n - each) / each
		}
		if len(times) != c.solutions || chiSquared > c.critical {
			t.Errorf("%d of %d solutions drawn, chi-squared %.0f", len(times), c.solutions, chiSquared)
		}
		again := must(solve.Sample(t.Context(), c.p, len(drawn), solve.Seed(1), solve.Threads(3)))
		if !slices.EqualFunc(drawn, again, slices.Equal) {
			t.Error("the same seed gave other draws")
		}
	}
}

func TestSampleRefusesWhatItCannotDrawFairly(t *testing.T) {
	if _, err := solve.Sample(t.Context(), solve.Cover(roster(3, 1, 2)), 1); !errors.Is(err, solve.ErrNoSolution) {
		t.Errorf("without solutions: %v", err)
	}
	if drawn, err := solve.Sample(t.Context(), emptyGrid(9), 1, solve.Memory(1<<16)); !errors.Is(err, solve.ErrOutOfReach) || len(drawn) > 0 {
		t.Errorf("an empty 9x9 grid: %v", err)
	}
}
