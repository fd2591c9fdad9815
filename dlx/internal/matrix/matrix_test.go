package matrix_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

// checkNormalForm returns the first promise of the package comment that m breaks.
func checkNormalForm(m *matrix.Matrix) error {
	if m.Infeasible() {
		return nil
	}
	shades := m.Shades()
	uses := make([]int, shades.Len())
	for o := range int32(m.NumOptions()) {
		option := m.Option(o)
		for k, e := range option {
			uses[shades.Of(e)]++
			if !m.IsPrimary(option[0].Item) || k > 0 && option[k-1].Item >= e.Item || !slices.Contains(m.Column(e.Item), o) {
				return fmt.Errorf("option %d is %v", o, option)
			}
		}
	}
	for i := range int32(m.NumItems()) {
		own := uses[shades[i]:shades[i+1]]
		if m.IsPrimary(i) && (m.Lower[i] > m.Upper[i] || m.Upper[i] < 1 || int(m.Upper[i]) > len(m.Column(i))) {
			return fmt.Errorf("item %d has bounds %d:%d", i, m.Lower[i], m.Upper[i])
		}
		if !m.IsPrimary(i) && (own[0]+len(own[1:]) < 2 || slices.ContainsFunc(own[1:], func(n int) bool { return n < 2 })) {
			return fmt.Errorf("the colors of item %d have %v uses", i, own)
		}
	}
	return nil
}

// solutions tries every set of options that fit together.
func solutions(m *matrix.Matrix, chosen []int32, next int32) (found []exactcover.Solution) {
	need := slices.Clone(m.Lower)
	for _, o := range chosen {
		for _, e := range m.Option(o) {
			if m.IsPrimary(e.Item) {
				need[e.Item]--
			}
		}
	}
	if len(need) == 0 || slices.Max(need) <= 0 {
		found = append(found, m.Solution(chosen))
	}
	for o := next; int(o) < m.NumOptions(); o++ {
		if m.Fits(chosen, o) {
			found = append(found, solutions(m, append(chosen, o), o+1)...)
		}
	}
	return found
}

func TestNewAndRestrictKeepSolutions(t *testing.T) {
	for seed := range uint64(2000) {
		rng := rand.New(rand.NewPCG(seed, 1))
		p := randcover.Problem(rng, randcover.Mixed())
		m := matrix.New(p)
		for range 3 {
			if err := checkNormalForm(m); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if got, want := solutions(m, nil, 0), brute.Solutions(p); !brute.Same(got, want) {
				t.Fatalf("seed %d: got %v, want %v", seed, got, want)
			}
			if m.FixedCost != p.TotalCost(m.Fixed) {
				t.Fatalf("seed %d: options %v do not cost %d", seed, m.Fixed, m.FixedCost)
			}
			if m.NumOptions() == 0 {
				break
			}
			in, out := rng.Int32N(int32(m.NumOptions())), rng.Int32N(int32(m.NumOptions()))
			p, _ = p.Require(int(m.Source[in]))
			p, _ = p.Forbid(int(m.Source[out]))
			m = m.Restrict([]int32{in, in}, []int32{out})
		}
	}
}

func TestBoundsAndMarks(t *testing.T) {
	p, err := exactcover.Read(strings.NewReader("0:9|idle 1:9|#a b | x\n#a x:1\n#a b x:1"))
	if err != nil {
		t.Fatal(err)
	}
	m := matrix.New(p)
	if got, want := fmt.Sprint(m.NumItems(), m.Lower, m.Upper, m.Marked), "2 [1 1] [2 1] [true false]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
