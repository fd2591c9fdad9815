package app_test

import (
	"context"
	"errors"
	"iter"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/input"
)

func request(problem string) app.Request {
	p, _ := input.Open(strings.NewReader(problem), "text", input.Settings{}).Next()
	return app.Request{Problem: p}
}

var effort = regexp.MustCompile(`(,"engine":"[^"]*")?,"nodes":\d+,"seconds":[-+.e\d]+`)

// marshalled returns a result's JSON, without what tells of the work done.
func marshalled[R any](result R, _ error) string {
	var line strings.Builder
	if err := app.WriteJSON(&line, result); err != nil {
		return err.Error()
	}
	return strings.TrimPrefix(strings.TrimSpace(effort.ReplaceAllString(line.String(), "")), `{"input":"text","index":1,`)
}

func TestResultsMarshalToTheDocumentedJSON(t *testing.T) {
	const cover, clash, either = "a <b>\na <b> |5\na |1\n<b> |2\n", "p cnf 2 3\n1 0\n2 0\n-1 0\n", "p cnf 3 2\n1 0\n-3 0\n"
	ctx := t.Context()
	for _, c := range []struct{ got, want string }{
		{marshalled(app.Solve(ctx, app.SolveRequest{Request: request(cover)})),
			`"status":"solved","solution":[2,3],"options":[{"items":["a"],"cost":1},{"items":["<b>"],"cost":2}],"cost":3,"optimal":true,"bound":3}`},
		{marshalled(app.Count(ctx, app.CountRequest{Request: request(cover), Limit: 2})), `"status":"solved","count":"2","complete":false}`},
		{marshalled(app.Count(ctx, app.CountRequest{Request: request("")})), `"status":"error","error":"the input is empty"}`},
		{marshalled(app.Candidates(ctx, request(either))), `"status":"solved","complete":true,"possible":[1,2],"always":[1],"never":[3]}`},
		{marshalled(app.Why(ctx, request(clash))), `"status":"none","complete":true,"core":["clause 1 (1)","clause 3 (-1)"],` +
			`"explanation":"There is no solution. These 2 clauses cannot all hold: clause 1 (1); clause 3 (-1). No fewer of them clash, but there may be other clashes."}`},
		{marshalled(app.Estimate(ctx, app.EstimateRequest{Request: request(either)})), `"status":"error","error":"estimate makes no sense for a CNF formula"}`},
	} {
		if c.got != c.want {
			t.Errorf("\n got %s\nwant %s", c.got, c.want)
		}
	}
}

func TestTheCallbackOfAListCanEndIt(t *testing.T) {
	enough, seen := errors.New("enough"), 0
	_, err := app.Solve(t.Context(), app.SolveRequest{Request: request(strings.Repeat(".", 81)), All: true, Each: func(r app.Record) error {
		if seen++; len(r.Solution.Values) != 81 || seen == 3 {
			return enough
		}
		return nil
	}})
	if !errors.Is(err, enough) || seen != 3 {
		t.Errorf("got %v after %d solutions", err, seen)
	}
}

func TestImprovementsEndInTheResult(t *testing.T) {
	var costs []int64
	r, err := app.Solve(t.Context(), app.SolveRequest{Request: request("a b\na b |5\na |1\nb |2\n"), Improved: func(r app.Record) {
		costs = append(costs, *r.Cost)
	}})
	if err != nil || len(costs) == 0 || costs[len(costs)-1] != *r.Cost || *r.Cost != 3 {
		t.Errorf("got the costs %v, then %+v, %v", costs, r, err)
	}
}

// An interrupter cancels the check that it takes part in.
type interrupter struct{ cancel func() }

func (i interrupter) Solutions(ctx context.Context, _ *exactcover.Problem) iter.Seq2[exactcover.Solution, error] {
	return func(yield func(exactcover.Solution, error) bool) {
		i.cancel()
		yield(nil, ctx.Err())
	}
}

func TestAnInterruptedCheckHasNoTimeouts(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	solvers := []crosscheck.Solver{crosscheck.Engine("dlx"), crosscheck.Value("mine", interrupter{cancel}), crosscheck.Engine("sat")}
	checked, err := app.Check(ctx, app.CheckRequest{Request: request("a b\na\nb\n"), Comparison: app.Comparison{Solvers: solvers, Timeout: time.Hour}})
	var outcomes []crosscheck.Outcome
	for _, r := range checked.Results {
		outcomes = append(outcomes, r.Outcome)
	}
	if want := []crosscheck.Outcome{crosscheck.Answered, app.Interrupted, crosscheck.NotRun}; err != nil || !slices.Equal(outcomes, want) {
		t.Errorf("got %v, %v", outcomes, err)
	}
}
