package solve_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// roster lets any of the staff take any shift, up to a number each.
func roster(shifts, staff, most int) *exactcover.Problem {
	var b exactcover.Builder
	for person := range staff {
		b.Bounded(fmt.Sprint("person", person), 0, most)
	}
	for range shifts {
		shift := b.Primary("")
		for person := range staff {
			b.Add(exactcover.Option{Entries: []exactcover.Entry{{Item: shift}, {Item: person}}})
		}
	}
	return must(b.Build())
}

// solvableWithOnly asks brute force whether p has a solution when only the named
// items keep their lower bounds.
func solvableWithOnly(p *exactcover.Problem, names []string) bool {
	var b exactcover.Builder
	for i := range p.NumItems() {
		switch item := p.Item(i); {
		case !item.Primary:
			b.Secondary(item.Name)
		case slices.Contains(names, item.Name):
			b.Bounded(item.Name, item.Min, item.Max)
		default:
			b.Bounded(item.Name, 0, item.Max)
		}
	}
	for c := range p.NumColors() {
		b.Color(p.ColorName(c + 1))
	}
	var unusable []int
	for k := range p.NumOptions() {
		if b.Add(exactcover.Option{Entries: slices.Collect(p.Entries(k))}); !p.Usable(k) {
			unusable = append(unusable, k)
		}
	}
	return brute.Solutions(must(must(must(b.Build()).Require(p.Required()...)).Forbid(unusable...))) != nil
}

// checkCore fails unless the core has no solution, and has one less any member.
func checkCore(t *testing.T, core []string, solvable func([]string) bool, problem string) {
	t.Helper()
	if core == nil || solvable(core) {
		t.Fatalf("the core %v has a solution, in\n%s", core, problem)
	}
	for i := range core {
		if !solvable(slices.Concat(core[:i], core[i+1:])) {
			t.Fatalf("the core %v does not need %s, in\n%s", core, core[i], problem)
		}
	}
}

// enginesInTurn has questions put to the portfolio, to the incremental solver alone, and to an engine that needs each restated.
func enginesInTurn() func() solve.Setting {
	turn := 0
	return func() solve.Setting {
		turn++
		return solve.Engine([]string{"auto", "cdcl", "bits"}[turn%3])
	}
}

func TestCoresAreMinimal(t *testing.T) {
	cores, shortages, anyEngine := 0, 0, enginesInTurn()
	eachRandomProblem(1500, func(p *exactcover.Problem) {
		e := must(solve.Why(t.Context(), solve.Cover(p), anyEngine()))
		if want := min(2, len(brute.Solutions(p))); len(e.Solutions) != want || !e.Complete {
			t.Fatalf("%+v, want %d solutions, in\n%s", e, want, spell(p))
		}
		if len(e.Solutions) > 0 {
			return
		}
		if cores++; e.Shortage != nil {
			if shortages++; e.Shortage.Need <= e.Shortage.Room || solvableWithOnly(p, e.Shortage.Items) {
				t.Fatalf("%+v is no shortage, in\n%s", e.Shortage, spell(p))
			}
		}
		checkCore(t, e.Core, func(names []string) bool { return solvableWithOnly(p, names) }, spell(p))
		if (len(e.Core) == 0) != (len(e.Clashing) > 0) {
			t.Fatalf("%+v must blame either items or required options, in\n%s", e, spell(p))
		}
	})
	if shortages < 50 || cores-shortages < 50 {
		t.Errorf("only %d cores, %d of them by counting", cores, shortages)
	}
}

func TestAnUnderstaffedRosterIsCounted(t *testing.T) {
	for _, scale := range []int{1, 10} {
		var stats solve.Stats
		e := must(solve.Why(t.Context(), solve.Cover(roster(14*scale, 4*scale, 3)), solve.Record(&stats)))
		if s := e.Shortage; s == nil || s.Need != 14*scale || s.Room != 12*scale || len(e.Core) != 12*scale+1 || stats.Nodes > 0 {
			t.Errorf("scale %d: %+v, a core of %d, %d nodes", scale, s, len(e.Core), stats.Nodes)
		}
	}
}

