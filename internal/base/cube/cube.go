// Package cube defines the one way in which a search is divided.
//
// The word is from "cube and conquer" (Heule, Kullmann, Wieringa and Biere,
// 2011). Threads, symmetry, checkpoints and cluster shards all cut a problem
// into cubes, and none of them needs to know which engine will search them.
package cube

import "math/big"

// A Cube stands for the solutions that have all the Chosen options and none of
// the Excluded ones. Each of them counts Weight times, because symmetry may
// have merged several cubes into this one. A Cube is never modified, so cubes
// may share their slices and weights.
type Cube struct {
	Chosen, Excluded []int32
	Weight           *big.Int
}

// IsWhole reports whether c stands for every solution, once.
func (c Cube) IsWhole() bool {
	return len(c.Chosen) == 0 && len(c.Excluded) == 0 && c.Weight.IsInt64() && c.Weight.Int64() == 1
}

// Whole returns the cube of all solutions.
func Whole() Cube { return Cube{Weight: big.NewInt(1)} }
