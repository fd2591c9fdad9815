package sat_test

import (
	"testing"

	"github.com/xsolve/xsolve/sat"
)

// Counting all models, helpers included, also shows that helpers have no freedom.
func TestBetweenHasOneModelForEachAllowedAssignment(t *testing.T) {
	for _, encoding := range encodings {
		for n := range 8 {
			literals := randomLiterals(seeded(n), 6, n)
			assignments := allModels(must(sat.NewBuilder(6, encoding).Build()))
			for low := -1; low <= n+1; low++ {
				for high := low - 1; high <= n+1; high++ {
					allowed := func(m sat.Model) bool { k := countTrue(m, literals); return low <= k && k <= high }
					b := sat.NewBuilder(6, encoding)
					b.Between(low, high, literals...)
					balance := 0
					for _, m := range assignments {
						if allowed(m) {
							balance++
						}
					}
					for _, m := range allModels(must(b.Build())) {
						if balance--; !allowed(m) {
							t.Fatalf("%v, %d to %d of %v: allows %v", encoding, low, high, literals, m)
						}
					}
					if balance != 0 {
						t.Fatalf("%v, %d to %d of %v: %d models are missing", encoding, low, high, literals, balance)
					}
				}
			}
		}
	}
}

func bounded(n, low, high int, encoding sat.Encoding) (*sat.Formula, error) {
	b := sat.NewBuilder(0, encoding)
	literals := make([]sat.Lit, n)
	for i := range literals {
		literals[i] = b.NewVar()
	}
	b.Show(literals...)
	b.Between(low, high, literals...)
	return b.Build()
}

func TestLargeGroupsKeepTheirModels(t *testing.T) {
	for _, encoding := range encodings {
		if got := must(sat.Count(t.Context(), must(bounded(300, 0, 1, encoding)))); got.Int64() != 301 {
			t.Errorf("%v: at most one of 300 has %v models", encoding, got)
		}
	}
}

func TestAutoIsLinear(t *testing.T) {
	const n = 20_000
	for high, clausesEach := range map[int]int{1: 3, 12: 50, 13: 15, n / 2: 15, n - 2: 15} {
		if f := must(bounded(n, high, high, sat.Auto)); f.NumClauses() > clausesEach*n {
			t.Errorf("exactly %d of %d takes %d clauses", high, n, f.NumClauses())
		}
	}
}

func TestOversizedEncodingsAreRefused(t *testing.T) {
	_, err := bounded(100_000, 0, 1, sat.Pairwise)
	wantError(t, err, sat.ErrTooLarge)
	_, err = bounded(100_000, 0, 50_000, sat.Totalizer)
	wantError(t, err, sat.ErrTooLarge)
	wantError(t, sat.NewBuilder(sat.MaxVariables+1, sat.Auto).Err(), sat.ErrTooLarge)
}

func TestBuilderRefusesUnknownLiterals(t *testing.T) {
	for _, l := range []sat.Lit{0, 3, -3, -1 << 31} {
		b := sat.NewBuilder(2, sat.Auto)
		b.Add(1, l)
		if _, err := b.Build(); err == nil {
			t.Errorf("literal %d was accepted", l)
		}
	}
}

func TestExtendLeavesOtherFormulasAlone(t *testing.T) {
	f := parse("p cnf 3 3\nc p show 2 0\n1 2 0\n2 3 0\n1 0\n")
	before := dimacs(f)
	first, second := f.Extend(), f.Extend()
	first.Add(-2)
	first.Show(1)
	second.Add(-3)
	if g := must(first.Build()); dimacs(f) != before || g.Clause(3)[0] != -2 || len(g.Shown()) != 2 {
		t.Errorf("the original is\n%sand the extension\n%s", dimacs(f), dimacs(g))
	}
}

func TestEncodingNames(t *testing.T) {
	for _, encoding := range encodings {
		if got := must(sat.ParseEncoding(encoding.String())); got != encoding {
			t.Errorf("%v reads back as %v", encoding, got)
		}
	}
	if _, err := sat.ParseEncoding("ladder"); err == nil {
		t.Error("an unknown name was accepted")
	}
}

func TestVerifyRejects(t *testing.T) {
	f := parse("1 2 0\n-1 0\n")
	for _, m := range []sat.Model{nil, {-1}, {2, -1}, {-1, 0}, {-1, -2}, {1, 2}, {-1, 2, 3}} {
		if f.Verify(m) == nil {
			t.Errorf("%v was accepted", m)
		}
	}
}
