package csp_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp"
)

// A replay follows the domains from the steps alone.
type replay struct {
	*testing.T
	model    *csp.Model
	domains  [][]int
	saved    [][][]int
	assigned []csp.Step
	steps    int64
	nodes    int64
}

func (r *replay) see(s csp.Step) {
	r.steps++
	switch s.Kind {
	case csp.Assign:
		if !slices.Contains(r.domains[s.Var], s.Value) {
			r.Fatalf("%+v assigns a value outside %v", s, r.domains[s.Var])
		}
		for x, domain := range r.domains {
			open := !slices.ContainsFunc(r.assigned, func(a csp.Step) bool { return int(a.Var) == x })
			if open && !r.model.IsHelper(csp.Var(x)) && len(domain) < len(r.domains[s.Var]) {
				r.Fatalf("%+v passes over variable %d, with fewer values", s, x)
			}
		}
		r.saved, r.assigned, r.nodes = append(r.saved, slices.Clone(r.domains)), append(r.assigned, s), r.nodes+1
		r.domains[s.Var] = []int{s.Value}
	case csp.Revise:
		left := slices.DeleteFunc(slices.Clone(r.domains[s.Var]), func(v int) bool { return slices.Contains(s.Removed, v) })
		if len(s.Removed) == 0 || len(left)+len(s.Removed) != len(r.domains[s.Var]) || slices.Contains(s.Cause, s.Var) {
			r.Fatalf("%+v does not fit the domain %v", s, r.domains[s.Var])
		}
		r.domains[s.Var] = left
	}
	if s.Depth != len(r.assigned) {
		r.Fatalf("%+v comes at depth %d", s, len(r.assigned))
	}
	if top := s.Depth - 1; s.Kind == csp.Backtrack {
		if r.assigned[top].Var != s.Var || r.assigned[top].Value != s.Value {
			r.Fatalf("%+v does not undo %+v", s, r.assigned[top])
		}
		r.domains, r.saved, r.assigned = r.saved[top], r.saved[:top], r.assigned[:top]
	}
}

func TestStepsReplayTheSearch(t *testing.T) {
	kinds := slices.Sorted(maps.Keys(constraintKinds))
	for seed := range 300 * *rounds {
		m := newSample(seed)
		m.declareMixed()
		for range 1 + m.IntN(3) {
			constraintKinds[kinds[m.IntN(len(kinds))]](m)
		}
		model := must(m.build())
		r := &replay{T: t, model: model, domains: slices.Clone(m.domains)}
		var seen, unseen csp.Stats
		for s, err := range csp.Solutions(t.Context(), model, csp.Observe(r.see), csp.Limit(50), csp.Record(&seen)) {
			if !slices.Equal(slices.Concat(r.domains...), must(s, err)) {
				t.Fatalf("%v: the replay shows %v at the solution %v", m, r.domains, s)
			}
		}
		must(csp.Count(t.Context(), model, csp.Engine("csp"), csp.Limit(50), csp.Record(&unseen)))
		if seen.Steps != r.steps || unseen.Steps != r.steps || seen.Nodes != r.nodes || seen.AC3Sufficed != (r.nodes == 0) {
			t.Fatalf("%v: %d steps and %d nodes are recorded as %+v, and unobserved as %+v", m, r.steps, r.nodes, seen, unseen)
		}
	}
}
