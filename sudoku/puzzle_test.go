package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/internal/sudokutest"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// clued has each kind of clue, and the solution 1234 3412 2143 4321.
func clued(t *testing.T) *sudoku.Puzzle {
	t.Helper()
	b := sudoku.NewBuilder(sudokutest.Layout(t, "4"))
	b.Given(sudoku.Cell{}, 1)
	b.Allow(sudoku.Cell{Column: 1}, 2, 3)
	b.Add(rule.Cage{Cells: []sudoku.Cell{{Row: 2}, {Row: 2, Column: 1}}, Sum: 3})
	return sudokutest.Must[*sudoku.Puzzle](t)(b.Build())
}

func TestVerifyNamesTheFault(t *testing.T) {
	p := clued(t)
	for grid, want := range map[string]string{
		"1234 3412 2143 4321": "<nil>",
		"1234":                "the grid has 16 cells, but the solution has 4 digits",
		"1234 3.12 2143 4321": "r2c2 is empty",
		"1234 3512 2143 4321": "r2c2 holds 5, but the digits are 1 to 4",
		"2134 3412 2143 4321": "the given r1c1=1 is broken by r1c1=2",
		"1432 3214 2143 4321": "the restriction r1c2 in {2,3} is broken by r1c2=4",
		"1232 3412 2143 4321": "row 1 is broken by r1c2=2 r1c4=2",
		"1234 1432 2143 4321": "column 1 is broken by r1c1=1 r2c1=1",
		"1234 2341 3412 4123": "box 1 is broken by r1c2=2 r2c1=2",
		"1234 3412 4321 2143": "cage 3 at r3c1 r3c2 is broken by r3c1=4 r3c2=3",
	} {
		if got := fmt.Sprint(p.Verify(sudokutest.Digits(grid))); got != want {
			t.Errorf("%s: got %q, want %q", grid, got, want)
		}
	}
}

func TestClash(t *testing.T) {
	l := sudokutest.Layout(t, "4")
	for grid, want := range map[string]string{
		"1... .... .... ...1": "<nil>",
		"1... .1.. .... ....": "box 1 is broken by r1c1=1 r2c2=1",
		"1... ..1. .... ....": "anti-knight is broken by r1c1=1 r2c3=1",
	} {
		if got := fmt.Sprint(sudokutest.New(t, l, sudokutest.Digits(grid), rule.AntiKnight{}).Clash()); got != want {
			t.Errorf("%s: got %q, want %q", grid, got, want)
		}
	}
	twice := sudokutest.Give(t, clued(t), []int{2})
	if twice.Clash() == nil {
		t.Error("two givens in one cell do not clash")
	}
	sudokutest.CheckEngines(t, "two givens in one cell", twice, nil)
}

