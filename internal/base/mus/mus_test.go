package mus_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/internal/base/mus"
)

// clashIn returns one of the clashes that lies within a set, or nil.
func clashIn(clashes [][]int, set []int) []int {
	for _, clash := range clashes {
		if !slices.ContainsFunc(clash, func(x int) bool { return !slices.Contains(set, x) }) {
			return clash
		}
	}
	return nil
}

func TestTheCoreIsMinimalWhateverTheOracleReports(t *testing.T) {
	errStop := errors.New("stop")
	for seed := range uint64(2000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		n := 1 + rng.IntN(20)
		clashes := make([][]int, 1+rng.IntN(4))
		for i := range clashes {
			clashes[i] = rng.Perm(n)[:1+rng.IntN(n)]
		}
		questions := rng.IntN(200)
		core, err := mus.Minimize(rng.Perm(n), func(q mus.Question) (bool, []int, error) {
			clash := clashIn(clashes, slices.Concat(q.Needed, q.Trial))
			switch questions--; {
			case questions < 0:
				return false, nil, errStop
			case q.Postponed < rng.IntN(3):
				return false, nil, mus.ErrPostpone
			case rng.IntN(2) == 0:
				return clash != nil, q.Trial, nil
			}
			return clash != nil, clash, nil
		})
		if clashIn(clashes, core) == nil || !slices.IsSorted(core) || (err != nil) != (questions < 0) {
			t.Fatalf("%v, %v is no core of %v", core, err, clashes)
		}
		for i := range core {
			if err == nil && clashIn(clashes, slices.Concat(core[:i], core[i+1:])) != nil {
				t.Fatalf("the core %v of %v does not need %d", core, clashes, core[i])
			}
		}
	}
}
