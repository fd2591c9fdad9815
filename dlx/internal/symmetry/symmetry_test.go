package symmetry

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/dlx/internal/links"
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/perm"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/budget"
	"github.com/xsolve/xsolve/internal/base/cube"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

const ample = 1 << 32

// count returns the weighted count of the cubes, and the solutions it visited.
func count(t *testing.T, m *matrix.Matrix, cubes []cube.Cube) (total *big.Int, visited int) {
	t.Helper()
	total = new(big.Int)
	for _, c := range cubes {
		search := links.New(m.Restrict(c.Chosen, c.Excluded))
		for found, _ := search.Next(t.Context()); found; found, _ = search.Next(t.Context()) {
			total.Add(total, c.Weight)
			visited++
		}
	}
	return total, visited
}

func TestSplitAgainstBruteForce(t *testing.T) {
	merged := 0
	for seed := range uint64(4000) {
		rng := rand.New(rand.NewPCG(seed, 1))
		p := randcover.Problem(rng, randcover.Mixed())
		m, want := matrix.New(p), len(brute.Solutions(p))
		for _, work := range []int64{ample, rng.Int64N(20_000)} {
			got, visited := count(t, m, Split(t.Context(), m, work))
			if got.Int64() != int64(want) {
				t.Fatalf("seed %d, work %d: counted %v, want %d", seed, work, got, want)
			}
			if visited < want {
				merged++
			}
		}
	}
	if merged < 200 {
		t.Errorf("symmetry helped only %d times", merged)
	}
}

// shuffled returns the matrix of the given options, in random order.
func shuffled(t *testing.T, rng *rand.Rand, items string, options []string) *matrix.Matrix {
	t.Helper()
	rng.Shuffle(len(options), func(a, b int) { options[a], options[b] = options[b], options[a] })
	p, err := exactcover.Read(strings.NewReader(items + "\n" + strings.Join(options, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return matrix.New(p)
}

func names(format string, n int) (s string) {
	for k := range n {
		s += fmt.Sprintf(format, k)
	}
	return s
}

func queens(n int) (items string, options []string) {
	for k := range n * n {
		r, c := k/n, k%n
		options = append(options, fmt.Sprintf("r%d c%d a%d b%d", r, c, r+c, r-c+n-1))
	}
	return names("r%d ", n) + names("c%d ", n) + "| " + names("a%d ", 2*n) + names("b%d ", 2*n), options
}

// cycleColorings has a primary item for each edge, which colors its two ends.
func cycleColorings(n, colors int) (items string, options []string) {
	for k := range n * colors * colors {
		if v, a, b := k%n, k/n%colors, k/n/colors; a != b {
			options = append(options, fmt.Sprintf("e%d v%d:%d v%d:%d", v, v, a, (v+1)%n, b))
		}
	}
	return names("e%d ", n) + "| " + names("v%d ", n), options
}

// binaryMatrices counts square 0/1 matrices whose lines all have the same sum.
func binaryMatrices(n, sum int) (items string, options []string) {
	for k := range n * n {
		options = append(options, fmt.Sprintf("r%d c%d", k/n, k%n))
	}
	return names(fmt.Sprint(sum, "|r%d "), n) + names(fmt.Sprint(sum, "|c%d "), n), options
}

func TestKnownGroups(t *testing.T) {
	type problem struct {
		items   string
		options []string
	}
	of := func(items string, options []string) problem { return problem{items, options} }
	for name, c := range map[string]struct {
		problem
		count   int64
		visited int // at most
	}{
		"queens":    {of(queens(9)), 352, 50},
		"colorings": {of(cycleColorings(7, 5)), 16380, 200},
		"rooks":     {of(binaryMatrices(9, 1)), 362880, 20},
		"two a row": {of(binaryMatrices(6, 2)), 67950, 200},
	} {
		for seed := range uint64(4) {
			m := shuffled(t, rand.New(rand.NewPCG(seed, 2)), c.items, c.options)
			got, visited := count(t, m, Split(t.Context(), m, ample))
			if got.Int64() != c.count || visited > c.visited {
				t.Errorf("%s, seed %d: counted %v from %d solutions, want %d from at most %d", name, seed, got, visited, c.count, c.visited)
			}
		}
	}
}

// Refinement alone cannot tell a hexagon from two triangles.
func TestRefinementIsNotTrusted(t *testing.T) {
	edges := strings.Split("0 1,1 2,2 3,3 4,4 5,5 0,6 7,7 8,8 6,9 10,10 11,11 9", ",")
	m := shuffled(t, rand.New(rand.NewPCG(1, 3)), names("0:1|%d ", 12), edges)
	orbits := perm.NewOrbits(m.NumOptions(), Find(m, nil, budget.New(t.Context(), ample)).Options...)
	for o := range int32(m.NumOptions()) {
		if orbits.Size(o) != 6 {
			t.Errorf("option %d has an orbit of %d, want 6", o, orbits.Size(o))
		}
	}
}

func TestPreserves(t *testing.T) {
	for text, want := range map[string]bool{
		"a b | x\na x:1\nb x:1\na x:2\nb x:2":               true,
		"a b | x\na x:1\nb x:2\na x:2\nb x:1":               true,
		"a b | x\na x:1\nb x:1\na x:1\nb x":                 false,
		"a b | x\na x:1\nb x:1\na x:1\nb x:2\na x:2\nb x:2": false,
		"a 0:1|b\na\nb":     false,
		"a b\na\nb\na b\nb": false,
	} {
		p, err := exactcover.Read(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		m := matrix.New(p)
		options, items := perm.Identity(m.NumOptions()), perm.Identity(m.NumItems())
		for o := range options {
			options[o] ^= 1
		}
		items[0], items[1] = 1, 0
		if got := preserves(m, options, items); got != want {
			t.Errorf("swapping a and b in %q: got %v, want %v", text, got, want)
		}
	}
}
