package symmetry

import (
	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/reduce"
)

// A Copy places an option among its twins, which are the options of the same kind
// with the same entries. Exchanging twins is always an automorphism, so [Find]
// leaves those out.
type Copy struct {
	Kind  int32
	First int32 // the first of the twins
	Rank  int32 // how many of them come before this one
}

// Copies returns the place of each option. If kinds is nil, all are of kind 0.
func Copies(m *matrix.Matrix, kinds []int32) []Copy {
	copies := make([]Copy, m.NumOptions())
	for o := range copies {
		copies[o].First = int32(o)
	}
	for o, kind := range kinds {
		copies[o].Kind = kind
	}
	latest := make(map[Copy]Copy)
	for o, first := range reduce.Twins(m) {
		family := Copy{Kind: copies[o].Kind, First: first}
		if before, ok := latest[family]; ok {
			copies[o].First, copies[o].Rank = before.First, before.Rank+1
		}
		latest[family] = copies[o]
	}
	return copies
}
