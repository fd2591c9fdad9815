package auto

import (
	"math"
	"testing"

	"github.com/xsolve/xsolve/dlx/internal/search"
)

func TestUnsteadyEstimatesLeaveTheLeadToFailureRates(t *testing.T) {
	for _, tc := range []struct {
		name     string
		frb, mrv []float64 // the estimates, round by round
		exact    bool      // whether mrv's last probe finished the count
		want     string
	}{
		{"steady", []float64{9e8, 8e8}, []float64{1e8, 1.2e8}, false, mrv},
		{"unsteady", []float64{5e9, 8e8}, []float64{2e7, 1.2e8}, false, frb},
		{"unsteady, but far ahead", []float64{5e9, 8e8}, []float64{2e5, 1.2e6}, false, mrv},
		{"unsteady, but exact", []float64{5e9, 8e8}, []float64{2e7, 1.2e8}, true, mrv},
		{"no earlier estimates", []float64{math.Inf(1), 8e8}, []float64{1.2e8}, false, mrv},
	} {
		c := selection{Session: &Session{}, inst: &instance{}, rounds: 1}
		enter := func(rule string, estimates []float64, exact bool) {
			one := candidate{plan: plan{rule: rule}}
			for _, work := range estimates {
				one.update(search.Probe{Work: work, Exact: exact})
			}
			c.candidates = append(c.candidates, one)
		}
		enter(frb, tc.frb, false)
		enter(mrv, tc.mrv, tc.exact)
		enter(frontier, []float64{1e12}, false)
		if changed := c.rank(); c.candidates[0].rule != tc.want || changed != (tc.want != frb) {
			t.Errorf("%s: %s leads, changed %t; want %s", tc.name, c.candidates[0].rule, changed, tc.want)
		}
		if len(c.candidates) < 2 || c.candidateFor(frb).rule != frb {
			t.Errorf("%s: frb was dropped", tc.name)
		}
	}
}
