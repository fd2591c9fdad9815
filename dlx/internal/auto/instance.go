package auto

import (
	"math/big"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/internal/base/cube"
)

// An instance is a matrix to be counted or listed. For a count, the answer is at
// all times count plus factor times the weighted solutions of the cubes.
type instance struct {
	m             *matrix.Matrix
	cubes         []cube.Cube // by the option numbers of m
	count, factor *big.Int
	done          float64 // the fraction of the search that count stands for

	// The highest count that a trial has reached before being thrown away.
	partialCount *big.Int

	list   *listing // nil for a count
	minor  bool     // whether it is a mere factor, of which nothing can be reported
	pruned bool     // whether a good part of its options were found unsupported
	label  int      // under which the memo has the counts of m's subproblems; 0 if there is none
	twins  []int32
}

// newInstance returns the instance for cubes of the input.
func newInstance(m *matrix.Matrix, cubes ...cube.Cube) *instance {
	zero := new(big.Int)
	return &instance{m: m, cubes: Localize(m, cubes), count: zero, partialCount: zero, factor: big.NewInt(1)}
}

// withMatrix returns the instance that carries on with a matrix derived from inst's.
func (inst *instance) withMatrix(m *matrix.Matrix) *instance {
	if m == inst.m {
		return inst
	}
	next := *inst
	next.m, next.cubes, next.label = m, Localize(m, globalize(inst.m, inst.cubes)), 0
	return &next
}

// whole reports whether nothing has been taken from the matrix yet.
func (inst *instance) whole() bool { return len(inst.cubes) == 1 && inst.cubes[0].IsWhole() }

// tally says how the count of the input stands, given a search of inst's cubes.
func (inst *instance) tally(r search.Result) search.Result {
	count := new(big.Int).Mul(r.Count, inst.factor)
	r.Count, r.Cubes, r.Done = count.Add(count, inst.count), globalize(inst.m, r.Cubes), 1-(1-r.Done)*(1-inst.done)
	return r
}

// record takes note of a search of inst's cubes, which is kept or thrown away.
func (inst *instance) record(r search.Result, keep bool) {
	switch t := inst.tally(search.Result{Count: r.Count, Done: r.Done}); {
	case inst.list != nil:
	case keep:
		inst.count, inst.done, inst.cubes = t.Count, t.Done, r.Cubes
	case t.Count.Cmp(inst.partialCount) > 0:
		inst.partialCount = t.Count
	}
}

// Localize renumbers cubes from the input's options to those of m. It leaves out
// the cubes that m shows to be empty.
func Localize(m *matrix.Matrix, cubes []cube.Cube) []cube.Cube {
	fixed := func(k int32) bool {
		_, found := slices.BinarySearch(m.Fixed, int(k))
		return found
	}
	local := make([]cube.Cube, 0, len(cubes))
	for _, c := range cubes {
		l, possible := cube.Cube{Weight: c.Weight}, true
		for _, k := range c.Chosen {
			if o, ok := m.Index(int(k)); ok {
				l.Chosen = append(l.Chosen, o)
			} else {
				possible = possible && fixed(k)
			}
		}
		for _, k := range c.Excluded {
			if o, ok := m.Index(int(k)); ok {
				l.Excluded = append(l.Excluded, o)
			} else {
				possible = possible && !fixed(k)
			}
		}
		if possible {
			local = append(local, l)
		}
	}
	return local
}

// globalize renumbers cubes from the options of m to the input's.
func globalize(m *matrix.Matrix, cubes []cube.Cube) []cube.Cube {
	sources := func(options []int32) []int32 {
		renumbered := make([]int32, len(options))
		for i, o := range options {
			renumbered[i] = m.Source[o]
		}
		return renumbered
	}
	var global []cube.Cube
	for _, c := range cubes {
		global = append(global, cube.Cube{Chosen: sources(c.Chosen), Excluded: sources(c.Excluded), Weight: c.Weight})
	}
	return global
}
