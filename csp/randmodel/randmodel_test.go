package randmodel

import (
	"slices"
	"testing"
)

func TestCasesKnowTheirSolutions(t *testing.T) {
	const cases = 500
	satisfiable := 0
	for seed := range uint64(cases) {
		c := New(seed)
		if !slices.EqualFunc(c.Solutions(), c.net.Solutions(), slices.Equal) {
			t.Fatalf("the cuts leave %v of\n%v", c.Solutions(), c)
		}
		satisfiable += min(len(c.Solutions()), 1)
	}
	if satisfiable < cases/3 || satisfiable > cases*2/3 {
		t.Errorf("%d of %d have a solution", satisfiable, cases)
	}
}

func TestSimplificationsAreModelsAndLeaveTheCaseAlone(t *testing.T) {
	for seed := range uint64(60) {
		c := New(seed)
		before := c.String()
		for simpler := range c.Simplifications() {
			if _, err := simpler.Model(); err != nil || simpler.String() == before {
				t.Fatalf("%v\nsimplifies to\n%v\n%v", c, simpler, err)
			}
		}
		if c.String() != before {
			t.Fatalf("%s\nhas become\n%v", before, c)
		}
	}
}
