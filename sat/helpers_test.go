package sat_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
)

// roleVariable makes the test binary stand in for a worker or an outside solver.
const roleVariable = "XSOLVE_TEST_ROLE"

func TestMain(m *testing.M) {
	switch role, detail, _ := strings.Cut(os.Getenv(roleVariable), ":"); role {
	case "worker":
		if sat.Serve(os.Stdin, os.Stdout) != nil {
			os.Exit(1)
		}
	case "say": // say:CODE:OUTPUT
		code, output, _ := strings.Cut(detail, ":")
		fmt.Println(output)
		os.Exit(map[string]int{"1": 1, "10": 10, "20": 20}[code])
	case "hang": // hang:FILE, which gets the process's number
		if os.WriteFile(detail, fmt.Append(nil, os.Getpid()), 0o600) == nil {
			time.Sleep(time.Minute)
		}
	default:
		m.Run()
	}
}

var encodings = []sat.Encoding{sat.Auto, sat.Pairwise, sat.Product, sat.Sequential, sat.Totalizer, sat.Adder}

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func parse(dimacs string) *sat.Formula { return must(sat.Read(strings.NewReader(dimacs))) }

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

func randomLiterals(rng *rand.Rand, variables, n int) []sat.Lit {
	literals := make([]sat.Lit, n)
	for i := range literals {
		literals[i] = sat.Lit((1 + rng.IntN(variables)) * (1 - 2*rng.IntN(2)))
	}
	return literals
}

// untidy returns a small formula that may have units, repeated literals,
// tautologies, unused variables, an empty clause and a projection.
func untidy(rng *rand.Rand) *sat.Formula {
	n := 1 + rng.IntN(9)
	b := sat.NewBuilder(n, sat.Auto)
	for range rng.IntN(3 * n) {
		b.Add(randomLiterals(rng, n, min(rng.IntN(200), 1+rng.IntN(3)+rng.IntN(3)))...)
	}
	if rng.IntN(2) == 0 {
		b.Show(randomLiterals(rng, n, rng.IntN(n))...)
	}
	return must(b.Build())
}

// threshold returns random 3-SAT of the density at which half the formulas have a model.
func threshold(rng *rand.Rand, n int) *sat.Formula {
	b := sat.NewBuilder(n, sat.Auto)
	for range n * 426 / 100 {
		b.Add(randomLiterals(rng, n, 3)...)
	}
	return must(b.Build())
}

// pigeons returns the claim that one more pigeon than holes can sit alone.
func pigeons(holes int) *sat.Formula {
	b := sat.NewBuilder(0, sat.Pairwise)
	sitters := make([][]sat.Lit, holes)
	for range holes + 1 {
		var seats []sat.Lit
		for h := range holes {
			seats = append(seats, b.NewVar())
			sitters[h] = append(sitters[h], seats[h])
		}
		b.Add(seats...)
	}
	for _, s := range sitters {
		b.AtMostOne(s...)
	}
	return must(b.Build())
}

func queens(n int) *exactcover.Problem {
	var b exactcover.Builder
	for i := range n {
		b.Primary(fmt.Sprint("r", i))
		b.Primary(fmt.Sprint("c", i))
	}
	for i := range 2*n - 1 {
		b.Secondary(fmt.Sprint("a", i))
		b.Secondary(fmt.Sprint("b", i))
	}
	for k := range n * n {
		r, c := k/n, k%n
		b.Add(exactcover.Option{Items: strings.Fields(fmt.Sprintf("r%d c%d a%d b%d", r, c, r+c, n-1+r-c))})
	}
	return must(b.Build())
}

// allModels finds the models of f by trying both values of each variable in
// turn, giving up on a branch only when it has made a clause false.
func allModels(f *sat.Formula) []sat.Model {
	closedBy := make([][][]sat.Lit, f.NumVariables()+1)
	for i := range f.NumClauses() {
		var last sat.Lit
		for _, l := range f.Clause(i) {
			last = max(last, l.Var())
		}
		closedBy[last] = append(closedBy[last], f.Clause(i))
	}
	var models []sat.Model
	var try func(m sat.Model)
	try = func(m sat.Model) {
		for _, clause := range closedBy[len(m)] {
			if countTrue(m, clause) == 0 {
				return
			}
		}
		if len(m) == f.NumVariables() {
			models = append(models, append(sat.Model{}, m...))
			return
		}
		try(append(m, sat.Lit(len(m)+1)))
		try(append(m, -sat.Lit(len(m)+1)))
	}
	try(nil)
	return models
}

func countTrue(m sat.Model, literals []sat.Lit) (n int) {
	for _, l := range literals {
		if m.True(l) {
			n++
		}
	}
	return n
}

// projections returns the distinct values that models give the shown variables.
func projections(f *sat.Formula, models []sat.Model) map[string]bool {
	seen := map[string]bool{}
	for _, m := range models {
		values := m
		if f.Shown() != nil {
			values = nil
			for _, v := range f.Shown() {
				values = append(values, m[v-1])
			}
		}
		seen[fmt.Sprint(values)] = true
	}
	return seen
}

func collect[T any](t *testing.T, seq func(func(T, error) bool)) (all []T) {
	t.Helper()
	for x, err := range seq {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, x)
	}
	return all
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("error %v, want %v", got, want)
	}
}

func dimacs(f *sat.Formula) string {
	var out strings.Builder
	if err := f.Write(&out); err != nil {
		panic(err)
	}
	return out.String()
}
