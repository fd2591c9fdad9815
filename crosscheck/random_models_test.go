package crosscheck_test

import (
	"strings"
	"testing"
	"time"

	"github.com/xsolve/xsolve/crosscheck"
)

func TestEnginesAgreeOnRandomModels(t *testing.T) {
	for _, run := range []struct {
		models  int
		solvers []crosscheck.Solver
	}{
		{400, []crosscheck.Solver{crosscheck.Engine("auto"), crosscheck.Engine("cdcl")}},
		{10, nil},
	} {
		found, err := crosscheck.RandomModels(t.Context(), run.models, run.solvers, crosscheck.Timeout(time.Minute))
		if err != nil || found.Agreed != run.models || found.Declined["cdcl"] > 0 {
			t.Errorf("%d agree, and %v are declined: %v %v\n%v", found.Agreed, found.Declined, err, found.Report.Faults, found.Model)
		}
	}
}

func TestAFaultOnAModelIsShrunkAndReplayed(t *testing.T) {
	faulty := []crosscheck.Solver{crosscheck.Value("planted", plantedSolver(dropsFirstOption))}
	found, err := crosscheck.RandomModels(t.Context(), 100, faulty, crosscheck.Seed(5), crosscheck.Timeout(time.Minute))
	if err != nil || found.Verdict != crosscheck.Disagree || !strings.Contains(found.Report.Faults[0], "but brute force counts 1") {
		t.Fatalf("got %s, %v, %v", found.Verdict, found.Report.Faults, err)
	}
	// The fault needs no rule at all.
	if text := found.Model.String(); strings.Contains(text, "{") {
		t.Errorf("the model is not minimal:\n%s", text)
	}
	again, _ := crosscheck.RandomModels(t.Context(), 1, faulty, crosscheck.Seed(found.Seed), crosscheck.Timeout(time.Minute))
	if again.Model == nil || again.Model.String() != found.Model.String() {
		t.Errorf("the replay gives\n%v\nfor\n%v", again.Model, found.Model)
	}
}
