package sudokutest

import (
	"iter"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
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
		"cover":     decoded(decoded(coverSolutions(t, p, cover.Problem), cover.Decode), cells),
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

// coverSolutions uses plain dancing links, but for the rule about all pairs of lines:
// backtracking gets lost among the states of its many automata.
func coverSolutions(t testing.TB, p *sudoku.Puzzle, cover *exactcover.Problem) iter.Seq2[exactcover.Solution, error] {
	if slices.Contains(p.Rules(), sudoku.Rule(rule.DistinctLines{})) {
		encoded := Must[*sat.Cover](t)(sat.Encode(cover))
		return decoded(sat.Solutions(t.Context(), encoded.Formula), encoded.Decode)
	}
	return dlx.Solutions(t.Context(), cover, dlx.Engine("dlx"))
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

func decoded[S, T any](solutions iter.Seq2[S, error], decode func(S) (T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for s, err := range solutions {
			var values T
			if err == nil {
				values, err = decode(s)
			}
			if !yield(values, err) {
				return
			}
		}
	}
}
