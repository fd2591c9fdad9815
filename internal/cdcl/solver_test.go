package cdcl

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// checkInvariants fails the test unless the solver is as it should be between calls.
func checkInvariants(t *testing.T, e *engine) {
	t.Helper()
	if e.refuted {
		return
	}
	if e.level() != 0 || e.head != len(e.trail) {
		t.Fatalf("level %d, with %d of %d literals propagated", e.level(), e.head, len(e.trail))
	}
	watches := 0
	for _, list := range e.watches {
		watches += len(list)
	}
	for c := ref(0); int(c) < len(e.arena); c += headerSize + ref(e.arena[c+sizeField]) {
		clause := e.literals(c)
		for _, l := range clause[:2] {
			watches--
			if !slices.ContainsFunc(e.watches[l], func(w watch) bool { return w.clause == c }) {
				t.Fatalf("clause %v is not watched by %d", clause, l)
			}
			if e.IsFalse(l) && !slices.ContainsFunc(clause, e.IsTrue) {
				t.Fatalf("open clause %v is watched by the false literal %d", clause, l)
			}
		}
	}
	if watches != 0 {
		t.Fatalf("%d watches have no clause", watches)
	}
	for v, place := range e.order.places {
		if place == absent && e.values[2*v] == unset {
			t.Fatalf("unassigned variable %d is not in the heap", v)
		}
		if place != absent && (e.order.heap[place] != int32(v) || e.order.activity[e.order.heap[(place-1)/2]] < e.order.activity[v]) {
			t.Fatalf("the heap is out of order at variable %d", v)
		}
	}
}

func randomClause(rng *rand.Rand, variables int) []int32 {
	clause := make([]int32, 3)
	for i := range clause {
		clause[i] = int32((1 + rng.IntN(variables)) * (1 - 2*rng.IntN(2)))
	}
	return clause
}

// One solver takes ever more clauses, and is reduced and interrupted far more
// often than in use. Its models must hold, and a fresh solver must confirm its cores.
func TestIncrementalUse(t *testing.T) {
	const variables = 60
	for seed := range uint64(10) {
		rng, s := rand.New(rand.NewPCG(seed, 0)), New[int32](seed)
		var clauses [][]int32
		for !s.refuted {
			clauses = append(clauses, randomClause(rng, variables))
			s.Add(clauses[len(clauses)-1])
			s.schedule.nextReduction, s.schedule.nextMode = s.Conflicts+3, s.Conflicts+5
			assumptions := randomClause(rng, variables)[:rng.IntN(4)]
			switch s.Solve(t.Context(), assumptions, 40) {
			case Satisfiable:
				for _, clause := range clauses {
					if !slices.ContainsFunc(clause, func(x int32) bool { return s.Value(max(x, -x)) == (x > 0) }) {
						t.Fatalf("seed %d: the model falsifies %v", seed, clause)
					}
				}
			case Unsatisfiable:
				fresh := New[int32](0)
				for _, clause := range clauses {
					fresh.Add(clause)
				}
				if fresh.Solve(t.Context(), s.Core(), 0) != Unsatisfiable {
					t.Fatalf("seed %d: the core %v has a model", seed, s.Core())
				}
			}
			checkInvariants(t, &s.engine)
		}
	}
}

func TestEssentialDropsWhatPropagates(t *testing.T) {
	s := New[int32](0)
	for _, clause := range [][]int32{{5}, {-1, -2}, {-1, 2, 3}} {
		s.Add(clause)
	}
	if got := s.Essential([]int32{5, 1, -2, 3, -4}); !slices.Equal(got, []int32{1, -4}) {
		t.Errorf("essential literals %v", got)
	}
	checkInvariants(t, &s.engine)
}