// nurses asks each of the staff for five of a week's 35 places, at most one a
// day, and never an early shift after a night.
func nurses(staff int) *exactcover.Problem {
	var b exactcover.Builder
	for shift := range 21 {
		places := []int{2, 2, 1}[shift%3]
		b.Bounded("", places, places)
	}
	for nurse := range staff {
		load := b.Bounded(fmt.Sprint("nurse", nurse), 5, 6)
		for day, rested := 0, b.Secondary(""); day < 7; day++ {
			today, rest := b.Secondary(""), b.Secondary("")
			for shift, more := range [][]exactcover.Entry{{{Item: rested}}, nil, {{Item: rest}}} {
				b.Add(exactcover.Option{Entries: append(more, []exactcover.Entry{{Item: 3*day + shift}, {Item: load}, {Item: today}}...)})
			}
			rested = rest
		}
	}
	return must(b.Build())
}

func TestACountingArgumentDoesNotWaitForItsCore(t *testing.T) {
	for _, c := range []struct {
		p          *exactcover.Problem
		need, room int
	}{{nurses(8), 40, 35}, {roster(700, 200, 3), 700, 600}} {
		var stats solve.Stats
		e := must(solve.Why(t.Context(), solve.Cover(c.p), solve.Record(&stats)))
		if s := e.Shortage; s == nil || s.Need != c.need || s.Room != c.room || len(e.Core)*c.need/len(s.Items) <= c.room || stats.Nodes > 1e6 {
			t.Errorf("%+v, a core of %d, %d nodes", s, len(e.Core), stats.Nodes)
		}
	}
}

func TestClashingRequiredOptionsAreNamed(t *testing.T) {
	p := roster(3, 2, 2) // Option 2s+n gives shift s to person n.
	for want, q := range map[string]*exactcover.Problem{
		"[2 3]":   must(p.Require(0, 2, 3, 5)),
		"[0 2 4]": must(p.Require(0, 2, 4)),
		"[3]":     must(must(p.Require(0, 3)).Forbid(3)),
	} {
		if e := must(solve.Why(t.Context(), solve.Cover(q))); fmt.Sprint(e.Clashing) != want || len(e.Core) > 0 || !e.Complete {
			t.Errorf("%+v, want %s", e, want)
		}
	}
}

func TestTheMutilatedChessboardIsCounted(t *testing.T) {
	var b exactcover.Builder
	name := func(at int) string { return fmt.Sprint("r", at/8, "c", at%8) }
	for at := 1; at < 63; at++ {
		b.Primary(name(at))
	}
	for at := 1; at < 63; at++ {
		if at%8 < 7 && at+1 < 63 {
			b.Add(exactcover.Option{Items: []string{name(at), name(at + 1)}})
		}
		if at+8 < 63 {
			b.Add(exactcover.Option{Items: []string{name(at), name(at + 8)}})
		}
	}
	e := must(solve.Why(t.Context(), solve.Cover(must(b.Build()))))
	if s := e.Shortage; s == nil || s.Need != 32 || s.Room != 30 || !e.Complete {
		t.Errorf("%+v, %+v", e, s)
	}
}

// randomPuzzle is a 4x4 Sudoku with a few givens and rules, sound or not.
func randomPuzzle(rng *rand.Rand) *sudoku.Puzzle {
	givens := make([]int, 16)
	for range rng.IntN(6) {
		givens[rng.IntN(16)] = 1 + rng.IntN(4)
	}
	var rules []sudoku.Rule
	for _, row := range rng.Perm(4)[:rng.IntN(3)] {
		a, b := sudoku.Cell{Row: row, Column: 1}, sudoku.Cell{Row: row, Column: 2}
		rules = append(rules, []sudoku.Rule{
			rule.Cage{Cells: []sudoku.Cell{a, b}, Sum: 3 + rng.IntN(5)}, rule.Ratio{A: a, B: b}, rule.GreaterThan{A: a, B: b},
		}[rng.IntN(3)])
	}
	if rng.IntN(8) == 0 {
		rules = append(rules, rule.NegativeRatio{})
	}
	return must(must(sudoku.New(must(sudoku.Standard(4)), givens, rules...)).Forbid(rng.Perm(64)[:rng.IntN(2)*rng.IntN(20)]...))
}

