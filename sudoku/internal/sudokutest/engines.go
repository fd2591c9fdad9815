package sudokutest

import (
	"iter"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/sudoku"
)

// CheckEngines fails unless every engine finds exactly the wanted solutions, each
// once, and Lee's method and the rating claim nothing that they contradict. Want is sorted.
func CheckEngines(t testing.TB, label string, p *sudoku.Puzzle, want [][]int) {
	t.Helper()
	ctx := t.Context()
	model := Must[*csp.Model](t)(p.Model())
	cover := Must[*csp.Cover](t)(csp.ToCover(ctx, model))
	cells := func(values []int) ([]int, error) { return values[:p.Layout().NumCells()], nil }
	for engine, solutions := range map[string]iter.Seq2[[]int, error]{
		"auto":      sudoku.Solutions(ctx, p),
		"cdcl":      sudoku.Solutions(ctx, p, sudoku.Engine("cdcl")),
		"lcg":       sudoku.Solutions(ctx, p, sudoku.Engine("lcg")),
		"direct":    sudoku.Solutions(ctx, p, sudoku.Engine("direct")),
		"propagate": sudoku.Solutions(ctx, p, sudoku.Engine("propagate")),
		"csp":       decoded(csp.Solutions(ctx, model, csp.Engine("csp")), cells),
		"dlx":       decoded(decoded(dlx.Solutions(ctx, cover.Problem, dlx.Engine("dlx")), cover.Decode), cells),
	} {
		if got := All(t, solutions); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("%s: %s finds %d solutions, which are not the %d wanted", label, engine, len(got), len(want))
		}
	}
	checkLee(t, label, p, want)
	if d := Must[sudoku.Difficulty](t)(sudoku.Rate(ctx, p)); d != sudoku.Hard && len(want) > 1 {
		t.Errorf("%s: rated %v, but it has %d solutions", label, d, len(want))
	}
}

func checkLee(t testing.TB, label string, p *sudoku.Puzzle, want [][]int) {
	t.Helper()
	r := sudoku.Lee(p, nil)
	if r.Impossible && len(want) > 0 || r.Solved && len(want) != 1 {
		t.Errorf("%s: Lee's method gives %+v, but there are %d solutions", label, r, len(want))
	}
	for _, solution := range want {
		for i, d := range r.Digits {
			if d != p.Layout().Blank() && d != solution[i] {
				t.Fatalf("%s: Lee's method forces %v=%d, which a solution lacks", label, p.Layout().Cell(i), d)
			}
		}
	}
}

func decoded[S any](solutions iter.Seq2[S, error], decode func(S) ([]int, error)) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		for s, err := range solutions {
			var digits []int
			if err == nil {
				digits, err = decode(s)
			}
			if !yield(digits, err) {
				return
			}
		}
	}
}
