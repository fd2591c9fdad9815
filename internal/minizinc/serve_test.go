package minizinc

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/xsolve/xsolve/flatzinc"
)

// A stopper ends a context once a solution has been written.
type stopper struct {
	strings.Builder
	stop func()
}

func (s *stopper) Write(p []byte) (int, error) {
	s.stop()
	return s.Builder.Write(p)
}

func serve(ctx context.Context, t *testing.T, source string, flags Flags, stop func()) string {
	t.Helper()
	m, err := flatzinc.Read(strings.NewReader(source))
	out := &stopper{stop: stop}
	if err == nil {
		err = Serve(ctx, out, m, flags, time.Now())
	}
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(SolutionEnd+"\n", "| ", "x = ", "", ";\n", " ").Replace(out.String())
}

func TestTheProtocol(t *testing.T) {
	const (
		declared = "var 1..3: x :: output_var; var 1..2: hidden;"
		down     = declared + "solve :: int_search([x], input_order, indomain_max, complete) "
	)
	for _, c := range []struct {
		source string
		flags  Flags
		want   string
	}{
		{down + "satisfy;", Flags{}, "3 | "},
		{down + "satisfy;", Flags{All: true}, "3 | 2 | 1 | ==========\n"},
		{down + "satisfy;", Flags{All: true, Limit: 2}, "3 | 2 | "},
		{down + "satisfy;", Flags{Limit: 4}, "3 | 2 | 1 | ==========\n"},
		{down + "minimize x;", Flags{}, "1 | ==========\n"},
		{down + "maximize x;", Flags{Intermediate: true}, "3 | ==========\n"},
		{declared + "constraint int_lt(x, 1); solve satisfy;", Flags{}, "=====UNSATISFIABLE=====\n"},
		{declared + "constraint int_lt(x, 1); solve minimize x;", Flags{All: true}, "=====UNSATISFIABLE=====\n"},
	} {
		if got := serve(t.Context(), t, c.source, c.flags, func() {}); got != c.want {
			t.Errorf("%s %+v: got %q, want %q", c.source, c.flags, got, c.want)
		}
	}
	said := ReadTranscript(serve(t.Context(), t, down+"maximize x;", Flags{Statistics: true, Free: true, Threads: 2}, func() {}))
	if said.Numbers["objective"] != 3 || said.Numbers["objectiveBound"] != 3 {
		t.Error(said)
	}
}

func TestAStopClaimsNothing(t *testing.T) {
	const source = "var 1..1000000: x :: output_var; solve satisfy;"
	ctx, cancel := context.WithCancel(t.Context())
	if got := serve(ctx, t, source, Flags{All: true}, cancel); !strings.HasSuffix(got, "| ") {
		t.Errorf("got %q", got)
	}
	if got := serve(ctx, t, source, Flags{}, cancel); got != Unknown+"\n" {
		t.Errorf("got %q", got)
	}
}