// gridsOf lists a puzzle's solutions by the engine that uses only the rules' direct checks.
func gridsOf(t *testing.T, p *sudoku.Puzzle) (grids [][]int) {
	for grid, err := range sudoku.Solutions(t.Context(), p, sudoku.Engine("direct")) {
		grids = append(grids, must(grid, err))
	}
	return grids
}

func TestWhyOnSudoku(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(4, 0)), map[int]int{}
	anyEngine := enginesInTurn()
	for range 400 {
		p := randomPuzzle(rng)
		e := must(solve.Why(t.Context(), solve.Sudoku(p), anyEngine()))
		if seen[len(e.Solutions)]++; len(e.Solutions) != min(2, len(gridsOf(t, p))) {
			t.Fatalf("%v: %+v", p.Clues(), e)
		}
		var spare []string
		for i, clue := range p.Clues() {
			if len(e.Solutions) == 1 && len(gridsOf(t, p.Without(i))) == 1 {
				spare = append(spare, clue.Label)
			}
		}
		if !slices.Equal(e.Spare, spare) {
			t.Fatalf("%v: spare %v, want %v", p.Clues(), e.Spare, spare)
		}
		if len(e.Solutions) == 0 {
			checkCore(t, e.Core, func(labels []string) bool {
				var others []int
				for i, clue := range p.Clues() {
					if !slices.Contains(labels, clue.Label) {
						others = append(others, i)
					}
				}
				return gridsOf(t, p.Without(others...)) != nil
			}, fmt.Sprint(p.Clues()))
		}
	}
	if seen[0] == 0 || seen[1] == 0 || seen[2] == 0 {
		t.Errorf("puzzles by solutions: %v", seen)
	}
}

// possibilities is what Candidates must give for these solutions, as options.
func possibilities[S ~[]int](options int, solutions []S) (want solve.Possibilities) {
	for k := range options {
		has := func(s S) bool { return slices.Contains(s, k) }
		if !slices.ContainsFunc(solutions, has) {
			want.Never = append(want.Never, k)
			continue
		}
		if want.Possible = append(want.Possible, k); !slices.ContainsFunc(solutions, func(s S) bool { return !has(s) }) {
			want.Always = append(want.Always, k)
		}
	}
	return want
}

func checkCandidates[S ~[]int](t *testing.T, p *solve.Problem, options int, solutions []S, with ...solve.Setting) {
	t.Helper()
	got, err := solve.Candidates(t.Context(), p, with...)
	got.Digits = nil
	if want := possibilities(options, solutions); fmt.Sprint(got) != fmt.Sprint(want) || errors.Is(err, solve.ErrNoSolution) != (solutions == nil) {
		t.Fatalf("got %v, %v; want %v", got, err, want)
	}
}

func TestCandidatesMatchBruteForce(t *testing.T) {
	anyEngine := enginesInTurn()
	eachRandomProblem(1000, func(p *exactcover.Problem) {
		checkCandidates(t, solve.Cover(p), p.NumOptions(), brute.Solutions(p), anyEngine())
	})
	rng := rand.New(rand.NewPCG(5, 0))
	for range 100 {
		p := randomPuzzle(rng)
		solutions := gridsOf(t, p)
		for _, grid := range solutions {
			for cell, digit := range grid {
				grid[cell] = p.Layout().Option(cell, digit)
			}
		}
		checkCandidates(t, solve.Sudoku(p), 64, solutions, anyEngine())
	}
}

func TestAStoppedWhyKeepsATrueCore(t *testing.T) {
	// The counting needs no search, so the stop falls into the minimising.
	ctx := &stopsAfter{Context: t.Context(), calls: 2}
	e, err := solve.Why(ctx, solve.Cover(roster(14, 4, 3)))
	if !solve.Stopped(err) || e == nil || e.Complete || len(e.Core) < 13 {
		t.Errorf("%+v, %v", e, err)
	}
}

// stopsAfter is a context whose Err turns to Canceled after some calls.
type stopsAfter struct {
	context.Context
	calls int
}

func (c *stopsAfter) Err() error {
	if c.calls--; c.calls < 0 {
		return context.Canceled
	}
	return nil
}

