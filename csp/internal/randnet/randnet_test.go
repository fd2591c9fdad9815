package randnet

import (
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp/internal/network"
)

func TestAboutHalfAreSatisfiable(t *testing.T) {
	const networks = 2000
	satisfiable, solutions := 0, 0
	for seed := range uint64(networks) {
		if n := len(New(seed).Solutions()); n > 0 {
			satisfiable, solutions = satisfiable+1, solutions+n
		}
	}
	t.Logf("%d satisfiable, with %d solutions", satisfiable, solutions)
	if satisfiable < networks*35/100 || satisfiable > networks*65/100 {
		t.Errorf("%d of %d are satisfiable", satisfiable, networks)
	}
}

func TestEveryKindGoesBothWays(t *testing.T) {
	const networks = 300
	for kind := range NumKinds {
		satisfiable := 0
		for seed := range uint64(networks) {
			n := Of(kind, seed)
			if len(n.Solutions()) > 0 {
				satisfiable++
			}
			if !keepsInvariants(n, n.Constraints[len(n.Constraints)-1]) {
				t.Fatalf("seed %d breaks an invariant:\n%v", seed, n)
			}
		}
		t.Logf("kind %d: %d", kind, satisfiable)
		if satisfiable < networks/4 || satisfiable == networks {
			t.Errorf("kind %d: %d of %d are satisfiable", kind, satisfiable, networks)
		}
	}
}

func keepsInvariants(n *Network, c network.Constraint) bool {
	within := func(r network.Interval, vars ...int) bool {
		return !slices.ContainsFunc(vars, func(x int) bool { return n.Domains[x].Min < r.Min || n.Domains[x].Max > r.Max })
	}
	tasks := func(vars []int, run int, amounts ...int) bool {
		for task := range slices.Chunk(vars, run) {
			if !within(boolean, task[network.Present]) || slices.ContainsFunc(amounts, func(i int) bool { return !within(natural, task[i]) }) {
				return false
			}
		}
		return true
	}
	switch c := c.(type) {
	case *network.Conditional:
		return within(boolean, c.If.Var) && keepsInvariants(n, c.Then)
	case *network.Reified:
		return within(boolean, c.Truth.Var) && keepsInvariants(n, c.Of)
	case *network.Clause:
		return within(boolean, c.Vars...)
	case *network.Linear:
		return !network.Repeats(c.Vars) && !slices.Contains(c.Coeffs, 0) && (!c.Negated || c.Min == c.Max)
	case *network.NoOverlap:
		return tasks(c.Vars, network.TaskVars, network.Length)
	case *network.NoOverlap2D:
		return tasks(c.Vars, network.BoxVars, network.Length, network.Length2)
	case *network.Cumulative:
		last := len(c.Vars) - 1
		return within(natural, c.Vars[last]) && tasks(c.Vars[:last], network.CumulativeVars, network.Length, network.Demand)
	}
	return true
}

func TestASeedRepeats(t *testing.T) {
	for seed := range uint64(50) {
		if a, b := New(seed).Solutions(), New(seed).Solutions(); !slices.EqualFunc(a, b, slices.Equal) {
			t.Errorf("seed %d gives %v, then %v", seed, a, b)
		}
	}
}