func TestBuilderErrors(t *testing.T) {
	for want, spoil := range map[string]func(*sudoku.Builder){
		"r5c1 is not on the board": func(b *sudoku.Builder) { b.Given(sudoku.Cell{Row: 4}, 1) },
		"r1c1 cannot hold 5":       func(b *sudoku.Builder) { b.Given(sudoku.Cell{}, 5) },
		"r1c1 cannot hold -1":      func(b *sudoku.Builder) { b.Allow(sudoku.Cell{}, 1, -1) },
		"3 symbols, not 4":         func(b *sudoku.Builder) { b.Alphabet("abc") },
		"'a' twice":                func(b *sudoku.Builder) { b.Alphabet("abca") },
		"cannot stand for a digit": func(b *sudoku.Builder) { b.Alphabet("ab.c") },
		"MaxRules":                 func(b *sudoku.Builder) { b.Add(make([]sudoku.Rule, sudoku.MaxRules+1)...) },
		"a rule is nil":            func(b *sudoku.Builder) { b.Add(nil) },
	} {
		b := sudoku.NewBuilder(sudokutest.Layout(t, "4"))
		spoil(b)
		b.Given(sudoku.Cell{}, 1)
		if _, err := b.Build(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := sudoku.New(nil, []int{1}); err == nil {
		t.Error("a puzzle without a layout was built")
	}
	if _, err := sudoku.New(sudokutest.Layout(t, "4"), []int{1}); err == nil {
		t.Error("one given filled a grid")
	}
}

func TestBuiltPuzzleDoesNotChange(t *testing.T) {
	b := clued(t).Builder()
	p := sudokutest.Must[*sudoku.Puzzle](t)(b.Build())
	b.Given(sudoku.Cell{Row: 3}, 4)
	b.Allow(sudoku.Cell{Column: 1}, 2)
	b.Add(rule.AntiKing{})
	p.Givens()[5] = 3
	if got := labels(p); !slices.Equal(got, labels(clued(t))) {
		t.Errorf("the clues became %q", got)
	}
}

func labels(p *sudoku.Puzzle) []string {
	var all []string
	for _, c := range p.Clues() {
		all = append(all, c.Label)
	}
	return all
}

func TestWithout(t *testing.T) {
	p := clued(t)
	all := []string{"r1c1=1", "r1c2 in {2,3}", "cage 3 at r3c1 r3c2"}
	if got := labels(p); !slices.Equal(got, all) {
		t.Fatalf("the clues are %q", got)
	}
	before := len(sudokutest.All(t, sudoku.Solutions(t.Context(), p)))
	for k := range all {
		q := p.Without(k)
		if got, want := labels(q), slices.Delete(slices.Clone(all), k, k+1); !slices.Equal(got, want) {
			t.Errorf("without clue %d: got %q, want %q", k, got, want)
		}
		if after := len(sudokutest.All(t, sudoku.Solutions(t.Context(), q))); after <= before {
			t.Errorf("without clue %d: %d solutions, from %d", k, after, before)
		}
	}
	if n, err := sudoku.Count(t.Context(), p.Without(2, 0, 1)); err != nil || n.Int64() != 288 {
		t.Errorf("without any clue: got %v, %v", n, err)
	}
}

func TestLine(t *testing.T) {
	for _, c := range []struct{ layout, alphabet, want string }{
		{"4", "", "1.4"}, {"4", "αβγδ", "α.δ"}, {"12", "", "1 . 4"}, {"16", "0123456789ABCDEF", "0.3"},
	} {
		b := sudoku.NewBuilder(sudokutest.Layout(t, c.layout))
		b.Alphabet(c.alphabet)
		if got := sudokutest.Must[*sudoku.Puzzle](t)(b.Build()).Line([]int{1, 0, 4}); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestSearchesStop(t *testing.T) {
	p := sudokutest.New(t, sudokutest.Layout(t, "9"), nil)
	for _, engine := range []string{"lanes", "propagate", "direct"} {
		var stats sudoku.Stats
		n, err := sudoku.Count(t.Context(), p, sudoku.Engine(engine), sudoku.Limit(7), sudoku.Record(&stats))
		if err != nil || n.Int64() != 7 || stats.Engine != engine || stats.Nodes == 0 {
			t.Errorf("%s: counted %v, %v, with %+v", engine, n, err, stats)
		}
		if all := sudokutest.All(t, sudoku.Solutions(t.Context(), p, sudoku.Engine(engine), sudoku.Limit(3))); len(all) != 3 {
			t.Errorf("%s: %d solutions under a limit of 3", engine, len(all))
		}
		ctx, cancel := context.WithCancel(t.Context())
		for _, err = range sudoku.Solutions(ctx, p, sudoku.Engine(engine)) {
			cancel()
		}
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: a canceled search ended with %v", engine, err)
		}
		if engine == "lanes" {
			continue
		}
		if _, err := sudoku.Count(t.Context(), p, sudoku.Engine(engine), sudoku.Budget(100)); !errors.Is(err, sudoku.ErrBudget) {
			t.Errorf("%s: a search over its budget ended with %v", engine, err)
		}
	}
}

func TestEnginesThatDoNotApply(t *testing.T) {
	for _, engine := range []string{"lanes", "magic"} {
		if _, err := sudoku.Count(t.Context(), clued(t), sudoku.Engine(engine)); err == nil || !strings.Contains(err.Error(), engine) {
			t.Errorf("%s: got %v", engine, err)
		}
	}
}

func TestDetailsSurviveChanges(t *testing.T) {
	b := clued(t).Builder()
	b.Title("Four")
	b.Author("Anon")
	b.Alphabet("abcd")
	b.Warn(sudoku.Warning{Code: "doubt"})
	b.Allow(sudoku.Cell{Column: 2})
	p := sudokutest.Must[*sudoku.Puzzle](t)(b.Build())
	p = sudokutest.Must[*sudoku.Puzzle](t)(p.Without(0).With(rule.AntiKing{}))
	if p.Title() != "Four" || p.Author() != "Anon" || p.Alphabet() != "abcd" || len(p.Warnings()) != 1 {
		t.Errorf("got %q by %q in %q, with %v", p.Title(), p.Author(), p.Alphabet(), p.Warnings())
	}
	if p.Allowed(0) != nil || !slices.Equal(p.Allowed(1), []int{2, 3}) || p.Allowed(2) == nil || len(p.Allowed(2)) != 0 {
		t.Errorf("the pencil marks are %#v, %#v and %#v", p.Allowed(0), p.Allowed(1), p.Allowed(2))
	}
	if got := fmt.Sprint(p.Clash()); got != "the restriction r1c3 in {} cannot be met" {
		t.Errorf("a cell without candidates: got %q", got)
	}
}

func TestParseDifficulty(t *testing.T) {
	for name, want := range map[string]sudoku.Difficulty{"Easy": sudoku.Easy, "subsets": sudoku.Medium, "hard": sudoku.Hard, "fiendish": 0} {
		if got, err := sudoku.ParseDifficulty(name); got != want || (err != nil) != (want == 0) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}
