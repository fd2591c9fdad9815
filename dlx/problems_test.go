package dlx_test

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
)

// A sketch is a problem being written in Knuth's format.
type sketch struct {
	primary, secondary, options []string
}

func (s *sketch) option(format string, args ...any) {
	s.options = append(s.options, fmt.Sprintf(format, args...))
}

func (s *sketch) problem() *exactcover.Problem {
	return read(strings.Join(s.primary, " ") + " | " + strings.Join(s.secondary, " ") + "\n" + strings.Join(s.options, "\n"))
}

// shuffle puts the items and the options in a random order.
func (s *sketch) shuffle(seed uint64) *sketch {
	rng := rand.New(rand.NewPCG(seed, 0))
	for _, list := range [][]string{s.primary, s.secondary, s.options} {
		rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	}
	return s
}

func numbered(prefix string, n int) (names []string) {
	for i := range n {
		names = append(names, fmt.Sprint(prefix, i))
	}
	return names
}

// addQueens adds an n-by-n board of queens, whose items begin with a prefix.
func (s *sketch) addQueens(prefix string, n int) *sketch {
	s.primary = append(append(s.primary, numbered(prefix+"r", n)...), numbered(prefix+"c", n)...)
	s.secondary = append(append(s.secondary, numbered(prefix+"a", 2*n)...), numbered(prefix+"b", 2*n)...)
	for r := range n {
		for c := range n {
			s.option("%[1]sr%[2]d %[1]sc%[3]d %[1]sa%[4]d %[1]sb%[5]d", prefix, r, c, r+c, n+r-c)
		}
	}
	return s
}

// addDominoes adds a board to be tiled with dominoes.
func (s *sketch) addDominoes(rows, columns int) *sketch {
	s.primary = append(s.primary, numbered("d", rows*columns)...)
	for cell := range rows * columns {
		if (cell+1)%columns != 0 {
			s.option("d%d d%d", cell, cell+1)
		}
		if cell+columns < rows*columns {
			s.option("d%d d%d", cell, cell+columns)
		}
	}
	return s
}

func queensProblem(n int) *exactcover.Problem { return new(sketch).addQueens("", n).problem() }

// setPartitions has an option for each nonempty subset of n items.
func setPartitions(n int) *exactcover.Problem {
	s := &sketch{primary: numbered("i", n)}
	for set := 1; set < 1<<n; set++ {
		var items []string
		for i, name := range s.primary {
			if set>>i&1 == 1 {
				items = append(items, name)
			}
		}
		s.option("%s", strings.Join(items, " "))
	}
	return s.problem()
}

// mediumProblem returns a random problem with sets of several words, which is
// beyond brute force but not beyond dancing links.
func mediumProblem(rng *rand.Rand) *exactcover.Problem {
	s := &sketch{secondary: numbered("s", rng.IntN(12))}
	items, bounded := 10+rng.IntN(70), rng.IntN(3) == 0
	for i := range items {
		bounds := ""
		if bounded && rng.IntN(8) == 0 {
			bounds = []string{"2|", "0:1|", "1:2|", "0:2|"}[rng.IntN(4)]
		}
		s.primary = append(s.primary, bounds+itemName(i))
	}
	// Each round cuts the items into a few options, so that solutions exist.
	// Rounds that agree on where to cut make many more.
	order, length := rng.Perm(items), 2+items/6
	for range 5 + rng.IntN(50) {
		i, j := rng.IntN(items), rng.IntN(items)
		order[i], order[j] = order[j], order[i]
		for rest := order; len(rest) > 0; {
			n := min(length/2+1+rng.IntN(length), len(rest))
			var words []string
			for _, i := range rest[:n] {
				words = append(words, itemName(i))
			}
			for _, name := range s.secondary {
				if rng.IntN(8) == 0 {
					words = append(words, name+[]string{"", ":x", ":x", ":y"}[rng.IntN(4)])
				}
			}
			s.option("%s", strings.Join(words, " "))
			rest = rest[n:]
		}
	}
	return s.problem()
}

// itemName marks every third item for the engines that heed marks.
func itemName(i int) string { return fmt.Sprint([]string{"#", "p", "p"}[i%3], i) }

func number(digits string) *big.Int {
	n, _ := new(big.Int).SetString(digits, 10)
	return n
}

func mustCount(t *testing.T, p *exactcover.Problem, with ...dlx.Setting) *big.Int {
	t.Helper()
	n, err := dlx.Count(context.Background(), p, with...)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func mustList(t *testing.T, p *exactcover.Problem, with ...dlx.Setting) (solutions []exactcover.Solution) {
	t.Helper()
	for s, err := range dlx.Solutions(context.Background(), p, with...) {
		if err != nil {
			t.Fatal(err)
		}
		solutions = append(solutions, s)
	}
	return solutions
}
