package sat_test

import (
	"bytes"
	"context"
	"errors"
	"math/big"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/xsolve/xsolve/sat"
)

var embedded = []string{"cdcl", "sat"}

// checkAgainstBruteForce holds an engine to the models of some small formulas.
func checkAgainstBruteForce(t *testing.T, formulas int, settings ...sat.Setting) {
	t.Helper()
	for seed := range formulas {
		f := untidy(seeded(seed))
		want := len(projections(f, allModels(f)))
		models := collect(t, sat.Solutions(t.Context(), f, settings...))
		count := must(sat.Count(t.Context(), f, settings...))
		if len(models) != want || len(projections(f, models)) != want || count.Int64() != int64(want) {
			t.Fatalf("%d solutions and a count of %v, want %d, for\n%s", len(models), count, want, dimacs(f))
		}
		for _, m := range models {
			if err := f.Verify(m); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestEnginesMatchBruteForce(t *testing.T) {
	for _, engine := range embedded {
		t.Run(engine, func(t *testing.T) { checkAgainstBruteForce(t, 1000, sat.Engine(engine)) })
	}
}

func TestEnginesAgreeOnHarderCounts(t *testing.T) {
	for seed := range 10 {
		f := threshold(seeded(seed), 70)
		ours := must(sat.Count(t.Context(), f, sat.Limit(300), sat.Seed(uint64(seed))))
		if theirs := must(sat.Count(t.Context(), f, sat.Limit(300), sat.Engine("sat"))); ours.Cmp(theirs) != 0 {
			t.Errorf("seed %d: cdcl counts %v, gophersat %v", seed, ours, theirs)
		}
	}
}

func TestQueensInSixteenGoroutines(t *testing.T) {
	f := must(sat.Encode(queens(8))).Formula
	for _, engine := range embedded {
		var group sync.WaitGroup
		for range 16 {
			group.Go(func() {
				if n, err := sat.Count(t.Context(), f, sat.Engine(engine)); err != nil || n.Int64() != 92 {
					t.Errorf("%s counts %v, %v", engine, n, err)
				}
			})
		}
		group.Wait()
	}
}

func TestFreeVariablesAreCountedAtOnce(t *testing.T) {
	f := parse("p cnf 200 3\n1 0\n1 2 3 0\n4 5 0\n")
	if got, want := must(sat.Count(t.Context(), f)), new(big.Int).Lsh(big.NewInt(3), 197); got.Cmp(want) != 0 {
		t.Errorf("count %v, want %v", got, want)
	}
	if got := must(sat.Count(t.Context(), f, sat.Limit(7))); got.Int64() != 7 {
		t.Errorf("count %v under a limit of 7", got)
	}
	if got := collect(t, sat.Solutions(t.Context(), f, sat.Limit(7))); len(got) != 7 {
		t.Errorf("%d solutions under a limit of 7", len(got))
	}
}

// checkStops gives an engine a formula that it cannot finish, then one that it can.
func checkStops(t *testing.T, settings ...sat.Setting) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	_, err := sat.Count(ctx, pigeons(14), settings...)
	wantError(t, err, context.DeadlineExceeded)
	if n := must(sat.Count(t.Context(), must(sat.Encode(queens(6))).Formula, settings...)); n.Int64() != 4 {
		t.Errorf("after a stop, 6 queens count %v", n)
	}
}

func TestStopLeavesNothingRunning(t *testing.T) {
	for _, engine := range embedded {
		checkStops(t, sat.Engine(engine))
	}
	stacks := make([]byte, 1<<20)
	if stacks = stacks[:runtime.Stack(stacks, true)]; bytes.Contains(stacks, []byte("gophersat/solver")) {
		t.Errorf("a search is left:\n%s", stacks)
	}
}

func TestBudgetAndRecord(t *testing.T) {
	var stats sat.Stats
	_, err := sat.Count(t.Context(), pigeons(12), sat.Budget(100), sat.Record(&stats))
	wantError(t, err, sat.ErrBudget)
	if stats.Engine != "cdcl" || stats.Nodes < 100 || stats.Nodes > 200 {
		t.Errorf("stats %+v", stats)
	}
}

func TestUnknownEngine(t *testing.T) {
	if _, err := sat.Count(t.Context(), parse("1 0"), sat.Engine("abacus")); err == nil {
		t.Error("no error")
	}
}

func TestSessionMatchesBruteForce(t *testing.T) {
	for seed := range 300 {
		rng := seeded(seed)
		f := untidy(rng)
		models, session := allModels(f), sat.NewSession(f)
		allow := func(literals []sat.Lit) bool {
			return slices.ContainsFunc(models, func(m sat.Model) bool { return countTrue(m, literals) == len(literals) })
		}
		for range 20 {
			assumptions := randomLiterals(rng, f.NumVariables(), rng.IntN(5))
			m, err := session.Solve(t.Context(), assumptions...)
			if allow(assumptions) {
				if err != nil || !allow(m) || countTrue(m, assumptions) < len(assumptions) {
					t.Fatalf("seed %d, assuming %v: %v, %v", seed, assumptions, m, err)
				}
			} else if core := session.Core(); !errors.Is(err, sat.ErrNoSolution) || allow(core) ||
				slices.ContainsFunc(core, func(l sat.Lit) bool { return !slices.Contains(assumptions, l) }) {
				t.Fatalf("seed %d, assuming %v: core %v, %v", seed, assumptions, core, err)
			}
			clause := randomLiterals(rng, f.NumVariables(), 2+rng.IntN(3))
			session.Add(clause...)
			models = slices.DeleteFunc(models, func(m sat.Model) bool { return countTrue(m, clause) == 0 })
		}
	}
}

func TestASessionTakesANewBudget(t *testing.T) {
	session := sat.NewSession(pigeons(5))
	session.SetBudget(1)
	_, err := session.Solve(t.Context())
	wantError(t, err, sat.ErrBudget)
	session.SetBudget(1_000_000)
	_, err = session.Solve(t.Context())
	wantError(t, err, sat.ErrNoSolution)
}

// Thousands of conflicts under an assumption take the session through reductions and restarts.
func TestSessionResumesAfterItsBudget(t *testing.T) {
	hard := pigeons(7)
	session := sat.NewSession(must(sat.NewBuilder(hard.NumVariables(), sat.Auto).Build()), sat.Budget(300))
	idle, switchedOn := session.NewVar(), session.NewVar()
	for i := range hard.NumClauses() {
		session.Add(append(hard.Clause(i), -switchedOn)...)
	}
	err, calls := sat.ErrBudget, 0
	for ; errors.Is(err, sat.ErrBudget); calls++ {
		_, err = session.Solve(t.Context(), idle, switchedOn)
	}
	wantError(t, err, sat.ErrNoSolution)
	if core := session.Core(); calls < 2 || !slices.Equal(core, []sat.Lit{switchedOn}) {
		t.Errorf("core %v after %d calls", core, calls)
	}
	if m := must(session.Solve(t.Context())); m.True(switchedOn) {
		t.Error("the pigeons fit")
	}
}

// Gophersat panics if it comes to forget clauses when all it has learned is units.
func TestThousandsOfLearnedUnits(t *testing.T) {
	b := sat.NewBuilder(0, sat.Auto)
	for i := range 2100 {
		x, y := b.NewVar(), b.NewVar()
		b.Add(-x, y)
		b.Add(-x, -y)
		b.Add(x, -y)
		if i%100 == 0 {
			b.Add(b.NewVar(), b.NewVar())
		}
	}
	if n, err := sat.Count(t.Context(), must(b.Build()), sat.Engine("sat"), sat.Limit(3)); err != nil || n.Int64() != 3 {
		t.Errorf("count %v, %v", n, err)
	}
}