// randomFormula has few enough variables to try every assignment.
func randomFormula(rng *rand.Rand) (variables int, clauses [][]sat.Lit) {
	variables = 1 + rng.IntN(7)
	for range rng.IntN(5 * variables) {
		clause := make([]sat.Lit, min(rng.IntN(100), 1+rng.IntN(3)))
		for i := range clause {
			clause[i] = sat.Lit((1 + rng.IntN(variables)) * (1 - 2*rng.IntN(2)))
		}
		clauses = append(clauses, clause)
	}
	return variables, clauses
}

// trueVariables lists each model of some clauses as its true variables, from 0.
func trueVariables(variables int, clauses [][]sat.Lit) (models [][]int) {
	for set := range 1 << variables {
		holds := func(l sat.Lit) bool { return set>>(l.Var()-1)&1 == 1 == (l > 0) }
		if !slices.ContainsFunc(clauses, func(c []sat.Lit) bool { return !slices.ContainsFunc(c, holds) }) {
			models = append(models, slices.DeleteFunc([]int{0, 1, 2, 3, 4, 5, 6}, func(v int) bool { return set>>v&1 == 0 }))
		}
	}
	return models
}

func TestQuestionsAboutFormulas(t *testing.T) {
	rng, cores := rand.New(rand.NewPCG(6, 0)), 0
	for round := range 600 {
		variables, clauses := randomFormula(rng)
		b := sat.NewBuilder(variables, sat.Auto)
		for _, clause := range clauses {
			b.Add(clause...)
		}
		p, models := solve.Formula(must(b.Build())), trueVariables(variables, clauses)
		engine := solve.Engine([]string{"auto", "sat"}[round%2])
		checkCandidates(t, p, variables, models, engine)
		e := must(solve.Why(t.Context(), p, engine))
		if len(e.Solutions) != min(2, len(models)) || !e.Complete {
			t.Fatalf("%v: %+v", clauses, e)
		}
		if models == nil {
			cores++
			checkCore(t, e.Core, func(names []string) bool {
				kept := make([][]sat.Lit, len(names))
				for i, name := range names {
					kept[i] = clauses[must(strconv.Atoi(strings.Fields(name)[1]))-1]
				}
				return trueVariables(variables, kept) != nil
			}, fmt.Sprint(clauses))
		}
	}
	if cores < 100 {
		t.Errorf("only %d cores", cores)
	}
}

func TestCandidatesOfAProjectedFormulaAreItsShownVariables(t *testing.T) {
	b := sat.NewBuilder(5, sat.Auto)
	b.Add(-1, 5)
	b.Add(-1, -5)
	b.Add(4)
	b.Show(1, 3, 4)
	if got := must(solve.Candidates(t.Context(), solve.Formula(must(b.Build())))); fmt.Sprint(got) != "{[2 3] [3] [0] [] []}" {
		t.Errorf("got %v", got)
	}
}

func TestWhyOnAClassicSudoku(t *testing.T) {
	givens := make([]int, 81)
	copy(givens, []int{0, 2, 3, 4, 5, 6, 7, 8, 9})
	givens[4*9], givens[80] = 1, 4
	p := solve.Sudoku(must(sudoku.New(must(sudoku.Standard(9)), givens)))
	for _, engine := range []string{"auto", "lanes", "cdcl", "dlx"} {
		if e := must(solve.Why(t.Context(), p, solve.Engine(engine))); len(e.Core) != 9 || slices.Contains(e.Core, "r9c9=4") {
			t.Errorf("%s: %+v", engine, e)
		}
	}
}

// impossible is a rule whose helper has no value to take.
type impossible struct{}

func (impossible) String() string        { return "impossible" }
func (impossible) Lower(m *sudoku.Model) { m.Range("helper", 1, 0) }

func (impossible) Conditions(*sudoku.Board) ([]sudoku.Condition, error) {
	return []sudoku.Condition{{Cells: []sudoku.Cell{{}}, Holds: func([]int) bool { return false }}}, nil
}

func TestARuleWithAnEmptyHelperIsBlamed(t *testing.T) {
	p := must(must(sudoku.New(must(sudoku.Standard(4)), nil, impossible{})).Require(0))
	if e := must(solve.Why(t.Context(), solve.Sudoku(p))); !slices.Equal(e.Core, []string{"impossible"}) {
		t.Errorf("got %+v", e)
	}
}
