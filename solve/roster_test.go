package solve_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/solve"
)

// ward needs 168 shifts of ten nurses, who work at most once a day and least to most times in all.
func ward(t *testing.T, least, most int) *solve.Problem {
	t.Helper()
	const days, nurses = 28, 10
	var b exactcover.Builder
	for day := range days {
		for shift := range 3 {
			b.Bounded(fmt.Sprint("shift ", day, shift), 2, 2)
		}
	}
	for n := range nurses {
		nurse := fmt.Sprint("nurse ", n)
		b.Bounded(nurse, least, most)
		for day := range days {
			workday := fmt.Sprint(nurse, " day ", day)
			b.Secondary(workday)
			for shift := range 3 {
				b.Add(exactcover.Option{Items: []string{fmt.Sprint("shift ", day, shift), nurse, workday}})
			}
		}
	}
	p, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return solve.Cover(p)
}

func TestARosterTakesNoSearch(t *testing.T) {
	var stats solve.Stats
	if s, err := solve.First(t.Context(), ward(t, 0, 17), solve.Record(&stats)); err != nil || len(s) != 168 || stats.Engine != "flow" {
		t.Errorf("with enough staff: %d shifts, %v, by %s", len(s), err, stats.Engine)
	}
	short := ward(t, 0, 16)
	if _, err := solve.First(t.Context(), short); !errors.Is(err, solve.ErrNoSolution) {
		t.Errorf("short of staff: %v", err)
	}
	if n, err := solve.Count(t.Context(), short); err != nil || n.Sign() != 0 {
		t.Errorf("short of staff: %v solutions, %v", n, err)
	}
}

func TestATightRosterIsSolved(t *testing.T) {
	for _, threads := range []int{1, 2} {
		found, err := solve.ByCost(t.Context(), ward(t, 16, 17), 2, solve.Threads(threads))
		if err != nil || len(found) != 2 {
			t.Errorf("%d threads: %d solutions, %v", threads, len(found), err)
		}
	}
}
